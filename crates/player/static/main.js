// Passes the player's events on, one at a time, and draws what comes back. It knows nothing of locks.
import { STORAGE_KEY, askToPersist, copy, download, keepAwake, loadProfile, saveProfile, speak } from "./device.js";
import { ask, isSite, loadTheRest, root } from "./host.js";
import { morph } from "./morph.js";
import { isWatching, showCapture, startSeeing, watchFor } from "./seeing.js";
import { keepOffline } from "./offline.js";
import { savePlace, whenAtRest } from "./place.js";

/**
 * @typedef {{event: unknown, address?: string, isLink?: boolean, tap?: MouseEvent, settles?: boolean,
 *   place?: import("./place.js").Place}} Turn
 *   With an `address`, the event is for that page: a link's, or one that the browser has gone to itself.
 *   `place` is where on it the reader was.
 */

/** A second tap this soon and this near is a double tap, and is not meant for the screen that the first brought. */
const SETTLING_MS = 350;
const SETTLING_PX = 30;
const PATIENCE_MS = 1000;
const HEAD_START_MS = 3000;
const LONGEST_TEXT = 64 * 1024;
const KEYS = /^([0-9wasd ]|enter|escape|backspace|arrow\w+)$/;

const page = document.documentElement;
const located = () => (location.origin + location.pathname + location.search).slice(root.length);
const isReady = () => page.hasAttribute("data-ready");
const byId = (id) => document.getElementById(id);

/** @type {Turn[]} */
const queue = [];
let address = located();
/** The tap that brought this screen, while a second one may follow. @type {?MouseEvent} */
let settling = null;
let [settlingTimer, tickTimer] = [0, 0];
/** The turn under way. @type {AbortController & {since: number}} */
let asking;
/** @type {typeof import("./map.js") | undefined} */
let map;
let lastSpoken = "";
let isSaveRefused = false;

/** @param {Turn} turn */
async function send(turn) {
  // Someone who leaves for another page does not wait for a hard lock.
  if (queue.length && turn.address !== undefined && isReady() && performance.now() > asking.since + PATIENCE_MS) asking.abort();
  if (queue.push(turn) > 1) return;
  page.toggleAttribute("data-busy", true);
  for (; queue.length; queue.shift()) await take(queue[0]).catch((error) => failTurn(queue[0], error));
  page.toggleAttribute("data-busy", false);
}

/** @param {Turn} turn */
async function take(turn) {
  const { event, tap } = turn;
  if (tap && settling && Math.hypot(tap.x - settling.x, tap.y - settling.y) < SETTLING_PX) return;
  const [profile, seed] = [loadProfile(), Math.floor(Math.random() * 2 ** 32)];
  asking = Object.assign(new AbortController(), { since: performance.now() });
  const request = { address: turn.address ?? address, event, profile, languages: navigator.languages, seed };
  const reply = await ask({ ...request, watch: watchFor(turn) }, asking.signal);
  const changed = JSON.stringify(reply.profile);
  const isSaved = changed === profile || event === "refresh" || saveProfile(changed);
  if (reply.profile.progress.opened.length) askToPersist();
  // The browser has gone back meanwhile, so the history's present entry is no longer this turn's.
  if (queue.slice(1).some((later) => later.address !== undefined && !later.isLink)) return;

  const isNew = reply.isNew || (turn.isLink && !event.language && reply.address !== address);
  if (isNew) savePlace(presentPlace());
  record(reply.address, isNew);
  if (page.hasAttribute("data-outdated") && !isWatching() && (isNew || turn.isLink)) return location.reload();
  draw(reply, (turn.address === undefined || !isReady()) && !isNew, turn.place);
  if (isNew) arrive(event);
  if (!isSaved) sayNotSaved();
  if (tap && (isNew || turn.settles)) settle(tap);
  act(reply, event);
  showCapture(reply);
}

/** @type {(next: string, isNew: boolean) => void} */
function record(next, isNew) {
  address = next;
  try {
    if (isNew) history.pushState(null, "", root + next);
    else if (next !== located()) history.replaceState(history.state, "", root + next);
  } catch {
    // Safari allows only so many changes in a row. The next one catches up.
  }
}

/** @type {(reply: import("./host.js").Reply, keepsTyping: boolean, place?: Turn["place"]) => void} */
function draw({ html, title, language, profile }, keepsTyping, place) {
  morph(document.body, Object.assign(document.createElement("template"), { innerHTML: html }).content, keepsTyping);
  [document.title, page.lang, page.dataset.theme] = [title, language, profile.theme];
  page.toggleAttribute("data-ready", true);
  page.classList.add("script");
  if (byId("notice").textContent) notify(byId("notice").textContent);
  if (byId("chart")) showMap(place?.view).catch(fail);
  if (place) scrollTo(0, place.scroll);
}

