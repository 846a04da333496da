using System;

namespace Gripline
{
    /// <summary>Steps a match with its clients' controls, and makes snapshots for each. It makes no garbage.</summary>
    public sealed unsafe class SnapshotServer : IDisposable
    {
        private readonly NativeHandle handle = NativeHandle.Make(Native.gripline_snapshot_server_new, Native.gripline_snapshot_server_free);
        private readonly PeerLinks peers;
        private readonly Match match;

        /// <summary>Serves a match, which stays yours to command, read and dispose of.</summary>
        public SnapshotServer(Match match)
        {
            this.match = match ?? throw new ArgumentNullException(nameof(match));
            peers = new PeerLinks(
                handle, Native.gripline_snapshot_server_receive, Native.gripline_snapshot_server_packet, Native.gripline_snapshot_server_silence);
        }

        /// <summary>Adds a client that drives a person's seat, or with none watches. Ids begin at 1, and none is used twice.</summary>
        public int Join(int? seat = null)
        {
            uint id;
            handle.Check(Native.gripline_snapshot_server_join(handle.Id, seat ?? Native.NoSeat, &id));
            return (int)id;
        }

        /// <summary>Moves a client to another seat, or to none.</summary>
        public void SetSeat(int id, int? seat) => handle.Check(Native.gripline_snapshot_server_set_seat(handle.Id, (uint)id, seat ?? Native.NoSeat));

        /// <summary>Forgets a client. An unknown id is refused.</summary>
        public void Leave(int id) => handle.Check(Native.gripline_snapshot_server_leave(handle.Id, (uint)id));

        /// <summary>How long it is since a client joined or was last heard, so that you can drop it.</summary>
        public double SilenceS(int id) => peers.SilenceS(id);

        /// <summary>Takes a packet from a client. One that is late or repeated is ignored.</summary>
        public void Receive(int id, ReadOnlySpan<byte> packet) => peers.Receive(id, packet);

        /// <summary>
        /// Writes the next packet that is due to a client, and gives its size. Call it until that is 0.
        /// The buffer must be <see cref="Packets.Capacity"/> long.
        /// </summary>
        public int Packet(int id, Span<byte> buffer) => peers.Packet(id, buffer);

        /// <summary>As <see cref="Match.Tick"/>, where the controls are for the seats that no client has.</summary>
        public void Tick(ReadOnlySpan<Controls> controls = default)
        {
            nuint count = match.BeginFrame(controls);
            fixed (float* floats = match.Inputs) handle.Check(Native.gripline_snapshot_server_tick(handle.Id, match.Handle, floats, count));
        }

        /// <summary>
        /// As <see cref="Match.Advance"/>, where the controls are for the seats that no client has. Go on calling
        /// it while the match is paused.
        /// </summary>
        public int Advance(ReadOnlySpan<Controls> controls, double dt)
        {
            nuint count = match.BeginFrame(controls);
            fixed (float* floats = match.Inputs)
            {
                uint ticks;
                handle.Check(Native.gripline_snapshot_server_advance(handle.Id, match.Handle, floats, count, dt, &ticks));
                return (int)ticks;
            }
        }

        /// <summary>Copies the match's new events. It is needed only between giving the match a command and reading its events.</summary>
        public void Notice() => handle.Check(Native.gripline_snapshot_server_notice(handle.Id, match.Handle));

        /// <summary>Frees it.</summary>
        public void Dispose() => handle.Dispose();
    }
}
