//! The whole game on the built site, through its own module.

use journeys::browser::{Browser, ENTER, PHONE};
use journeys::{Hosting, whole_game_site};
use lock_key::Lock;
use lock_solver::{Direction, Step, replay};
use serde_json::json;

use super::table;

/// Sends the events of a player's taps to the page's own worker, and follows the links that it draws.
const PLAY: &str = r#"async (chests) => {
  const { ask } = await import(new URL("host.js", $("[type=module]").src));
  const solutions = [];
  for (const [id, skill, pins] of chests) {
    let [reply, profile, taps] = [{ address: "en/" }, "", 0];
    const page = () => Object.assign(document.createElement("template"), { innerHTML: reply.html }).content;
    const tap = async (event, address = reply.address) => {
      reply = await ask({ address, event, profile, languages: [], seed: 0 });
      [profile, taps] = [JSON.stringify(reply.profile), taps + 1];
    };
    await tap({ skill });
    await tap({ plates: pins.length });
    for (const [plate, pin] of pins.entries()) {
      await tap({ pin: [plate, pin] });
      const card = plate >= 2 && page().querySelector(`#matches [href$="=${id}" i]`);
      if (card) await tap("open", card.getAttribute("href").slice(3));
      if (reply.address.includes("chest=")) break;
    }
    const codes = [...page().querySelectorAll('#steps [data-code]')].map((step) => step.dataset.code);
    solutions.push([taps, codes]);
  }
  return solutions;
}"#;

#[test]
#[ignore = "needs the real data and Chromium"]
#[allow(clippy::print_stdout, reason = "the manual quotes it")]
fn a_player_opens_every_chest_at_every_skill_within_eight_taps_and_the_download_budget() {
    let root = whole_game_site();
    let hosting = Hosting::start(&root.path().join("site"));
    let browser = Browser::chromium(&hosting.url, PHONE);

    // The rest is fetched later, and the first solution must do without it.
    hosting.refuse(&["bundle.json", "sw.js"]);
    browser.go("/ru/").click("#master").types("216547").types(ENTER).sees("#step", "Шаг 1");
    println!("The first visit takes {} bytes", hosting.gzipped_bytes());
    assert!(hosting.gzipped_bytes() <= 500_000, "{}", hosting.gzipped_bytes());
    hosting.refuse(&["sw.js"]);
    for pins in ["2177", "147353"] {
        browser.go("/en/").settled().types(pins).sees("#summary", "Which one?");
    }

    let unused: Vec<String> = table("expected/chests.tsv")
        .into_iter()
        .filter(|row| row[1] == "unused")
        .map(|row| row[0].clone())
        .collect();
    let rows: Vec<_> =
        table("expected/keys.tsv").into_iter().filter(|row| !unused.contains(&row[0])).collect();
    let lock = |row: &Vec<String>| row[2].parse::<Lock>().unwrap();
    let asked: Vec<_> = rows.iter().map(|row| json!([row[0], row[1], lock(row).pins()])).collect();
    let played: Vec<(usize, Vec<String>)> =
        serde_json::from_value(browser.value(&format!("({PLAY})({})", json!(asked)))).unwrap();
    assert_eq!((rows.len(), played.len()), (332 * 3, 332 * 3));
    for (row, (taps, codes)) in rows.iter().zip(played) {
        let step = |code: &String| Step {
            plate: usize::from(code.as_bytes()[0] - b'1'),
            direction: Direction::BOTH[usize::from(code.contains('D'))],
            presses: code[2..].parse().unwrap_or(1),
        };
        let steps: Vec<Step> = codes.iter().map(step).collect();
        assert!(replay(&lock(row), &steps).is_ok() && taps <= 8, "{row:?}: {taps} taps, {codes:?}");
        let count = |(keys, plate): (usize, usize), step: &Step| {
            (keys + step.presses as usize + step.plate.abs_diff(plate), step.plate)
        };
        assert_eq!(steps.iter().fold((0, 0), count).0.to_string(), row[3], "{row:?}");
    }
}

#[test]
#[ignore = "needs the real data, and takes minutes"]
fn ten_times_the_game_builds_within_2_gb_and_ten_times_the_bytes() {
    let root = whole_game_site();
    let size = || {
        let files = walkdir::WalkDir::new(root.path().join("site")).into_iter().flatten();
        files
            .filter(|entry| entry.file_type().is_file())
            .map(|file| file.metadata().unwrap().len())
            .sum::<u64>()
    };
    let once = size();
    crate::publishing::multiply_chests(&root, 10);
    crate::faults::limited(&root, "-v 2000000", "build-site", b"").exits(0);
    assert!(size() < 10 * once, "{once} bytes, and then {}", size());
}