/** @returns {import("./place.js").Place} */
function presentPlace() {
  return { scroll: scrollY, view: byId("chart") ? map?.presentView() : undefined };
}

/** An address that the browser has gone back to, in the language that was chosen since. @type {(language?: string) => Turn} */
function returning(language) {
  const here = located();
  const inLanguage = language ? `${here}${here.includes("?") ? "&" : "?"}lang=${language}` : here;
  return { event: "open", address: inLanguage, place: history.state ?? { scroll: 0 } };
}

/** @returns {string | undefined} */
function chosenLanguage() {
  try {
    return JSON.parse(loadProfile()).language;
  } catch {
    return undefined;
  }
}

/** It is said once, and stays in the menu. */
function sayNotSaved() {
  if (!isSaveRefused) notify(byId("not-saved").textContent);
  isSaveRefused = true;
  page.toggleAttribute("data-unsaved", true);
}

/** Once loaded, it puts its view back before the next paint. @param {object} [earlierView] */
async function showMap(earlierView) {
  map ??= await import("./map.js");
  map.show(byId("chart"), (id) => send({ event: { choose: id } }), earlierView);
}

/** A new screen starts at its top, which a screen reader is taken to as well. @param {unknown} event */
function arrive(event) {
  scrollTo(0, 0);
  const isSearching = event === "find" || event.paste || matchMedia("(hover: hover)").matches;
  const start = (isSearching && byId("search")) || document.querySelector("h1");
  if (start?.matches("h1")) start.tabIndex = -1;
  start?.focus({ preventScroll: true });
  if (event === "edit-links" && !byId("pins").dataset.pins.includes("_")) byId("matrix").scrollIntoView({ block: "nearest" });
}

/** @param {MouseEvent} tap */
function settle(tap) {
  const set = (value) => page.toggleAttribute("data-settling", Boolean((settling = value)));
  set(tap);
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(set, SETTLING_MS, null);
}

/** @type {(reply: import("./host.js").Reply, event: unknown) => void} */
function act(reply, event) {
  const spoken = reply.speech ? reply.speech + reply.address : "";
  if (spoken !== lastSpoken) speak(reply.speech, reply.language);
  lastSpoken = spoken;
  keepAwake(reply.keepsAwake);
  if (reply.download) download(reply.download);
  if (event === "refresh") return;
  clearTimeout(tickTimer);
  if (reply.tick) tickTimer = setTimeout(send, reply.tick, { event: "tick" });
}

/** @param {string} text */
function notify(text) {
  const notice = byId("notice") ?? document.body.appendChild(Object.assign(document.createElement("p"), { id: "notice" }));
  notice.textContent = text;
  notice.getAnimations().forEach((fading) => Object.assign(fading, { currentTime: 0 }).play());
}

/** With no player, a link still leads to the host's own page. @type {(turn: Turn, error: unknown) => void} */
function failTurn(turn, error) {
  const canLeave = isSite && turn.isLink && navigator.onLine && error?.name !== "AbortError";
  if (canLeave) location.assign(root + turn.address);
  else fail(error);
}

/** @param {unknown} error */
function fail(error) {
  if (error?.name === "AbortError") return;
  console.error(error);
  notify(byId("notice")?.dataset.failed ?? String(error));
}

/** @param {string} text */
const copyAndSay = async (text) => (await copy(text)) && notify(byId("notice").dataset.copied);

document.addEventListener("click", (click) => {
  const control = click.target.closest("a[href], button, summary, [data-send]");
  if (!click.target.closest("#menu summary, #menu button")) byId("menu")?.removeAttribute("open");
  if (!control || click.ctrlKey || click.metaKey || click.shiftKey || click.altKey) return;
  // Only a click made with the keyboard has no `detail`. After any other, Space belongs to the page again.
  const tap = click.detail ? click : undefined;
  if (tap) control.blur();
  const { dataset, href } = control;
  if (dataset.confirm && !confirm(dataset.confirm)) return;
  const event = dataset.send && JSON.parse(dataset.send);
  if (href?.startsWith(root) && !("leaves" in dataset) && !control.target) {
    // The module may be slow to come, or never come.
    if (!isReady()) return;
    click.preventDefault();
    send({ event: event || "open", address: href.slice(root.length), isLink: true, tap });
  } else if (event) {
    send({ event, tap, settles: "settles" in dataset });
  } else if (dataset.copy || dataset.copyLink) {
    copyAndSay(dataset.copy ?? new URL(dataset.copyLink, location.href).href);
  } else if (dataset.share) {
    navigator.share({ text: dataset.share }).catch(() => {});
  }
});

