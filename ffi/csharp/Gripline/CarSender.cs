using System;

namespace Gripline
{
    /// <summary>
    /// Turns a hosted car's steps into snapshots for each peer's <see cref="CarReceiver"/>. Set it as a
    /// <see cref="CarController.Sender"/>, or give it each step yourself. It makes no garbage.
    /// </summary>
    public sealed unsafe class CarSender : IDisposable
    {
        private readonly NativeHandle handle = NativeHandle.Make(Native.gripline_sender_new, Native.gripline_sender_free);
        private readonly PeerLinks peers;

        /// <summary>One with no peers yet.</summary>
        public CarSender() =>
            peers = new PeerLinks(handle, Native.gripline_sender_receive, Native.gripline_sender_packet, Native.gripline_sender_silence);

        /// <summary>Adds a peer, and gives its id.</summary>
        public int Join()
        {
            uint id;
            handle.Check(Native.gripline_sender_join(handle.Id, &id));
            return (int)id;
        }

        /// <summary>Forgets a peer. An unknown id is refused.</summary>
        public void Leave(int id) => handle.Check(Native.gripline_sender_leave(handle.Id, (uint)id));

        /// <summary>How long it is since a peer joined or was last heard, so that you can drop it.</summary>
        public double SilenceS(int id) => peers.SilenceS(id);

        /// <summary>Takes a packet from a peer. One that is late or repeated is ignored.</summary>
        public void Receive(int id, ReadOnlySpan<byte> packet) => peers.Receive(id, packet);

        /// <summary>
        /// Writes the next packet that is due to a peer, and gives its size. Call it until that is 0.
        /// The buffer must be <see cref="Packets.Capacity"/> long.
        /// </summary>
        public int Packet(int id, Span<byte> buffer) => peers.Packet(id, buffer);

        /// <summary>Notes what <see cref="PhysicsSim.Step"/> was just given, and gave.</summary>
        public void Record(PhysicsSim sim, ReadOnlySpan<float> inputs, ReadOnlySpan<float> outputs, float dt)
        {
            fixed (float* given = Spans.Indexable(inputs), gave = Spans.Indexable(outputs))
            {
                handle.Check(Native.Using(sim, Native.gripline_sender_record(
                    handle.Id, Native.Given(sim, nameof(sim)).Handle, given, (nuint)inputs.Length, gave, (nuint)outputs.Length, dt)));
            }
        }

        /// <summary>Frees it.</summary>
        public void Dispose() => handle.Dispose();
    }
}
