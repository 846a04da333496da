using System;

namespace Gripline
{
    /// <summary>How far a connection has got.</summary>
    public enum TransportState
    {
        /// <summary>It is not yet open.</summary>
        Connecting,
        /// <summary>It carries messages.</summary>
        Open,
        /// <summary>It failed or has ended. Messages that came before may still be waiting.</summary>
        Closed,
    }

    /// <summary>A WebSocket that is polled, and never blocks. Disposing of it closes it.</summary>
    public interface IRoomTransport : IDisposable
    {
        /// <summary>How far it has got.</summary>
        TransportState State { get; }

        /// <summary>Queues one whole message. Text is in UTF-8.</summary>
        void Send(ArraySegment<byte> message, bool isText);

        /// <summary>Takes the oldest whole message, if there is one. Its bytes last until the next call.</summary>
        bool TryReceive(out ArraySegment<byte> message, out bool isText);
    }
}
