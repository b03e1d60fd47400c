//! The four files of the ModKit, against the table of chests.

use std::collections::HashSet;

use chest_review::Glossary;
use chest_text::Language;
use journeys::site::{Reply, Site};
use journeys::{Root, data};
use serde_json::{Value, json};

use super::items::served;
use super::table;

const WORLD: &str = "db/sources/world.json";
const COUNTS: &str = "293 chests, 39 doors and 14 unused; 329 with a position, 40 with a key; 237 items";

fn synced() -> Root {
    let root = Root::starter();
    root.ok(&format!("sync-game --from '{}'", data("game/modkit"))).says(COUNTS).says("does not define");
    root
}

fn expected_facts(row: &[String]) -> Value {
    let list =
        |cell: &str| cell.split(',').filter(|part| *part != "-").map(str::to_owned).collect::<Vec<_>>();
    let number = |cell: &str| cell.parse::<i64>().ok();
    let loot = |part: &String| {
        part.split_once('*').map(|(item, count)| json!({ "item": item, "count": number(count) }))
    };
    let mut facts = json!({
        "kind": row[1],
        "tier": number(&row[3]),
        "keys": list(&row[4]),
        "loot": list(&row[5]).iter().map(loot).collect::<Vec<_>>(),
        "at": row[6..9].iter().filter_map(|cell| number(cell)).collect::<Vec<_>>(),
    });
    facts.as_object_mut().unwrap().retain(|_, value| !value.is_null() && *value != json!([]));
    facts
}

#[test]
#[ignore = "needs the real data"]
fn the_snapshot_agrees_with_the_table_from_a_folder_and_from_an_address() {
    let (root, rows) = (synced(), table("expected/chests.tsv"));
    let world = root.json(WORLD);
    assert_eq!((world["facts"].as_object().unwrap().len(), rows.len()), (346, 346));
    for row in &rows {
        let mut facts = world["facts"][&row[0]].clone();
        let object = facts.as_object_mut().unwrap().shift_remove("object").unwrap_or("-".into());
        assert!(object.as_str().unwrap().eq_ignore_ascii_case(&row[2]), "{}: {object}", row[0]);
        assert_eq!(facts, expected_facts(row), "{}", row[0]);
    }
    let lies_somewhere = |key: &str| {
        let mut holders = world["items"][key]["holders"].as_array().into_iter().flatten();
        holders.any(|holder| holder["kind"] != "character")
    };
    assert_eq!(rows.iter().filter(|row| row[4].split(',').any(lies_somewhere)).count(), 16);
    assert!(world["backdrop"].to_string().len() < 20_000 && world["backdrop"]["cell"].as_u64() < Some(1200));

    // The real file of spots is indented, and larger than a page may be.
    let site = Site::start(|path, _| match served(path.trim_start_matches("/modkit")) {
        Reply::Page(text) if path.ends_with(".json") => {
            Reply::Page(text.replace("},", &format!("}},{:500}", "")))
        }
        reply => reply,
    });
    std::fs::remove_file(root.path().join(WORLD)).unwrap();
    root.ok(&format!("sync-game --from {}/modkit", site.url));
    let mut downloaded = root.json(WORLD);
    downloaded["taken"] = world["taken"].clone();
    assert_eq!(downloaded, world);
}

#[test]
#[ignore = "needs the real data"]
fn every_chest_and_item_has_a_name_of_its_own_in_every_language() {
    let (world, glossary) = (synced().json(WORLD), Glossary::built_in());
    let ids = |section: &str| world[section].as_object().unwrap().keys();
    for language in Language::all_with(["pl".parse().unwrap()]) {
        let chests: HashSet<String> =
            ids("facts").map(|id| glossary.compose_name(id, &[language])[language.code()].clone()).collect();
        let items: HashSet<String> = ids("items").map(|id| glossary.item_name(id, language)).collect();
        assert_eq!((chests.len(), items.len()), (346, 237), "{language}");
        // A word that the glossary lacks would stay in Latin letters.
        let is_raw = |name: &&String| name.contains(|c: char| c.is_ascii_lowercase());
        let raw: Vec<&String> = chests.iter().chain(&items).filter(is_raw).collect();
        assert!(raw.is_empty() || !["ru", "uk"].contains(&language.code()), "{raw:?}");
    }
}

#[test]
#[ignore = "needs the real data"]
fn the_whole_game_builds_in_polish_and_a_chest_s_translation_reaches_its_entries() {
    let root = Root::starter();
    root.ok(&format!("review-db setup --from '{}'", data("game/modkit")));
    root.ok("translate-gaps --add-language pl");
    root.ok("review-db accept game");
    let names = crate::column(&root.build(), "/name/pl");
    assert_eq!(names.iter().filter(|name| !name.is_empty()).count(), 1031);
    assert_eq!(root.json("chests.json")["items"]["ItMi_Orenugget"]["name"]["pl"], "Bryłka rudy");

    root.ok("translate-gaps --export --format po");
    let po = root.read("db/gaps/gaps-pl.po");
    let at = po.find("name of OC_Chest_Diego_Lock\"").unwrap();
    let translated = po[at..].replacen("msgstr \"\"", "msgstr \"Stary Obóz, skrzynia Diega\"", 1);
    root.write("db/gaps/gaps-pl.po", format!("{}{translated}", &po[..at]));
    root.ok("translate-gaps --import pl");
    root.ok("translate-gaps --finalize").says("0 held back");
    let names = crate::column(&root.build(), "/name/pl");
    assert_eq!(names.iter().filter(|name| name.starts_with("Stary Obóz, skrzynia Diega")).count(), 3);
}
