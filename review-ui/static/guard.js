// The second click of a double click must not land on the next page's verdict, which nobody has read.
// This is a plain script in the head, so that it listens before any button exists.
{
  const DOUBLE_CLICK_MS = 700;
  const SAME_SPOT_PX = 8;

  addEventListener(
    "click",
    (event) => {
      if (event.detail === 0) return;
      const now = { time: performance.timeOrigin + event.timeStamp, x: event.screenX, y: event.screenY };
      const last = JSON.parse(sessionStorage.getItem("verdict-click") ?? "null");
      const isNear = last && Math.hypot(now.x - last.x, now.y - last.y) < SAME_SPOT_PX;
      if (isNear && now.time - last.time < DOUBLE_CLICK_MS) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (event.target.closest("form[method=post] button:not([type=button], [name=take])")) {
        sessionStorage.setItem("verdict-click", JSON.stringify(now));
      }
    },
    true,
  );
}
