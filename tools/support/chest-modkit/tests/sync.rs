//! A miniature ModKit, synced into an empty database.
#![cfg(test)]

use std::fs;
use std::path::PathBuf;

use chest_modkit::{Remark, SyncError, Synced, sync};
use chest_store::{Paths, Store};
use serde_json::{Value, json};

const CHESTS: &str = r#"UCLASS()
class UIO_OC_CHEST_MILL: UIoChestDefault
{
    default AddToInventory(UItFo_Cheese::StaticClass(), 2);
    default AddToInventory(UItKe_Barn::StaticClass(),1);
    default AddToInventory(UITFO_CHEESE::StaticClass(), 3);
    default m_UniqueName = n"IO_OC_CHEST_MILL";
    default m_Lock = n"oc_chest_mill_lock";
    default m_LockDifficulty = 4;
    default m_LockSound = n"Blueprint'//Game/{a};/*b'";
}
class UIO_OC_CORPSE_MILLER: UIoLootDefault
{
    default AddToInventory(UItKe_Barn::StaticClass(), 1);
    default AddToInventory(UItFo_Apple::StaticClass(), 1);
    default m_LockDifficulty = 0;
}
"#;
const DOORS: &str = r#"//////*OC*//////
enum EWinch { Up, Down };
class UWinch: UOther { void Turn() { if (true) { Go(); } } }
UCLASS()
class UOC_Barn_Door: UDefaultInteractive
{
	//default m_Lock = n"OC_Spare_Lock";
	default m_Lock = n"OC_Barn_Door_Lock";
	default m_Keys.Add(n"Permalocked");
	default m_Keys.Add(n"itke_barn");
};
class ULost: UDefaultInteractive { default m_Lock = n"Nowhere_Lock"; };
"#;
const SPOTS: &str = r#"{"interactionSpots": [
  {"name": "io_oc_chest_mill", "location": {"x": 100.4, "y": -200.6, "z": 3e2}, "more": []},
  {"name": "IO_OC_CORPSE_MILLER", "location": {"x": 0, "y": 0, "z": 0}}, {"name": "Unplaced"}]}"#;

fn lock(id: &str) -> String {
    let calls = "default AddPiece(0, 1); default AddPiece(1, -1); default AddConnection(0, 1, -1);";
    format!("class U{id}: UGothicLockConfig {{ {calls} }}\n")
}

struct Kit(tempfile::TempDir);

impl Kit {
    fn new() -> Self {
        let kit = Self(tempfile::tempdir().unwrap());
        let locks = ["OC_Chest_Mill_Lock", "OC_Barn_Door_Lock", "OC_Spare_Lock"].map(lock).concat();
        kit.write("db/chests.ini", "[a]\nname=A\nrules=A:B+\nstart_pos=12\n");
        kit.write("kit/LockPickGeneric.as", &format!("{locks}class UHelper: UObject {{ default m_A = 1; }}"));
        kit.write("kit/ChestsLibrary.as", CHESTS);
        kit.write("kit/TriggerSpaces.as", DOORS);
        kit.write("kit/InteractionSpots.json", SPOTS);
        kit
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        chest_store::files::write(&self.path(name), text).unwrap();
    }

    fn sync(&self, from: &str, names: Option<&str>, force: bool) -> Result<Synced, SyncError> {
        let (store, names) = (Store::new(Paths::at(self.0.path())), names.map(|name| self.path(name)));
        sync(&store, self.path(from).to_str().unwrap(), names.as_deref(), force)
    }

    fn saved(&self) -> [Value; 2] {
        let read = |name| fs::read_to_string(self.path(&format!("db/sources/{name}.json"))).unwrap();
        ["game", "world"].map(|name| read(name).parse().unwrap())
    }

    fn refuses(&self, file: &str, text: &str, message: &str) {
        let (before, whole) = (self.saved(), fs::read_to_string(self.path(file)).unwrap());
        self.write(file, text);
        let error = self.sync("kit", None, false).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        assert_eq!(self.saved(), before);
        self.write(file, &whole);
    }
}

