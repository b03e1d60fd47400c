// Runs the player's module off the page's thread, so that a hard lock cannot freeze it.

/** @type {(name: string) => Promise<ArrayBuffer>} */
async function load(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** @type {(player: WebAssembly.Exports, bytes: Uint8Array) => void} */
function put(player, bytes) {
  // This may grow the memory, and so replace its buffer.
  const at = player.input(bytes.length);
  new Uint8Array(player.memory.buffer, at, bytes.length).set(bytes);
}

/** @type {(player: WebAssembly.Exports, bundle: ArrayBuffer) => WebAssembly.Exports} */
function start(player, bundle) {
  put(player, new Uint8Array(bundle));
  if (!player.start()) throw new Error("the site's data is damaged");
  return player;
}

/** @type {(player: WebAssembly.Exports, request: string) => {needsAll: boolean}} */
function respond(player, request) {
  put(player, new TextEncoder().encode(request));
  const length = player.respond();
  if (!length) throw new Error(`not a request: ${request}`);
  return JSON.parse(new TextDecoder().decode(new Uint8Array(player.memory.buffer, player.output(), length)));
}

const WHOLE = "bundle.json";
const first = self.name;
// Not `instantiateStreaming`, which needs a content type that some hosts do not give.
const compiled = load("player.wasm").then(WebAssembly.instantiate);
const started = Promise.all([compiled, load(first)]).then(([{ instance }, bundle]) => start(instance.exports, bundle));

/** @type {?Promise<WebAssembly.Exports>} */
let completed = first === WHOLE ? started : null;
const complete = () => (completed ??= Promise.all([started, load(WHOLE)]).then((both) => start(...both)));

// A message is a request, or null to load the whole bundle before any page needs it.
self.onmessage = async ({ data }) => {
  if (data === null) return complete().catch(() => (completed = null));
  try {
    const reply = respond(await started, data);
    postMessage(reply.needsAll ? respond(await complete(), data) : reply);
  } catch (error) {
    postMessage(new Error(String(error)));
  }
};
