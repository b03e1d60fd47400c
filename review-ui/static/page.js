// What every page has: shortcuts, local times, lists that stay current, and a guard against sending a form twice.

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

// Back shows a page as it was before the verdicts made since.
addEventListener("pageshow", ({ persisted }) => {
  const isOld = persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (isOld && document.querySelector("[data-current]")) location.reload();
});

// A list that is worked through stays open between its items.
for (const list of document.querySelectorAll("details[data-stays]")) {
  list.open = sessionStorage.getItem(list.id) === "true";
  list.addEventListener("toggle", () => sessionStorage.setItem(list.id, list.open));
}

for (const time of document.querySelectorAll("time")) {
  const date = new Date(time.dateTime);
  if (!Number.isNaN(date.getTime())) time.textContent = date.toLocaleString(document.documentElement.lang);
}