fn synced() -> Kit {
    let kit = Kit::new();
    kit.sync("kit", None, false).unwrap();
    kit
}

#[test]
fn joins_the_four_files_whatever_the_letter_case() {
    let kit = Kit::new();
    let oddities = kit.sync("kit", None, false).unwrap().oddities;
    assert!(matches!(&oddities[..], [only] if only.to_string().contains("Lost names the lock Nowhere_Lock")));
    let [_, world] = kit.saved();
    let loot = json!([{ "item": "ItFo_Cheese", "count": 5 }, { "item": "ItKe_Barn", "count": 1 }]);
    let facts = json!({
        "OC_Chest_Mill_Lock": { "kind": "chest", "tier": 4, "loot": loot, "at": [100, -201, 300], "object": "IO_OC_CHEST_MILL" },
        "OC_Barn_Door_Lock": { "kind": "door", "keys": ["ItKe_Barn"], "object": "OC_Barn_Door" },
        "OC_Spare_Lock": { "kind": "unused" },
    });
    let holders = json!([
        { "id": "IO_OC_CHEST_MILL", "kind": "chest", "chest": "OC_Chest_Mill_Lock", "at": [100, -201, 300] },
        { "id": "IO_OC_CORPSE_MILLER", "kind": "corpse", "at": [0, 0, 0] },
    ]);
    assert_eq!(world["facts"], facts);
    assert_eq!(
        world["items"],
        json!({ "ItFo_Cheese": { "name": {} }, "ItKe_Barn": { "name": {}, "holders": holders } })
    );
    assert_eq!(world["backdrop"]["rows"], json!(["01", "", "1"]));
}

#[test]
fn the_lock_script_alone_leaves_the_facts() {
    let kit = synced();
    let before = kit.saved();
    assert!(kit.sync("kit/LockPickGeneric.as", None, false).unwrap().world.is_none());
    assert_eq!(kit.saved(), before);
    fs::remove_file(kit.path("kit/TriggerSpaces.as")).unwrap();
    let error = kit.sync("kit", None, true).unwrap_err().to_string();
    assert!(error.contains("there is no Script/InteractiveObjects/TriggerSpaces.as"), "{error}");
}

