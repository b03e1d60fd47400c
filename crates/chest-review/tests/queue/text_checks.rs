//! The checks over the database's own texts.

use chest_review::{Check, Glossary, Kind, Note, Offer};
use serde_json::json;

use crate::desk::{Desk, record};

#[test]
fn each_fault_is_an_item_whose_proposal_mends_it() {
    for (name, tags, check, mended) in [
        ("0,1,3", "Old well", Check::DigitsOnly, json!(["Old well", ["Old well"]])),
        ("EN: [Fixed]: Mill door", "mill", Check::EditorNote, json!(["Mill door", ["mill"]])),
        ("RU: The door of the mill", "mill", Check::WrongScript, json!(["The door of the mill", ["mill"]])),
        ("EN: Mill", "mill\", door", Check::StrayQuotes, json!(["Mill", ["mill", "door"]])),
        ("EN: Kor Angar's hut", "hut", Check::WrongForm, json!(["Cor Angar's hut", ["hut"]])),
    ] {
        let mut desk = Desk::new(&[record("chest", name, "123 A:B+", &format!("tags={tags}"))]);
        assert!(
            matches!(&desk.notes(Kind::Text)[..], [Note::Text(flags)] if flags[0].check == check),
            "{name}"
        );
        desk.accept(&[Kind::Text]);
        let entry = &desk.entries()[0];
        assert_eq!(
            (&entry["name"], &entry["tags"], desk.kinds()),
            (&json!({ "en": mended[0] }), &mended[1], vec![])
        );
    }
}

#[test]
fn a_tag_s_spellings_merge_in_one_verdict() {
    let tags = ["глава 1", "1 Глава", "глава 1", "Глава 1.", "глава 2"];
    let tagged = |(tag, n)| record("chest", "Chest", &format!("{n}23 A:B+"), &format!("tags={tag}"));
    let mut desk = Desk::new(&tags.iter().zip(1..).map(tagged).collect::<Vec<_>>());
    assert_eq!(desk.kinds(), [Kind::Text]);
    desk.rule(Kind::Text, Offer::Accept, 0, &[]);
    assert_eq!(desk.column("tags"), ["глава 1", "глава 1", "глава 1", "глава 1", "глава 2"]);
}

#[test]
fn a_dismissal_is_remembered_until_the_text_changes() {
    let mut desk = Desk::new(&[record("chest", "1234", "123 A:B+", "")]);
    desk.rule(Kind::Text, Offer::Reject, 0, &[]);
    desk.change_ini("[chest]", "[renamed]");
    desk.change_ini("name=1234", "name=EN: 1234; DE: 1234");
    assert_eq!(desk.kinds(), []);
    desk.change_ini("1234", "4321");
    assert_eq!(desk.kinds(), [Kind::Text]);
}

#[test]
fn the_node_tool_s_glossary_adds_to_the_built_in_one() {
    let mut desk = Desk::new(&[record("chest", "RU: Сундук Зоркина; EN: Sorkin's chest", "123 A:B+", "")]);
    assert_eq!(desk.kinds(), []);
    let rows = r#"{ "characters": { "Зоркин": "Zorkin", "Зоркин": "Zorkin" } }"#;
    desk.glossary = Some(Glossary::parse(rows).unwrap().into());
    assert_eq!(desk.result(Kind::Text, 0).entry.name["en"], "Zorkin's chest");
}
