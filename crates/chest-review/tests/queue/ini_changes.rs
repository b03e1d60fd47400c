//! Whatever the ini does under a decision, someone gets to see it.

use chest_db::{Fate, Finding};
use chest_review::{Kind, Note, Offer, verdict};
use serde_json::json;

use crate::desk::{Desk, record};

const LOCK: &str = "123 A:B+;B:C-";

fn fates(desk: &Desk) -> Vec<Fate> {
    desk.build().fates().into_iter().map(|(_, fate, _)| fate).collect()
}

/// As the Node toolchain leaves it: the override does not say what it replaced.
fn from_node() -> Desk {
    let entry = json!({ "id": "well", "name": { "en": "The well" }, "rules": "A:B+;B:C-", "pos": [1, 2, 3] });
    Desk::new(&[record("well", "EN: Well", LOCK, ""), record("barn", "EN: Barn", "456 B:C-", "")])
        .with_decisions(json!({ "overrides": [{ "key": "1,2,3|1>2+;2>3-", "entries": [entry] }] }))
}

fn merged() -> Desk {
    let mut desk = Desk::new(&[
        record("well", "EN: The well in the long yard", LOCK, ""),
        record("again", "EN: Well again", LOCK, "tags=yard"),
        record("barn", "EN: Barn", "456 B:C-", ""),
    ]);
    desk.rule(Kind::Dedup, Offer::Accept, 0, &[("name.en", "Well")]);
    desk
}

#[test]
fn one_item_takes_the_ini_as_seen_and_a_later_record_is_offered() {
    let mut desk = from_node();
    desk.edit("well", &[("tags", "deep")]);
    assert_eq!(desk.build().findings, [Finding::PerhapsUnseen(1)]);
    assert_eq!((desk.kinds(), fates(&desk)), (vec![Kind::Changed], vec![Fate::Queued, Fate::New]));
    desk.accept(&[Kind::Changed]);
    assert_eq!((desk.kinds(), fates(&desk)), (vec![], vec![Fate::Merged, Fate::New]));

    desk.ini += &record("new", "EN: By the gate", LOCK, "desc=Under a lid\ntags=gate\nimg=well.png");
    assert_eq!(fates(&desk), [Fate::Merged, Fate::New, Fate::Queued]);
    assert_eq!(desk.items()[0].candidates[1].entry.name["en"], "By the gate");
    desk.accept(&[Kind::Changed]);
    let fields = ["name.en", "desc.en", "tags", "img"].map(|field| desk.column(field).remove(0));
    assert_eq!((fields.join("|"), desk.kinds()), ("The well|Under a lid|deep\ngate|well.png".into(), vec![]));
}

#[test]
fn that_item_can_be_split_into_one_for_each_lock() {
    let mut desk = from_node();
    desk.rule(Kind::Changed, Offer::Split, 0, &[]);
    assert_eq!(desk.items().into_iter().map(|item| item.note).collect::<Vec<_>>(), [Note::Changed]);
}

#[test]
fn a_new_picture_alone_is_queued_once() {
    let mut desk = merged();
    desk.change_ini("tags=yard", "tags=yard\nimg=well.png");
    desk.rule(Kind::Changed, Offer::Reject, 0, &[]);
    assert_eq!((desk.kinds(), desk.column("img").concat()), (vec![], String::new()));
}

#[test]
fn a_record_that_leaves_a_curated_lock_is_an_item() {
    for (offer, choice, rules) in [
        (Offer::Accept, 0, &["A:B+;B:C-", "B:C-"][..]),
        (Offer::Accept, 1, &["A:B-;B:C-", "B:C-"]),
        (Offer::Distinct, 0, &["A:B+;B:C-", "A:B-;B:C-", "B:C-"]),
    ] {
        let mut desk = merged();
        desk.change_ini("again\nrules=A:B+", "again\nrules=A:B-");
        assert!(matches!(desk.items()[..], [chest_review::Item { note: Note::Departed(Some(_)), .. }]));
        desk.rule(Kind::Changed, offer, choice, &[]);
        assert_eq!(desk.column("rules"), rules);
        assert_eq!((desk.column("name.en").remove(0), desk.kinds()), ("Well".into(), vec![]));
    }
}

#[test]
fn a_record_that_leaves_for_the_lock_of_an_addition_does_not_take_that_away() {
    let mut desk = merged();
    desk.add("mine", "Mine", "123 A:B-;B:C-").unwrap();
    desk.change_ini("again\nrules=A:B+", "again\nrules=A:B-");
    desk.accept(&[Kind::Changed]);
    assert!(desk.column("name.en").contains(&"Mine".to_owned()));
    assert_eq!(desk.kinds(), [Kind::Dedup, Kind::Changed]);
}

#[test]
fn the_orphan_comes_first_and_the_curated_name_stays_in_any_order() {
    for kinds in [[Kind::Orphan, Kind::Dedup, Kind::Dedup], [Kind::Dedup, Kind::Orphan, Kind::Dedup]] {
        let mut desk = merged();
        desk.change_ini("A:B+", "A:B-");
        desk.ini += &record("third", "EN: A third and very long name of the well", "123 A:B-;B:C-", "");
        assert_eq!(desk.kinds(), [Kind::Orphan]);
        desk.accept(&kinds);
        assert_eq!(desk.column("name.en"), ["Well", "Barn"], "{kinds:?}");
    }
}

#[test]
fn the_preview_of_accept_all_is_what_accepting_gives() {
    let mut desk =
        Desk::new(&[record("well", "EN: Well", "123 A:B+", ""), record("barn", "EN: Barn", "124 A:B+", "")]);
    desk.edit("well", &[("name.en", "Old well")]);
    desk.ini = record("barn", "EN: Barn", "124 A:B+", "");
    let changes = desk.look(|context, queue| {
        verdict::accept_all(context, Kind::Orphan, queue.of_kind(Kind::Orphan)).0.preview().unwrap().1
    });
    assert_eq!(changes.iter().map(ToString::to_string).collect::<Vec<_>>(), ["+ well"]);
    desk.accept(&[Kind::Orphan]);
    assert_eq!(desk.column("id"), ["barn", "well"]);

    desk.undo();
    desk.rule(Kind::Orphan, Offer::Accept, 1, &[]);
    assert_eq!((desk.column("pins").join(" "), desk.kinds()), ("124 123".into(), vec![]));
}
