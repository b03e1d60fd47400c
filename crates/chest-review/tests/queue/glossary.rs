//! Names from ids, and a maintainer's own terms.

use chest_model::GameItem;
use chest_review::{BUILT_IN_GLOSSARY, EMPTY_GLOSSARY, Glossary};
use chest_text::Language;
use serde_json::{Value, json};

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

fn name(glossary: &Glossary, id: &str, code: &str) -> String {
    glossary.compose_name(id, &[language(code)])[code].clone()
}

#[test]
fn every_built_in_term_is_in_five_languages() {
    for file in [BUILT_IN_GLOSSARY, include_str!("../../items.json")] {
        for term in file.parse::<Value>().unwrap()["terms"].as_array().unwrap() {
            let has_gap = |code| term[code].as_str().unwrap().contains("{}");
            assert!(
                ["ru", "de", "uk", "pl"].into_iter().all(|code| has_gap(code) == has_gap("en")),
                "{term}"
            );
        }
    }
}

#[test]
fn a_game_id_reads_as_a_place() {
    for (id, code, expected) in [
        ("OC_Chest_Diego_Lock", "ru", "Старый лагерь, Диего, сундук"),
        ("AM_Chest_04_Lock", "de", "Verlassene Mine, Truhe 4"),
        ("AMR_Chest_04_Lock", "de", "Klosterruine, Truhe 4"),
        ("OC_Mages_Room_02_Lock", "pl", "Stary Obóz, komnata magów, drzwi 2"),
        ("NC_Chest_Mercenary02_703_Lock", "en", "New Camp, mercenary 703, chest"),
        ("OC_Chest_Tower_03_Lock", "en", "Old Camp, Raven's Tower, chest 3"),
        ("BT_Tower_Door_Lock", "en", "Broken tower, door"),
        ("OC_Chest_Mud_Lock", "fr", "Old Camp, Mud, chest"),
        ("ZZ_Chest_NewCave_Lock", "de", "ZZ, New, Höhle, Truhe"),
    ] {
        assert_eq!(name(&Glossary::built_in(), id, code), expected);
    }
}

#[test]
fn an_item_id_reads_as_a_thing() {
    for (id, code, expected) in [
        ("ItFo_Potion_Health_01", "en", "Essence of healing"),
        ("ITMI_ORENUGGET", "pl", "Bryłka rudy"),
        ("ItAt_Ring_Strong_02", "de", "Ring der Stärke II"),
        ("ItAt_Ring_Strong_01", "fr", "Ring of strength"),
        ("ItWr_Scroll_2H_Axe_Old_02", "ru", "Рецепт: Старый двуручный топор II"),
        ("ItWr_Map_OldCamp", "uk", "Мапа: Старий табір"),
        ("ItKe_Gorn_03", "de", "Schlüssel: Gorn III"),
        ("ItMi_GoldenGoose_12", "de", "Golden Goose 12"),
        ("ItMi", "en", "ItMi"),
    ] {
        assert_eq!(Glossary::built_in().item_name(id, language(code)), expected);
    }
}

#[test]
fn exact_names_win_and_holders_are_named() {
    let holders = json!([{ "id": "IO_OC_CORPSE_DRAGO", "kind": "corpse" }, { "id": "IO_AMR_CHEST_01", "kind": "chest" }]);
    let item: GameItem =
        serde_json::from_value(json!({ "name": { "en": "Exact" }, "holders": holders })).unwrap();
    let item = Glossary::built_in().describe_item("ItKe_Tower_01", &item, &[Language::EN, Language::DE]);
    assert_eq!(json!(item.name), json!({ "en": "Exact", "de": "Turmschlüssel" }));
    let names: Vec<&str> = item.holders.iter().map(|holder| holder.name["en"].as_str()).collect();
    assert_eq!(names, ["Old Camp, Drago, corpse", "Monastery Ruins, chest 1"]);
}

#[test]
fn own_terms_are_laid_over_the_built_in_ones_and_the_unknown_is_passed_over() {
    let terms = json!([
        { "en": "Diego", "fr": "Diègue", "also": { "pl": ["Dieguś"], "tlh-piqd-x": [] }, "note": 1 },
        { "kind": "creature", "en": "Gorn", "de": "Goblin" },
        { "kind": "item", "id": "ItFo_Cheese", "de": "Gouda" },
        { "kind": "word", "en": "mill", "de": "Mühle" },
    ]);
    let own = Glossary::parse(&json!({ "v": 1, "terms": terms }).to_string()).unwrap();
    assert_eq!(name(&own, "OC_Chest_Diego_Lock", "fr"), "Old Camp, Diègue, chest");
    assert_eq!(name(&own, "OC_Chest_Gorn_Mill_Lock", "de"), "Altes Lager, Gorn, Mühle, Truhe");
    assert_eq!(
        [Language::DE, Language::EN].map(|lang| own.item_name("ItFo_Cheese", lang)),
        ["Gouda", "Cheese"]
    );
    let found = own.terms_of("Dieguś w Starym Obozie", language("pl"));
    assert_eq!(
        found.iter().map(|term| term.text(Language::RU).unwrap()).collect::<Vec<_>>(),
        ["Диего", "Старый лагерь"]
    );
    assert_eq!(Glossary::parse(EMPTY_GLOSSARY).unwrap().terms_of("Diego", Language::EN).len(), 1);
}
