// Plays a solution back, and lets the player leave it to try presses of their own.
import { copy } from "../page.js";
import { stepCard } from "./cards.js";
import { flash, showScene } from "./scene.js";
import { byId, centreOf, shiftOf, word } from "./support.js";

const AUTOPLAY_MS = 700;

/** @typedef {{headline: string, is_solvable: boolean, steps: import("./support.js").Step[], positions: number[][]}} Solved */

export class Player {
  active = 0;
  /** @type {number[]} */
  pins = [];
  /** @type {import("./support.js").Lock} */
  #lock;
  /** @type {Solved} */
  #solved;
  #done = 0;
  /** The player's own presses since then: a plate, and its net presses to the left. @type {number[][]} */
  #explored = [];
  #timer = 0;

  constructor() {
    byId("back").onclick = () => this.step(-1);
    byId("forward").onclick = () => this.step(1);
    byId("return").onclick = () => this.step(0);
    byId("autoplay").onclick = () => (this.#timer ? this.pause() : this.#play());
    byId("copy-notation").onclick = ({ target }) => copy(target, byId("notation").textContent);
  }

  /** @type {(lock: import("./support.js").Lock, solved: Solved) => void} */
  load(lock, solved) {
    [this.#lock, this.#solved] = [lock, solved];
    byId("headline").textContent = solved.headline;
    byId("headline").classList.toggle("bad", !solved.is_solvable);
    byId("solution").hidden = !solved.steps.length;
    byId("notation").textContent = solved.steps.map((step) => step.code).join(" ");
    byId("steps").replaceChildren(...solved.steps.map((step, at) => stepCard(step, () => this.step(at - this.#done))));
    this.pause();
    this.#goTo(0);
  }

  /** @param {number} by */
  step(by) {
    this.pause();
    this.#goTo(this.#done + by);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("autoplay").ariaPressed = "false";
  }

  /** @param {number} plate */
  select(plate) {
    this.active = Math.min(Math.max(plate, 0), this.pins.length - 1);
    showScene(this.#lock, this.pins, this.active);
  }

  /** Presses the active plate: 1 is left. @param {number} by */
  move(by) {
    this.pause();
    const pins = this.pins.map((pin, plate) => pin + by * shiftOf(this.#lock, this.active, plate));
    const blocking = [...pins.keys()].filter((plate) => pins[plate] < 0 || pins[plate] >= this.#lock.holes);
    if (blocking.length) {
      byId("progress").textContent = `${word("jammed")} ${blocking.map((plate) => plate + 1).join(", ")}`;
      return flash(blocking);
    }
    const presses = by + (this.#explored.at(-1)?.[0] === this.active ? this.#explored.pop()[1] : 0);
    if (presses) this.#explored.push([this.active, presses]);
    this.pins = pins;
    this.#show();
  }

  #play() {
    const { length } = this.#solved.steps;
    this.#goTo(this.#done === length ? 0 : this.#done);
    byId("autoplay").ariaPressed = "true";
    this.#timer = setInterval(() => {
      this.#goTo(this.#done + 1);
      if (this.#done === length) this.pause();
    }, AUTOPLAY_MS);
  }

  /** @param {number} done */
  #goTo(done) {
    const { steps, positions } = this.#solved;
    this.#done = Math.min(Math.max(done, 0), steps.length);
    this.#explored = [];
    this.pins = positions[this.#done];
    this.active = (steps[this.#done] ?? steps.at(-1))?.plate ?? 0;
    this.#show();
  }

  #show() {
    const { steps } = this.#solved;
    const next = this.#explored.length ? undefined : steps[this.#done];
    const isOpen = this.pins.every((pin) => pin === centreOf(this.#lock));
    const upcoming = next ? `${word("step")} ${this.#done + 1} / ${steps.length}: ${next.words} ×${next.presses}` : "";
    byId("progress").textContent = isOpen ? word("open") : upcoming;
    byId("progress").classList.toggle("open", isOpen);
    byId("back").disabled = this.#done === 0;
    byId("forward").disabled = this.#done === steps.length;
    [...byId("steps").children].forEach((card, at) => {
      card.classList.toggle("done", at < this.#done);
      card.firstChild.ariaCurrent = next && at === this.#done ? "step" : null;
    });
    const code = ([plate, presses]) => `${plate + 1}${presses > 0 ? "A" : "D"}${Math.abs(presses) > 1 ? Math.abs(presses) : ""}`;
    byId("explored").textContent = this.#explored.map(code).join(" ");
    byId("exploring").hidden = !this.#explored.length;
    this.select(this.active);
  }
}
