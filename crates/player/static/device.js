// What only the browser can do: storage, speech, the screen, the clipboard and files.

export const STORAGE_KEY = "gothic-locks";

/** Stands in for the storage where that is refused. */
let unsaved = null;

/** Read at every turn, as another tab may have changed it. @returns {string} */
export function loadProfile() {
  try {
    return unsaved ?? localStorage.getItem(STORAGE_KEY) ?? "";
  } catch {
    return "";
  }
}

/** Whether the browser took it. @type {(text: string) => boolean} */
export function saveProfile(text) {
  try {
    localStorage.setItem(STORAGE_KEY, text);
    unsaved = null;
  } catch {
    unsaved = text;
  }
  return unsaved === null;
}

let hasAskedToPersist = false;

/** Asks the browser, once a visit, not to delete the storage when it is short of room or the site goes unused. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Cuts short what was being said. @type {(text: ?string, language: string) => void} */
export function speak(text, language) {
  if (!window.speechSynthesis) return;
  if (speechSynthesis.speaking) speechSynthesis.cancel();
  if (text) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: language }));
}

/** @type {?Promise<WakeLockSentinel | void>} */
let wakeLock = null;
let isWakeWanted = false;

/** @param {boolean} isWanted */
export function keepAwake(isWanted) {
  isWakeWanted = isWanted;
  if (isWanted && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => void (wakeLock = null));
  } else {
    wakeLock?.then((held) => held?.release());
    wakeLock = null;
  }
}
// The browser lets go whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isWakeWanted));

/** Resolves to whether it worked. @type {(text: string) => Promise<boolean>} */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A site on plain HTTP has no clipboard, so the player copies by hand.
    prompt("", text);
    return false;
  }
}

/** @param {string} text */
export function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "gothic-locks-progress.json" }).click();
}
