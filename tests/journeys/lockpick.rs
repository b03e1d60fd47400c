use journeys::{Ran, Root};
use serde_json::json;

use crate::column;

#[test]
fn solves_converts_and_makes_locks_with_no_database() {
    let root = Root::empty();
    root.ok("lockpick solve 040615 'A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-'").says("41 presses in 11 steps");
    root.ok("lockpick solve 333").says("already open");
    root.run("lockpick solve '12 A:B+;B:A+'").exits(1).says("no solution");
    root.run("lockpick solve MEAIAh").exits(2).says("byte-array");
    root.ok("lockpick convert --to gothic https://site.example/?lock=gBDXAECQhAAQAQAIRAA")
        .says("0020656 A:F-;B:C+,E-,G+;C:D-;D:E-;E:D-;F:D+;G:A-,C-");
    root.run("lockpick convert --to byte-array '12 A:B+'").exits(2).says("cannot hold");
    let random = |seed| root.ok(&format!("lockpick random medium --seed {seed}")).stdout;
    assert!(random(7) == random(7) && random(7) != random(8));
    root.run("lockpick find diego").exits(2).says("no database");
}

#[test]
fn a_batch_gives_a_line_for_each_line() {
    let batch = Ran::of(
        &mut Root::empty().command("lockpick solve --json -"),
        b"23\r\n\r\nnonsense!\r\n12 A:B+;B:A+\r\n",
    );
    let rows: Vec<serde_json::Value> = batch.stdout.lines().map(|line| line.parse().unwrap()).collect();
    let nulls = json!({ "presses": null, "steps": null, "moves": null });
    assert_eq!(rows, [json!({ "presses": 1, "steps": 1, "moves": ["1A"] }), nulls.clone(), nulls]);
    batch.exits(2).says("line 3");
}

#[test]
fn a_batch_may_be_utf16_with_its_mark_and_stops_at_bytes_that_are_no_text() {
    let solve = |input: &[u8]| Ran::of(&mut Root::empty().command("lockpick solve -"), input);
    let utf16: Vec<u8> = "\u{feff}23\r\n32\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(solve(&utf16).exits(0).stdout, "1 press in 1 step: 1A\n1 press in 1 step: 2A\n");
    let cut_off = solve(b"23\n32 \xd0").exits(2).says("line 2 cannot be read as text");
    assert_eq!(cut_off.stdout, "1 press in 1 step: 1A\n");
}

#[test]
fn the_fewest_keys_come_with_their_sequence() {
    let root = Root::empty();
    root.ok("lockpick solve --fewest keys 1343").says("3 presses in 2 steps: 1A2 3D; 5 keys: AAWWD");
    let batch = Ran::of(&mut root.command("lockpick solve --json --fewest keys -"), b"32\n12 A:B+;B:A+\n");
    let rows: Vec<serde_json::Value> = batch.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(rows[0], json!({ "presses": 1, "steps": 1, "moves": ["2A"], "keys": 2, "sequence": "WA" }));
    assert_eq!(
        rows[1],
        json!({ "presses": null, "steps": null, "moves": null, "keys": null, "sequence": null })
    );
}

#[test]
fn find_says_how_it_read_the_pins_and_what_is_known_of_the_chest() {
    let root = Root::empty();
    let chest = json!({
        "id": "OC_Chest_Well_Lock", "name": { "en": "By the well", "pl": "Przy studni" }, "hint": { "en": "Two\nlines" },
        "entries": { "untrained": "well" }, "img": ["https://site.example/well.jpg"],
        "kind": "chest", "tier": 4, "keys": ["key"], "loot": [{ "item": "ore", "count": 20 }, { "item": "Odd", "count": 1 }],
    });
    let entry = json!({
        "id": "well", "rules": "A:B+", "pos": [0, 1, 2, 5], "inGame": { "ids": [chest["id"]], "skill": "untrained" },
    });
    let holder = json!({ "id": "Corpse_1", "kind": "corpse", "name": { "en": "Nek" } });
    let items = json!({ "ore": { "name": { "en": "Ore" } }, "key": { "name": { "en": "Iron key" }, "holders": [holder] } });
    root.write("db/chests.ini", "");
    root.write(
        "chests.json",
        json!({ "v": 1, "entries": [entry], "chests": [chest], "items": items }).to_string(),
    );
    let expected = "By the well  (OC_Chest_Well_Lock)
  check       it fits with the plates counted from the other end; we count its pins as 1236, from 1
  place       Old Camp, chest, tier 4
  hint        Two lines
  key         Iron key, held by Nek (corpse)
  loot        20 × Ore, Odd
  picture     https://site.example/well.jpg
  untrained   0125 A:B+
";
    root.ok("lockpick find 6321").says(expected);
    root.ok("lockpick find --lang pl ore").says("Przy studni").says("Stary Obóz");
    root.run("lockpick solve --skill untrained 6321").exits(2).says("does not have this lock");
}

#[test]
fn finds_a_chest_by_words_or_pins_and_solves_it_at_a_skill() {
    let root = Root::starter();
    for query in [
        "diego",
        "диего",
        "deigo",
        "Дієго скриня",
        "OC_Chest_Diego_Lock",
        "216547",
        "105436",
        "1,0,5,4,3,6",
        "2,1,6,5,4,7",
    ] {
        let found = root.ok(&format!("lockpick find --json {query}")).json();
        assert_eq!(column(&found[..3], "/inGame/ids/0"), ["OC_Chest_Diego_Lock"; 3], "{query}");
    }
    root.run("lockpick find zzzzzz").exits(1);
    root.run("lockpick find 105436 B:C+,Z-").exits(1).says("names plate Z");
    for (skill, presses) in [("untrained", 40), ("trained", 19), ("master", 15)] {
        root.ok(&format!("lockpick solve --skill {skill} 216547")).says(&format!("{presses} presses"));
    }
    root.ok("lockpick solve --skill trained Yix4ABIAASCSAE").says("without E:B-");
}
