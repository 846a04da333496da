#nullable enable
using System.Collections.Generic;
using UnityEngine;

namespace Gripline.Unity
{
    /// <summary>
    /// Drives the <see cref="CarController"/> or the <see cref="MatchRunner"/> on this object from the keyboard, a pad and any
    /// <see cref="TouchControls"/> beside it. It works under the Input Manager and under the Input System, with no set-up.
    /// </summary>
    [AddComponentMenu("Gripline/Car Input")]
    // Before scripts that read or adjust the controls in their own Update.
    [DefaultExecutionOrder(-100)]
    public sealed class CarInput : MonoBehaviour
    {
        [Tooltip("Turn it off while the player types.")]
        public bool UsesKeyboard = true;
        [Tooltip("Which pad drives, from 0, or -1 for none.")]
        [Range(-1, 7)] public int Pad;
        [Tooltip("The seat of a Match Runner. -1 is the player's.")]
        public int Seat = -1;
        [Tooltip("A key is all or nothing, so a Car Controller with no steering aids takes this preset's. Leave it empty for none.")]
        [Shelf("assists")] public string SteeringAids = "arcade";

        [Header("A pad's axes in the old Input Manager")]
        public string SteerAxis = "Horizontal";
        public string ThrottleAxis = "Vertical";
        [Tooltip("If it is empty, the brake is the other half of the throttle's axis.")]
        public string BrakeAxis = "";

        private CarDescription? aided;
        private ErrorLog errors;

        /// <summary>What it read in this frame.</summary>
        public Controls Controls { get; private set; }

        internal HashSet<string> MissingAxes { get; } = new HashSet<string>();

        private void Update()
        {
            DeviceInput held = UsesKeyboard ? Devices.Keys() : default;
            if (Pad >= 0) held |= Devices.Pad(this);
            if (TryGetComponent(out TouchControls touch) && touch.enabled) held |= touch.Read();
            Drive(held);
        }

        private void OnDisable()
        {
            Controls = new Controls { GearLever = Controls.GearLever };
            if (TryGetComponent(out CarController car)) car.Controls = Controls;
            else if (TryGetComponent(out MatchRunner runner) && SeatOf(runner) is int seat) runner.Controls[seat] = default;
        }

        private void Drive(in DeviceInput held)
        {
            if (TryGetComponent(out CarController car))
            {
                bool wasRecovering = Controls.Recover;
                car.Controls = Controls = held.After(car.Controls, car.Core.Description.Gears);
                Aid(car);
                if (held.Recover && !wasRecovering) car.AskToRecover();
            }
            else if (TryGetComponent(out MatchRunner runner))
            {
                if (SeatOf(runner) is not int seat) return;
                runner.Controls[seat] = Controls = held.After(Controls, runner.Cars[seat] != null ? runner.Cars[seat].Description?.Gears ?? 0 : 0);
            }
            else errors.Report(this, "CarInput needs a Car Controller or a Match Runner on its object");
        }

        private int? SeatOf(MatchRunner runner)
        {
            if (Seat < 0 || runner.View == null) return runner.PlayerSeat;
            if (Seat < runner.Cars.Count) return Seat;
            errors.Report(this, $"CarInput's Seat is {Seat}, and the match has {runner.Cars.Count} seats");
            return null;
        }

        /// <summary>Each change to the car may have replaced its assists, and does replace its description.</summary>
        private void Aid(CarController car)
        {
            if (aided == car.Core.Description) return;
            aided = car.Core.Description;
            try
            {
                if (!string.IsNullOrWhiteSpace(SteeringAids)) car.Core.Sim.AidSteering(SteeringAids);
            }
            catch (GriplineException refusal)
            {
                errors.Report(this, $"{nameof(SteeringAids)}: {refusal.Message}");
            }
        }
    }
}
