// The solver page: holds the lock, keeps the address in step with it, and switches between setting it up,
// playing its solution and finding its links.
import { chooseByKeys, copy, isTyping, keyOf } from "../page.js";
import { chestCard } from "./cards.js";
import { Editor } from "./editor.js";
import { setUpPaste } from "./paste.js";
import { Player } from "./player.js";
import { onSceneClick } from "./scene.js";
import { ask, byId, centreOf, complain, latestOnly, make, word } from "./support.js";
import { Wizard } from "./wizard.js";

/** @typedef {import("./support.js").Lock} Lock */

const BLANK = { holes: 7, pins: [3, 3, 3, 3, 3, 3], links: [] };
const skillSwitch = [...document.getElementsByName("skill")];
const [askDescription, askSolution, askSearch] = ["describe", "solve", "search"].map(latestOnly);

/** @type {Lock} */
let lock = BLANK;
/** @type {"setup" | "play" | "wizard"} */
let mode = "setup";
let described = Promise.resolve(null);
/** The lock in the first notation that can hold it. */
let code = "";
let searched = Promise.resolve();

const editor = new Editor(change, setUpPaste(edit));
const player = new Player();
const wizard = new Wizard(replaceLock, solve);

const rememberedSkill = () => skillSwitch.find(({ value }) => value === localStorage.getItem("skill")) ?? skillSwitch[0];

/** @param {typeof mode} next */
function setMode(next) {
  player.pause();
  complain();
  // The address follows when the lock has been described.
  if ((next === "play") !== new URLSearchParams(location.search).has("solve")) history.pushState(null, "", location.href);
  byId("solver").dataset.mode = mode = next;
}

/** @param {Lock} next */
function setLock(next) {
  lock = next;
  described = askDescription({ lock, skill: rememberedSkill().value, typed: editor.typed }).then(showDescription);
}

/** A lock from anywhere but the editor's own controls. @param {Lock} next */
function replaceLock(next) {
  if (next !== lock) editor.hasBorrowedLinks = false;
  editor.typed = null;
  setLock(next);
}

function showDescription(description) {
  if (!description) return null;
  const { address, codes, matches, can_add: canAdd } = description;
  // Bare pins are also the lock of a master who has no links left, which this player may not be.
  const isOnlyPins = mode === "setup" && !lock.links.length && description.known?.skill !== rememberedSkill().value;
  const known = isOnlyPins ? null : description.known;
  byId("unlinked").hidden = Boolean(known) || lock.links.length > 0 || lock.pins.every((pin) => pin === centreOf(lock));
  const inAddress = encodeURIComponent(address);
  [, code] = codes.find(([, text]) => text);
  history.replaceState(null, "", lock === BLANK && mode !== "play" ? "/solve" : `?lock=${inAddress}${mode === "play" ? "&solve" : ""}`);
  byId("matches").replaceChildren(...matches.map((card) => chestCard(card, lock.pins, () => solve(card.lock))));
  if (known && lock.links.length) editor.hasBorrowedLinks = true;
  byId("other-skill").hidden = !known?.skill || !localStorage.getItem("skill") || known.skill === rememberedSkill().value;
  byId("unknown").hidden = Boolean(known) || !lock.links.length;
  const note = known && make("span", { className: known.is_doubtful ? "warning" : "note" }, known.note);
  byId("known").replaceChildren(...(known ? [make("a", { href: known.link }, known.title), note] : []));
  // The switch shows the skill of the lock on the page, which a shared link may have set.
  (skillSwitch.find(({ value }) => value === known?.skill) ?? rememberedSkill()).checked = true;
  Object.assign(byId("add"), { href: `/add?lock=${inAddress}`, hidden: !canAdd || !lock.links.length });
  for (const [name, text] of codes) {
    const button = document.querySelector(`[data-notation="${name}"]`);
    button.onclick = () => (text ? copy(button, text) : complain(`${name}: ${word("cannot-hold")}`));
  }
  return description;
}

/** @param {Lock} next */
function change(next) {
  complain();
  setLock(next);
  editor.show(next);
}

/** @param {Lock} next */
function edit(next) {
  setMode("setup");
  replaceLock(next);
  editor.show(next);
}

