// Takes pictures, a shared window or the camera, and passes on what the reader sees. The player decides what it means.
import { speak } from "./device.js";
import { closeFloating, drawFloating, openFloating } from "./floating.js";

/**
 * @typedef {"window" | "camera"} Source
 * @typedef {{source: Source, doubt: ?string, isMuted: boolean}} Watch
 * @typedef {{event: any}} Turn
 */

/** @type {Record<Source, () => Promise<MediaStream>>} */
const CAPTURE = {
  window: () =>
    navigator.mediaDevices.getDisplayMedia({
      video: { displaySurface: "window", frameRate: 15 },
      selfBrowserSurface: "exclude",
    }),
  camera: () =>
    navigator.mediaDevices.getUserMedia({
      video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
    }),
};

/** @type {(turn: Turn) => void} */
let send;
/** @type {?{stream: MediaStream, watch: Watch}} */
let capture = null;
let isAskingPermission = false;
/** The news that the player has not yet begun on. Later news takes its place. @type {?Turn} */
let waiting = null;
/** Of two pictures that are read at once, only the later counts. @type {?Blob} */
let latestPicture = null;

const loadReader = () => import("./reader.js");

/** @param {unknown} news */
const tell = (news) => send({ event: { saw: news } });

export const isWatching = () => capture !== null;

/** How the capture stands, for a turn that is beginning. @type {(turn: Turn) => ?Watch} */
export function watchFor(turn) {
  if (turn === waiting) waiting = null;
  return capture?.watch ?? null;
}

/** Call it when a reply has been drawn. @param {{announcement: ?string, language: string}} reply */
export function showCapture({ announcement, language }) {
  if (announcement) speak(announcement, language);
  const preview = document.getElementById("watch-preview");
  if (preview && preview.srcObject !== (capture?.stream ?? null)) {
    Object.assign(preview, { muted: true, srcObject: capture?.stream ?? null });
  }
  drawFloating();
}

/** @param {import("./reader.js").News} news */
function takeNews({ sight, before, doubt }) {
  if (!capture) return;
  capture.watch.doubt = doubt ?? null;
  const skipped = waiting?.event.saw.frame;
  if (skipped && !sight) return;

  // If the lock was out of view before the sighting that is skipped, it was so before this one.
  const saw = sight ? { frame: { sight, before: before.lock && skipped ? skipped.before : before } } : "lost";
  if (waiting) waiting.event = { saw };
  else send((waiting = { event: { saw } }));
}

/** @param {Source} source */
async function start(source) {
  if (isAskingPermission) return;
  isAskingPermission = true;
  // Speech must begin in a tap, or an iPhone never allows it.
  window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  let stream;
  try {
    stream = await CAPTURE[source]();
  } catch (error) {
    return tell({ failed: error.name === "NotAllowedError" ? `${source}-refused` : `${source}-missing` });
  } finally {
    isAskingPermission = false;
  }

  release();
  capture = { stream, watch: { source, doubt: "no-lock", isMuted: false } };
  tell("began");
  let failed = "ended";
  await loadReader().then(({ readVideo }) => readVideo(stream, takeNews)).catch(() => (failed = "reader"));
  if (capture?.stream !== stream) return;
  release();
  tell({ failed });
}

function release() {
  for (const track of capture?.stream.getTracks() ?? []) track.stop();
  capture = null;
  closeFloating();
}

/** @type {Record<string, () => unknown>} */
const ACTIONS = {
  window: () => start("window"),
  camera: () => start("camera"),
  float: () => openFloating().catch(() => tell({ failed: "floating" })),
  mute() {
    if (capture) capture.watch.isMuted = !capture.watch.isMuted;
    window.speechSynthesis?.cancel();
    send({ event: "refresh" });
  },
  stop() {
    window.speechSynthesis?.cancel();
    release();
    send({ event: "refresh" });
  },
};

/** @param {Blob} file */
async function takePicture(file) {
  latestPicture = file;
  const news = await newsOfPicture(file);
  if (latestPicture !== file) return;
  latestPicture = null;
  tell(news);
}

/** @type {(file: Blob) => Promise<unknown>} */
async function newsOfPicture(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return { failed: "file" };
  try {
    const { sight, doubt } = await (await loadReader()).readPicture(picture);
    return sight ? { picture: sight } : { unread: doubt };
  } catch {
    return { failed: "reader" };
  }
}

/** Takes the event's file, and keeps the event from the page's other listeners. @type {(event: Event, file?: File) => void} */
function takeFile(event, file) {
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  takePicture(file);
}

/** Cells that are copied from a spreadsheet come with a picture of themselves. @type {(clipboard: DataTransfer) => File | undefined} */
const pastedFile = ({ types, files }) => (types.includes("text/plain") && types.includes("text/html") ? undefined : files[0]);

/** @param {(turn: Turn) => void} sendTurn */
export function startSeeing(sendTurn) {
  send = sendTurn;
  const first = { capture: true };
  addEventListener("click", ({ target }) => ACTIONS[target.closest("[data-see]")?.dataset.see]?.());
  addEventListener("paste", (paste) => takeFile(paste, pastedFile(paste.clipboardData)), first);
  addEventListener("dragover", (drag) => drag.dataTransfer.types.includes("Files") && drag.preventDefault());
  addEventListener("drop", (drop) => drop.target.type !== "file" && takeFile(drop, drop.dataTransfer.files[0]));
  addEventListener(
    "change",
    (change) => {
      if (change.target.id !== "picture") return;
      takeFile(change, change.target.files[0]);
      // Or the same file could not be chosen twice.
      change.target.value = "";
    },
    first,
  );
}
