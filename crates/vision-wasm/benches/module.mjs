// Times the committed module under Node, on the 1080p frames that the native benchmark writes:
//   cargo bench -p lock-pictures -- FOLDER && node crates/vision-wasm/benches/module.mjs FOLDER
import { Buffer } from "node:buffer";
import { readFileSync, readdirSync } from "node:fs";
import process from "node:process";

const [WIDTH, HEIGHT, RUNS] = [1920, 1080, 15];
const folder = process.argv[2];
const frames = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`));
const module = readFileSync(new URL("../../player/static/lazy-vision.wasm", import.meta.url));
const reader = (await WebAssembly.instantiate(module)).instance.exports;

/** @param {Uint8Array} pixels */
function put(pixels) {
  const at = reader.input(pixels.length);
  new Uint8Array(reader.memory.buffer, at, pixels.length).set(pixels);
}

/** @param {Buffer} frame */
function find(frame) {
  put(frame);
  reader.read_picture(WIDTH);
}

/** @param {Buffer} frame */
function follow(frame) {
  const length = reader.next_part(WIDTH, HEIGHT);
  const { left, top, width, height } = JSON.parse(Buffer.from(reader.memory.buffer, reader.output(), length).toString());
  const start = (line) => 4 * ((top + line) * WIDTH + left);
  put(Buffer.concat(Array.from({ length: height }, (_, line) => frame.subarray(start(line), start(line) + 4 * width))));
  reader.read_part(width, WIDTH, HEIGHT);
}

/** @type {(work: (frame: Buffer) => void, frame: Buffer) => number} */
function bestTime(work, frame) {
  let best = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    work(frame);
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

for (const work of [find, follow]) {
  const times = frames.map((frame) => bestTime(work, frame)).sort((a, b) => a - b);
  console.log(`${work.name}, 1080p: median ${times[times.length >> 1].toFixed(2)} ms, slowest ${times.at(-1).toFixed(2)} ms`);
}
