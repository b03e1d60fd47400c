// Runs before the first paint, so that neither the theme nor the controls that need a script flash.
{
  const { classList, dataset } = document.documentElement;
  classList.add("script");
  classList.toggle("speech", "speechSynthesis" in window);
  classList.toggle("wake-lock", "wakeLock" in navigator);
  classList.toggle("share", "share" in navigator);
  try {
    if (dataset.host === "site") dataset.theme = JSON.parse(localStorage.getItem("gothic-locks")).theme;
  } catch {
    // A first visit, or a browser with no storage.
  }
}
