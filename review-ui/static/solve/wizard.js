// Asks the player for one press at a time, and fills in the links from what they saw.
import { showMatrix, stepCard } from "./cards.js";
import { showScene } from "./scene.js";
import { ask, byId, complain, make, word } from "./support.js";

/** @typedef {import("./support.js").Lock} Lock */

/** @param {number} plate */
function wayChooser(plate) {
  const option = ([value, text]) =>
    make("label", {}, make("input", { type: "radio", name: `way-${plate}`, value, checked: !value }), make("span", {}, text));
  const options = [["A", `← ${word("left")}`], ["", word("still")], ["D", `${word("right")} →`]].map(option);
  const name = `${word("plate")} ${plate + 1}`;
  const group = make("span", { className: "switch", role: "radiogroup", ariaLabel: name }, ...options);
  return make("div", { className: "row" }, make("span", {}, name), group);
}

export class Wizard {
  /** @type {Lock} */
  #start;
  #outcomes = [];
  #advice;
  #isWaiting = false;
  #onLinks;

  /**
   * @param {(lock: Lock) => void} onLinks is given the starting lock with the links found so far
   * @param {(lock: Lock) => void} solve is given the lock as it stands at the end
   */
  constructor(onLinks, solve) {
    this.#onLinks = onLinks;
    byId("probe").onsubmit = (event) => {
      event.preventDefault();
      const marked = new FormData(event.target);
      this.#advance([...this.#outcomes, { moved: this.#start.pins.map((_, plate) => marked.get(`way-${plate}`) || null) }]);
    };
    byId("jammed").onclick = () => this.#advance([...this.#outcomes, "jammed"]);
    byId("wizard-back").onclick = () => this.#advance(this.#outcomes.slice(0, -1));
    byId("wizard-solve").onclick = () => solve({ ...this.#advice.lock, pins: this.#advice.pins });
  }

  /** Goes on where it was if `lock` is what it has found so far. @param {Lock} lock */
  open(lock) {
    const isSame = JSON.stringify(lock) === JSON.stringify(this.#advice?.lock);
    this.#start = lock;
    return this.#advance(isSame ? this.#outcomes : []);
  }

  /** An outcome that the server finds impossible is not kept. @param {unknown[]} outcomes */
  async #advance(outcomes) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#advice = await ask("wizard", { lock: this.#start, outcomes }).finally(() => (this.#isWaiting = false));
    this.#outcomes = outcomes;
    complain();
    // Opening the wizard must not wipe links that were entered by hand.
    if (outcomes.length) this.#onLinks(this.#advice.lock);
    this.#show();
  }

  #show() {
    const { lock, pins, unknown, next, address } = this.#advice;
    showScene(lock, next?.pins ?? pins, next?.press.plate);
    showMatrix(byId("wizard-matrix"), lock, { unknown });
    Object.assign(byId("wizard-progress"), { max: pins.length, value: pins.length - unknown.length });
    byId("probe").dataset.answered = this.#outcomes.length;
    byId("wizard-back").disabled = !this.#outcomes.length;
    byId("wizard-add").href = `/add?lock=${encodeURIComponent(address)}`;
    const shown = { probe: next, "wizard-end": !next, "wizard-stuck": unknown.length, "wizard-done": !unknown.length, "wizard-add": !unknown.length };
    Object.entries(shown).forEach(([id, isShown]) => (byId(id).hidden = !isShown));
    if (!next) return;
    byId("preparing").hidden = !next.prepare.length;
    byId("prepare").replaceChildren(...next.prepare.map((step) => stepCard(step)));
    byId("press").replaceChildren(stepCard(next.press));
    byId("risk").textContent = next.risk;
    // From the last plate down, as they lie in the picture.
    byId("ways").replaceChildren(...[...pins.keys()].filter((plate) => plate !== next.press.plate).reverse().map(wayChooser));
  }
}
