//! Choosing which chests to open: worth, filters, where the player is, the checklist and the round.

use chest_model::Database;
use player::Bundle;
use serde_json::{Value, json};

use crate::device::{Device, site};
use crate::world::database;

/// The small game, with values, an amulet in two chests, a gate, and keys to the cellar.
fn device() -> Device {
    let mut game: Value = database().render().parse().unwrap();
    game["items"]["ore"]["value"] = json!(1);
    game["items"]["amulet"] =
        json!({ "name": { "en": "Amulet of mud" }, "value": 500, "type": "Item_Amulet" });
    let cook =
        json!({ "id": "OC_Cook", "kind": "character", "name": { "en": "Ottmar" }, "at": [3000, 3000, 0] });
    game["items"]["carried"] = json!({ "name": { "en": "Cellar key" }, "holders": [cook] });
    game["items"]["lost"] = json!({ "name": { "en": "Spare key" } });
    game["chests"][1]["loot"] = json!([{ "item": "ore", "count": 5 }, { "item": "amulet", "count": 1 }]);
    game["chests"][2]["keys"] = json!(["carried", "lost"]);
    game["chests"][4]["loot"] = json!([{ "item": "amulet", "count": 2 }]);
    game["landmarks"] = json!([
        { "id": "WP_Gate", "name": { "en": "Gate" }, "at": [1000, 0, 0] },
        { "id": "WP_Dam", "name": { "en": "Dam" }, "at": [52_000, 9000, 0] },
    ]);
    Device::of(Bundle::new(&Database::parse(&game.to_string()).unwrap(), site()).into_player(), "en/locks/")
}

fn names(device: &Device) -> Vec<String> {
    device.texts("#results .chests strong")
}

#[test]
fn a_chest_shows_its_worth_with_the_best_first_and_a_list_sorts_by_it() {
    let mut device = device();
    device.send(json!({ "sort": "worth" })).reload().sees("#summary", "1535 ore");
    assert_eq!(names(&device)[..3], ["The right one", "The attic", "Diego's chest"]);
    device.tap(".chests li:nth-child(2) .row").sees("#worth", "505 ore");
    assert_eq!(device.texts("#loot li"), ["Amulet of mud 500", "Ore ×5 5"]);

    device.open("en/locks/?sort=keys");
    let keys = |about: &String| about.split(' ').next().unwrap().parse::<u32>().unwrap();
    let keys: Vec<u32> = device.texts("#results .about").iter().map(keys).collect();
    assert!(keys.len() == 8 && keys.is_sorted() && keys[0] < keys[7], "{keys:?}");
}

#[test]
fn the_nearest_unopened_chest_with_an_amulet_can_be_asked_for() {
    let mut device = device();
    device.send(json!({ "sort": "distance" })).sees("#lacks-here", "where you are");
    device.send(json!({ "here": "WP_Dam" })).send(json!({ "loot": "amulets" })).tap("#unopened").reload();
    assert_eq!(names(&device), ["The right one", "The attic"]);
    device.sees(".chests li", "17 m east");

    // A row that is ticked by mistake is still under the finger, and a second tap takes all of it back.
    assert_eq!(names(device.tap(".chests .check")), ["The right one", "The attic"]);
    device.tap(".chests .check").sees("#here [selected]", "Dam").sees(".chests li", "17 m east");

    assert_eq!(names(device.tap(".chests .check").reload()), ["The attic"]);
    device.sees("#here [selected]", "The right one").sees(".chests li", "499 m east, 4 m higher");
    device.tap("#on-map").sees("#shown", "1 lock").send(json!({ "choose": "OC_Chest_Attic_Lock" }));
    device
        .sees("#chosen", "499 m east, 4 m higher")
        .tap("#chosen .row")
        .sees("#way", "499 m east, 4 m higher");
    device.back().tap("#as-list").sees("#sort [selected]", "Nearest");
    assert_eq!(names(&device), ["The attic"]);
}

#[test]
fn the_checklist_counts_what_is_left_in_each_region() {
    let mut device = device();
    device.sees(".regions", "Old Camp 3 · 535 ore");
    // A double tap says the same thing twice.
    let tick = json!({ "check": ["OC_Chest_Attic_Lock", true] });
    device.send(tick.clone()).send(tick).sees(".regions", "Old Camp 2 · 30 ore");
    device.open("en/progress/").sees(".tallies", "Old Camp 30 ore left · 1 / 3");
    device.open("en/region/old-camp/").sees("#summary", "3 locks · 1 opened · 30 ore left");
    device.tap(".check[aria-pressed=true]").sees("#summary", "3 locks · 535 ore left");
}

#[test]
fn a_round_leads_from_each_lock_to_the_next() {
    let mut device = device();
    device.tap("#master").send(json!({ "here": "WP_Gate" })).send(json!({ "region": "Old Camp" }));
    device.tap("#plan-round").sees("#round", "Diego's chest").sees("#round-left", "31 m as the crow flies");
    assert_eq!(device.attribute(".route", "points").trim(), "-100,0 -100,-100 -100,-110 -300,-100");

    device.tap("#round .play");
    while !device.has("#round") {
        device.types(" ");
    }
    device.sees("#round-tally", "1 of 3").sees("#round .chests", "The attic");
    assert!(device.attribute("#next-chest", "href").ends_with("?chest=OC_Chest_Attic_Lock"));
    device.tap("#skip-stop").reload().sees("#round-tally", "1 of 2").sees("#round .chests", "The cellar");
    device.tap("#round .check").sees("#round", "The round is done").tap("#end-round");
    assert!(!device.has("#round"));
}

#[test]
fn a_door_says_who_has_its_key_and_an_item_who_has_it() {
    let mut device = device();
    device.open("en/chest/oc-door-cellar-lock/");
    device.sees("#keys li:first-child", "Cellar key Carried by Ottmar usually: 36 m north-west of “Gate”");
    device.sees("#keys li:last-child", "Spare key It is not known").sees(".chart .holder", "Ottmar");
    device.tap("#keys a").sees("h1", "Cellar key").sees("#holders", "Ottmar").sees("#opens", "The cellar");

    device.open("en/item/amulet/").sees("#value", "500 ore");
    assert_eq!(device.texts("#in-chests strong"), ["The right one", "The attic"]);
    device.tap("#on-map").sees("#shown", "2 locks");
    Device::of_maintainer().open("loot?id=ore").sees("#in-chests", "Diego");
}

#[test]
fn a_search_in_a_region_says_how_many_fit_elsewhere() {
    let mut device = device();
    device.open("en/region/old-camp/").send(json!({ "search": "amulet" })).sees("#elsewhere", "1 more");
    assert_eq!(names(device.tap("#elsewhere")).len(), 2);
}

#[test]
fn an_unknown_id_or_link_says_so_and_opens_no_other_chest() {
    let mut device = device();
    device.open("en/?chest=OC_Chest_Diego_02_Lock").sees("#summary", "No such chest: OC_Chest_Diego_02_Lock");
    device.sees(".chests li", "Diego").types("⏎").sees("#summary", "No such chest");
    device.send(json!({ "search": "https://other.example/locks/diego/" })).sees("#summary", "unknown link");
    assert!(!device.has(".chests"));
    device.send(json!({ "search": "?pins=216547" })).sees(".chests li", "Diego");
}
