using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Gripline
{
    /// <summary>A connection by <see cref="ClientWebSocket"/>, for every platform but a browser. Each message makes a little garbage.</summary>
    public sealed class WebSocketTransport : IRoomTransport
    {
        /// <summary>It gives up once this much waits in either direction, as it may for a game that is suspended.</summary>
        private const int MostWaitingBytes = 32 << 20;
        private const int ChunkBytes = 16 << 10;

        private readonly ConcurrentQueue<(byte[] Bytes, bool IsText)> incoming = new(), outgoing = new();
        private readonly SemaphoreSlim toSend = new SemaphoreSlim(0);
        private readonly CancellationTokenSource ending = new CancellationTokenSource();
        private volatile TransportState state;
        private int waitingBytes;

        /// <summary>Begins to connect.</summary>
        public WebSocketTransport(Uri address)
        {
            Native.Given(address, nameof(address));
            Task.Run(() => Run(address));
        }

        /// <inheritdoc/>
        public TransportState State => state;

        /// <inheritdoc/>
        public void Send(ArraySegment<byte> message, bool isText)
        {
            Count(message.Count);
            if (ending.IsCancellationRequested) return;
            outgoing.Enqueue((message.ToArray(), isText));
            toSend.Release();
        }

        /// <inheritdoc/>
        public bool TryReceive(out ArraySegment<byte> message, out bool isText)
        {
            bool isFound = incoming.TryDequeue(out (byte[] Bytes, bool IsText) next);
            (message, isText) = (isFound ? new ArraySegment<byte>(next.Bytes) : default, next.IsText);
            Count(-message.Count);
            return isFound;
        }

        /// <inheritdoc/>
        public void Dispose() => ending.Cancel();

        private void Count(int bytes)
        {
            if (Interlocked.Add(ref waitingBytes, bytes) > MostWaitingBytes) ending.Cancel();
        }

        private async Task Run(Uri address)
        {
            try
            {
                using var socket = new ClientWebSocket();
                if (address.IsLoopback) socket.Options.Proxy = null;
                await socket.ConnectAsync(address, ending.Token);
                state = TransportState.Open;
                // A send can fail before the server's last words are read, so only the reader ends the connection.
                _ = SendAll(socket);
                await ReceiveAll(socket);
            }
            catch (Exception fault) when (IsLoss(fault))
            {
                // The state below says so.
            }
            finally
            {
                state = TransportState.Closed;
                ending.Cancel();
            }
        }

        private async Task SendAll(ClientWebSocket socket)
        {
            try
            {
                while (true)
                {
                    await toSend.WaitAsync(ending.Token);
                    outgoing.TryDequeue(out (byte[] Bytes, bool IsText) next);
                    await socket.SendAsync(new ArraySegment<byte>(next.Bytes), next.IsText ? WebSocketMessageType.Text : WebSocketMessageType.Binary, true, ending.Token);
                    Count(-next.Bytes.Length);
                }
            }
            catch (Exception fault) when (IsLoss(fault))
            {
                // The reader meets the same loss.
            }
        }

        private async Task ReceiveAll(ClientWebSocket socket)
        {
            var chunk = new byte[ChunkBytes];
            using var message = new MemoryStream();
            while (true)
            {
                WebSocketReceiveResult got = await socket.ReceiveAsync(new ArraySegment<byte>(chunk), ending.Token);
                if (got.MessageType == WebSocketMessageType.Close) return;
                Count(got.Count);
                message.Write(chunk, 0, got.Count);
                if (!got.EndOfMessage) continue;
                incoming.Enqueue((message.ToArray(), got.MessageType == WebSocketMessageType.Text));
                message.SetLength(0);
            }
        }

        private static bool IsLoss(Exception fault) => fault is WebSocketException or IOException or OperationCanceledException or ObjectDisposedException;
    }
}
