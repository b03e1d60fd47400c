//! A first visit to the whole game's site, in Chromium: `cargo test -p journeys --bench site`. It needs the real data.
//!
//! What it times is the committed module, so it needs no release build.

use journeys::browser::{Browser, PHONE};
use journeys::{HARDEST, Hosting, data, whole_game_site};
use serde_json::json;

const SLOWDOWN: f64 = 4.0;

/// Taps each lock's pins, and times its last pin: to the frame after the first step is drawn, and in the worker alone.
const TAPS: &str = r#"async (locks) => {
  const until = (done) => new Promise(function look(resolve) { done() ? resolve() : requestAnimationFrame(() => look(resolve)); });
  const tap = (css) => { $(css).click(); return until(() => !$("[data-busy]")); };
  const [post, times] = [Worker.prototype.postMessage, []];
  let inWorker = 0;
  Worker.prototype.postMessage = function (message) {
    const sent = performance.now();
    this.addEventListener("message", () => (inWorker = performance.now() - sent), { once: true });
    // Set anew, the page's own handler comes after that one.
    const answer = this.onmessage;
    this.onmessage = null;
    this.onmessage = answer;
    post.call(this, message);
  };
  for (const pins of locks) {
    await tap('#home');
    await tap(`#plates-${pins.length}`);
    let start;
    for (const [plate, pin] of pins.entries()) {
      start = performance.now();
      await tap(`[data-send='{"pin":[${plate},${pin}]}']`);
    }
    await new Promise((painted) => setTimeout(painted));
    if ($('#step')) times.push([performance.now() - start, inWorker]);
  }
  return times;
}"#;

/// The worker's time for each address, and the longest that the page went without a frame.
const OPEN: &str = r#"async (addresses) => {
  const { ask } = await import(new URL("host.js", $("[type=module]").src));
  let [last, gap] = [performance.now(), 0];
  (function frame() { [last, gap] = [performance.now(), Math.max(gap, performance.now() - last)]; requestAnimationFrame(frame); })();
  const times = [];
  for (const address of addresses) {
    const start = performance.now();
    await ask({ address, event: "open", profile: "", languages: [], seed: 0 });
    times.push(performance.now() - start);
  }
  return [times, gap];
}"#;

fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let at = |share: usize| times[(times.len() - 1) * share / 100];
    format!("median {:.0} ms, 95% {:.0} ms, longest {:.0} ms, of {}", at(50), at(95), at(100), times.len())
}

fn main() {
    let root = whole_game_site();
    for language in ["en", "ru"] {
        let hosting = Hosting::start(&root.path().join("site"));
        hosting.refuse(&["bundle.json", "sw.js"]);
        let browser = Browser::chromium(&hosting.url, PHONE);
        browser
            .go(&format!("/{language}/"))
            .click("#master")
            .types("2165")
            .click("#matches .row")
            .until("$('#step')");
        println!("before the first solution, in {language}: {} bytes gzipped", hosting.gzipped_bytes());
    }

    let hosting = Hosting::start(&root.path().join("site"));
    let browser = Browser::chromium(&hosting.url, PHONE);
    let table = std::fs::read_to_string(data("expected/keys.tsv")).unwrap();
    let locks: Vec<lock_key::Lock> =
        table.lines().skip(1).map(|row| row.split('\t').nth(2).unwrap().parse().unwrap()).collect();
    let address = |lock: &str| format!("en/?solve&lock={}", lock.replace('+', "%2B"));
    let open = |addresses: Vec<String>| -> (Vec<f64>, f64) {
        browser.go("/en/").until("navigator.serviceWorker.controller").settled();
        serde_json::from_value(browser.value(&format!("({OPEN})({})", json!(addresses)))).unwrap()
    };
    let (times, _) = open(locks.iter().map(|lock| address(&lock.to_string())).collect());
    println!("solving and writing the page of each game lock: {}", spread(times));
    let (times, gap) = open(vec![address(HARDEST[0])]);
    println!("the hardest lock: {:.0} ms, with at most {gap:.0} ms between frames", times[0]);

    browser.go("/en/").click("#untrained").settled();
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN }));
    let pins: Vec<&[u16]> = locks.iter().step_by(12).map(|lock| lock.pins()).collect();
    let times: Vec<(f64, f64)> =
        serde_json::from_value(browser.value(&format!("({TAPS})({})", json!(pins)))).unwrap();
    // Chromium slows only the page's thread, so the worker's share is multiplied here.
    let slowed = times.iter().map(|(whole, worker)| whole + worker * (SLOWDOWN - 1.0));
    println!("the last pin to the first step, {SLOWDOWN} times slower: {}", spread(slowed.collect()));
}
