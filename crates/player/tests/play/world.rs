//! A small game. Diego's figures are the real ones, and the rest are made up.

use chest_model::{Database, Skill};
use lock_key::Lock;
use serde_json::{Value, json};

pub(crate) const DIEGO: &str = "105436 E:B-;B:C+,E-;D:B+,E-;E:C+,F-;F:E+";
/// In no database. A player enters it as 172365.
pub(crate) const UNKNOWN: &str = "061254 A:B+;C:D-;E:F+;F:C-";
pub(crate) const MARKUP: &str = "</title><b id=x>\"&amp;'";

const CHESTS: [(&str, &str, &str, [i32; 3]); 7] = [
    ("OC_Chest_Diego_Lock", "Diego's chest", DIEGO, [1000, 1000, 0]),
    ("OC_Chest_Attic_Lock", "The attic", "10244 A:B+;B:C-;D:E+", [1000, 1100, 400]),
    ("OC_Door_Cellar_Lock", "The cellar", "1052110 A:B+;B:C-;D:E+;G:F-", [3000, 1000, -400]),
    ("NC_Chest_Left_Lock", "The left one", "1066 A:B+;B:C-;C:D+", [50_000, 9000, 0]),
    ("NC_Chest_Right_Lock", "The right one", "1066 A:C+;B:D-;D:C+", [50_300, 9000, 0]),
    // A master is left with two plates that only move together.
    ("SC_Chest_Stuck_Lock", "The stuck one", "124 C:A+;A:C+;A:B+;B:A+", [-40_000, -9000, 0]),
    ("SC_Chest_Markup_Lock", MARKUP, "6520 A:B+;B:C+;C:D-", [-41_000, -9000, 0]),
];

pub(crate) fn lock(text: &str) -> Lock {
    text.parse().unwrap()
}

pub(crate) fn at(text: &str, skill: Skill) -> Lock {
    lock(text).without_first_links(skill.links_removed())
}

pub(crate) fn database() -> Database {
    let entry = |id: &str, name: &str, lock: &Lock| json!({ "id": id, "name": { "en": name }, "rules": lock.rules(), "pos": lock.pins() });
    let (mut entries, mut chests) = (Vec::new(), Vec::new());
    for (id, name, text, place) in CHESTS {
        let mut by_skill = json!({});
        for skill in Skill::ALL.into_iter().filter(|&skill| lock_solver::solve(&at(text, skill)).is_ok()) {
            let mut entry = entry(&format!("{id}-{skill}"), name, &at(text, skill));
            entry["inGame"] = json!({ "ids": [id], "skill": skill });
            by_skill[skill.name()] = Value::clone(&entry["id"]);
            entries.push(entry);
        }
        let kind = if id.contains("Door") { "door" } else { "chest" };
        chests.push(json!({ "id": id, "name": { "en": name }, "entries": by_skill, "kind": kind, "tier": 2, "at": place }));
    }
    entries.push(entry("<i>/..?#", "Found by a player", &lock("5511 A:B-")));
    let diego = json!({
        "name": { "en": "Diego's chest", "de": "Diegos Kiste" }, "hint": { "en": "By the gate" }, "tier": 5,
        "keys": ["key"], "loot": [{ "item": "ore", "count": 30 }], "img": ["https://pictures.example/1.png", "javascript:x"],
    });
    chests[0].as_object_mut().unwrap().extend(diego.as_object().unwrap().clone());
    let holder =
        json!({ "id": "IO_ATTIC", "kind": "chest", "chest": "OC_Chest_Attic_Lock", "at": [1000, 1100, 400] });
    let database = json!({
        "v": 1, "languages": ["pl"], "entries": entries, "chests": chests,
        "items": { "ore": { "name": { "en": "Ore" } }, "key": { "name": { "en": "Diego's key" }, "holders": [holder] } },
        "backdrop": { "corner": [60_000, 10_000], "cell": 2000, "rows": ["019", "", "5"] },
    });
    Database::parse(&database.to_string()).unwrap()
}
