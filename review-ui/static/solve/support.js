// Small helpers for the solver page.

/**
 * Plates and pins count from 0. A link is `[from, to, shift]`.
 * @typedef {{holes: number, pins: number[], links: number[][]}} Lock
 * @typedef {{plate: number, direction: "A" | "D", presses: number, code: string, words: string}} Step
 * @typedef {{title: string, link: string, lock: Lock, skill: ?string, note: string, is_doubtful: boolean}} Card
 */

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** @param {string} key */
export const word = (key) => byId("words").content.querySelector(`[data-word="${key}"]`).textContent;

/** @param {Lock} lock */
export const centreOf = (lock) => (lock.holes - 1) / 2;

/**
 * How far pressing `from` to the left moves the pin of `to`.
 * @param {Lock} lock
 * @param {number} from
 * @param {number} to
 */
export function shiftOf(lock, from, to) {
  return from === to ? 1 : (lock.links.find((link) => link[0] === from && link[1] === to)?.[2] ?? 0);
}

/**
 * An element. Text goes in as text, never as markup.
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} [message] none clears it */
export function complain(message) {
  Object.assign(byId("problem"), { textContent: message ?? "", hidden: !message });
  if (message) byId("problem").scrollIntoView({ block: "nearest" });
}

/**
 * Asks the server. A refusal is thrown, in words for the player.
 * @param {string} route
 * @param {object} question
 */
export async function ask(route, question) {
  const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(question) };
  const response = await fetch(`/api/${route}`, request).catch(() => Promise.reject(new Error(word("offline"))));
  const answer = await response.json().catch(() => ({ error: `${response.status} ${response.statusText}` }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * Like `ask` for one route, but a question that a later one has overtaken gives null.
 * @param {string} route
 */
export function latestOnly(route) {
  let asked = 0;
  return async (/** @type {object} */ question) => {
    const number = ++asked;
    const [result] = await Promise.allSettled([ask(route, question)]);
    if (number !== asked) return null;
    if (result.status === "rejected") throw result.reason;
    return result.value;
  };
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  complain(event.reason.message);
});
