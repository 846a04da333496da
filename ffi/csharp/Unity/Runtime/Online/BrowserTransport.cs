#nullable enable
#if UNITY_WEBGL && !UNITY_EDITOR
using System;
using System.Runtime.InteropServices;

namespace Gripline.Unity
{
    /// <summary>A browser's own WebSocket, through GriplineSocket.jslib. It is polled, so no managed code is called back.</summary>
    internal sealed class BrowserTransport : IRoomTransport
    {
        private readonly int socket;
        private byte[] buffer = new byte[Packets.Capacity];

        public BrowserTransport(Uri address) => socket = GriplineSocketOpen(address.AbsoluteUri);

        public TransportState State => (TransportState)GriplineSocketState(socket);

        public void Send(ArraySegment<byte> message, bool isText) => GriplineSocketSend(socket, message.Array, message.Offset, message.Count, isText ? 1 : 0);

        public bool TryReceive(out ArraySegment<byte> message, out bool isText)
        {
            (message, isText) = (default, false);
            int size = GriplineSocketNextSize(socket);
            if (size < 0) return false;
            if (size > buffer.Length) buffer = new byte[size];
            (message, isText) = (new ArraySegment<byte>(buffer, 0, size), GriplineSocketTake(socket, buffer) != 0);
            return true;
        }

        public void Dispose() => GriplineSocketClose(socket);

        [DllImport("__Internal")] private static extern int GriplineSocketOpen(string address);
        [DllImport("__Internal")] private static extern int GriplineSocketState(int socket);
        [DllImport("__Internal")] private static extern void GriplineSocketSend(int socket, byte[] bytes, int offset, int size, int isText);
        [DllImport("__Internal")] private static extern int GriplineSocketNextSize(int socket);
        [DllImport("__Internal")] private static extern int GriplineSocketTake(int socket, [Out] byte[] bytes);
        [DllImport("__Internal")] private static extern void GriplineSocketClose(int socket);
    }
}
#endif
