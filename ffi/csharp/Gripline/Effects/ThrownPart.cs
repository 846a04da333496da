using System.Numerics;

namespace Gripline
{
    /// <summary>How a part leaves a hosted car, in world axes. The host's own physics moves it from there.</summary>
    public readonly struct ThrownPart
    {
        internal ThrownPart(Record record)
        {
            (Position, Velocity) = (record.Vector(Slots.ThrowOutput.PositionX), record.Vector(Slots.ThrowOutput.VelocityX));
            (AngularVelocity, LooseS) = (record.Vector(Slots.ThrowOutput.AngularVelocityX), record.Number(Slots.ThrowOutput.LooseS));
        }

        /// <summary>Its middle, m.</summary>
        public Vector3 Position { get; }
        /// <summary>In m/s.</summary>
        public Vector3 Velocity { get; }
        /// <summary>In rad/s.</summary>
        public Vector3 AngularVelocity { get; }
        /// <summary>It starts inside its car, so let it pass through that for this long.</summary>
        public float LooseS { get; }
    }
}
