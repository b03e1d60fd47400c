// Pans and zooms the map, and keeps its marks, names and ruler in step. It is loaded only when the map is opened.
import { boxAround, gather } from "./clusters.js";

/**
 * @typedef {import("./clusters.js").Point} Point
 * @typedef {Point & {element: SVGGElement, members?: Point[]}} Mark A chest or, with `members`, a cluster of them.
 */

/** The least and the greatest side of the view, and that around one chest, in the map's decimetres. */
const [NARROWEST, WIDEST, CLOSE_UP] = [80, 80000, 380];
/** In decimetres a pixel: from where marks are gathered, and from where regions are named in place of landmarks. */
const [CLUSTERS_FROM, REGIONS_FROM] = [1.3, 16];
const [TAP_PX, REACH_PX, CLUSTER_PX, RULER_PX, ARROW_PX] = [8, 28, 30, 100, 60];
/** How far a name moves to get clear, and how much of its box has no ink. */
const [NAME_STEP_PX, NAME_SLACK_PX] = [9, 2];
const ROOM_FOR_BUTTONS = 1.3;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };

/** The centre, and the length of the shorter side. */
let view = { x: 0, y: 0, side: 1 };
/** What the markup last asked to be shown, and where its chosen chest was. */
let [asked, chosenAt] = ["", ""];
/** @type {?SVGSVGElement} */
let chart = null;
/** The chart's size in pixels. */
let size = { width: 1, height: 1 };
/** Every chest that passes the filters. @type {Mark[]} */
let chests = [];
/** The chests that stand alone at this zoom, and the clusters of the rest. @type {Mark[]} */
let marks = [];
/** The step of the zoom that `marks` were gathered for. @type {?number} */
let zoomStep = null;

const byId = (id) => document.getElementById(id);
/** The map's units in a pixel. */
const unit = () => view.side / Math.min(size.width, size.height);
/** The words that the markup gave `element`, with a number in them. @type {(element: Element, number: number) => string} */
const label = (element, number) => element.dataset.label.replace("#", number);

/** @type {(element: SVGGElement) => Mark} */
function markOf(element) {
  const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
  return { x, y, element };
}

/** @param {Point} point */
function isInView({ x, y }) {
  return Math.abs(x - view.x) <= (size.width / 2) * unit() && Math.abs(y - view.y) <= (size.height / 2) * unit();
}

function draw() {
  chart.setAttribute("viewBox", `${view.x - view.side / 2} ${view.y - view.side / 2} ${view.side} ${view.side}`);
  chart.style.setProperty("--unit", unit());
  const step = Math.round(Math.log2(unit()) * 3);
  if (step !== zoomStep) {
    zoomStep = step;
    drawClusters(2 ** (step / 3));
    placeNames();
  }
  // Tab goes through what can be seen.
  for (const mark of marks) mark.element.tabIndex = isInView(mark) ? 0 : -1;
  drawRuler();

  const outside = chests.filter((chest) => !isInView(chest)).length;
  byId("outside").hidden = outside === 0;
  byId("outside").textContent = label(byId("outside"), outside);
}

/** @param {number} scale decimetres in a pixel */
function drawClusters(scale) {
  const layer = byId("clusters");
  const hadFocus = marks.some((mark) => mark.element === document.activeElement);
  layer.replaceChildren();
  marks = [];
  for (const { x, y, marks: members } of gather(chests, scale < CLUSTERS_FROM ? 0 : scale * CLUSTER_PX)) {
    for (const { element } of members) element.classList.toggle("gathered", members.length > 1);
    if (members.length === 1) {
      marks.push(members[0]);
      continue;
    }
    const isAllOpened = members.every(({ element }) => element.querySelector(".opened"));
    layer.insertAdjacentHTML(
      "beforeend",
      `<g role="button" transform="translate(${x} ${y})"><circle r="${members.length > 99 ? 14 : 11}"/><text y="4">${members.length}</text></g>`,
    );
    const element = layer.lastElementChild;
    element.classList.toggle("opened", isAllOpened);
    element.setAttribute("aria-label", label(layer, members.length));
    marks.push({ x, y, element, members });
  }
  if (hadFocus && !marks.some((mark) => mark.element === document.activeElement)) chart.focus({ preventScroll: true });
}

/** Puts each name above its place or below it, wherever it covers no cluster and no later name, or else hides it. */
function placeNames() {
  chart.classList.toggle("far", unit() > REGIONS_FROM);
  const overlap = (one, two) => one.left < two.right && two.left < one.right && one.top < two.bottom && two.top < one.bottom;
  const names = [...chart.querySelectorAll(".signs text")].reverse();
  for (const name of names) name.removeAttribute("dy");
  const boxes = names.map((name) => name.getBoundingClientRect());
  const taken = [...chart.querySelectorAll("#clusters text")].map((number) => number.getBoundingClientRect());

  for (const [at, name] of names.entries()) {
    const { left, right, top, bottom } = boxes[at];
    const moved = (dy) => ({ left, right, top: top + dy + NAME_SLACK_PX, bottom: bottom + dy - NAME_SLACK_PX });
    const below = 8 - 2 * Number(name.getAttribute("y"));
    const dy = [0, below, -NAME_STEP_PX, below + NAME_STEP_PX].find((by) => !taken.some((box) => overlap(box, moved(by))));
    name.style.opacity = dy === undefined ? 0 : 1;
    if (dy === undefined) continue;
    name.setAttribute("dy", dy);
    taken.push(moved(dy));
  }
}

