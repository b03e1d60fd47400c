//! What every command does alike.

use std::process::Stdio;

use journeys::{Root, record};
use serde_json::json;

use crate::DECISIONS;

#[test]
fn every_command_has_a_version_and_help_with_an_example() {
    let root = Root::empty();
    for name in [
        "build-db",
        "build-site",
        "verify-db",
        "review-db",
        "sync-uml",
        "sync-game",
        "translate-gaps",
        "lockpick",
    ] {
        root.ok(&format!("{name} --version")).says(&format!("{name} {}", env!("CARGO_PKG_VERSION")));
        root.ok(&format!("{name} --help")).says("Example").says("--root");
        root.run(&format!("{name} --no-such-flag")).exits(2);
    }
}

#[test]
fn output_has_no_colour_in_a_pipe_and_a_closed_one_makes_no_noise() {
    let root = Root::starter();
    for line in [
        "build-db",
        "verify-db --chest e",
        "review-db list",
        "translate-gaps --export",
        "lockpick find --json camp",
    ] {
        assert!(!root.ok(line).stdout.contains('\x1b'), "{line}");
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = root.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{line}");
    }
}

#[test]
fn the_root_is_found_upwards_or_given() {
    let root = Root::starter();
    assert!(
        root.command("verify-db")
            .current_dir(root.path().join("db/samples"))
            .output()
            .unwrap()
            .status
            .success()
    );
    let elsewhere = Root::empty();
    elsewhere.ok(&format!("review-db list --root '{}'", root.path().display())).says("3 dedup");
    elsewhere
        .ok(&format!("review-db --ini '{}' list", root.path().join("db/chests.ini").display()))
        .says("3 dedup");
}

#[test]
fn no_text_forges_a_line_or_turns_one_round() {
    let (root, text) = (Root::with_ini(&[record("well", "Well", "456 A:B+", "")]), "odd\u{202e}\nFORGED");
    let entry = |id: &str, rules: &str| json!({ "id": id, "name": { "en": text }, "tags": [text], "rules": rules, "pos": [1, 2, 3] });
    let additions = [entry(text, "A:B+"), entry("twin", "A:B+"), entry(&text.repeat(2), "A:B+;B:A+")];
    root.write(DECISIONS, json!({ "additions": additions }).to_string());
    root.write("other.json", json!({ "entries": [additions[2], additions[2]] }).to_string());
    root.write("pages/theirs.en.html", journeys::site::lock_page("Theirs", "", "124 A:B+"));
    let lines = [
        "build-db",
        "verify-db --chest odd",
        "verify-db other.json",
        "lockpick find odd",
        "lockpick solve --skill master twin",
        "sync-uml --cache pages",
        "review-db list",
    ];
    let printed = lines.map(|line| root.run(line)).map(|ran| ran.stdout + &ran.stderr);
    root.ok("translate-gaps --export");
    for output in
        printed.into_iter().chain(["db/report.txt", "db/gaps/gaps-de.txt"].map(|name| root.read(name)))
    {
        assert!(
            output.contains("FORGED") && !output.contains("\nFORGED") && !output.contains('\u{202e}'),
            "{output}"
        );
    }
}
