// Has the service worker keep the site for offline, and hears how that went.
import { isSite, root } from "./host.js";

/**
 * @param {object} listeners
 * @param {(isWhole: boolean) => void} listeners.onChecked is told whether all of the site is kept
 * @param {() => void} listeners.onInstalled is called when the first build has been kept
 * @param {() => void} listeners.onUpdated is called when a newer build has taken over
 */
export function keepOffline({ onChecked, onInstalled, onUpdated }) {
  const { serviceWorker } = navigator;
  // With no WebAssembly the shell would stay empty, and the host's own pages are of more use.
  if (!isSite || !serviceWorker || !window.WebAssembly) return;

  const ask = () => serviceWorker.controller?.postMessage(import.meta.url);
  let isFirstBuild = !serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    if (isFirstBuild) onInstalled();
    isFirstBuild = false;
    ask();
  });
  // The page asks, since another build may have taken over before it was listening.
  serviceWorker.addEventListener("message", ({ data: { isWhole, isCurrent } }) => {
    onChecked(isWhole);
    if (isWhole && !isCurrent) onUpdated();
  });
  serviceWorker.startMessages();

  async function check() {
    if (document.hidden) return;
    ask();
    try {
      await (await serviceWorker.register(`${root}sw.js`)).update();
    } catch {
      // The host is away or at fault. The next check tries again.
    }
  }
  // An installed app may go for days with no page load.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}
