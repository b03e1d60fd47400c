// Runs before the first paint, so that neither the theme nor the controls that need a script flash.
{
  const { classList, dataset } = document.documentElement;
  classList.add("script");
  // A browser may have speech and no voices, or find them only later.
  const listen = () => classList.toggle("speech", window.speechSynthesis?.getVoices().length > 0);
  window.speechSynthesis?.addEventListener?.("voiceschanged", listen);
  listen();
  classList.toggle("wake-lock", "wakeLock" in navigator);
  classList.toggle("window-capture", Boolean(navigator.mediaDevices?.getDisplayMedia));
  classList.toggle("camera", Boolean(navigator.mediaDevices?.getUserMedia));
  classList.toggle("floating-window", "documentPictureInPicture" in window);
  classList.toggle("share", "share" in navigator);
  // A script that failed may be an error that the browser has cached. The service worker fetches past that.
  const heal = ({ target }) => {
    if (!target.matches?.("script[type=module]")) return;
    classList.remove("script");
    if (dataset.host !== "site" || !navigator.serviceWorker) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    navigator.serviceWorker.register(`${dataset.root}sw.js`).catch(() => {});
  };
  addEventListener("error", heal, true);
  // These must work even if no other script has loaded.
  if (dataset.host === "site" && navigator.serviceWorker) {
    const isKept = Boolean(navigator.serviceWorker.controller);
    const NUDGE_MS = 3000;
    // Chromium leaves a whole new build waiting for minutes, if the old one gets a request just as it is being stopped.
    navigator.serviceWorker.ready.then((registration) => setInterval(() => registration.waiting?.postMessage("take over"), NUDGE_MS));
    // A build that takes over while the page is loading may cut off its requests, which would leave it empty.
    if (isKept) navigator.serviceWorker.addEventListener("controllerchange", () => "ready" in dataset || location.reload());
  }
  // A chest's pictures are not kept for offline.
  addEventListener("error", ({ target }) => target.matches?.(".photo") && (target.style.display = "none"), true);
  try {
    if (dataset.host === "site") dataset.theme = JSON.parse(localStorage.getItem("gothic-locks")).theme;
  } catch {
    // A first visit, or a browser with no storage.
  }
}
