namespace Gripline
{
    /// <summary>What the driver is doing. The default is nothing.</summary>
    public struct Controls
    {
        /// <summary>0 to 1.</summary>
        public float Throttle;
        /// <summary>0 to 1.</summary>
        public float Brake;
        /// <summary>-1 (left) to 1 (right).</summary>
        public float Steer;
        /// <summary>0 to 1.</summary>
        public float Handbrake;
        /// <summary>The clutch pedal, 0 (up) to 1 (pressed).</summary>
        public float Clutch;
        /// <summary>1 shifts up and -1 down, once each time it is pressed.</summary>
        public int Shift;
        /// <summary>Read only in H-pattern mode: -1 reverse, 0 neutral, 1 and up.</summary>
        public int GearLever;
        /// <summary>Thrust along the nose, 0 to 1.</summary>
        public float Boost;
        /// <summary>In a match, respawns the car, once each time it is pressed.</summary>
        public bool Recover;
        /// <summary>In football, dodges or asks to skip a replay, once each time it is pressed.</summary>
        public bool Dodge;

        internal Controls(Record seat)
        {
            (Throttle, Brake) = (seat.Number(Slots.ControlInput.Throttle), seat.Number(Slots.ControlInput.Brake));
            (Steer, Handbrake) = (seat.Number(Slots.ControlInput.Steer), seat.Number(Slots.ControlInput.Handbrake));
            (Clutch, Boost) = (seat.Number(Slots.ControlInput.Clutch), seat.Number(Slots.ControlInput.Boost));
            (Shift, GearLever) = (seat.Whole(Slots.ControlInput.Shift), seat.Whole(Slots.ControlInput.GearLever));
            (Recover, Dodge) = (seat.Flag(Slots.ControlInput.Recover), seat.Flag(Slots.ControlInput.Dodge));
        }

        internal static Controls OfCar(Record inputs) => new Controls(inputs) { Recover = false, Dodge = false };

        internal readonly void Write(Record inputs)
        {
            inputs.Set(Slots.Input.Throttle, Throttle);
            inputs.Set(Slots.Input.Brake, Brake);
            inputs.Set(Slots.Input.Steer, Steer);
            inputs.Set(Slots.Input.Handbrake, Handbrake);
            inputs.Set(Slots.Input.Clutch, Clutch);
            inputs.Set(Slots.Input.Shift, Shift);
            inputs.Set(Slots.Input.GearLever, GearLever);
            inputs.Set(Slots.Input.Boost, Boost);
        }

        /// <summary>A match's record begins as a hosted car's inputs do.</summary>
        internal readonly void WriteSeat(Record controls)
        {
            Write(controls);
            controls.Set(Slots.ControlInput.Recover, Recover ? 1 : 0);
            controls.Set(Slots.ControlInput.Dodge, Dodge ? 1 : 0);
        }
    }
}
