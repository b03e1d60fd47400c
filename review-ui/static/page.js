// What every page has: shortcuts, local times, and a guard against sending a form twice.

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

document.addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const withControl = event.ctrlKey || event.metaKey;
  if (withControl && key === "k") {
    event.preventDefault();
    location.assign("/locks");
  } else if (isTyping(event.target)) {
    if (key === "escape") event.target.blur();
    if (key === "enter" && withControl) event.target.form?.querySelector("button")?.click();
  } else if (!withControl && !event.altKey && !event.repeat) {
    [...document.querySelectorAll("[data-key]")].find((control) => control.dataset.key === key)?.click();
  }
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
