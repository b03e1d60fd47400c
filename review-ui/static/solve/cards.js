// Chests, steps and link matrices as elements.
import { make, shiftOf, word } from "./support.js";

/**
 * @param {import("./support.js").Card} card
 * @param {number[]} entered the pins to compare with, from the first
 * @param {() => void} onclick
 */
export function chestCard(card, entered, onclick) {
  const agreeing = card.lock.pins.findIndex((pin, plate) => pin !== entered[plate]);
  const digit = (pin, plate) => make("span", { className: agreeing < 0 || plate < agreeing ? "agrees" : "" }, `${pin + 1}`);
  const about = make("span", {}, card.title, make("small", { className: card.is_doubtful ? "warning" : "" }, card.note));
  return make("button", { onclick }, about, make("span", { className: "digits" }, ...card.lock.pins.map(digit)));
}

/**
 * @param {import("./support.js").Step} step
 * @param {() => void} [onclick]
 */
export function stepCard(step, onclick) {
  const isLeft = step.direction === "A";
  const parts = [
    make("span", { className: "grow" }, step.words),
    make("span", { className: "way" }, `${isLeft ? "←" : "→"} ×${step.presses}`),
    make("code", {}, step.code),
  ];
  return make("li", { className: isLeft ? "left" : "right" }, make(onclick ? "button" : "div", { onclick }, ...parts));
}

/**
 * A row for each pressed plate, and a column for each plate that it moves.
 * @param {HTMLTableElement} table
 * @param {import("./support.js").Lock} lock
 * @param {{isEditable?: boolean, unknown?: number[]}} options
 */
export function showMatrix(table, lock, { isEditable = false, unknown = [] } = {}) {
  const plates = [...lock.pins.keys()];
  const cell = (from, to) => {
    if (from === to) return make("td", {});
    if (unknown.includes(from)) return make("td", {}, make("span", { className: "unknown" }, "?"));
    const shift = shiftOf(lock, from, to);
    const [way, sign] = [["opposite", "−"], ["none", ""], ["same", "+"]][Math.sign(shift) + 1];
    const title = `${from + 1} → ${to + 1}: ${word(`link-${way}`)}`;
    const text = Math.abs(shift) > 1 ? `${sign}${Math.abs(shift)}` : sign;
    const content = make(isEditable ? "button" : "span", { className: way, title, ariaLabel: title }, text);
    content.dataset.link = `${from} ${to}`;
    return make("td", {}, content);
  };
  const heading = (scope) => (plate) => make("th", { scope }, `${plate + 1}`);
  const focused = table.querySelector(":focus")?.dataset.link;
  table.replaceChildren(
    make("tr", {}, make("td", {}), ...plates.map(heading("col"))),
    ...plates.map((from) => make("tr", {}, heading("row")(from), ...plates.map((to) => cell(from, to)))),
  );
  table.querySelector(`[data-link="${focused}"]`)?.focus();
}
