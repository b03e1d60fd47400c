//! unlockmyloot's locks against ours.

use chest_review::{Kind, Offer, Pick};
use serde_json::json;

use crate::desk::{Desk, record};
use crate::merging::duplicates;

const PAGE: &str = "https://site.example/en/locks/theirs/";

fn sync_theirs(desk: &mut Desk, description: &str, lock: &str) {
    let theirs = json!({
        "slug": "theirs", "lock": lock, "name": { "en": "Their name" }, "desc": { "en": description }, "sources": { "en": PAGE },
    });
    desk.snapshots.unlockmyloot = serde_json::from_value(json!({ "v": 1, "locks": [theirs] })).unwrap();
}

#[test]
fn an_edit_outlives_an_enrichment_and_the_text_keeps_its_source() {
    let mut desk = duplicates();
    sync_theirs(&mut desk, "Behind the hut.", "123 A:B+;B:C-");
    desk.rule(Kind::Dedup, Offer::Accept, 0, &[("name.en", "My own name")]);
    desk.accept(&[Kind::Enrich]);
    assert_eq!([desk.column("name.en"), desk.column("desc.en")], [["My own name"], ["Behind the hut."]]);
    assert_eq!(desk.entries()[0]["sources"], json!({ "desc.en": PAGE }));
}

#[test]
fn a_conflict_s_verdict_touches_only_the_chosen_lock() {
    for (pick, pins, described) in [
        (Pick::Ours(1), &["123", "456"][..], 0),
        (Pick::Theirs(1), &["124", "456"], 0),
        (Pick::Theirs(2), &["123", "124"], 1),
        (Pick::Both, &["123", "456", "124"], 2),
    ] {
        let mut desk =
            Desk::new(&[record("one", "One", "123 A:B+", ""), record("two", "Two", "456 A:B+", "")]);
        sync_theirs(&mut desk, "Upstairs.", "124 A:B+");
        let choice = desk.items()[0].choices.iter().position(|choice| choice.pick == pick).unwrap();
        desk.rule(Kind::Conflict, Offer::Accept, choice, &[]);
        let mut descriptions = vec![""; pins.len()];
        descriptions[described] = "Upstairs.";
        assert_eq!([desk.column("pins"), desk.column("desc.en")], [pins, &descriptions]);
        assert_eq!(desk.kinds(), [], "{pick:?}");
    }
}

#[test]
fn a_rejected_item_comes_back_only_when_its_source_changes() {
    let mut desk = Desk::new(&[record("well", "Well", "123 A:B+", "")]);
    sync_theirs(&mut desk, "Upstairs.", "123 A:B+");
    desk.rule(Kind::Enrich, Offer::Reject, 0, &[]);
    assert_eq!(desk.kinds(), []);
    sync_theirs(&mut desk, "Downstairs.", "123 A:B+");
    assert_eq!(desk.result(Kind::Enrich, 0).entry.desc["en"], "Downstairs.");
}

#[test]
fn two_locks_that_were_both_kept_against_the_game_are_not_fixed_into_one() {
    let mut desk = Desk::new(&[record("one", "One", "1235 A:B+", "")]);
    desk.sync(&[("OC_Chest_Diego_Lock", "1235 A:B+")]);
    desk.accept(&[Kind::Game]);
    sync_theirs(&mut desk, "Upstairs.", "1245 A:B+");
    let both = desk.items()[0].choices.iter().position(|choice| choice.pick == Pick::Both).unwrap();
    desk.rule(Kind::Conflict, Offer::Accept, both, &[]);
    assert!(desk.column("pins").contains(&"1245".to_owned()));
    assert_eq!(desk.kinds(), []);
}
