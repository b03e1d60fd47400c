use chest_model::Skill;
use serde_json::json;

use crate::device::Device;
use crate::world::{DIEGO, UNKNOWN, at, lock};

#[test]
fn words_pins_and_anything_pasted_find_the_chest() {
    for text in [
        "deigo",
        "Diegos Truhe",
        "2165",
        "OC_Chest_Diego_Lock",
        "https://locks.example/de/chest/oc-chest-diego-lock/",
        "see (https://locks.example/chest/en/chest/oc-chest-diego-lock).",
        "try this (https://other.example/?lock=Yix4ABIAASCSAE).",
        "[x]\r\nrules=B:C+,E-;D:B+,E-;E:B-,C+,F-;F:E+\r\nstart_pos=1,0,5,4,3,6\r\n",
    ] {
        let mut device = Device::at("master");
        device.send(json!({ "paste": text })).reload().sees(".chests li:first-child", "Diego");
        device.tap(".chests .play").opens(&at(DIEGO, Skill::Master));
    }
}

#[test]
fn a_pasted_lock_that_is_new_is_offered_and_other_text_gets_one_sentence() {
    let mut device = Device::new();
    device
        .send(json!({ "paste": format!("mine is {UNKNOWN}") }))
        .sees(".chests", "Lock 172365")
        .types("⏎")
        .opens(&lock(UNKNOWN));
    device.send(json!({ "paste": "zzz qqq" })).sees("#summary", "That is no lock");
    device.send(json!({ "search": "https://other.example/?lock=3.531.saa" })).sees("#summary", "cut off");
    assert!(
        !device
            .send(json!({ "search": "105436 B:C+,Z-" }))
            .sees("#summary", "part of it is wrong")
            .has(".chests")
    );
    device
        .tap("#master")
        .send(json!({ "search": "https://locks.example/en/?chest=OC_Chest_Diego_Lock" }))
        .types("⏎")
        .sees("#step", "Step 1");
}

#[test]
fn the_map_is_north_up_filters_and_tells_floors_apart() {
    let mut device = Device::new();
    device.open("en/chest/oc-chest-diego-lock/").tap("#on-map").sees("#chosen li", "Diego");
    let mark = |id: &str| format!("[data-id={id}_Lock]");
    assert_eq!(device.attribute(&mark("OC_Chest_Attic"), "transform"), "translate(-100 -110)");
    assert!(device.has(&format!("{} .above", mark("OC_Chest_Attic"))));
    assert!(device.has(&format!("{} .below.door", mark("OC_Door_Cellar"))));
    device.send(json!({ "region": "New Camp" })).reload().sees("#shown", "2 locks");
    assert!(!device.has("#chosen li"));
    device.send(json!({ "region": "" })).send(json!({ "tier": "2" })).sees("#shown", "6 locks");
    device.send(json!({ "tier": "" })).send(json!({ "loot": "ore" })).sees("#shown", "1 lock");
}

#[test]
fn a_chest_s_page_has_its_facts_and_takes_a_better_name() {
    let mut device = Device::new();
    device
        .open("en/chest/oc-chest-diego-lock/")
        .sees("#tier", "Tier 5")
        .sees("#loot", "Ore ×30")
        .sees("#hint", "By the gate");
    device.tap("#move-here").sees("#keys", "Diego's key Found in: The attic Right here, 4 m higher");
    device.sees("#neighbours", "The cellar 20 m west, 4 m lower");
    assert_eq!((device.all("#pictures a").len(), device.all(".variants .moves").len()), (1, 3));
    assert!(!device.has("#issue, .edit, #review, img"));
    let issue = device.send(json!({ "name": "Under the bed" })).attribute("#issue", "href");
    let (address, query) = issue.split_once('?').unwrap();
    let (_, body) = form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "body").unwrap();
    assert_eq!(address, "https://code.example/me/locks/issues/new");
    assert!(
        body.contains("\nname=EN: Under the bed\n") && body.contains("\nchest=OC_Chest_Diego_Lock\n"),
        "{body}"
    );

    let edit = Device::of_maintainer().open("lock?id=OC_Chest_Diego_Lock-master").attribute(".edit", "href");
    assert_eq!(edit, "/entry?id=OC_Chest_Diego_Lock");
}
