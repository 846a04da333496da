using System;

namespace Gripline
{
    /// <summary>What is held on one keyboard, pad or touch screen. The default is nothing.</summary>
    public struct DeviceInput
    {
        /// <summary>A pad's stick or trigger does nothing within this of its rest.</summary>
        public const float DeadZone = 0.1f;

        /// <summary>0 to 1.</summary>
        public float Throttle, Brake;
        /// <summary>-1 (left) to 1 (right).</summary>
        public float Steer;
        /// <summary>Whether that button is down.</summary>
        public bool Handbrake, Boost, ShiftUp, ShiftDown, Recover, Dodge;

        /// <summary>Two devices at once: the harder of each pedal, the sum of the steering, and the buttons of either.</summary>
        public static DeviceInput operator |(DeviceInput one, DeviceInput other) => new DeviceInput
        {
            Throttle = Math.Max(one.Throttle, other.Throttle),
            Brake = Math.Max(one.Brake, other.Brake),
            Steer = Math.Clamp(one.Steer + other.Steer, -1, 1),
            Handbrake = one.Handbrake || other.Handbrake,
            Boost = one.Boost || other.Boost,
            ShiftUp = one.ShiftUp || other.ShiftUp,
            ShiftDown = one.ShiftDown || other.ShiftDown,
            Recover = one.Recover || other.Recover,
            Dodge = one.Dodge || other.Dodge,
        };

        /// <summary>An axis that is 0 within the dead zone, and rises evenly from there to 1.</summary>
        public static float PastDeadZone(float axis) =>
            Math.Abs(axis) > DeadZone ? Math.Sign(axis) * Math.Min((Math.Abs(axis) - DeadZone) / (1 - DeadZone), 1) : 0;

        /// <summary>The controls that follow the last frame's. The shift buttons also move an H-pattern's lever, among this many gears.</summary>
        public readonly Controls After(in Controls last, int gears)
        {
            int shift = (ShiftUp ? 1 : 0) - (ShiftDown ? 1 : 0);
            return new Controls
            {
                Throttle = Throttle, Brake = Brake, Steer = Steer, Handbrake = Handbrake ? 1 : 0, Boost = Boost ? 1 : 0,
                Shift = shift, GearLever = Math.Clamp(last.GearLever + (shift != last.Shift ? shift : 0), -1, gears),
                Recover = Recover, Dodge = Dodge,
            };
        }
    }
}
