// Replays the recorded drive and matches, and verifies the recorded ghosts, through the C ABI built for wasm32: node replay.mjs FILE.wasm
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;
const PAGE_BYTES = 65536;
const FLOAT_BYTES = 4;
const VERIFIED = 2;
const MATCHES = ["match", "derby", "rally", "football", "attack", "hills", "ramps", "mesh", "vehicles"];
const GHOSTS = ["rally", "attack"];
const RACE_TICKS = 4800;
const RACE_CONTROLS = [1, 0, 0.1, ...Array(13).fill(0)];

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const gripline = instance.exports;

// The library's allocator uses only pages that it added itself, so one that we add is ours.
const page = gripline.memory.grow(2) * PAGE_BYTES;
const [handle, inputCount, outputCount, verdict, inputs, outputs, text] =
  [0, 8, 12, 16, 1024, 4096, 16384].map((offset) => page + offset);

// Views are made afresh, because growing the memory detaches them.
const bytes = () => new Uint8Array(gripline.memory.buffer);
const numbers = () => new DataView(gripline.memory.buffer);
const recorded = (file) => readFileSync(`tests/fixtures/${file}`, "utf8").trim();

bytes().set(Buffer.from("rally\0"), text);
assert.equal(gripline.gripline_sim_new(text, handle), 0);
const sim = numbers().getBigUint64(handle, true);
assert.equal(gripline.gripline_sim_counts(sim, inputCount, outputCount), 0);
const [ins, outs] = [inputCount, outputCount].map((at) => numbers().getUint32(at, true));

const drive = readFileSync("tests/fixtures/drive.f32");
const tickBytes = (1 + ins) * FLOAT_BYTES;
let hash = FNV_OFFSET;
for (let at = 0; at < drive.length; at += tickBytes) {
  bytes().set(drive.subarray(at + FLOAT_BYTES, at + tickBytes), inputs);
  const dt = drive.readFloatLE(at);
  assert.equal(gripline.gripline_sim_step(sim, inputs, ins, dt, outputs, outs), 0);
  for (const byte of bytes().subarray(outputs, outputs + outs * FLOAT_BYTES)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * FNV_PRIME);
  }
}
assert.equal(hash.toString(16).padStart(16, "0"), recorded("drive.hash"));

// Enough cars to ask for threads, of which there are none here. The last is stepped by itself.
const CARS = 128;
const crowd = gripline.memory.grow(4) * PAGE_BYTES;
const [crowdInputs, crowdOutputs] = [crowd + 2048, crowd + PAGE_BYTES];
bytes().set(Buffer.from("rally\0"), text);
for (let car = 0; car <= CARS; car++) {
  assert.equal(gripline.gripline_sim_new(text, crowd + 8 * car), 0);
  bytes().set(drive.subarray(FLOAT_BYTES, tickBytes), crowdInputs + car * ins * FLOAT_BYTES);
}
assert.equal(gripline.gripline_set_threads(4), 0);
assert.equal(gripline.gripline_sim_step_many(crowd, CARS, crowdInputs, ins, 1 / 60, crowdOutputs, outs, 0), 0);
const alone = numbers().getBigUint64(crowd + 8 * CARS, true);
assert.equal(gripline.gripline_sim_step(alone, crowdInputs, ins, 1 / 60, outputs, outs), 0);
const outputsAt = (at) => bytes().slice(at, at + outs * FLOAT_BYTES);
for (let car = 0; car < CARS; car++) {
  assert.deepEqual(outputsAt(crowdOutputs + car * outs * FLOAT_BYTES), outputsAt(outputs));
}

for (const name of MATCHES) {
  bytes().set(Buffer.from(`${recorded(`${name}-v1.json`)}\0`), text);
  assert.equal(gripline.gripline_match_new(text, handle), 0);
  const match = numbers().getBigUint64(handle, true);
  new Float32Array(gripline.memory.buffer, inputs).set(RACE_CONTROLS);
  for (let tick = 0; tick < RACE_TICKS; tick++) {
    assert.equal(gripline.gripline_match_tick(match, inputs, RACE_CONTROLS.length), 0);
  }
  assert.equal(gripline.gripline_match_hash(match, text, page + PAGE_BYTES - text, 0), 0);
  const matchHash = Buffer.from(bytes().subarray(text, bytes().indexOf(0, text))).toString();
  assert.equal(matchHash, recorded(`${name}.hash`));
}

const made = (status) => {
  assert.equal(status, 0);
  return numbers().getBigUint64(handle, true);
};
const verifier = made(gripline.gripline_verifier_new(handle));
for (const name of GHOSTS) {
  bytes().set(Buffer.from(`${recorded(`${name}.ghost.json`)}\0`), text);
  const ghost = made(gripline.gripline_ghost_new(text, handle));
  assert.equal(gripline.gripline_verifier_verify(verifier, ghost, verdict, text, page + PAGE_BYTES - text, 0), 0);
  assert.equal(numbers().getInt32(verdict, true), VERIFIED);
}

console.log(`${2 + MATCHES.length + GHOSTS.length} passed, 0 failed`);