function drawRuler() {
  const most = (RULER_PX * unit()) / 10;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = [5, 2, 1].map((times) => times * power).find((length) => length <= most);
  byId("ruler").style.width = `${(metres * 10) / unit()}px`;
  byId("ruler").textContent = label(byId("ruler"), metres);
}

/** @type {(side: number) => void} */
function setSide(side) {
  view.side = Math.min(Math.max(side, NARROWEST), WIDEST);
}

/** Zooms about a point of the screen, which stays where it is. @type {(by: number, at?: Point) => void} */
function zoom(by, at) {
  const { x, y, width, height } = chart.getBoundingClientRect();
  const [dx, dy] = at ? [at.x - x - width / 2, at.y - y - height / 2] : [0, 0];
  const before = unit();
  setSide(view.side / by);
  view.x += dx * (before - unit());
  view.y += dy * (before - unit());
  draw();
}

/** Shows all of `points`, in a view no wider than `mostSide`. @type {(points: Point[], mostSide?: number) => void} */
function frame(points, mostSide = WIDEST) {
  const { x, y, width, height } = boxAround(points);
  const scale = Math.max(width / size.width, height / size.height) * 1.4;
  view = { ...view, x, y };
  setSide(Math.min(Math.max(scale * Math.min(size.width, size.height), CLOSE_UP), mostSide));
  draw();
}

/** The mark nearest to a point of the screen, since a mark is smaller than a finger. @type {(at: Point) => Mark | undefined} */
function markAt(at) {
  const { x, y } = new DOMPoint(at.x, at.y).matrixTransform(chart.getScreenCTM().inverse());
  let [nearest, reach] = [undefined, REACH_PX * unit()];
  for (const mark of marks) {
    const distance = Math.hypot(mark.x - x, mark.y - y);
    if (distance < reach) [nearest, reach] = [mark, distance];
  }
  return nearest;
}

/** @param {(mark: Mark | undefined) => void} pick */
function listenToFingers(pick) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  const between = (one, two) => Math.hypot(one.x - two.x, one.y - two.y);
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
    fingers.set(finger.pointerId, finger);
    travelled += between(finger, before);
    view.x -= ((finger.x - before.x) * unit()) / fingers.size;
    view.y -= ((finger.y - before.y) * unit()) / fingers.size;
    if (other) zoom(between(finger, other) / between(before, other) || 1, { x: (finger.x + other.x) / 2, y: (finger.y + other.y) / 2 });
    else draw();
  };
  chart.onpointerup = (finger) => {
    if (fingers.delete(finger.pointerId) && travelled < TAP_PX) pick(markAt(finger));
  };
  chart.onpointercancel = (finger) => fingers.delete(finger.pointerId);
  chart.onwheel = (wheel) => {
    wheel.preventDefault();
    zoom(wheel.deltaY < 0 ? 1.25 : 0.8, wheel);
  };
}

/** @param {(mark: Mark | undefined) => void} pick */
function listenToKeys(pick) {
  chart.onkeydown = (press) => {
    if (press.ctrlKey || press.metaKey || press.altKey) return;
    const focused = marks.find((mark) => mark.element === press.target);
    if (press.key in ARROWS) {
      const [dx, dy] = ARROWS[press.key];
      view.x += dx * ARROW_PX * unit();
      view.y += dy * ARROW_PX * unit();
      draw();
    } else if (press.key in ZOOM_KEYS) {
      if (focused) view = { ...view, x: focused.x, y: focused.y };
      zoom(ZOOM_KEYS[press.key]);
    } else if (focused && ["Enter", " "].includes(press.key)) {
      pick(focused);
    } else {
      return;
    }
    press.preventDefault();
  };
}

/** @param {(id: string) => void} choose */
function listen(choose) {
  /** A cluster opens, a chest is chosen, and a tap on nothing chooses none. @param {Mark | undefined} mark */
  const pick = (mark) => (mark?.members ? frame(mark.members, view.side / 2) : choose(mark?.element.dataset.id ?? ""));
  listenToFingers(pick);
  listenToKeys(pick);
  for (const button of document.querySelectorAll("[data-zoom]")) button.onclick = () => zoom(Number(button.dataset.zoom));
  byId("outside").onclick = () => frame(chests);
  new ResizeObserver(() => {
    if (!chart.isConnected) return;
    size = { width: chart.clientWidth, height: chart.clientHeight };
    draw();
  }).observe(chart);
}

export const presentView = () => ({ ...view });

/**
 * Called after every drawing of the map. A new filter keeps the view, and Back gives the one to return to.
 * @type {(drawn: ?SVGSVGElement, choose: (id: string) => void, earlierView?: typeof view) => void}
 */
export function show(drawn, choose, earlierView) {
  if (!drawn) return;
  const isNew = drawn !== chart;
  chart = drawn;
  size = { width: chart.clientWidth, height: chart.clientHeight };
  chests = [...chart.querySelectorAll("[data-id]")].map(markOf);
  zoomStep = null;
  if (isNew) listen(choose);

  const chosen = chart.querySelector(".chosen");
  const [wasAsked, wasChosenAt] = [asked, chosenAt];
  [asked, chosenAt] = [chart.dataset.view, chosen?.getAttribute("transform") ?? ""];
  // Someone who comes back to the same map finds it as they left it.
  if (earlierView) {
    view = { ...earlierView };
    draw();
  } else if (!isNew || (asked === wasAsked && chosenAt === wasChosenAt)) {
    draw();
  } else if (chosen) {
    frame([chosen, ...chart.querySelectorAll(".holder")].map(markOf));
  } else {
    const [left, top, side] = asked.split(" ").map(Number);
    view = { x: left + side / 2, y: top + side / 2, side: side * ROOM_FOR_BUTTONS };
    draw();
  }
}
