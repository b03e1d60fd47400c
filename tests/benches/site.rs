//! A first visit to the whole game's site, in Chromium: `cargo test -p journeys --bench site`. It needs the real data.
//!
//! What it times is the committed module, so it needs no release build.

use journeys::browser::{Browser, PHONE};
use journeys::{HARDEST, Hosting, data, whole_game_site};
use serde_json::json;

const SLOWDOWN: f64 = 4.0;

/// Taps the last pin, and gives the time to the frame that has the first step.
const LAST_PIN: &str = r##"(css) => new Promise((done) => {
  const start = performance.now();
  const painted = () => requestAnimationFrame(() => setTimeout(() => done($("#step") && performance.now() - start)));
  const drawn = new MutationObserver(() => $("[data-busy]") || [drawn.disconnect(), painted()]);
  drawn.observe(document.documentElement, { attributeFilter: ["data-busy"] });
  $(css).click();
})"##;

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
    browser.devtools("Performance.enable", json!({ "timeDomain": "threadTicks" }));
    let busy_ms = || {
        let metrics = browser.devtools("Performance.getMetrics", json!({}));
        let tasks = metrics["metrics"].as_array().unwrap().iter().find(|it| it["name"] == "TaskDuration");
        1000.0 * tasks.unwrap()["value"].as_f64().unwrap()
    };
    let slow_down = |rate: f64| browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": rate }));
    let (mut clock, mut thread) = (Vec::new(), Vec::new());
    for lock in locks.iter().step_by(24) {
        let hole = |(plate, pin)| format!(r#"[data-send='{{"pin":[{plate},{pin}]}}']"#);
        let mut taps = vec!["#home".to_owned(), format!("#plates-{}", lock.plates())];
        taps.extend(lock.pins().iter().enumerate().map(hole));
        let last = taps.pop();
        for css in taps {
            browser.value(&format!("({LAST_PIN})({css:?})"));
        }
        slow_down(SLOWDOWN);
        let before = busy_ms();
        // Pins that two chests share lead to a question instead.
        if let Some(time) = browser.value(&format!("({LAST_PIN})({})", json!(last))).as_f64() {
            clock.push(time);
            thread.push(busy_ms() - before);
        }
        slow_down(1.0);
    }
    println!("the last pin to the first step, with the page's thread {SLOWDOWN} times slower:");
    println!("  by the clock: {}\n  that thread's own time: {}", spread(clock), spread(thread));
}
