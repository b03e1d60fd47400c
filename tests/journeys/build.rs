//! The ini and the decisions in, `chests.json` out.

use journeys::{Root, Server, record};
use serde_json::{Value, json};

use crate::{DECISIONS, INI, column};

fn two_chests() -> Root {
    Root::with_ini(&[record("well", "EN: Well", "123 A:B+", ""), record("barn", "EN: Barn", "456 B:C-", "")])
}

fn entry(id: &str, name: &str, rules: &str, pos: [u8; 3]) -> Value {
    json!({ "id": id, "name": { "en": name }, "rules": rules, "pos": pos, "tags": [], "img": [] })
}

fn decide(root: &Root, decisions: Value) {
    root.write(DECISIONS, serde_json::to_string_pretty(&decisions).unwrap());
}

#[test]
fn replays_drops_overrides_additions_and_translations_that_only_fill() {
    let root = two_chests();
    let mut curated = entry("old-well", "Old well", "A:B+", [1, 2, 3]);
    curated["loot"] = json!({ "ore": 5 });
    decide(
        &root,
        json!({
            "v": 1,
            "drops": ["4,5,6|2>3-"],
            "overrides": [{ "key": "1,2,3|1>2+", "entries": [curated] }],
            "additions": [entry("mill", "Mill", "", [0, 0, 1])],
            "translations": {
                "1,2,3|1>2+": { "name": { "en": "Ignored", "pl": "Studnia" }, "byId": { "old-well": { "desc": { "de": "Tief" } } } }
            },
        }),
    );
    let entries = root.build();
    assert_eq!(column(&entries, "/id"), ["old-well", "mill"]);
    assert_eq!(entries[0]["name"], json!({ "en": "Old well", "pl": "Studnia" }));
    assert_eq!((&entries[0]["desc"]["de"], &entries[0]["loot"]["ore"]), (&json!("Tief"), &json!(5)));
    root.ok("build-db")
        .says("1 dropped, 0 rejected, 0 unsolvable, 0 REVIEW-NEEDED (duplicate groups), 0 orphaned");
}