/** @param {Lock} next */
async function solve(next) {
  const before = lock;
  byId("solve").ariaBusy = "true";
  const solved = await askSolution({ lock: next }).finally(() => (byId("solve").ariaBusy = null));
  if (!solved || lock !== before) return;
  await described;
  // Going back should show this lock, or the one that was being explored.
  if (mode === "play" && String(next.pins) !== String(lock.pins)) history.pushState(null, "", location.href);
  setMode("play");
  // Solving from another position keeps the chest's links.
  const isBorrowed = editor.hasBorrowedLinks && next.links === lock.links;
  replaceLock(next);
  editor.hasBorrowedLinks ||= isBorrowed;
  player.load(next, solved);
  if (!skillSwitch.includes(document.activeElement)) byId("headline").focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** With the pins of one known chest and no links, that chest is what the player means. */
async function solveEntered() {
  const matches = (await described)?.matches ?? [];
  const pins = String(lock.pins.slice(0, editor.typed || undefined));
  const same = lock.links.length ? [] : matches.filter((card) => String(card.lock.pins) === pins);
  if (same.length > 1) byId("matches").firstChild.focus();
  else await solve(same[0]?.lock ?? lock);
}

async function followAddress() {
  const query = new URLSearchParams(location.search);
  const reading = query.has("lock") ? ask("read", { text: query.get("lock").replaceAll(" ", "+").replace(/^(\d+)\+/, "$1 ") }) : null;
  const [{ lock: linked }] = await (reading ?? Promise.resolve([{ lock: BLANK }])).catch((error) => {
    editor.show(lock);
    throw new Error(`${word("link-damaged")} ${error.message}`);
  });
  if (!query.has("solve")) return edit(linked);
  [lock, mode] = [linked, "setup"];
  editor.show(linked);
  await solve(linked);
}

function search() {
  const text = byId("search").value.trim();
  searched = askSearch({ text, skill: rememberedSkill().value }).then((cards) => {
    if (!cards) return;
    const found = cards.map((card) => chestCard(card, [], () => pick(card)));
    byId("found").replaceChildren(...(!text ? [] : found.length ? found : [make("small", {}, word("nothing-found"))]));
  });
}

/** @param {import("./support.js").Card} card */
function pick(card) {
  byId("search").value = "";
  byId("found").replaceChildren();
  return solve(card.lock);
}

/** @param {HTMLInputElement} radio */
async function changeSkill(radio) {
  localStorage.setItem("skill", radio.value);
  if (byId("search").value) search();
  const card = (await described)?.skills?.[skillSwitch.indexOf(radio)];
  if (!card || card.is_doubtful) {
    setLock(lock);
    complain(card?.note);
  } else if (mode === "play") {
    await solve(card.lock);
  } else {
    edit(card.lock);
  }
}

/** @param {string} key */
function move(key) {
  const hand = mode === "play" ? player : editor;
  const [plates, holes] = { w: [1, 0], s: [-1, 0], a: [0, 1], d: [0, -1] }[key];
  if (plates) hand.select(hand.active + plates);
  else hand.move(holes);
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || mode === "wizard" || byId("paste").open) return;
  const { target } = event;
  const key = keyOf(event);
  const isOnControl = target.matches("button, a");
  const way = { arrowup: "w", arrowdown: "s", arrowleft: "a", arrowright: "d" }[key] ?? key;
  if (key === "enter" && mode === "setup" && !isOnControl && (!isTyping(target) || target.closest("#pins"))) {
    solveEntered();
  } else if (isTyping(target) || (target.type === "radio" && way !== key)) {
    return;
  } else if (/^[wasd]$/.test(way)) {
    move(way);
  } else if (mode === "play" && (key === "backspace" || (!isOnControl && (key === " " || key === "enter")))) {
    player.step(key === "backspace" ? -1 : 1);
  } else if (mode === "play" && key === "escape") {
    edit(lock);
  } else {
    return;
  }
  event.preventDefault();
});

document.addEventListener("copy", (event) => {
  if (isTyping(document.activeElement) || !getSelection().isCollapsed) return;
  event.preventDefault();
  event.clipboardData.setData("text/plain", code);
});

onSceneClick((plate, hole) => {
  if (mode === "wizard") return;
  (mode === "play" ? player : editor).select(plate);
  if (mode === "setup" && hole !== undefined) editor.setPin(plate, hole);
});

for (const button of document.querySelectorAll("[data-random]")) {
  button.onclick = async () => {
    const typed = byId("seed").value.replace(/\D/g, "").slice(0, 15);
    const made = await ask("random", { difficulty: button.dataset.random, seed: typed ? Number(typed) : null });
    byId("seed-used").textContent = `#${made.seed}`;
    edit(made.lock);
  };
}
document.querySelectorAll("[data-move]").forEach((button) => (button.onclick = () => move(button.dataset.move)));
for (const radio of skillSwitch) {
  radio.onchange = () => changeSkill(radio);
  // After a click, the arrows should go on working the lock and not the switch.
  radio.onpointerup = () => setTimeout(() => radio.blur());
}
byId("solve").onclick = solveEntered;
byId("solve-here").onclick = () => solve({ ...lock, pins: player.pins });
byId("clear").onclick = () => edit(BLANK);
byId("edit").onclick = byId("wizard-close").onclick = () => edit(lock);
byId("start-wizard").onclick = async () => {
  await wizard.open(lock);
  setMode("wizard");
  byId("wizard-title").focus({ preventScroll: true });
  scrollTo(0, 0);
};
byId("search").addEventListener("input", search);
byId("search").addEventListener("wanted", () => edit(lock));
chooseByKeys(byId("search"), () => [...byId("found").querySelectorAll("button")], () => searched);
addEventListener("popstate", followAddress);

rememberedSkill().checked = true;
editor.show(lock);
followAddress().then(() => lock === BLANK && mode === "setup" && matchMedia("(hover)").matches && byId("pins").firstChild.focus());
