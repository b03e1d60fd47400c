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

  let hadBuild = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (hadBuild) onUpdated();
    else onInstalled();
    hadBuild = true;
    serviceWorker.controller.postMessage("check");
  });
  serviceWorker.addEventListener("message", ({ data }) => onChecked(data.isWhole));
  serviceWorker.startMessages();

  async function check() {
    if (document.hidden) return;
    try {
      const registration = await serviceWorker.register(`${root}sw.js`);
      registration.active?.postMessage("check");
      await registration.update();
    } catch {
      // The host is away or at fault. The next check tries again.
      serviceWorker.controller?.postMessage("check");
    }
  }
  // An installed app may go for days with no page load.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  check();
}
