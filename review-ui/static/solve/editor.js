// The controls that set a lock's plates, holes, pins and links.
import { showMatrix } from "./cards.js";
import { showScene } from "./scene.js";
import { ask, byId, centreOf, complain, make, shiftOf, word } from "./support.js";

/** @typedef {import("./support.js").Lock} Lock */

const USUAL_PLATES = 6;
const MOST_PLATES = 8;

export class Editor {
  active = 0;
  /** How many pins have been typed in a run from the first. The rest are left over. @type {?number} */
  typed = null;
  /** Whether the links came with a known chest. Typing pins then starts on the next chest, without them. */
  hasBorrowedLinks = false;
  /** @type {Lock} */
  #lock;
  #change;

  /**
   * @param {(lock: Lock) => void} change
   * @param {(text: string) => void} preview shows a pasted lock before it replaces anything
   */
  constructor(change, preview) {
    this.#change = change;
    const pins = byId("pins");
    pins.addEventListener("focusin", ({ target }) => {
      target.select();
      this.select(Number(target.dataset.plate));
    });
    pins.addEventListener("input", (event) => this.#typePin(event));
    pins.addEventListener("change", () => this.show(this.#lock));
    pins.addEventListener("keydown", (event) => this.#keyInPin(event));
    pins.addEventListener("wheel", (event) => {
      if (event.target !== document.activeElement) return;
      event.preventDefault();
      this.move(-Math.sign(event.deltaY));
    });
    pins.addEventListener("paste", async (event) => {
      event.preventDefault();
      const text = event.clipboardData.getData("text").trim();
      if (/^\d$/.test(text)) return this.setPin(this.active, text - 1);
      const [reading] = await ask("read", { text, holes: this.#lock.holes });
      if (reading.counted_from === null) preview(text);
      else this.#startOver(reading.lock.pins, null);
    });

    byId("plates").addEventListener("change", ({ target }) => {
      const pin = (_, plate) => this.#lock.pins[plate] ?? centreOf(this.#lock);
      this.#resize(target.value && target.checkValidity() ? Array.from({ length: target.value }, pin) : this.#lock.pins);
    });
    byId("holes").addEventListener("change", ({ target }) => {
      const holes = target.value && target.checkValidity() ? target.valueAsNumber : this.#lock.holes;
      const recentred = (pin) => Math.min(Math.max(pin + (holes - this.#lock.holes) / 2, 0), holes - 1);
      change({ ...this.#lock, holes, pins: this.#lock.pins.map(recentred) });
    });
    byId("matrix").addEventListener("click", (event) => this.#cycleLink(event, 1));
    byId("matrix").addEventListener("contextmenu", (event) => this.#cycleLink(event, 2));
  }

  /** @param {Lock} lock */
  show(lock) {
    this.#lock = lock;
    [byId("plates").value, byId("holes").value] = [lock.pins.length, lock.holes];
    const fields = byId("pins");
    while (fields.children.length > lock.pins.length) fields.lastChild.remove();
    lock.pins.forEach((pin, plate) => {
      const ariaLabel = `${word("plate")} ${plate + 1}`;
      const field = fields.children[plate] ?? fields.appendChild(make("input", { inputMode: "numeric", autocomplete: "off", ariaLabel }));
      field.dataset.plate = plate;
      field.value = pin + 1;
      field.className = pin === centreOf(lock) ? "centred" : "";
    });
    showMatrix(byId("matrix"), lock, { isEditable: true });
    this.select(this.active);
  }

  /** @param {number} plate */
  select(plate) {
    this.active = Math.min(Math.max(plate, 0), this.#lock.pins.length - 1);
    showScene(this.#lock, this.#lock.pins, this.active);
  }

  /** @type {(plate: number, pin: number) => void} */
  setPin(plate, pin) {
    if (!this.#hasHole(pin)) return;
    if (plate >= this.typed) this.typed = null;
    this.#change({ ...this.#lock, pins: this.#lock.pins.with(plate, pin) });
  }

  /** @param {number} pin */
  #hasHole(pin) {
    return Number.isInteger(pin) && pin >= 0 && pin < this.#lock.holes;
  }

  /** Moves the active plate alone, whatever its links. @param {number} by */
  move(by) {
    this.setPin(this.active, this.#lock.pins[this.active] + by);
  }

  /** @type {(pins: number[], typed?: ?number) => void} */
  #resize(pins, typed = null) {
    const links = this.#lock.links.filter(([from, to]) => Math.max(from, to) < pins.length);
    this.typed = typed;
    this.#change({ ...this.#lock, pins, links });
  }

  /** @type {(pins: number[], typed: ?number) => void} */
  #startOver(pins, typed) {
    if (this.hasBorrowedLinks) this.#lock = { ...this.#lock, links: [] };
    this.hasBorrowedLinks = false;
    this.#resize(pins, typed);
  }

  /** With up to nine holes a digit is a whole pin, so typing runs on, and adds plates. @param {InputEvent} event */
  #typePin({ target, data }) {
    const { holes, pins } = this.#lock;
    if (holes > 9) return this.setPin(this.active, target.value - 1);
    const pin = data?.at(-1) - 1;
    const plate = this.typed === pins.length && !target.nextSibling && pins.length < MOST_PLATES ? pins.length : this.active;
    if (this.#hasHole(pin)) {
      const typed = plate === 0 || plate === this.typed ? plate + 1 : plate < this.typed ? this.typed : null;
      this.#startOver(pins.toSpliced(plate, 1, pin), typed);
      (byId("pins").children[plate + 1] ?? byId("pins").lastChild).focus();
    } else {
      this.show(this.#lock);
      if (/\d/.test(data)) complain(`${word("holes-count")} 1–${holes}.`);
    }
    document.activeElement.select();
  }

  /** Takes back the last pin typed, or else steps to the pin before. @param {HTMLInputElement} field */
  #backspace(field) {
    const { holes, pins } = this.#lock;
    if (holes > 9) return void (field.value = "");
    if (!this.typed) return field.previousSibling?.focus();
    const last = this.typed - 1;
    this.#resize(last >= USUAL_PLATES && this.typed === pins.length ? pins.slice(0, last) : pins.with(last, centreOf(this.#lock)), last);
    (byId("pins").children[last] ?? byId("pins").lastChild).focus();
  }

  /** @param {KeyboardEvent} event */
  #keyInPin(event) {
    const { target } = event;
    const action = {
      ArrowUp: () => this.move(1),
      ArrowDown: () => this.move(-1),
      ArrowLeft: () => target.previousSibling?.focus(),
      ArrowRight: () => target.nextSibling?.focus(),
      Backspace: () => this.#backspace(target),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
    document.activeElement.select();
  }

  /** None, the same way, the opposite way, and round again. @type {(event: MouseEvent, turns: number) => void} */
  #cycleLink(event, turns) {
    if (!event.target.dataset.link) return;
    event.preventDefault();
    [this.hasBorrowedLinks, this.typed] = [false, null];
    const [from, to] = event.target.dataset.link.split(" ").map(Number);
    const shift = ((Math.sign(shiftOf(this.#lock, from, to)) + 1 + turns) % 3) - 1;
    const others = this.#lock.links.filter((link) => link[0] !== from || link[1] !== to);
    this.#change({ ...this.#lock, links: shift ? [...others, [from, to, shift]] : others });
  }
}
