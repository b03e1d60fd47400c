// The step in a picture-in-picture window, which stays in front of the game.

/** What the window repeats from the page. It has no picture of the lock, which a shared screen would show the reader. */
const SHOWN = "h1#known, h1#unknown, #watch-advice, #step, #prepare, #press";

/** @returns {?Window} */
const floating = () => window.documentPictureInPicture?.window;

/** It needs a click. */
export async function openFloating() {
  const { document: inside } = await window.documentPictureInPicture.requestWindow({ width: 380, height: 210 });
  const styles = document.querySelector("link[rel=stylesheet]");
  inside.head.append(Object.assign(inside.createElement("link"), { rel: "stylesheet", href: styles.sheet.href }));
  // Its buttons would do nothing there.
  Object.assign(inside.body, { className: "floating", inert: true });
  drawFloating();
}

export function drawFloating() {
  const inside = floating()?.document;
  if (!inside) return;
  inside.documentElement.lang = document.documentElement.lang;
  inside.documentElement.dataset.theme = document.documentElement.dataset.theme;
  inside.body.replaceChildren(...[...document.querySelectorAll(SHOWN)].map((part) => part.cloneNode(true)));
}

export const closeFloating = () => floating()?.close();
