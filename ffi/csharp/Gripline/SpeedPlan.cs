using System.Collections.Generic;

namespace Gripline
{
    /// <summary>The fastest way along a route: a flying lap of a closed one, or an open one from rest to rest.</summary>
    public sealed class SpeedPlan
    {
        internal SpeedPlan(float[] speedsMps, BrakingPoint[] brakingPoints, double timeS) =>
            (SpeedsMps, BrakingPoints, TimeS) = (speedsMps, brakingPoints, timeS);

        /// <summary>The speed at each of the route's points.</summary>
        public IReadOnlyList<float> SpeedsMps { get; }
        /// <summary>In order along the route.</summary>
        public IReadOnlyList<BrakingPoint> BrakingPoints { get; }
        /// <summary>The ideal time.</summary>
        public double TimeS { get; }
    }

    /// <summary>Where the brakes go on for a bend.</summary>
    public readonly struct BrakingPoint
    {
        internal const int Stride = 4;

        internal BrakingPoint(Record record) =>
            (DistanceM, LengthM, FromMps, ToMps) = (record.Number(0), record.Number(1), record.Number(2), record.Number(3));

        /// <summary>Along the route.</summary>
        public float DistanceM { get; }
        /// <summary>How far the car slows for.</summary>
        public float LengthM { get; }
        /// <summary>The speed before.</summary>
        public float FromMps { get; }
        /// <summary>The speed after.</summary>
        public float ToMps { get; }
    }
}
