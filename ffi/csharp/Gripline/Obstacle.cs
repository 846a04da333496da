using System;
using System.Numerics;

namespace Gripline
{
    /// <summary>A car or anything else that a <see cref="Driver"/> should mind, in world axes.</summary>
    public struct Obstacle
    {
        /// <summary>Its middle, m.</summary>
        public Vector3 Position;
        /// <summary>In m/s.</summary>
        public Vector3 Velocity;
        /// <summary>About the world's Y axis. 0 faces -Z, and positive is to the left.</summary>
        public float HeadingRad;
        /// <summary>0 is taken as a car's.</summary>
        public float WidthM;
        /// <summary>0 is taken as a car's.</summary>
        public float LengthM;

        /// <summary>Whether it is no body, but a closed line of this width, which stops the traffic that has its heading.</summary>
        public bool IsStopLine;

        /// <summary>A body, with its width, height and length.</summary>
        public Obstacle(in BodyState body, Vector3 sizeM)
        {
            Vector3 tail = Vector3.Transform(Vector3.UnitZ, body.Orientation);
            (Position, Velocity, HeadingRad) = (body.Position, body.Velocity, MathF.Atan2(tail.X, tail.Z));
            (WidthM, LengthM, IsStopLine) = (sizeM.X, sizeM.Z, false);
        }

        internal readonly void Write(Record other)
        {
            other.Set(Slots.ObstacleInput.PositionX, Position);
            other.Set(Slots.ObstacleInput.VelocityX, Velocity);
            other.Set(Slots.ObstacleInput.HeadingRad, HeadingRad);
            other.Set(Slots.ObstacleInput.WidthM, WidthM);
            other.Set(Slots.ObstacleInput.LengthM, LengthM);
            other.Set(Slots.ObstacleInput.StopLine, IsStopLine ? 1 : 0);
        }
    }
}
