//! Past a limit the refusal is clear, and needs little memory.

use journeys::{Root, record};
use serde_json::json;

use crate::faults::limited;
use crate::{DECISIONS, INI};

/// 256 MB of data, in the shell's KiB.
const CAP: &str = "-d 250000";

fn one_chest() -> Root {
    Root::with_ini(&[record("well", "Well", "123 A:B+", "")])
}

#[test]
fn a_huge_file_is_refused_unread() {
    for (name, line, limit) in [
        (INI, "build-db", "64 MiB"),
        (DECISIONS, "review-db list", "32 MiB"),
        ("chests.json", "verify-db", "32 MiB"),
        ("chests.json", "build-site", "32 MiB"),
        ("game.as", "sync-game --from game.as", "64 MiB"),
        ("de.txt", "translate-gaps --import de de.txt", "64 MiB"),
        ("page.en.html", "sync-uml --cache .", "8 MiB"),
    ] {
        let root = one_chest();
        std::fs::File::create(root.path().join(name)).unwrap().set_len(300 << 20).unwrap();
        limited(&root, CAP, line, b"").exits(2).says(name).says(&format!("over the limit of {limit}"));
    }
}

#[test]
fn too_many_records_too_long_a_line_and_too_deep_a_nesting_are_refused() {
    for (name, text, message) in [
        (INI, "[a]\nrules=A:B+\n".repeat(200_001), "200000 records"),
        (INI, format!("[well]\nname={}", "x".repeat(70_000)), "line 2"),
        (DECISIONS, format!("{{\"additions\": [{{\"x\": {}", "[".repeat(100_000)), "recursion limit"),
    ] {
        let root = one_chest();
        root.write(name, text);
        limited(&root, CAP, "build-db", b"").exits(2).says(message);
    }
    let root = one_chest();
    root.write("pages/deep.en.html", "<div>".repeat(60_000));
    limited(&root, CAP, "sync-uml --cache pages", b"").exits(2).says("limit of 50000 tags");
    limited(&root, CAP, "lockpick solve -", &[b'1'; 70_000]).exits(2).says("over the limit");
}

#[test]
fn a_huge_unknown_array_is_refused_before_it_is_parsed() {
    for (name, known) in [("chests.json", "\"entries\": []"), (DECISIONS, "\"drops\": []")] {
        let root = one_chest();
        root.write(name, format!("{{{known}, \"later\": [{}0]}}", "0,".repeat(2_000_000)));
        limited(&root, CAP, "build-db", b"").exits(2).says(name).says("over the limit of 2000000 values");
    }
}

#[test]
#[ignore = "takes a minute and nearly 2 GB"]
fn the_heaviest_files_that_open_fit_in_2_gb() {
    let nested = |open: &str, close: &str| format!("{}0{}", open.repeat(30), close.repeat(30));
    for (value, count) in
        [("0".into(), 1_990_000), (nested("[", "]"), 16_400), (nested("{\"\":", "}"), 16_400)]
    {
        let root = one_chest();
        let heavy = format!("[{}]", vec![value; count].join(","));
        let entry = format!(r#"{{"id": "x", "rules": "A:B+", "pos": [1, 2], "later": {heavy}}}"#);
        root.write(DECISIONS, format!(r#"{{"additions": [{entry}]}}"#));
        root.write("chests.json", format!(r#"{{"entries": [], "later": {heavy}}}"#));
        limited(&root, "-d 1950000", "build-db --dry-run", b"").exits(0);
    }
}

#[test]
fn a_lock_with_too_many_states_is_refused() {
    let plates: Vec<_> =
        (1..=8).map(|id| json!({ "id": id, "positions": 9, "currentPos": 1, "deps": [] })).collect();
    limited(&Root::empty(), CAP, "lockpick solve -", json!(plates).to_string().as_bytes())
        .exits(2)
        .says("over the limit of 6000000 states");
}

#[test]
fn the_hardest_known_lock_is_solved_within_100_mb() {
    limited(&Root::empty(), "-d 97000", "lockpick solve -", journeys::HARDEST[1].as_bytes())
        .exits(0)
        .says("614 presses in 155 steps");
}
