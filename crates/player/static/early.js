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
  // A chest's pictures are not kept for offline.
  addEventListener("error", ({ target }) => target.matches?.(".photo") && (target.style.display = "none"), true);
  try {
    if (dataset.host === "site") dataset.theme = JSON.parse(localStorage.getItem("gothic-locks")).theme;
  } catch {
    // A first visit, or a browser with no storage.
  }
}
