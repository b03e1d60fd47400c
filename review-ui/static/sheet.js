// Taking a candidate's texts with no trip to the server, and redrawing the lock as it is edited.
import { isTyping, keyOf } from "./page.js";

const sheet = document.querySelector(".sheet");
const form = sheet.closest("form");
const drawing = document.getElementById("drawing");

/** @param {HTMLTextAreaElement} field */
function showOrigin(field) {
  const row = field.closest("tr");
  const offers = [...row.querySelectorAll(".take")];
  const givers = offers.filter((offer) => field.value && offer.dataset.text === field.value);
  const label = row.querySelector(".from");
  const numbers = givers.map((offer) => parseInt(offer.value)).join(", ");
  label.textContent = givers.length && givers.length < offers.length ? `${label.dataset.from} ${numbers}` : "";
  row.querySelectorAll(".stale-on-edit").forEach((note) => note.remove());
}

/**
 * Sets a field as if it were typed.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function put(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

let asked = 0;
async function redraw() {
  const number = ++asked;
  const query = new URLSearchParams({ pins: form.elements.pins.value, rules: form.elements.rules.value });
  const response = await fetch(`/drawing?${query}`);
  const text = await response.text();
  if (number !== asked) return;
  const problem = Object.assign(document.createElement("p"), { className: "bad", textContent: text });
  if (response.ok) drawing.innerHTML = text;
  else drawing.replaceChildren(problem);
}

sheet.addEventListener("click", ({ target }) => {
  const [name, value] = Object.entries(target.dataset).find(([key]) => key === "pins" || key === "rules") ?? [];
  if (!name) return;
  put(form.elements[name], value);
});

form.addEventListener("submit", (event) => {
  if (event.submitter?.name !== "take") return;
  event.preventDefault();
  event.stopPropagation();
  const wanted = event.submitter.value;
  for (const offer of sheet.querySelectorAll(".take")) {
    // Taking all leaves what the candidate has nothing to put in place of.
    const isAmongAll = offer.value.startsWith(`${wanted} `) && offer.dataset.text !== "";
    if (offer.value !== wanted && !isAmongAll) continue;
    put(offer.closest("tr").querySelector("textarea"), offer.dataset.text);
  }
});

sheet.addEventListener("input", ({ target }) => (target.closest(".figures") ? redraw() : showOrigin(target)));

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  // Enter after typing pins must not pass for a verdict.
  if (key === "enter" && event.target.matches("[data-line], input")) {
    event.preventDefault();
    event.target.blur();
  } else if (key === "e" && !isTyping(event.target)) {
    event.preventDefault();
    const name = document.getElementById(`name.${document.documentElement.lang}`);
    name?.focus();
    name?.setSelectionRange(name.value.length, name.value.length);
  }
});
