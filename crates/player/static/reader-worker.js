// Runs the reader's module off the page's thread. It also keeps the time, since a hidden page's timers nearly stop.

/** @type {(name: string) => Promise<WebAssembly.Exports>} */
async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Not `instantiateStreaming`, which needs a content type that some hosts do not give.
  return (await WebAssembly.instantiate(await response.arrayBuffer())).instance.exports;
}

const loaded = load("lazy-vision.wasm");

/** @type {(reader: WebAssembly.Exports, pixels: Uint8ClampedArray) => void} */
function put(reader, pixels) {
  // This may grow the memory, and so replace its buffer.
  const at = reader.input(pixels.length);
  new Uint8Array(reader.memory.buffer, at, pixels.length).set(pixels);
}

// A message names an export and its arguments. It may bring pixels, or a pause to make first.
self.onmessage = async ({ data: { call, values, pixels, pause } }) => {
  try {
    const reader = await loaded;
    if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
    if (pixels) put(reader, pixels);
    const length = reader[call](...values);
    postMessage(JSON.parse(new TextDecoder().decode(new Uint8Array(reader.memory.buffer, reader.output(), length))));
  } catch (error) {
    postMessage(new Error(String(error)));
  }
};
