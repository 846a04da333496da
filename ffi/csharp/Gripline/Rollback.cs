using System;

namespace Gripline
{
    /// <summary>
    /// One peer's match, which guesses the others' controls and goes back when it guessed wrong.
    /// <see cref="EventKind.Cancelled"/> takes back an event that did not happen after all. Its frames make no garbage.
    /// </summary>
    public sealed unsafe class Rollback : MatchView
    {
        private readonly float[] inputs = new float[Slots.ControlInput.Stride];

        /// <summary>
        /// Starts on a copy of a match. Every seat with a person in it is a peer, up to 8, and this one drives
        /// <paramref name="seat"/>. Its controls act <paramref name="delayTicks"/> late, 0 to 60. It waits for the
        /// others once it has guessed <paramref name="windowTicks"/>, 1 to 60.
        /// </summary>
        public Rollback(Match match, int seat, int delayTicks, int windowTicks) : base(
            NativeHandle.Make(
                (out ulong id) => Native.Using(
                    match, Native.gripline_rollback_new(Native.Given(match, nameof(match)).Handle, seat, (uint)delayTicks, (uint)windowTicks, out id)),
                Native.gripline_rollback_free),
            Native.gripline_rollback_read, Native.gripline_rollback_describe) { }

        /// <summary>The match's ticks up to here are certain.</summary>
        public long ConfirmedTicks => (long)Progress().Confirmed;

        /// <summary>The first tick at which a peer's hash was found to differ. Their set-ups or their versions do.</summary>
        public long? DesyncTick => Progress().Desync is ulong tick and not ulong.MaxValue ? (long)tick : (long?)null;

        /// <summary>Puts right what was guessed wrong, lets a frame pass, and says how many new ticks that held: none while it waits.</summary>
        public int Advance(in Controls controls, double dt)
        {
            Refresh();
            controls.WriteSeat(new Record(inputs, 0));
            fixed (float* floats = inputs)
            {
                handle.Check(Native.gripline_rollback_advance(Handle, floats, (nuint)inputs.Length, dt, out uint ticks));
                return (int)ticks;
            }
        }

        /// <summary>Takes another peer's packet, which is trusted to say whose it is.</summary>
        public void Receive(ReadOnlySpan<byte> packet)
        {
            fixed (byte* bytes = Spans.Indexable(packet))
            {
                handle.Check(Native.gripline_rollback_receive(Handle, bytes, (nuint)packet.Length));
            }
        }

        /// <summary>
        /// Writes what to send to every other peer after each frame, and gives its size.
        /// The buffer must be <see cref="Packets.Capacity"/> long.
        /// </summary>
        public int Packet(Span<byte> buffer)
        {
            fixed (byte* bytes = buffer)
            {
                handle.Check(Native.gripline_rollback_packet(Handle, bytes, (nuint)buffer.Length, out nuint size));
                return (int)size;
            }
        }

        /// <summary>A copy of the match as it is guessed to be now, for its results, its hash or a save. Dispose of it.</summary>
        public Match ToMatch() => new Match((out ulong id) => handle.KeptAlive(Native.gripline_rollback_match(Handle, out id)));

        private (ulong Confirmed, ulong Desync) Progress()
        {
            handle.Check(Native.gripline_rollback_progress(Handle, out ulong confirmed, out ulong desync));
            return (confirmed, desync);
        }
    }
}
