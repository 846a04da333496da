// The package's WebGL socket, with a mock of the browser's WebSocket and of what Emscripten gives a library.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const FOLDER = new URL("../../../ffi/csharp/Unity/Runtime/Online/", import.meta.url);
const [CONNECTING, OPEN, CLOSED] = [0, 1, 2];

function load() {
  const [heap, sockets, logged, library] = [new Uint8Array(256), [], [], {}];
  class WebSocket {
    readyState = 0;
    sent = [];
    constructor(address) {
      if (address.includes("insecure")) throw new Error("SecurityError");
      sockets.push(Object.assign(this, { address }));
    }
    send(data) { this.sent.push(data); }
    close() { this.readyState = 3; }
  }
  const globals = {
    WebSocket,
    HEAPU8: heap,
    UTF8ToString: (pointer) => new TextDecoder().decode(heap.subarray(pointer, heap.indexOf(0, pointer))),
    console: { error: (message) => logged.push(message) },
    LibraryManager: { library },
    mergeInto: Object.assign,
    autoAddDeps: () => {},
  };
  const run = (code, more) => new Function(...Object.keys({ ...globals, ...more }), code)(...Object.values({ ...globals, ...more }));
  run(readFileSync(new URL("GriplineSocket.jslib", FOLDER), "utf8"));
  // Emscripten copies each function as text, so none can use a variable of the file's.
  const api = Object.fromEntries(Object.entries(library).filter(([name]) => !name.startsWith("$"))
    .map(([name, code]) => [name, run(`return ${code}`, { griplineSockets: library.$griplineSockets })]));
  const open = (address) => {
    heap.set(new TextEncoder().encode(`${address}\0`), 8);
    return api.GriplineSocketOpen(8);
  };
  return { api, heap, sockets, logged, open };
}

test("it has each function that the C# imports, with as many parameters", () => {
  const imports = [...readFileSync(new URL("BrowserTransport.cs", FOLDER), "utf8").matchAll(/extern \w+ (\w+)\((.*)\)/g)];
  assert.deepEqual(
    imports.map(([, name, parameters]) => [name, parameters.split(",").length]),
    Object.entries(load().api).map(([name, code]) => [name, code.length]));
});

test("text and bytes go out whole once it is open, as copies", () => {
  const { api, heap, sockets, open } = load();
  const id = open("ws://127.0.0.1:7480/");
  heap.set(new TextEncoder().encode("xé!"), 100);
  api.GriplineSocketSend(id, 100, 0, 1, 1);
  assert.deepEqual([api.GriplineSocketState(id), sockets[0].address, sockets[0].binaryType], [CONNECTING, "ws://127.0.0.1:7480/", "arraybuffer"]);
  sockets[0].readyState = 1;
  api.GriplineSocketSend(id, 100, 1, 3, 1);
  api.GriplineSocketSend(id, 100, 0, 2, 0);
  heap.fill(0);
  assert.deepEqual([api.GriplineSocketState(id), sockets[0].sent], [OPEN, ["é!", Uint8Array.of(0x78, 0xc3)]]);
});

test("messages are taken in order, even after the server has closed", () => {
  const { api, heap, sockets, open } = load();
  const [other, id] = [open("ws://127.0.0.1:1/"), open("ws://127.0.0.1:2/")];
  for (const data of ["é", Uint8Array.of(7, 0, 9).buffer]) sockets[1].onmessage({ data });
  sockets[1].readyState = 3;
  assert.deepEqual([api.GriplineSocketState(id), api.GriplineSocketNextSize(other)], [CLOSED, -1]);
  assert.deepEqual([api.GriplineSocketNextSize(id), api.GriplineSocketTake(id, 100), ...heap.slice(100, 102)], [2, 1, 0xc3, 0xa9]);
  assert.deepEqual([api.GriplineSocketNextSize(id), api.GriplineSocketTake(id, 100), ...heap.slice(100, 103)], [3, 0, 7, 0, 9]);
  assert.equal(api.GriplineSocketNextSize(id), -1);
});

test("one that is refused, closed or left unread reads as closed", () => {
  const { api, sockets, logged, open } = load();
  const ids = [open("ws://127.0.0.1/insecure"), open("ws://127.0.0.1/"), open("ws://127.0.0.1/")];
  api.GriplineSocketClose(ids[1]);
  api.GriplineSocketClose(ids[1]);
  for (let mib = 0; mib < 33; mib++) sockets[1].onmessage({ data: new ArrayBuffer(1 << 20) });
  assert.deepEqual(ids.map(api.GriplineSocketState), [CLOSED, CLOSED, CLOSED]);
  assert.deepEqual([sockets[0].readyState, logged.length], [3, 1]);
});
