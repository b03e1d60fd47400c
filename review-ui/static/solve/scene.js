// The lock as an isometric stack. The pins stand still, and the plates slide under them.
import { byId, centreOf } from "./support.js";

const LENGTH = 280;
const DEPTH = 44;
const SPACING = 60;
const THICKNESS = 11;
const MOST_HOLES_DRAWN = 41;
/** The screen's steps for one unit along a plate, and for one unit into the stack. */
const ALONG = [0.97, 0.16];
const INTO = [0.4, -0.8];

/** @type {(along: number, into: number, down?: number) => number[]} */
const project = (along, into, down = 0) => [along * ALONG[0] + into * INTO[0], along * ALONG[1] + into * INTO[1] + down];

/** @type {(tag: string, attributes: object, ...children: (Node | string)[]) => SVGElement} */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

/** @type {(lock: import("./support.js").Lock, plate: number) => SVGElement} */
function drawPlate(lock, plate) {
  const [end, edge, pitch] = [LENGTH / 2 + 6, DEPTH / 2, LENGTH / lock.holes];
  const face = (name, ...corners) => shape("polygon", { class: name, points: corners.map((at) => project(...at)).join(" ") });
  const radius = Math.min(9, pitch * 0.3);
  const hole = (_, at) => shape("circle", { class: "hole", cx: (at - centreOf(lock)) * pitch, r: radius, "data-hole": at });
  const holes = Array.from({ length: lock.holes > MOST_HOLES_DRAWN ? 0 : lock.holes }, hole);
  const goal = shape("circle", { class: "goal", r: radius + 5 });
  const [x, y] = project(-end - 18, 0, 4);
  const slide = shape(
    "g",
    { class: "slide" },
    face("front", [-end, -edge], [end, -edge], [end, -edge, THICKNESS], [-end, -edge, THICKNESS]),
    face("side", [end, -edge], [end, edge], [end, edge, THICKNESS], [end, -edge, THICKNESS]),
    face("top", [-end, -edge], [end, -edge], [end, edge], [-end, edge]),
    shape("g", { transform: `matrix(${ALONG} ${INTO} 0 0)` }, ...holes, goal),
    shape("text", { x, y }, `${plate + 1}`),
  );
  const pin = shape("path", { class: "pin", d: "M-7-19v19a7 4.5 0 0 0 14 0v-19a7 4.5 0 0 0-14 0a7 4.5 0 0 0 14 0" });
  const place = { "data-plate": plate, transform: `translate(${project(0, plate * SPACING)})` };
  return shape("g", place, slide, pin);
}

const svg = byId("scene");
let drawn = "";

/** @param {number} plate */
const plateAt = (plate) => svg.querySelector(`[data-plate="${plate}"]`);

/**
 * @param {import("./support.js").Lock} lock
 * @param {number[]} pins
 * @param {number} [active]
 */
export function showScene(lock, pins, active) {
  if (drawn !== `${lock.holes} ${pins.length}`) {
    drawn = `${lock.holes} ${pins.length}`;
    svg.replaceChildren(...pins.map((_, plate) => drawPlate(lock, plate)).reverse());
    const [far, near] = [(pins.length - 1) * SPACING, LENGTH + 20];
    const [left, right] = [project(-near, 0)[0], project(near, far)[0]];
    const [top, bottom] = [project(-near, far + DEPTH / 2)[1], project(near, -DEPTH / 2, THICKNESS)[1]];
    svg.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
  }
  svg.dataset.pins = pins.map((pin) => pin + 1).join(" ");
  svg.setAttribute("aria-description", svg.dataset.pins);
  pins.forEach((pin, plate) => {
    const [x, y] = project(((centreOf(lock) - pin) * LENGTH) / lock.holes, 0);
    plateAt(plate).querySelector(".slide").style.transform = `translate(${x}px, ${y}px)`;
    plateAt(plate).classList.toggle("centred", pin === centreOf(lock));
    plateAt(plate).classList.toggle("active", plate === active);
  });
}

/** @param {number[]} plates */
export function flash(plates) {
  for (const plate of plates.map(plateAt)) {
    plate.classList.add("blocking");
    setTimeout(() => plate.classList.remove("blocking"), 450);
  }
  navigator.vibrate?.(40);
}

/** @param {(plate: number, hole: number | undefined) => void} listener */
export function onSceneClick(listener) {
  svg.addEventListener("click", ({ target }) => {
    const [plate, hole] = [target.closest("[data-plate]")?.dataset.plate, target.dataset.hole];
    if (plate) listener(Number(plate), hole && Number(hole));
  });
}
