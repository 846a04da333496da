#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// A race between <see cref="CarController"/>s on Unity's own physics, with a match's grid, countdown, laps, positions, respawns,
    /// results and replay. Give it a road, and put cars under it. Any <see cref="CourseMarker"/>s under it are its gates.
    /// </summary>
    [AddComponentMenu("Gripline/Hosted Race"), DisallowMultipleComponent]
    public sealed class HostedRace : MonoBehaviour
    {
        [Tooltip("The race starts at its first point. A closed one has laps.")]
        public RoadPath? Road;
        [Tooltip("From pole position back. If it is empty, they are the cars under this object.")]
        public List<CarController> Cars = new List<CarController>();
        [Tooltip("The cars whose controls you work yourself. So is any that has a Car Input. Bots drive the rest.")]
        public List<CarController> Players = new List<CarController>();
        [Tooltip("The bots'. A car with a Path Driver takes that one's.")]
        [Shelf("personalities")] public string Personality = "racer";
        [Min(1)] public int Laps = 3;
        [Tooltip("A JSON object of any other rules, such as {\"countdown_s\": 5}.")]
        [TextArea(2, 10)] public string Rules = "";
        [Tooltip("The seed of whatever the bots leave to chance.")]
        [Min(0)] public int Seed;
        [Tooltip("Whether it starts as the scene does.")]
        public bool AutoStart = true;

        private readonly List<CarController?> entrants = new List<CarController?>();
        private readonly List<Gripline.CarController?> cores = new List<Gripline.CarController?>();
        private readonly Controls[] controls = new Controls[Match.MaxSeats];
        private Action<int, BodyState>? place;
        private RaceReplay? replay;
        private ErrorLog errors;
        [NonSerialized] private bool isDue, isRunning, isOver;

        /// <summary>The race has been set up, and the cars are about to be put on the grid.</summary>
        public event Action<HostedRace>? Started;
        /// <summary>A lap, a finish or the like. Its seat is an index into <see cref="Field"/>.</summary>
        public event Action<MatchEvent>? Happened;
        /// <summary>The race is over.</summary>
        public event Action<MatchResults>? Finished;

        /// <summary>The match that holds the rules, from the tick in which the race starts.</summary>
        public Match? Match { get; private set; }
        /// <summary>The cars of the last race, by seat. One that has gone is null.</summary>
        public IReadOnlyList<CarController?> Field => entrants;
        /// <summary>The recording that is being shown, or null. It takes <c>Pause</c>, <c>Resume</c> and <c>Seek</c>.</summary>
        public Match? Replay => replay?.Match;

        /// <summary>Starts the race, or starts it again, in the next physics tick.</summary>
        public void StartRace()
        {
            StopRace();
            isDue = true;
        }

        /// <summary>Leaves the cars to their own controls.</summary>
        public void StopRace()
        {
            StopReplay();
            (isDue, isRunning) = (false, false);
            foreach (CarController? car in entrants) Release(car);
        }

        /// <summary>A car's place, laps, gaps and times, or null if it is not in the race.</summary>
        public Standing? StandingOf(CarController car) => entrants.IndexOf(car) is int seat and >= 0 ? (Replay ?? Match)?.Standings[seat] : null;

        /// <summary>The cars that are in the race, from the leader back.</summary>
        public CarController[] RunningOrder() => entrants.Where(car => car != null && StandingOf(car)?.Position > 0).OrderBy(car => StandingOf(car!)!.Value.Position).ToArray()!;

        /// <summary>Puts a car back on the road in the next tick.</summary>
        public void Respawn(CarController car)
        {
            if (!isRunning || car == null || !entrants.Contains(car)) throw new ArgumentException($"that car is not racing in {name}", nameof(car));
            try
            {
                if (replay == null) Match!.Respawn(entrants.IndexOf(car));
            }
            catch (GriplineException refusal)
            {
                errors.Report(this, refusal.Message);
            }
        }

        /// <summary>Freezes the cars, and moves them as a recording says: by default, that of this race. The race waits meanwhile.</summary>
        /// <exception cref="ArgumentException">The recording is not of as many cars.</exception>
        public void PlayReplay(string? recording = null)
        {
            StopReplay();
            recording ??= Match?.Recording() ?? throw new InvalidOperationException($"{name} has run no race");
            replay = new RaceReplay(recording, entrants.Count > 0 ? entrants : Entries());
        }

        /// <summary>Puts the cars back as they were before the replay.</summary>
        public void StopReplay()
        {
            replay?.End();
            replay = null;
        }

        private void OnEnable() => Fleet.Racing += Tick;

        private void Start() => isDue |= AutoStart;

        /// <summary>With no car in the scene, nothing steps the fleet.</summary>
        private void FixedUpdate()
        {
            if (Fleet.Cars.Count == 0) Tick(Time.fixedDeltaTime);
        }

        private void Update() => replay?.Advance(Time.deltaTime);

        private void OnDisable()
        {
            Fleet.Racing -= Tick;
            StopRace();
            Match?.Dispose();
            Match = null;
        }

        private void Tick(float dt)
        {
            try
            {
                if (isDue) SetUp();
                if (!isRunning || replay != null) return;
                Host(Match!, dt);
                errors.Clear();
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                errors.Report(this, refusal.Message);
                return;
            }
            Match match = Match!;
            foreach (MatchEvent happened in match.Events) Listeners.Tell(Happened, happened, this);
            if (match != Match || isOver || match.State.Phase != Phase.Over) return;
            isOver = true;
            Listeners.Tell(Finished, match.Results(), this);
        }

        private void Host(Match match, float dt)
        {
            for (int seat = 0; seat < entrants.Count; seat++)
            {
                CarController? car = entrants[seat];
                if (car != null && car.isActiveAndEnabled) controls[seat] = car.Controls;
                else if (cores[seat] != null)
                {
                    Release(car);
                    (entrants[seat], cores[seat]) = (null, null);
                    match.RemoveCar(seat);
                }
            }
            match.Host(cores, controls.AsSpan(0, cores.Count), dt, place ??= (seat, motion) => entrants[seat]!.Place(motion));
            for (int seat = 0; seat < entrants.Count; seat++)
            {
                if (entrants[seat] is CarController car) car.RaceControls = controls[seat];
            }
        }

        private void SetUp()
        {
            isDue = false;
            CarController[] cars = Entries();
            var race = new RaceSetup { Laps = Laps, Rules = Rules, Seed = (ulong)Seed };
            race.Course.Name = Road != null ? Road.name : throw new ArgumentException("HostedRace needs a Road");
            race.Course.Road = Road.Survey(cars[0]);
            SceneCourse.AddMarkers(race.Course, transform, System.Numerics.Matrix4x4.Identity);
            foreach (CarController car in cars)
            {
                car.FollowAsset();
                string bot = car.TryGetComponent(out PathDriver driver) ? driver.Personality : Personality;
                race.Seats.Add((car.name, car.Core.Sim, car.IsPlayers || Players.Contains(car) ? "person" : bot));
            }
            Match match = race.ToMatch();
            Match?.Dispose();
            entrants.Clear();
            cores.Clear();
            foreach (CarController car in cars)
            {
                entrants.Add(car);
                cores.Add(car.Core);
                car.Race = this;
            }
            (Match, isRunning, isOver) = (match, true, false);
            Listeners.Tell(Started, this, this);
        }

        private CarController[] Entries()
        {
            CarController[] cars = Cars.Count > 0 ? Cars.ToArray() : GetComponentsInChildren<CarController>().Where(car => car.Core.Description.Coupling == null).ToArray();
            for (int i = 0; i < cars.Length; i++)
            {
                if (cars[i] == null || !cars[i].isActiveAndEnabled) throw new ArgumentException($"Cars[{i}] is missing or disabled");
                if (Array.IndexOf(cars, cars[i]) < i) throw new ArgumentException($"Cars lists {cars[i].name} twice");
            }
            return cars.Length > 0 ? cars : throw new ArgumentException("HostedRace has no cars; put a Car Controller under it, or list some in Cars");
        }

        private void Release(CarController? car)
        {
            if (car == null || car.Race != this) return;
            (car.Race, car.RaceControls, car.Core.Slipstream) = (null, null, 0);
        }
    }
}
