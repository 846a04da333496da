using System.Numerics;

namespace Gripline
{
    public readonly partial struct DriverState
    {
        /// <summary>The body's state for a rescue: level, at rest, and at the place that the bot asks for.</summary>
        public BodyState RescueBody => new BodyState
        {
            Position = Rescue,
            Orientation = Quaternion.CreateFromAxisAngle(Vector3.UnitY, RescueHeadingRad),
        };
    }
}
