#nullable enable
using System;
using UnityEngine;

namespace Gripline.Unity
{
    // The car's part in each of the fleet's ticks.
    public sealed partial class CarController
    {
        /// <summary>What it is with no asset.</summary>
        public const string DefaultCar = "hatchback";

        private readonly Nap nap = new Nap();
        [NonSerialized] private bool isLowDetail;

        /// <summary>What a race has put in place of the controls and the bot.</summary>
        internal Controls? RaceControls { get; set; }
        internal Controls Acting => RaceControls ?? Controls;
        /// <summary>How many hitches hold it. A joint would wake a sleeping car with no springs under it.</summary>
        internal int Couplings { get; set; }
        /// <summary>If so, a stuck bot is left to whoever set it.</summary>
        internal bool IsBotMinded { get; set; }
        /// <summary>Whether a <see cref="CarInput"/> works its controls.</summary>
        internal bool IsPlayers => TryGetComponent(out CarInput input) && input.enabled;

        private bool MaySleep => SleepsWhenParked && Bot == null && Stepped == null && RaceControls == null && Couplings == 0 && !Core.IsRecorded;

        /// <summary>Says whether the car is stepped in this tick. The eye is the main camera's position, if there is one.</summary>
        internal bool Prepare(Vector3? eye, float dt)
        {
            FollowAsset();
            if (body.isKinematic) Idle();
            if (body.isKinematic || nap.GoesOn(MaySleep, Core, body, Controls, dt)) return false;
            bool isFar = DetailM == 0 || (DetailM > 0 && eye is Vector3 from && (body.position - from).sqrMagnitude > DetailM * DetailM);
            if (isFar != isLowDetail) Core.Sim.SetLowDetail(isLowDetail = isFar);
            Host!.Link.Tick(SharesGround, body, Core, GroundLayers);
            return true;
        }

        /// <summary>Says whether it has joined.</summary>
        internal bool Join(CarBatch batch, ReadOnlySpan<Obstacle> others, float dt)
        {
            try
            {
                if (Bot != null && RaceControls == null) batch.Add(Core, Bot, others, dt);
                else batch.Add(Core, Acting);
                return true;
            }
            catch (Exception refusal) when (refusal is GriplineException or ArgumentException)
            {
                Refuse(refusal.Message);
                return false;
            }
        }

        /// <summary>Says whether the step was taken.</summary>
        internal bool Finish(GriplineException? refusal, float dt)
        {
            if (refusal != null)
            {
                Refuse(refusal.Message);
                return false;
            }
            hasPose = true;
            errors.Clear();
            Host!.PushBack();
            nap.Consider(MaySleep && Gauges.AtRest > 0 && Host.IsOnFixedGround, body, Controls, dt);
            return true;
        }

        /// <summary>Any listener may destroy this car or another.</summary>
        internal void Announce(float dt)
        {
            if (isFreed) return;
            foreach (CarEvent happened in Core.Events)
            {
                if (happened.Kind == EventKind.Impact) Listeners.Tell(hit, happened.Value, this);
                Listeners.Tell(Happened, happened, this);
            }
            Listeners.Tell(Stepped, dt, this);
            if (!IsBotMinded && RaceControls == null && Bot?.State is { WantsRescue: true } bot) Rescue(bot);
        }

        private void Refuse(string message)
        {
            hasPose = false;
            Host!.Collisions.Forget();
            Report(message);
        }

        /// <summary>Whatever moves the body meanwhile is not to be read as a force.</summary>
        private void Idle()
        {
            if (!isFreed) core?.Sim.Resync();
            Host?.Forget();
        }

        private (CarAsset?, int) Wanted() => Car != null ? (Car, Car.Revision) : (null, 0);

        /// <summary>Null, with the reason logged, if the asset is not a valid car.</summary>
        private string? ValidSpec()
        {
            try
            {
                return Car != null ? Car.ToJson() : DefaultCar;
            }
            catch (GriplineException refusal)
            {
                Report($"{Car!.name}: {refusal.Message}");
                return null;
            }
        }

        internal void FollowAsset()
        {
            Gripline.CarController car = Core;
            (CarAsset? asset, int revision) = Wanted();
            if (ReferenceEquals(asset, built.Asset) && revision == built.Revision) return;
            built = (asset, revision);
            if (ValidSpec() is not string spec) return;
            using var fresh = new PhysicsSim(spec);
            if (Host!.Ticked != null && fresh.InputCount == car.Sim.InputCount)
            {
                car.Change(CarChanges.Between(car.Sim.SpecJson(), fresh.SpecJson()));
                return;
            }
            // A car that has not moved needs no blend, and one with other axles can have none.
            fresh.Reset(Vector3.Dot(Bodies.Velocity(body), body.rotation * Vector3.forward));
            Host.Forget();
            hasPose = false;
            car.LoadSave(fresh.Save());
        }
    }
}
