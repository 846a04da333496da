// The browser's side of BrowserTransport.cs. Unity's build tools take only ES5 here.
var GriplineSocket = {
  $griplineSockets: { last: 0, open: {} },

  GriplineSocketOpen: function (address) {
    // A hidden tab runs no frames, so nothing takes its messages. It gives up once this much waits.
    var MOST_WAITING_BYTES = 32 << 20;
    var link = { socket: null, waiting: [], waitingBytes: 0 };
    try {
      link.socket = new WebSocket(UTF8ToString(address));
      link.socket.binaryType = "arraybuffer";
      link.socket.onmessage = function (event) {
        var isText = typeof event.data === "string";
        var bytes = isText ? new TextEncoder().encode(event.data) : new Uint8Array(event.data);
        link.waitingBytes += bytes.length;
        if (link.waitingBytes > MOST_WAITING_BYTES) link.socket.close();
        else link.waiting.push({ bytes: bytes, isText: isText });
      };
    } catch (refusal) {
      // A secure page may not open an insecure socket. The link then reads as closed.
      console.error("Gripline: " + refusal);
    }
    griplineSockets.open[++griplineSockets.last] = link;
    return griplineSockets.last;
  },

  // As TransportState: 0 is connecting, 1 open and 2 closed.
  GriplineSocketState: function (id) {
    var link = griplineSockets.open[id];
    return link && link.socket ? Math.min(link.socket.readyState, 2) : 2;
  },

  GriplineSocketSend: function (id, bytes, offset, size, isText) {
    var link = griplineSockets.open[id];
    if (!link || !link.socket || link.socket.readyState !== 1) return;
    // A pointer above 2 GiB arrives as a negative number. The copy is needed if the memory is shared.
    var start = (bytes >>> 0) + offset;
    var copy = HEAPU8.slice(start, start + size);
    link.socket.send(isText ? new TextDecoder().decode(copy) : copy);
  },

  // The size of the oldest message, or -1 if none waits.
  GriplineSocketNextSize: function (id) {
    var link = griplineSockets.open[id];
    return link && link.waiting.length > 0 ? link.waiting[0].bytes.length : -1;
  },

  // Copies that message out, and gives 1 if it is text.
  GriplineSocketTake: function (id, bytes) {
    var link = griplineSockets.open[id];
    var message = link.waiting.shift();
    link.waitingBytes -= message.bytes.length;
    HEAPU8.set(message.bytes, bytes >>> 0);
    return message.isText ? 1 : 0;
  },

  GriplineSocketClose: function (id) {
    var link = griplineSockets.open[id];
    delete griplineSockets.open[id];
    if (!link || !link.socket) return;
    link.socket.onmessage = null;
    link.socket.close();
  }
};

autoAddDeps(GriplineSocket, "$griplineSockets");
mergeInto(LibraryManager.library, GriplineSocket);
