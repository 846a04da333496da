namespace Gripline
{
    /// <summary>One thing that happened in a tick.</summary>
    public readonly struct CarEvent
    {
        internal CarEvent(Record record)
        {
            Kind = (EventKind)record.Whole(Slots.EventOutput.Kind);
            Value = record.Number(Slots.EventOutput.Value);
        }

        /// <summary>What happened.</summary>
        public EventKind Kind { get; }

        /// <summary>A number whose meaning depends on the kind.</summary>
        public float Value { get; }
    }
}