#[test]
fn exact_names_stay_until_others_are_given() {
    let kit = synced();
    let cheese = || kit.saved()[1]["items"]["ItFo_Cheese"]["name"].clone();
    kit.write("a.json", r#"{"v": 2, "itfo_cheese": {"en": " Old\nGouda", "de": null, "id": "x", "n": 1}, "other": {"en": "Y"}}"#);
    kit.write("b.json", r#"{"ITFO_CHEESE": {"UA": "Бринза"}}"#);
    kit.write("c.json", r#"{"cheese": "Cheese"}"#);
    kit.sync("kit", Some("a.json"), false).unwrap();
    kit.sync("kit", None, false).unwrap();
    assert!(matches!(kit.sync("kit", Some("c.json"), false), Err(SyncError::NoNames(_))));
    kit.write("c.json", &json!({ "itfo_cheese": { "en": "x".repeat(1001) } }).to_string());
    assert!(matches!(kit.sync("kit", Some("c.json"), false), Err(SyncError::BadText(..))));
    assert_eq!(cheese(), json!({ "en": "Old Gouda" }));
    kit.sync("kit/LockPickGeneric.as", Some("b.json"), false).unwrap();
    assert_eq!(cheese(), json!({ "uk": "Бринза" }));
}

#[test]
fn a_line_on_a_lock_a_key_or_an_item_must_be_understood() {
    let kit = synced();
    for (old, new, message) in [
        ("(), 2)", "(), Random(2))", "ChestsLibrary.as: line 4: `default AddToInventory("),
        (
            "(), 2)",
            "(), -2)",
            "line 4: `default AddToInventory(UItFo_Cheese::StaticClass(), -2);` has a number out",
        ),
        ("n\"oc_chest_mill_lock\"", "Pick()", "line 8: `default m_Lock = Pick();` is not understood"),
        ("= 4", "= 8", "line 9: `default m_LockDifficulty = 8;` has a number out of range"),
        ("class UIO_OC_CHEST", "clas UIO_OC_CHEST", "line 4: `default AddToInventory("),
        ("0;\n}", "0;", "line 12: IO_OC_CORPSE_MILLER is never closed"),
    ] {
        kit.refuses("kit/ChestsLibrary.as", &CHESTS.replace(old, new), message);
    }
    kit.refuses(
        "kit/TriggerSpaces.as",
        &DOORS.replace("Add(n\"itke", "Remove(n\"itke"),
        "TriggerSpaces.as: line 10",
    );
    kit.refuses("kit/TriggerSpaces.as", "<title>Just a moment...</title>", "nothing in the file has a lock");
    kit.refuses("kit/InteractionSpots.json", &SPOTS[..90], "InteractionSpots.json");
    kit.refuses("kit/InteractionSpots.json", r#"{"interactionSpots": []}"#, "has no positions");
    let long = lock(&"A".repeat(201));
    kit.refuses("kit/LockPickGeneric.as", &long, "id: it is over the limit of 200 characters");
    for (old, new, message) in [
        ("(1, -1);", "(1, -4);", "line 1: `default AddPiece(1, -4);` has a number out of range"),
        ("AddPiece(1, -1)", "AddSpring(1)", "line 1: `default AddSpring(1);` is not understood"),
        ("AddPiece(1, -1)", "AddPiece(0, -1)", "line 1: `default AddPiece(0, -1);` repeats"),
        ("(0, 1, -1)", "(0, 7, -1)", "only 2 plates"),
        ("}", "", "never closed"),
    ] {
        kit.refuses("kit/LockPickGeneric.as", &lock("A").replace(old, new), message);
    }
    let derived = lock("A").replace("UGothicLockConfig", "UOC_Spare_Lock");
    kit.refuses("kit/LockPickGeneric.as", &derived, "line 1: `default AddPiece(0, 1);` is not understood");
}

#[test]
fn a_file_that_is_cut_between_two_classes_needs_force() {
    let kit = synced();
    kit.refuses("kit/TriggerSpaces.as", &DOORS[DOORS.find("class ULost").unwrap()..], "1 of the 1 doors");
    kit.refuses("kit/InteractionSpots.json", &SPOTS.replace("chest_mill", "x"), "1 of the 1 positions");
    kit.refuses("kit/LockPickGeneric.as", &lock("OC_Chest_Mill_Lock"), "2 of the 3 locks");
    kit.write("kit/LockPickGeneric.as", &lock("OC_Chest_Mill_Lock"));
    assert_eq!(kit.sync("kit", None, true).unwrap().game.locks.len(), 1);
}

const ITEMS: &str = r#"/* A lone ' in a banner */
class UFood: UItemDefinition { default SetItemType(GameplayTag::Item_Food); default m_Value = 1; }
class UItFo_CHEESE : UFood
{
    //default SetItemType(GameplayTag::Item_Junk);
    #ifdef WITH_STORY
    default m_Value = 12;;
    #endif /* WITH_STORY */
    default AddItemSpec(GameplayTag::Item_Property_Unique);
}
class UItKe_Barn: UItKe_Barn { default SetItemType(GameplayTag::Item_Key); }
"#;

fn character(item: &str) -> String {
    format!(
        "class UHuman: UOther {{ default AddToInventory(U{item}::StaticClass(), 1, EInventoryTypes::Pouch); }}"
    )
}

/// With items, a miller who has the key and a routine, a farmer who has it and only a bed, and nine cheese eaters.
fn detailed() -> Kit {
    let kit = Kit::new();
    kit.write("kit/FoodGeneric.as", ITEMS);
    kit.write("kit/people/CharacterDefinition_OC_VLK_Miller_1.as", &character("itke_barn"));
    kit.write("kit/people/CharacterDefinition_OC_VLK_Farmer_2.as", &character("ItKe_Barn"));
    for number in 0..9 {
        kit.write(
            &format!("kit/people/CharacterDefinition_OC_VLK_Eater_{number}.as"),
            &character("ItFo_Cheese"),
        );
    }
    let routine = r#"class UDailyRoutine_Later: UState { default Schedule(12, 0, UGuard(), n"Unplaced"); }
        class UDailyRoutine_Miller_Start: UState {
            default Schedule(1, 0, USleep(), Location::Bed, WaypointRadius = 500);
            default Schedule(9, 30, UGuard(), n"WP_OC_MainGate",1000);
            default Schedule(13, 0, UEat(), n"IO_OC_CHEST_MILL");
        }"#;
    kit.write("kit/people/DailyRoutine_OC_VLK_Miller_1.as", routine);
    let spot = |name: &str, x| json!({ "name": name, "location": { "x": x, "y": 0, "z": 0 } });
    let more =
        format!("{}, {}, {{\"name\": \"Unplaced\"}}", spot("wp_oc_maingate", 7), spot("IO_OC_BED_FARMER", 8));
    kit.write("kit/InteractionSpots.json", &SPOTS.replace(r#"{"name": "Unplaced"}"#, &more));
    kit
}

#[test]
fn reads_values_inherited_types_carriers_and_landmarks() {
    let kit = detailed();
    kit.sync("kit", None, false).unwrap();
    let [_, world] = kit.saved();
    assert_eq!(world["items"]["ItFo_Cheese"], json!({ "name": {}, "value": 12, "type": "Item_Food" }));
    let key = &world["items"]["ItKe_Barn"];
    assert_eq!((&key["type"], &key["value"]), (&json!("Item_Key"), &Value::Null));
    let carriers = json!([
        { "id": "OC_VLK_Farmer_2", "kind": "character", "at": [8, 0, 0] },
        { "id": "OC_VLK_Miller_1", "kind": "character", "at": [7, 0, 0] },
    ]);
    assert_eq!(json!(key["holders"].as_array().unwrap()[2..]), carriers);
    assert_eq!(world["landmarks"], json!([{ "id": "WP_OC_MainGate", "name": {}, "at": [7, 0, 0] }]));

    kit.refuses("kit/FoodGeneric.as", &ITEMS.replace("= 12", "= Price()"), "line 7");
}

#[test]
fn details_that_cannot_be_had_stay_as_they_were_and_the_sync_says_so() {
    let kit = detailed();
    kit.sync("kit", None, false).unwrap();
    let before = kit.saved();
    let remarks = || {
        let remarks = kit.sync("kit", None, false).unwrap().remarks;
        assert_eq!(kit.saved(), before);
        remarks.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    };

    kit.write("kit/people/CharacterDefinition_OC_VLK_Farmer_2.as", "class UHuman: UOther { default Add");
    assert!(remarks().contains("OC_VLK_Farmer_2 is damaged"));
    fs::remove_dir_all(kit.path("kit/people")).unwrap();
    fs::remove_file(kit.path("kit/FoodGeneric.as")).unwrap();
    let said = remarks();
    assert!(said.contains("no item files") && said.contains("characters were not read"), "{said}");
}

#[test]
fn says_when_random_locks_are_switched_on() {
    let kit = Kit::new();
    for (body, expected) in [
        ("bool bRandomLocksEnabled = false; // bRandomLocksEnabled = true;", None),
        ("UPROPERTY()\n\tbool bRandomLocksEnabled = true;", Some(Remark::RandomLocksOn)),
        ("bool bRandomLocksEnabled = false; default bRandomLocksEnabled=true;", Some(Remark::RandomLocksOn)),
        ("bool bShuffled = true;", Some(Remark::RandomLocksUnclear)),
    ] {
        let script = format!("struct FEntry {{ int Tier; }}\nclass URandom : USubsystem\n{{\n{body}\n}}");
        kit.write("kit/RandomLockPools.as", &script);
        let mut remarks = kit.sync("kit", None, false).unwrap().remarks;
        remarks.retain(|remark| matches!(remark, Remark::RandomLocksOn | Remark::RandomLocksUnclear));
        assert_eq!(remarks.pop(), expected, "{body}");
    }
}
