//! The ini and the decisions in, `chests.json` out.

use journeys::{Root, record};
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
fn a_reader_of_the_database_says_to_build_it_first() {
    let root = two_chests();
    for command in ["verify-db", "lockpick find well"] {
        root.run(command).exits(2).says("chests.json does not exist; run build-db");
    }
    root.run("verify-db chest.json").exits(2).says("chest.json does not exist; check the path");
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
fn dropped_records_and_orphaned_decisions_are_reported() {
    let (root, well) = (two_chests(), entry("well", "Old well", "A:B+", [1, 2, 3]));
    decide(
        &root,
        json!({ "drops": ["4,5,6|2>3-"], "overrides": [{ "key": "1,2,3|1>2+", "entries": [well] }] }),
    );
    root.replace(INI, "A:B+", "A:B-");
    root.ok("build-db --strict")
        .says("ORPHAN 1,2,3|1>2+: nothing matches its override")
        .says("1 dropped, 0 rejected, 0 unsolvable, 0 REVIEW-NEEDED (duplicate groups), 1 orphaned");
    root.ok("review-db list orphan").says("A:B+ should be A:B-");
}

#[test]
fn someone_with_no_ini_gets_their_database_back() {
    let (old, root) = (Root::starter(), Root::empty());
    root.write("old.json", old.read("chests.json"));
    root.ok("build-db --bootstrap old.json");
    assert_eq!(root.build(), old.build());
    root.ok("build-db --bootstrap old.json").says("already give");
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