#[test]
fn a_second_build_changes_no_byte_and_check_shows_a_diff() {
    let root = two_chests();
    root.ok("build-db").says("2 added");
    let built = root.read("chests.json");
    root.ok("build-db").says("no change");
    root.ok("build-db --check");
    root.replace(INI, "EN: Barn", "EN: Stable");
    root.run("build-db --check")
        .exits(1)
        .says("-        \"en\": \"Barn\"")
        .says("+        \"en\": \"Stable\"");
    root.ok("build-db --dry-run").says("~ barn: name.en");
    assert_eq!(root.read("chests.json"), built);
    root.ok("build-db");
    assert!(root.read("db/report.txt").contains(r#"name.en: "Barn" -> "Stable""#));
}

#[test]
fn bad_records_are_left_out_and_reported_and_strict_fails_on_them() {
    for (lock, report) in
        [("12 A:B+;B:A+", "UNSOLVABLE bad"), ("123 A:B,C+", "line 8: [bad] the link A:B has no sign")]
    {
        let root = Root::with_ini(&[record("well", "Well", "123 A:B+", ""), record("bad", "Bad", lock, "")]);
        root.run("build-db --strict").exits(1).says(report);
        assert_eq!(column(&root.build(), "/id"), ["well"]);
    }
}

#[test]
fn a_rejected_record_that_is_dropped_gives_no_warning() {
    let root =
        Root::with_ini(&[record("well", "Well", "123 A:B+", ""), record("bad", "Bad", "456 A:B,C+", "")]);
    decide(
        &root,
        json!({ "drops": ["4,5,6|1>3+"], "overrides": [{ "key": "4,5,6|1>3+", "entries": [entry("bad", "Bad", "A:B,C+", [4, 5, 6])] }] }),
    );
    root.ok("build-db --strict").says("1 dropped, 0 rejected").says("0 orphaned");
    let before = root.decisions()["overrides"][0].clone();
    Server::start(&root).edit("well", &[("name.en", "Deep well")]).has_status(200);
    assert_eq!(root.decisions()["overrides"][0], before);
}

#[test]
fn missing_or_empty_sources_leave_the_database_alone() {
    let root = two_chests();
    root.build();
    let built = root.read("chests.json");
    root.run("build-db db/chests.ini chests.json db/report.txt db/decisoins.json")
        .exits(2)
        .says("decisoins.json does not exist");
    root.run("build-db db/chests.ini chests.json db/report.txt chests.json").exits(2).says("chests.json");
    root.run("build-db db/chests.ini db/chests.ini").exits(2).says("both as an input and as an output");
    root.run("build-db db").exits(2).says("cannot read db");
    for ini in [&b""[..], b"; only a comment\n", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"] {
        root.write(INI, ini);
        root.run("build-db --force").exits(2).says("chests.ini");
    }
    assert_eq!(root.read("chests.json"), built);
    Root::empty().run("build-db").exits(2).says("build-db --init");
}

#[test]
fn losing_over_a_tenth_of_the_locks_takes_a_decision_or_force() {
    let root = two_chests();
    root.build();
    root.write(INI, record("well", "EN: Well", "123 A:B+", ""));
    root.run("build-db").exits(2).says("would lose 1 of the 2 locks");
    decide(&root, json!({ "drops": ["4,5,6|2>3-"] }));
    root.ok("build-db --dry-run");
    decide(&root, json!({ "drops": [] }));
    root.ok("build-db --force").says("1 removed");
}

#[test]
fn a_typo_or_a_newer_format_in_the_decisions_is_refused() {
    let root = two_chests();
    root.write(DECISIONS, "{\n  \"v\": 1,\n  \"drops\": [,]\n}");
    root.run("build-db").exits(2).says("db-decisions.json: line 3, column 13");
    root.write(DECISIONS, r#"{ "v": 2, "drops": {} }"#);
    root.run("build-db").exits(2).says("format 2");
}

#[test]
fn a_changed_link_orphans_the_decisions_and_accepting_moves_them() {
    let root = two_chests();
    decide(
        &root,
        json!({
            "overrides": [{ "key": "1,2,3|1>2+", "entries": [entry("well", "Old well", "A:B+", [1, 2, 3])] }],
            "translations": { "1,2,3|1>2+": { "name": { "de": "Brunnen" } } },
        }),
    );
    root.replace(INI, "A:B+", "A:B-");
    root.ok("build-db").says("ORPHAN 1,2,3|1>2+: nothing matches its override, translations");
    assert!(column(&root.queue("orphan"), "/note")[0].contains("A:B+ should be A:B-"));
    root.ok("review-db accept orphan");
    let well = &root.build()[0];
    assert_eq!(
        (&well["name"], &well["rules"]),
        (&json!({ "en": "Old well", "de": "Brunnen" }), &json!("A:B-"))
    );
    assert!(root.queue("").is_empty());
}

#[test]
fn a_rename_under_an_override_is_a_changed_item_each_time() {
    let root = two_chests();
    let server = Server::start(&root);
    server.edit("well", &[("name.de", "Brunnen")]);
    root.replace(INI, "EN: Well", "EN: Dry well");
    server.decide("changed", &[("verdict", "reject")]);
    assert_eq!(root.build()[0]["name"]["en"], "Well");
    assert!(root.queue("").is_empty());
    root.replace(INI, "EN: Dry well", "EN: Wet well");
    root.ok("review-db accept changed").says("Accepted 1 changed item");
    assert_eq!(root.build()[0]["name"], json!({ "en": "Wet well", "de": "Brunnen" }));
}

#[test]
fn ids_stay_unique_and_translations_follow_a_renamed_section() {
    let root = two_chests();
    decide(
        &root,
        json!({
            "overrides": [{ "key": "4,5,6|2>3-", "entries": [entry("well", "Barn", "B:C-", [4, 5, 6])] }],
            "translations": { "1,2,3|1>2+": { "byId": { "fountain": { "name": { "de": "Brunnen" } } } } },
        }),
    );
    let entries = root.build();
    assert_eq!(column(&entries, "/id"), ["well-2", "well"]);
    assert_eq!(column(&entries, "/name/de"), ["Brunnen", ""]);
}

#[test]
fn verify_says_why_an_entry_fails_and_needs_no_root() {
    let root = Root::empty();
    let entries = [
        entry("fine", "", "A:B+", [1, 2, 3]),
        entry("stuck", "", "A:B+;B:A+", [1, 2, 3]),
        entry("typo", "", "A:B", [1, 2, 3]),
    ];
    root.write("other.json", json!({ "v": 1, "entries": entries }).to_string());
    root.run("verify-db other.json")
        .exits(1)
        .says("FAILED stuck: no solution")
        .says("FAILED typo: the link A:B has no sign");
    root.ok("verify-db other.json --chest fin").says("3 presses in 2 steps").says("pins 3 3 3");
    let rows = root.run("verify-db other.json --json").exits(1).json();
    assert_eq!(rows[0], json!({ "id": "fine", "presses": 3, "steps": 2, "moves": ["2D", "1A2"] }));
    assert_eq!(rows[1], json!({ "id": "stuck", "presses": null, "steps": null, "moves": null }));
}

#[test]
fn an_export_has_one_entry_for_each_layout_and_replaces_no_source() {
    let root = Root::starter();
    root.ok("build-db --export trained node.json").says("26 entries");
    let export = root.json("node.json");
    assert!(export["chests"].is_null());
    assert_eq!(column(export["entries"].as_array().unwrap(), "/inGame/skill"), ["trained"; 26]);
    root.run("build-db --export expert node.json").exits(2).says("is no skill");
    root.run("build-db --export master chests.json").exits(2).says("both as an input and as an output");
}
