using System;

namespace Gripline
{
    /// <summary>
    /// Draws a match from a <see cref="SnapshotServer"/>'s packets, and sends it a player's controls. Until it is
    /// ready it has no records, and its state is all zeros. Slots that are not sent read as zero. Each joining
    /// needs a new one.
    /// </summary>
    public sealed unsafe class SnapshotClient : MatchView
    {
        private readonly PacketLink link;
        private readonly float[] inputs = new float[Slots.ControlInput.Stride];

        /// <summary>One that has heard nothing yet.</summary>
        public SnapshotClient() : base(
            NativeHandle.Make(Native.gripline_snapshot_client_new, Native.gripline_snapshot_client_free),
            Native.gripline_snapshot_client_read, Native.gripline_snapshot_client_describe) =>
            link = new PacketLink(handle, Native.gripline_snapshot_client_receive, Native.gripline_snapshot_client_packet);

        /// <summary>Whether it has its scene and a snapshot.</summary>
        public bool IsReady => Scene != 0;

        /// <summary>It changes when the description, the venue, the grid or its own seat does. It is 0 until ready.</summary>
        public long SceneRevision => Scene;

        /// <summary>The seat that it drives, once it is ready.</summary>
        public int? Seat { get; private set; }

        /// <summary>
        /// Gives it the venue of a match, so that a server with the same one need not send it. The match may then be disposed.
        /// </summary>
        public void AddVenue(Match match) =>
            handle.Check(Native.Using(match, Native.gripline_snapshot_client_add_venue(Handle, Native.Given(match, nameof(match)).Handle)));

        /// <summary>Draws its own car where the controls will have taken it. It starts off.</summary>
        public void SetPredicting(bool predicting) => handle.Check(Native.gripline_snapshot_client_set_predicting(Handle, predicting ? 1 : 0));

        /// <summary>Lets a frame's time pass with these controls, and draws the match anew. It makes no garbage.</summary>
        public void Advance(in Controls controls, double dt)
        {
            controls.WriteSeat(new Record(inputs, 0));
            fixed (float* floats = inputs) handle.Check(Native.gripline_snapshot_client_advance(Handle, floats, (nuint)inputs.Length, dt));
            Refresh();
            ReadScene();
        }

        /// <summary>Takes a packet from the server. One that is late or repeated is ignored.</summary>
        public void Receive(ReadOnlySpan<byte> packet)
        {
            link.Receive(packet);
            Revise();
            ReadScene();
        }

        /// <summary>
        /// Writes the packet for the server and gives its size, or 0 if none is due. Call it after each advance.
        /// The buffer must be <see cref="Packets.Capacity"/> long.
        /// </summary>
        public int Packet(Span<byte> buffer) => link.Packet(buffer);

        /// <summary>The newest snapshot as JSON, for debugging.</summary>
        public string SnapshotJson() => handle.ReadText(Native.gripline_snapshot_client_snapshot);

        private void ReadScene()
        {
            uint revision;
            int seat;
            handle.Check(Native.gripline_snapshot_client_scene(Handle, &revision, &seat));
            (Scene, Seat) = (revision, seat == Native.NoSeat ? null : (int?)seat);
        }

        private protected override Status Cast(float* from, float* to, int bodies, int skippedSeat, float* hit, nuint count) =>
            Native.gripline_snapshot_client_cast_ray(Handle, from, to, hit, count);
    }
}
