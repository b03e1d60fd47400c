//! The items' values, types and carriers, and the landmarks, from a folder and from an address.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use journeys::site::{Reply, Site};
use journeys::{Root, data};
use serde_json::Value;

use super::{curated, table};

fn accept_and_check(root: &Root) {
    root.ok("review-db accept game");
    root.ok("build-db");
    let database = root.json("chests.json");
    let expected = table("expected/items.tsv");
    assert_eq!((expected.len(), database["items"].as_object().unwrap().len()), (237, 237));
    for row in expected {
        let item = &database["items"][&row[0]];
        assert_eq!(
            (item["type"].as_str(), item["value"].to_string()),
            (Some(&*row[1]), row[2].clone()),
            "{row:?}"
        );
        let holders = item["holders"].as_array().into_iter().flatten();
        let carriers: Vec<&Value> = holders.filter(|holder| holder["kind"] == "character").collect();
        let ids: BTreeSet<&str> = carriers.iter().map(|carrier| carrier["id"].as_str().unwrap()).collect();
        assert_eq!(ids, row[3].split(',').filter(|id| *id != "-").collect(), "{row:?}");
        assert!(
            carriers.iter().all(|it| it["at"].is_array() && !it["name"]["ru"].as_str().unwrap().is_ascii())
        );
    }

    let landmarks = database["landmarks"].as_array().unwrap();
    assert_eq!(landmarks.len(), chest_review::Glossary::built_in().landmark_spots().count());
    assert!(landmarks.len() >= 20 && landmarks.iter().all(|it| it["name"].as_object().unwrap().len() == 4));
}

#[test]
#[ignore = "needs the real data"]
fn every_item_has_its_value_type_and_carriers() {
    let root = curated();
    root.ok(&format!("sync-game --from '{}'", data("game/modkit"))).says("237 items with a value, 9 carried");
    accept_and_check(&root);
}

/// A file of the ModKit, or the index that a plain web server gives of a folder.
pub(super) fn served(path: &str) -> Reply {
    let found = Path::new(&data("game/modkit")).join(path.trim_start_matches('/'));
    if let Ok(entries) = fs::read_dir(&found) {
        let link = |entry: fs::DirEntry| format!(r#"<a href="{}/">"#, entry.file_name().display());
        return Reply::Page(entries.flatten().map(link).collect::<Vec<_>>().concat());
    }
    fs::read_to_string(found).map_or(Reply::Refusal(404, None), Reply::Page)
}

#[test]
#[ignore = "needs the real data"]
fn from_an_address_each_character_is_fetched_once_and_a_failure_stops_nothing_else() {
    let site = Site::start(|path, times| match path {
        _ if times == 0 && path.ends_with("Definition_OC_STT_Fisk_311.as") => Reply::Refusal(403, None),
        _ => served(path),
    });
    let (root, sync) = (curated(), format!("sync-game --from {}/", site.url));
    root.ok(&sync).says("237 items with a value, 0 carried").says("The characters were not read");
    root.ok(&sync).says("9 carried");
    root.ok(&sync).says("9 carried");

    let count = |part: &str| site.requests.lock().unwrap().iter().filter(|head| head.contains(part)).count();
    assert_eq!((count("/Config/ "), count("CharacterDefinition_")), (3, 13 + 1));
    accept_and_check(&root);
}
