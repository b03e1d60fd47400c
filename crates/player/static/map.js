// Pans and zooms the map. It is loaded only when the map is opened.

/** In the map's decimetres. */
const [NARROWEST, WIDEST, CLOSE_UP] = [80, 80000, 1200];
const TAP_PX = 8;
const REACH_PX = 28;

/** The centre, and the length of the shorter side. */
let view = { x: 0, y: 0, side: 1 };
/** The view that the markup asked for last. Only a new one, after a new filter, moves the map. */
let asked = "";
/** @type {?SVGSVGElement} */
let chart = null;

/** The map's units in a pixel. */
const unit = () => view.side / Math.min(chart.clientWidth, chart.clientHeight);

function apply() {
  chart.setAttribute("viewBox", `${view.x - view.side / 2} ${view.y - view.side / 2} ${view.side} ${view.side}`);
  chart.style.setProperty("--unit", unit());
  hideCrowdedNames();
}

function hideCrowdedNames() {
  const names = [...chart.querySelectorAll("text")];
  const boxes = names.map((name) => name.getBoundingClientRect());
  const overlap = (one, two) => one.left < two.right && two.left < one.right && one.top < two.bottom && two.top < one.bottom;
  names.forEach((name, at) => (name.style.opacity = boxes.slice(0, at).some((box) => overlap(box, boxes[at])) ? 0 : 1));
}

/** Zooms about a point of the screen, which stays where it is. @type {(by: number, at?: {x: number, y: number}) => void} */
function zoom(by, at) {
  const { x, y, width, height } = chart.getBoundingClientRect();
  const [dx, dy] = at ? [at.x - x - width / 2, at.y - y - height / 2] : [0, 0];
  const before = unit();
  view.side = Math.min(Math.max(view.side / by, NARROWEST), WIDEST);
  view.x += dx * (before - unit());
  view.y += dy * (before - unit());
  apply();
}

/** The id of the mark nearest to a point of the screen, since a mark is smaller than a finger. @param {PointerEvent} at */
function nearest(at) {
  let best = { distance: REACH_PX, id: "" };
  for (const mark of chart.querySelectorAll("[data-id]")) {
    const { e, f } = mark.getScreenCTM();
    const distance = Math.hypot(e - at.x, f - at.y);
    if (distance < best.distance) best = { distance, id: mark.dataset.id };
  }
  return best.id;
}

/** @param {(id: string) => void} choose */
function listen(choose) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let travelled = 0;
  chart.onpointerdown = (finger) => {
    chart.setPointerCapture(finger.pointerId);
    travelled = fingers.size ? Infinity : 0;
    fingers.set(finger.pointerId, finger);
  };
  chart.onpointermove = (finger) => {
    const before = fingers.get(finger.pointerId);
    if (!before) return;
    const other = [...fingers.values()].find((one) => one !== before);
    const from = (one, two) => Math.hypot(one.x - two.x, one.y - two.y);
    fingers.set(finger.pointerId, finger);
    travelled += from(finger, before);
    view.x -= ((finger.x - before.x) * unit()) / fingers.size;
    view.y -= ((finger.y - before.y) * unit()) / fingers.size;
    if (other) zoom(from(finger, other) / from(before, other) || 1, { x: (finger.x + other.x) / 2, y: (finger.y + other.y) / 2 });
    else apply();
  };
  chart.onpointerup = (finger) => fingers.delete(finger.pointerId) && travelled < TAP_PX && choose(nearest(finger));
  chart.onpointercancel = (finger) => fingers.delete(finger.pointerId);
  chart.onwheel = (wheel) => {
    wheel.preventDefault();
    zoom(wheel.deltaY < 0 ? 1.25 : 0.8, wheel);
  };
  for (const button of document.querySelectorAll("[data-zoom]")) button.onclick = () => zoom(Number(button.dataset.zoom));
  new ResizeObserver(() => chart.isConnected && apply()).observe(chart);
}

/** Called after every drawing of the map. @type {(drawn: ?SVGSVGElement, choose: (id: string) => void) => void} */
export function show(drawn, choose) {
  if (!drawn) return;
  const isNew = drawn !== chart;
  chart = drawn;
  if (isNew) listen(choose);
  const chosen = isNew && chart.querySelector(".chosen")?.parentNode.transform.baseVal.getItem(0).matrix;
  const [left, top, side] = chart.dataset.view.split(" ").map(Number);
  if (chosen) view = { x: chosen.e, y: chosen.f, side: CLOSE_UP };
  else if (chart.dataset.view !== asked) view = { x: left + side / 2, y: top + side / 2, side };
  asked = chart.dataset.view;
  apply();
}
