using System;

namespace Gripline
{
    public readonly partial struct Gauges
    {
        internal Record Record => record;

        /// <summary>A part's health, from 1 (whole) to 0 (destroyed).</summary>
        public float Health(Part part) => (uint)part <= (uint)Part.Suspension
            ? record.Number(Slots.Output.HealthFrontLeft + (int)part)
            : throw new ArgumentOutOfRangeException(nameof(part), part, "it is not a part");
    }
}
