using System;

namespace Gripline
{
    /// <summary>
    /// One peer's match, which guesses the others' controls and goes back when it guessed wrong.
    /// <see cref="EventKind.Cancelled"/> takes back an event that did not happen after all. Its frames make no garbage.
    /// </summary>
    public sealed unsafe class Rollback : MatchView
    {
        private readonly PacketLink link;
        private readonly float[] inputs = new float[Slots.ControlInput.Stride];

        /// <summary>
        /// Starts on a copy of a match. Every seat with a person in it is a peer, up to 8, and this one drives
        /// <paramref name="seat"/>. Its controls act <paramref name="delayTicks"/> late, 0 to 60. It waits for the
        /// others once it has guessed <paramref name="windowTicks"/>, 1 to 60.
        /// </summary>
        public Rollback(Match match, int seat, int delayTicks, int windowTicks) : base(
            NativeHandle.Make(
                id => Native.Using(
                    match, Native.gripline_rollback_new(Native.Given(match, nameof(match)).Handle, seat, (uint)delayTicks, (uint)windowTicks, id)),
                Native.gripline_rollback_free),
            Native.gripline_rollback_read, Native.gripline_rollback_describe) =>
            link = new PacketLink(handle, Native.gripline_rollback_receive, Native.gripline_rollback_packet);

        /// <summary>The match's ticks up to here are certain.</summary>
        public long ConfirmedTicks => (long)Progress().Confirmed;

        /// <summary>The first tick at which a peer's hash was found to differ. Their set-ups or their versions do.</summary>
        public long? DesyncTick => Progress().Desync is ulong tick and not ulong.MaxValue ? (long)tick : (long?)null;

        /// <summary>Whether the match has ended for certain, so that every peer has the same results.</summary>
        public bool IsOver
        {
            get
            {
                int isOver;
                handle.Check(Native.gripline_rollback_is_over(Handle, &isOver));
                return isOver != 0;
            }
        }

        /// <summary>Puts right what was guessed wrong, lets a frame pass, and says how many new ticks that held: none while it waits.</summary>
        public int Advance(in Controls controls, double dt)
        {
            Refresh();
            controls.WriteSeat(new Record(inputs, 0));
            fixed (float* floats = inputs)
            {
                uint ticks;
                handle.Check(Native.gripline_rollback_advance(Handle, floats, (nuint)inputs.Length, dt, &ticks));
                return (int)ticks;
            }
        }

        /// <summary>Takes another peer's packet, which is trusted to say whose it is.</summary>
        public void Receive(ReadOnlySpan<byte> packet) => link.Receive(packet);

        /// <summary>
        /// Writes what to send to every other peer after each frame, and gives its size.
        /// The buffer must be <see cref="Packets.Capacity"/> long.
        /// </summary>
        public int Packet(Span<byte> buffer) => link.Packet(buffer);

        /// <summary>A copy of the match as it is guessed to be now, for its results, its hash or a save. Dispose of it.</summary>
        public Match ToMatch() => new Match(handle.Derive(Native.gripline_rollback_match));

        private (ulong Confirmed, ulong Desync) Progress()
        {
            ulong confirmed, desync;
            handle.Check(Native.gripline_rollback_progress(Handle, &confirmed, &desync));
            return (confirmed, desync);
        }

        private protected override Status Cast(float* from, float* to, int bodies, int skippedSeat, float* hit, nuint count) =>
            Native.gripline_rollback_cast_ray(Handle, from, to, bodies, skippedSeat, hit, count);
    }
}
