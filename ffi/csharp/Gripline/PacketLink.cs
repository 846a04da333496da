using System;

namespace Gripline
{
    /// <summary>The packets of a client, a receiver or a rollback session. Its calls make no garbage.</summary>
    internal sealed unsafe class PacketLink
    {
        private readonly NativeHandle handle;
        private readonly Receiver receive;
        private readonly Giver give;

        public PacketLink(NativeHandle handle, Receiver receive, Giver give) =>
            (this.handle, this.receive, this.give) = (handle, receive, give);

        public delegate Status Receiver(ulong handle, byte* packet, nuint size);
        public delegate Status Giver(ulong handle, byte* packet, nuint capacity, nuint* size);

        public void Receive(ReadOnlySpan<byte> packet)
        {
            fixed (byte* bytes = Spans.Indexable(packet)) handle.Check(receive(handle.Id, bytes, (nuint)packet.Length));
        }

        public int Packet(Span<byte> buffer)
        {
            nuint size;
            fixed (byte* bytes = buffer) handle.Check(give(handle.Id, bytes, (nuint)buffer.Length, &size));
            return (int)size;
        }
    }

    /// <summary>The same for a server or a sender, which has a link to each peer that has joined.</summary>
    internal sealed unsafe class PeerLinks
    {
        private readonly NativeHandle handle;
        private readonly Receiver receive;
        private readonly Giver give;
        private readonly SilenceReader silence;

        public PeerLinks(NativeHandle handle, Receiver receive, Giver give, SilenceReader silence) =>
            (this.handle, this.receive, this.give, this.silence) = (handle, receive, give, silence);

        public delegate Status Receiver(ulong handle, uint id, byte* packet, nuint size);
        public delegate Status Giver(ulong handle, uint id, byte* packet, nuint capacity, nuint* size);
        public delegate Status SilenceReader(ulong handle, uint id, double* silenceS);

        public void Receive(int id, ReadOnlySpan<byte> packet)
        {
            fixed (byte* bytes = Spans.Indexable(packet)) handle.Check(receive(handle.Id, (uint)id, bytes, (nuint)packet.Length));
        }

        public int Packet(int id, Span<byte> buffer)
        {
            nuint size;
            fixed (byte* bytes = buffer) handle.Check(give(handle.Id, (uint)id, bytes, (nuint)buffer.Length, &size));
            return (int)size;
        }

        public double SilenceS(int id)
        {
            double silenceS;
            handle.Check(silence(handle.Id, (uint)id, &silenceS));
            return silenceS;
        }
    }
}
