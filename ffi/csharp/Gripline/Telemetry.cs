using System;

namespace Gripline
{
    /// <summary>
    /// Writes one car's telemetry to a CSV file, and sends it to dashboards. Set it as a
    /// <see cref="CarController.Telemetry"/>, or give it each step yourself. Recording makes no garbage, and
    /// sending never blocks or fails. If the file cannot be written, one call throws, and the packets go on.
    /// </summary>
    public sealed unsafe class Telemetry : IDisposable
    {
        private readonly NativeHandle handle;

        /// <summary>Opens what is named. What is null is off.</summary>
        /// <param name="csv">A file to write. One that is there is replaced.</param>
        /// <param name="outGauge">Where to send OutGauge packets, as in <c>127.0.0.1:4444</c>.</param>
        /// <param name="forza">Where to send Forza "Dash" packets.</param>
        /// <param name="rateHz">Samples for each second of the car's time, from 1 to 1000. The default is 60.</param>
        /// <param name="outGaugeId">With one, an OutGauge packet ends with it, and has 96 bytes and not 92.</param>
        public Telemetry(string? csv = null, string? outGauge = null, string? forza = null, float? rateHz = null, int? outGaugeId = null)
        {
            JsonWriter json = new JsonWriter().Begin()
                .Text("csv", csv).Text("outgauge", outGauge).Text("forza", forza).Number("rate_hz", rateHz);
            byte[] settings = (outGaugeId is int id ? json.Whole("outgauge_id", id) : json).End();
            handle = NativeHandle.Make(Make, Native.gripline_telemetry_free);

            Status Make(ulong* made)
            {
                fixed (byte* text = settings) return Native.gripline_telemetry_new(text, made);
            }
        }

        /// <summary>How many samples it has taken, how many packets the system took, and how many it did not.</summary>
        public (long Samples, long Sent, long Dropped) Counts
        {
            get
            {
                ulong samples, sent, dropped;
                handle.Check(Native.gripline_telemetry_counts(handle.Id, &samples, &sent, &dropped));
                return ((long)samples, (long)sent, (long)dropped);
            }
        }

        /// <summary>Notes what <see cref="PhysicsSim.Step"/> was just given.</summary>
        public void Record(PhysicsSim sim, ReadOnlySpan<float> inputs, float dt)
        {
            if (sim == null) throw new ArgumentNullException(nameof(sim));
            fixed (float* given = Spans.Indexable(inputs))
            {
                // An empty span may pin as null, which the library would take for a different mistake.
                float nothing;
                handle.Check(Native.Using(sim, Native.gripline_telemetry_record(
                    handle.Id, sim.Handle, inputs.IsEmpty ? &nothing : given, (nuint)inputs.Length, dt)));
            }
        }

        /// <summary>Notes a seat of a match that has just advanced. It pauses while the match does.</summary>
        public void Record(Match match, int seat)
        {
            if (match == null) throw new ArgumentNullException(nameof(match));
            if (seat < 0) throw new GriplineException(Status.InvalidInput, $"seat is {seat}; none is negative");
            handle.Check(Native.Using(match, Native.gripline_telemetry_record_seat(handle.Id, match.Handle, seat)));
        }

        /// <summary>Tells Forza's readers that the race is not on, so that shakers and motion rigs come to rest. The next sample undoes it.</summary>
        public void Pause() => handle.Check(Native.gripline_telemetry_pause(handle.Id));

        /// <summary>Writes the rows that wait in memory. It throws if any row, now or earlier, was lost.</summary>
        public void Flush() => handle.Check(Native.gripline_telemetry_flush(handle.Id));

        /// <summary>Pauses, and closes the file.</summary>
        public void Dispose() => handle.Dispose();
    }
}
