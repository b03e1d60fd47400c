// The way to the player: a Worker on the static site, and a route in review-db.

/**
 * @typedef {{address: string, event: unknown, profile: string, languages: readonly string[], seed: number}} Request
 * @typedef {{address: string, isNew: boolean, profile: {theme: string, progress: {opened: string[]}}, language: string, title: string, html: string,
 *   speech: ?string, tick: ?number, keepsAwake: boolean, download: ?string}} Reply
 */

export const isSite = document.documentElement.dataset.host === "site";
export const root = new URL(document.documentElement.dataset.root, location.href).href;

/** @type {?Worker} */
let worker = null;

/** A guess at the least that the request takes. If it is wrong, the worker loads the rest. @param {Request} request */
function firstBundle({ address, languages }) {
  const [, inPath, page] = address.match(/^([^/?]*)\/?([^?]*)/);
  if (page || navigator.serviceWorker?.controller) return "bundle.json";
  const offered = document.documentElement.dataset.languages.split(" ");
  return `brief-${[inPath, ...languages.map((code) => code.split("-")[0]), "en"].find((code) => offered.includes(code))}.json`;
}

/** One at a time. A worker that has failed or is given up on is replaced for the next. @type {(request: Request, signal?: AbortSignal) => Promise<Reply>} */
function askWorker(request, signal) {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { name: firstBundle(request) });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
    worker.onerror = reject;
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.postMessage(JSON.stringify(request, wellFormed));
  }).catch((error) => {
    worker.terminate();
    worker = null;
    throw error;
  });
}

/** @type {(request: Request, signal?: AbortSignal) => Promise<Reply>} */
async function askServer(request, signal) {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify(request, wellFormed);
  const response = await fetch(`${root}api/play`, { method: "POST", headers, body, signal });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Half of an emoji is no text to Rust. @type {(key: string, value: unknown) => unknown} */
const wellFormed = (_, value) => value?.toWellFormed?.() ?? value;

export const ask = isSite ? askWorker : askServer;

/** Has the worker load the whole bundle, before any page needs it. */
export function loadTheRest() {
  worker?.postMessage(null);
}
