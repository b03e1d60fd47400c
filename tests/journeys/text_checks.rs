//! The checks over the database's own texts.

use journeys::{Root, Server, record};
use serde_json::json;

use crate::{INI, column};

#[test]
fn each_fault_is_an_item_whose_proposal_mends_it() {
    for (name, tags, note, mended) in [
        ("0,1,3", "Old well", "only digits", json!([{ "en": "Old well" }, ["Old well"]])),
        ("EN: [Fixed]: Mill door", "mill", "editor's note", json!([{ "en": "Mill door" }, ["mill"]])),
        (
            "RU: The door of the mill",
            "mill",
            "wrong script",
            json!([{ "en": "The door of the mill" }, ["mill"]]),
        ),
        ("EN: Mill", "mill\", door", "stray quotes", json!([{ "en": "Mill" }, ["mill", "door"]])),
        (
            "EN: Kor Angar's hut",
            "hut",
            "should be “Cor Angar”",
            json!([{ "en": "Cor Angar's hut" }, ["hut"]]),
        ),
    ] {
        let root = Root::with_ini(&[record("chest", name, "123 A:B+", &format!("tags={tags}"))]);
        root.ok("build-db --strict");
        assert!(
            matches!(&column(&root.queue("text"), "/note")[..], [only] if only.contains(note)),
            "{name}: {:?}",
            root.queue("")
        );
        root.ok("review-db accept text");
        let entry = &root.build()[0];
        assert_eq!(json!([entry["name"], entry["tags"]]), mended);
        assert!(root.queue("").is_empty());
    }
}

#[test]
fn a_tag_s_spellings_merge_in_one_verdict() {
    let tags = ["глава 1", "1 Глава", "глава 1", "Глава 1.", "глава 2"];
    let records: Vec<String> = tags
        .iter()
        .zip(1..)
        .map(|(tag, n)| record("chest", "Chest", &format!("{n}23 A:B+"), &format!("tags={tag}")))
        .collect();
    let root = Root::with_ini(&records);
    assert_eq!(root.queue("text").len(), 1);
    Server::start(&root).decide("text", &[("verdict", "accept")]);
    assert_eq!(column(&root.build(), "/tags/0"), ["глава 1", "глава 1", "глава 1", "глава 1", "глава 2"]);
}

#[test]
fn a_dismissal_is_remembered_until_the_text_changes() {
    let root = Root::with_ini(&[record("chest", "1234", "123 A:B+", "")]);
    let server = Server::start(&root);
    server.decide("text", &[("verdict", "reject")]);
    root.replace(INI, "[chest]", "[renamed]");
    root.replace(INI, "name=1234", "name=EN: 1234; DE: 1234");
    assert!(root.queue("text").is_empty());
    root.replace(INI, "1234", "4321");
    assert_eq!(root.queue("text").len(), 1);
}

#[test]
fn the_node_tool_s_glossary_adds_to_the_built_in_one() {
    let root = Root::with_ini(&[record("chest", "RU: Сундук Зоркина; EN: Sorkin's chest", "123 A:B+", "")]);
    assert!(root.queue("text").is_empty());
    root.write("db/glossary.json", r#"{ "characters": { "Зоркин": "Zorkin", "Зоркин": "Zorkin" } }"#);
    assert_eq!(column(&root.queue("text"), "/proposed/name/en"), ["Zorkin's chest"]);
}
