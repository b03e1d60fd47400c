//! Making one entry of several.

use chest_review::{Kind, Offer};
use serde_json::json;

use crate::desk::{Desk, record};
use crate::edits::translate;

pub(crate) fn duplicates() -> Desk {
    Desk::new(&[
        record("well", "EN: Well; DE: Der alte Brunnen", "123 A:B+;B:C-", "tags=Yard, water"),
        record(
            "old_well",
            "EN: The old well in the yard; DE: Brunnen; PL: Studnia",
            "123 B:C-;A:B+",
            "tags=yard, deep",
        ),
    ])
}

#[test]
fn the_merge_has_the_best_id_the_longest_texts_and_all_the_tags() {
    let merged = json!(duplicates().result(Kind::Dedup, 0).entry);
    assert_eq!(merged["id"], "old-well");
    assert_eq!(
        merged["name"],
        json!({ "en": "The old well in the yard", "de": "Der alte Brunnen", "pl": "Studnia" })
    );
    assert_eq!(merged["tags"], json!(["Yard", "water", "deep"]));
}

#[test]
fn a_written_name_beats_a_translation_and_no_language_is_lost() {
    for (other, merged) in [("DE: Tür", "Tür"), ("EN: The green door in the loft", "Grüne Tür")] {
        let mut desk = Desk::new(&[record("door", "EN: Green door", "123 A:B+", "")]);
        translate(&mut desk, "door", "Grüne Tür");
        desk.ini += &record("again", other, "123 A:B+", "");
        desk.accept(&[Kind::Dedup]);
        assert_eq!(desk.column("name.de"), [merged]);
    }
}

#[test]
fn not_duplicates_is_a_verdict_until_a_third_record_comes() {
    let mut desk = duplicates();
    desk.rule(Kind::Dedup, Offer::Reject, 0, &[]);
    assert_eq!((desk.locks().len(), &desk.build().findings), (2, &vec![]));
    desk.ini += &record("third", "Third", "123 A:B+;B:C-", "");
    assert_eq!(desk.notes(Kind::Dedup).len(), 1);
}
