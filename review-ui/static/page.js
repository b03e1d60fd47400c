// What every page has: shortcuts, copy buttons, local times, and a guard against sending a form twice.

/** @param {EventTarget | null} target */
export function isTyping(target) {
  return target instanceof Element && target.matches("input:not([type=radio]), textarea, select");
}

/**
 * The letter or digit of a key. On a Cyrillic layout it is the Latin one in the same place.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const isForeignLetter = event.key.length === 1 && event.key > "~";
  return (isForeignLetter ? event.code.replace("Key", "") : event.key).toLowerCase();
}

/**
 * Lets the arrows in `input` choose among `options()`, and Enter click the chosen or the first.
 * @param {HTMLElement} input
 * @param {() => HTMLElement[]} options
 * @param {() => Promise<unknown>} settled waits for the options of what has been typed
 */
export function chooseByKeys(input, options, settled) {
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    await settled();
    const all = options();
    const at = all.findIndex((option) => option.classList.contains("chosen"));
    const next = all[Math.min(Math.max(at + step, 0), all.length - 1)];
    all[at]?.classList.remove("chosen");
    next?.classList.add("chosen");
    if (step === 0) next?.click();
    else next?.scrollIntoView({ block: "nearest" });
  });
}

/**
 * @param {HTMLElement} button
 * @param {string} text
 */
export async function copy(button, text) {
  await navigator.clipboard.writeText(text);
  button.dataset.copied = "";
  setTimeout(() => delete button.dataset.copied, 1200);
}

document.addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const withControl = event.ctrlKey || event.metaKey;
  if (withControl && key === "k") {
    event.preventDefault();
    const search = document.getElementById("search");
    if (!search) location.assign("/locks");
    else search.dispatchEvent(new Event("wanted", { bubbles: true }));
    search?.select();
  } else if (isTyping(event.target)) {
    if (key === "escape") event.target.blur();
    if (key === "enter" && withControl) event.target.form?.querySelector("button")?.click();
  } else if (!withControl && !event.altKey && !event.repeat) {
    [...document.querySelectorAll("[data-key]")].find((control) => control.dataset.key === key)?.click();
  }
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-copy]");
  if (button) copy(button, button.dataset.copy);
});

// The server would refuse the second of a double click, and the browser would show only that refusal.
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  if (performance.now() - sentAt < 3000) event.preventDefault();
  else sentAt = performance.now();
});
addEventListener("pageshow", () => (sentAt = -Infinity));

for (const time of document.querySelectorAll("time")) {
  const date = new Date(time.dateTime);
  if (!Number.isNaN(date.getTime())) time.textContent = date.toLocaleString(document.documentElement.lang);
}
