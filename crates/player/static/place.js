// Where the reader is on a page: how far down, and the map's view. Each entry of the history keeps its own.

/** @typedef {{scroll: number, view?: object}} Place */

const REST_MS = 200;

// The browser would scroll before the page is drawn.
history.scrollRestoration = "manual";

/** @param {Place} place */
export function savePlace(place) {
  try {
    history.replaceState(place, "");
  } catch {
    // Safari allows only so many changes in a row. The next one catches up.
  }
}

/** Calls `save` whenever the reader has stopped moving. @param {() => void} save */
export function whenAtRest(save) {
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(save, REST_MS);
  };
  for (const type of ["scroll", "wheel", "pointerup", "keyup"]) addEventListener(type, wait, { passive: true });
}
