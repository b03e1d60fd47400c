//! What other tools and later releases have written.
#![cfg(test)]

use chest_db::{Act, Build, Decisions, Editor, Solutions, UndoError};
use chest_model::Database;
use serde_json::json;

fn build(decisions: &str) -> Build {
    let ini = chest_ini::parse(b"[well]\nname=Well\nrules=C:D-,B+\nstart_pos=1234\n").unwrap();
    Build::new(ini.into(), Decisions::parse(decisions.to_owned()).unwrap().into(), &Solutions::default())
}

#[test]
fn a_repeated_link_is_written_once_and_another_order_as_it_is() {
    for (stored, written) in [("C:D-,B+,D-", "C:D-,B+"), ("C:D-;C:B+", "C:D-;C:B+")] {
        let entry = json!({ "id": "well", "rules": stored, "pos": [1, 2, 3, 4] });
        let decisions = json!({ "overrides": [{ "key": "1,2,3,4|3>2+;3>4-", "entries": [entry] }] });
        assert_eq!(json!(build(&decisions.to_string()).database())["entries"][0]["rules"], written);
    }
}

#[test]
fn fields_that_no_source_gives_stay_on_the_entry_with_the_same_lock() {
    let entry =
        |id, pos| json!({ "id": id, "cells": 4, "rules": "C:B+,D-", "pos": pos, "conf": 0.50, "alt": [id] });
    let old = json!({ "v": 1, "by": "node", "entries": [entry("gone", [1, 1, 1, 1]), entry("renamed", [1, 2, 3, 4])] });
    let build = build(r#"{ "drops": [] }"#);
    let new = build.database_after(&Database::parse(&old.to_string()).unwrap(), "now");
    assert_eq!(json!(new.extra), json!({ "by": "node" }));
    assert_eq!(json!(new.valid_entries().next().unwrap().extra), json!({ "conf": 0.50, "alt": ["renamed"] }));
    assert_eq!(build.database_after(&new, "later"), new);
}

#[test]
fn a_verdict_in_an_unknown_section_is_passed_over() {
    let start = build(r#"{ "drops": [] }"#);
    let mut editor = Editor::new(&start);
    editor.settle("text-1", "a note");
    let mut file: serde_json::Value =
        editor.finish(Act::Reject, "ours", "now").unwrap().unwrap().parse().unwrap();
    let change = json!({ "section": "routes", "name": "a", "at": 0, "after": 1 });
    let later = json!({ "at": "later", "act": "route", "subject": "theirs", "changes": [change] });
    file["history"].as_array_mut().unwrap().push(later.clone());

    let (undone, text) = Decisions::parse(file.to_string()).unwrap().undo().unwrap();
    assert_eq!(
        (&*undone.subject, text.parse().ok()),
        ("ours", Some(json!({ "drops": [], "history": [later] })))
    );
    assert_eq!(Decisions::parse(text).unwrap().undo().err(), Some(UndoError::Nothing));
}