document.addEventListener("input", ({ target: { dataset, value } }) => {
  if (dataset.text && !("whenDone" in dataset)) send({ event: { [dataset.text]: value } });
});

document.addEventListener("change", async ({ target }) => {
  if ("whenDone" in target.dataset) send({ event: { [target.dataset.text]: target.value } });
  if (!target.files?.length) return;
  send({ event: { import: await target.files[0].slice(0, 16 * LONGEST_TEXT).text() } });
  target.value = "";
});

document.addEventListener("submit", (submit) => {
  submit.preventDefault();
  send({ event: { key: "enter" } });
});

document.addEventListener("paste", (paste) => {
  const text = paste.clipboardData.getData("text").slice(0, LONGEST_TEXT);
  // A field of one line would run the lines of a block together.
  const isForPlayer = !paste.target.matches?.("input") || paste.target.id === "carry" || (paste.target.id === "search" && text.includes("\n"));
  if (!text.trim() || !isForPlayer) return;
  paste.preventDefault();
  send({ event: { paste: text } });
});

document.addEventListener("copy", (event) => {
  const code = document.querySelector("#codes [data-notation]")?.dataset.copy;
  if (!code || document.activeElement.matches("input") || !getSelection().isCollapsed) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", code);
});

document.addEventListener("keydown", (press) => {
  const { target, code } = press;
  // On a Cyrillic layout a letter is the Latin one in the same place.
  const key = (press.key?.length === 1 && press.key > "~" ? code.replace("Key", "") : (press.key ?? "")).toLowerCase();
  const results = [...document.querySelectorAll("#search, #results .chests .row")];
  if (press.ctrlKey || press.metaKey || press.altKey) {
    if (key !== "k" || press.altKey) return;
    if (byId("search")) byId("search").select();
    else send({ event: "find" });
  } else if (results.includes(target) && /arrow(up|down)/.test(key)) {
    results[results.indexOf(target) + (key === "arrowup" ? -1 : 1)]?.focus();
  } else if (key === "escape" && (byId("menu")?.open || target.matches("input"))) {
    byId("menu").open = false;
    target.blur();
  } else {
    const isControls = target.matches("input, select") || (/^( |enter)$/.test(key) && target.matches("a, button, summary"));
    if (isControls || !KEYS.test(key) || !document.querySelector("#setup, .docked, .keyed")) return;
    // A key that is held down would run through the steps.
    if (!press.repeat) send({ event: { key } });
  }
  press.preventDefault();
});

startSeeing(send);
addEventListener("popstate", () => send(returning(page.lang)));
addEventListener("pageshow", ({ persisted }) => persisted && send(returning(chosenLanguage())));
// While a turn is under way, the page is not that of the history's present entry.
whenAtRest(() => queue.length || savePlace(presentPlace()));
addEventListener("storage", ({ key }) => key === STORAGE_KEY && send({ event: "refresh" }));

// These were relative to the first page, and the browser may read them again on another.
for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest]")) link.setAttribute("href", link.href);
const hasComeBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const opened = send(hasComeBack ? returning(chosenLanguage()) : { event: "open", address, place: history.state });
// The box works from the first paint, which is before this script.
const box = byId("search");
if (box && box.value !== box.defaultValue) send({ event: { search: box.value } });
await opened;
if (matchMedia("(hover: hover)").matches && document.activeElement === document.body) byId("search")?.focus();
// On a first visit, nothing competes with the first solution for a few seconds.
if (!navigator.serviceWorker?.controller) await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
loadTheRest();
keepOffline({
  onChecked: (isWhole) => page.toggleAttribute("data-offline", isWhole),
  async onInstalled() {
    // The service worker has fetched past whatever kept the player from loading.
    if (!isReady()) await send({ event: "open", address });
    notify(byId("offline-ready").textContent);
  },
  onUpdated() {
    // The address holds everything, so a reload loses nothing. But it waits until the lock in hand is open.
    page.toggleAttribute("data-outdated", true);
    if (isWatching()) return;
    if (!isReady() || !document.querySelector(".docked, .keyed")) location.reload();
  },
});
