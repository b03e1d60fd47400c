//! A field that we don't know passes through every verdict, wherever it is.

use chest_review::Kind;
use serde_json::{Value, json};

use crate::desk::{Desk, record};

const HUGE: &str = "123456789012345678901234567890";
const GAME: (&str, &str) = ("OC_Chest_Diego_Lock", "01256 C:D-;A:B+;D:E+");

fn decisions() -> Value {
    let entry = |id: &str, pos: [u8; 3]| {
        let label = json!({ "ids": ["XX_Other_Lock"], "skill": "trained" });
        json!({ "id": id, "name": { "en": id }, "rules": "A:B+", "pos": pos, "img": [{ "src": "a" }], "inGame": label })
    };
    let about = json!({ "name.de": { "from": "en", "hash": chest_text::fingerprint(["well"]) } });
    json!({
        "overrides": [{
            "key": "1,2,3|1>2+", "note": "my own note", "entries": [entry("well", [1, 2, 3])],
            "replaces": [{ "name": { "en": "Well" } }],
        }],
        "additions": [entry("mill", [5, 5, 5])],
        "translations": { "1,2,3|1>2+": { "byId": { "well": { "name": { "de": "Brunnen" }, "about": about } } } },
        "gameLocks": { GAME.0: { "lock": GAME.1 } },
        "gameFacts": { GAME.0: { "tier": 2, "loot": [{ "item": "ItMi_Gold", "count": 1 }] } },
        "chests": { GAME.0: { "tags": ["gate"] } },
    })
}

/// The objects that have fields. The others are tables, whose members are named by a language, a lock or an id.
fn places(value: &Value, pointer: String, all: &mut Vec<String>) {
    let tables = ["name", "about", "byId", "translations", "gameLocks", "gameFacts", "chests"];
    if value.is_object() && !tables.contains(&pointer.rsplit('/').next().unwrap()) {
        all.push(pointer.clone());
    }
    let members = value.as_object().into_iter().flatten().map(|(name, value)| (name.clone(), value));
    let items = value.as_array().into_iter().flatten().enumerate().map(|(at, value)| (at.to_string(), value));
    for (name, value) in members.chain(items) {
        places(value, format!("{pointer}/{name}"), all);
    }
}

fn act(desk: &mut Desk, rng: &mut fastrand::Rng, round: usize) {
    let (id, text) = (rng.choice(["well", "mill"]).unwrap(), format!("Text {round}"));
    match rng.u8(..6) {
        0 => desk.edit(id, &[("name.en", &text)]),
        1 => desk.edit(id, &[("tags", &text), ("img", &format!("{}\nb.png", desk.shown(id).entry.img[0]))]),
        2 => desk.edit(id, &[("pins", &format!("{}{}0", 2 + usize::from(id == "well"), round))]),
        3 => desk.edit(GAME.0, &[("name.en", &text)]),
        4 => {
            desk.ini = desk.ini.replace("EN: Well", "EN: Well again");
            desk.accept(&[Kind::Changed]);
        }
        _ => {
            desk.sync(&[(GAME.0, &format!("0125{round} C:D-;A:B+;D:E+"))]);
            desk.accept(&[Kind::Game]);
        }
    }
}

#[test]
fn a_field_planted_at_any_depth_outlives_edits_and_corrections() {
    let mut all = Vec::new();
    places(&decisions(), String::new(), &mut all);
    assert_eq!(all.len(), 16);
    for seed in 0..20 {
        let (mut planted, mut rng) = (decisions(), fastrand::Rng::with_seed(seed));
        for (number, place) in all.iter().enumerate() {
            planted.pointer_mut(place).unwrap()[format!("x{number}")] = HUGE.parse().unwrap();
        }
        let mut desk = Desk::new(&[record("well", "EN: Well", "123 A:B+", "")]).with_decisions(planted);
        for round in 0..6 {
            act(&mut desk, &mut rng, round);
            let mut saved: Value = desk.decisions.text().parse().unwrap();
            saved["history"].take();
            for (number, place) in all.iter().enumerate() {
                assert!(saved.to_string().contains(&format!("\"x{number}\":{HUGE}")), "seed {seed}: {place}");
            }
            assert_eq!(saved["overrides"][0]["note"], "my own note");
        }
    }
}
