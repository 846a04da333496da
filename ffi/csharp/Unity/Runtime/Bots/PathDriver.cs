#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Drives the car on this object along a road, through streets, or after a quarry. It minds every other car, each
    /// <see cref="TrafficObstacle"/> and each <see cref="StopLine"/>. It leaves the car to an enabled <see cref="CarInput"/>, and to a race.
    /// </summary>
    [AddComponentMenu("Gripline/Path Driver"), RequireComponent(typeof(CarController)), DisallowMultipleComponent]
    public sealed class PathDriver : MonoBehaviour
    {
        [Tooltip("With no road, streets or quarry, the car's controls are left to you.")]
        public RoadPath? Road;
        [Tooltip("In place of a road: every Road Path under this object is a street, and it turns from one into another where they meet.")]
        public Transform? Streets;
        [Tooltip("What it chases or flees, on its road if it has one.")]
        public Transform? Quarry;
        [Tooltip("What it does once it has caught its quarry.")]
        public Tactic Tactic;
        [Tooltip("Whether it flees its quarry instead.")]
        public bool Flees;
        [Tooltip("A built-in name, or JSON that extends one.")]
        [Shelf("personalities")] public string Personality = "racer";
        [Tooltip("It uses from 60 % of the grip at 0 to all of it at 1, and thinks more often.")]
        [Range(0, 1)] public float Skill = 1;
        [Tooltip("The seed of whatever it leaves to chance.")]
        [Min(0)] public int Seed;
        [Tooltip("If this is off, a stuck car waits, and State says where to put it.")]
        public bool Rescues = true;

        private CarController car = null!;
        private Driver? bot;
        private ErrorLog errors;
        private Tuning tuning;
        /// <summary>What the bot was made for, and what it was last told.</summary>
        private (RoadPath?, Transform?, bool, string, int)? job;
        private (int? Quarry, Tactic Tactic, bool Flees, float Skill)? told;
        [NonSerialized] private int laps;

        /// <summary>The car ended a lap, or came to the end of an open road, in this many seconds.</summary>
        public event Action<float>? LapCompleted;
        /// <summary>The car was stuck, and has been put back.</summary>
        public event Action<PathDriver>? Rescued;

        /// <summary>What it is doing. Null while it does not drive.</summary>
        public DriverState? State => bot?.State;

        /// <summary>Reads the road and the car afresh in the next tick, and times laps from there. Call it after you move the road's points.</summary>
        public void Restart() => job = null;

        /// <summary>Changes its pace, aim, lane or speed limit. Those outlast a restart.</summary>
        public void Tune(in Tuning changes)
        {
            bot?.Tune(changes);
            Skill = changes.Skill ?? Skill;
            tuning = new Tuning
            {
                Pace = changes.Pace ?? tuning.Pace,
                AimM = changes.AimM ?? tuning.AimM,
                LaneM = changes.LaneM ?? (changes.ClearLane ? null : tuning.LaneM),
                SpeedLimitMps = changes.SpeedLimitMps ?? (changes.ClearSpeedLimit ? null : tuning.SpeedLimitMps),
            };
        }

        private void OnEnable()
        {
            car = GetComponent<CarController>();
            car.Freeing += LetGo;
            Fleet.Preparing += Prepare;
        }

        private void OnDisable()
        {
            car.Freeing -= LetGo;
            Fleet.Preparing -= Prepare;
            LetGo();
        }

        private void Prepare(float dt)
        {
            if (!car.isActiveAndEnabled || car.IsPlayers || car.Race != null)
            {
                LetGo();
                return;
            }
            try
            {
                var wanted = (Road, Streets, Road == null && Streets == null && Quarry != null, Personality, Seed);
                if (job is not { } last || !last.Equals(wanted))
                {
                    LetGo();
                    job = wanted;
                    SetUp();
                }
                if (bot != null) Tell(bot);
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                errors.Report(this, refusal.Message);
            }
            if (bot?.State is not DriverState state) return;
            if (state.Laps > laps) Listeners.Tell(LapCompleted, state.LastLapS, this);
            laps = state.Laps;
            if (!state.WantsRescue || !Rescues) return;
            car.Rescue(state);
            Listeners.Tell(Rescued, this, this);
        }

        private void SetUp()
        {
            car.FollowAsset();
            (PhysicsSim sim, ulong seed) = (car.Core.Sim, (ulong)Seed);
            bot = Road != null ? Driver.Along(sim, Road.Survey(car), Personality, seed)
                : Streets != null ? Driver.Through(sim, SurveyStreets(Streets), Personality, seed)
                : Quarry != null ? Driver.Chasing(sim, Personality, seed)
                : null;
            if (bot == null) return;
            (car.Bot, car.IsBotMinded) = (bot, true);
            bot.Tune(tuning);
            errors.Clear();
        }

        private IEnumerable<Itinerary> SurveyStreets(Transform streets)
        {
            RoadPath[] roads = streets.GetComponentsInChildren<RoadPath>();
            return roads.Length > 0 ? roads.Select(road => road.Survey(car)).ToArray() : throw new ArgumentException($"Streets, {streets.name}, has no Road Path under it");
        }

        private void Tell(Driver driver)
        {
            if (Quarry != null && !Quarry.TryGetComponent(out CarController _) && !Quarry.TryGetComponent(out TrafficObstacle _))
            {
                Quarry.gameObject.AddComponent<TrafficObstacle>();
            }
            int? quarry = Quarry != null ? Traffic.IndexOf(Quarry) : null;
            if (told == (quarry, Tactic, Flees, Skill)) return;
            told = (quarry, Tactic, Flees, Skill);
            driver.Tune(new Tuning { ClearPursuit = true });
            driver.Tune(new Tuning { Skill = Skill, Chase = Flees ? null : quarry, Flee = Flees ? quarry : null, Tactic = Tactic });
        }

        private void LetGo()
        {
            if (bot != null && car.Bot == bot) (car.Bot, car.IsBotMinded) = (null, false);
            bot?.Dispose();
            (bot, job, told, laps) = (null, null, null, 0);
        }
    }
}
