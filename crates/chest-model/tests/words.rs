//! Queries in a player's own words.
#![cfg(test)]

use chest_model::{Catalogue, Database, Reading};
use serde_json::{Value, json};

fn catalogue() -> Catalogue {
    let chests = [
        json!({ "id": "OC_Chest_Bruno_Lock", "kind": "chest", "name": { "en": "By the well", "ru": "Сундук Бруно" } }),
        json!({ "id": "OC_Chest_Digger501_Lock", "kind": "chest", "name": { "en": "Hut to the left of Bruno" } }),
        json!({ "id": "OC_Bruno_Room_Lock", "kind": "door", "name": { "en": "Bruno's room" }, "keys": ["key"] }),
        json!({ "id": "BT_Chest_01_Lock", "kind": "chest", "name": { "en": "4th floor, 2nd chest" } }),
        json!({ "id": "BT_Chest_02_Lock", "kind": "chest", "name": { "en": "2nd floor, 4th chest" } }),
        json!({ "id": "SC_Chest_03_Lock", "kind": "chest", "desc": { "en": "In the forge, under the bellows" } }),
        json!({ "id": "NC_Chest_04_Lock", "kind": "chest", "loot": [{ "item": "blade", "count": 1 }] }),
        json!({ "id": "NC_Chest_05_Lock", "kind": "chest", "at": [900, 900, 0] }),
        json!({ "id": "NC_Cellar_Lock", "kind": "door", "name": { "en": "Wine cellar" } }),
        json!({ "id": "OC_Chest_Digger502_Lock", "kind": "chest", "desc": { "ru": "Там, где сидит Гуго" } }),
        json!({ "id": "OC_Chest_Gugo_Lock", "kind": "chest" }),
    ];
    let (mut entries, mut rows) = (Vec::new(), Vec::<Value>::new());
    for (number, mut chest) in chests.into_iter().enumerate() {
        let (id, label) = (format!("entry{number}"), json!({ "ids": [chest["id"]], "skill": "untrained" }));
        entries.push(json!({ "id": id, "rules": "A:B+", "pos": [number / 7, number % 7], "inGame": label }));
        chest["entries"] = json!({ "untrained": id });
        rows.push(chest);
    }
    let items = json!({
        "blade": { "name": { "en": "Heartseeker" }, "type": "Item_Weapon_Sword_OneHand" },
        "key": { "name": {}, "holders": [{ "id": "OC_Ottmar", "kind": "character", "name": { "en": "Ottmar" } }] },
    });
    let landmarks = json!([{ "id": "WP_Mill", "name": { "en": "Windmill" }, "at": [0, 0, 0] }]);
    let database =
        json!({ "v": 1, "entries": entries, "chests": rows, "items": items, "landmarks": landmarks });
    Catalogue::of(&Database::parse(&database.to_string()).unwrap())
}

fn assert_first(id: &str, queries: &[&str]) {
    let catalogue = catalogue();
    for query in queries {
        let first = catalogue.look_up(query).first().map(|found| (found.chest.id(), found.reading));
        assert_eq!(first, Some((id, Reading::Words)), "{query}");
    }
}

#[test]
fn endings_question_words_and_the_title_are_passed_over() {
    assert_first(
        "OC_Chest_Bruno_Lock",
        &[
            "how do I pick Bruno's box",
            "gothic 1 remake bruno chest solution",
            "Wie öffne ich Brunos Truhe?",
            "как открыть ящик у Бруно в старом лагере",
            "як відкрити скриню Бруно",
            "jak otworzyć skrzynię Bruna",
        ],
    );
}

#[test]
fn typos_are_counted_in_the_letters_typed() {
    assert_first("OC_Chest_Bruno_Lock", &["сундук Брушо", "сундук Брунч", "chest of burno", "chets bruno"]);
    assert_first("OC_Chest_Gugo_Lock", &["Гуго", "Гушо"]);
}

#[test]
fn a_door_comes_first_when_one_is_asked_for() {
    assert_first("OC_Bruno_Room_Lock", &["Bruno's door", "дверь Бруно", "how to get into Bruno's chambers"]);
}

#[test]
fn ordinals_go_with_the_word_beside_them() {
    assert_first("BT_Chest_01_Lock", &["tower fourth floor", "башня четвёртый этаж", "Turm 4. Etage"]);
    assert_first("BT_Chest_02_Lock", &["tower second floor", "на 2-м этаже башни", "floor2"]);
}

#[test]
fn descriptions_categories_carriers_and_landmarks_are_searched() {
    assert_first("SC_Chest_03_Lock", &["bellows", "smithy", "у кузнеца"]);
    assert_first("NC_Chest_04_Lock", &["weapon", "сундук с оружием"]);
    assert_first("OC_Bruno_Room_Lock", &["Ottmar"]);
    assert_first("NC_Chest_05_Lock", &["chest near the windmill"]);
    assert_first("NC_Cellar_Lock", &["Weinkeller", "винный погреб"]);
}

#[test]
fn words_that_no_chest_has_do_not_hide_the_rest_and_find_nothing_alone() {
    let catalogue = catalogue();
    let first = catalogue.look_up("that creaky mouldy wretched chest under the bellows")[0];
    assert_eq!((first.chest.id(), first.reading), ("SC_Chest_03_Lock", Reading::SomeWords));
    for query in ["mouldy chest", "zzzzzz", "ssssssss"] {
        assert!(catalogue.look_up(query).is_empty(), "{query}");
    }
}
