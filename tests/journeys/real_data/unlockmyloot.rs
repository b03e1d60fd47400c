use std::collections::BTreeMap;

use journeys::data;
use lock_key::{Lock, Notation};

use super::{curated, sync_game};
use crate::column;

const COUNTS: &str = "45 locks: 43 match, 2 conflict, 0 new";

fn pages() -> BTreeMap<String, String> {
    let folder = data("unlockmyloot");
    let files = walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.path().is_file());
    let name =
        |path: &std::path::Path| path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (name(file.path()), std::fs::read_to_string(file.path()).unwrap())).collect()
}

#[test]
#[ignore = "needs the real data"]
fn the_catalogue_gives_its_expected_counts_from_a_folder_and_from_a_flaky_site() {
    let root = curated();
    root.ok(&format!("sync-uml --cache '{}'", data("unlockmyloot")))
        .says(COUNTS)
        .says("11 enrich, 2 conflict, 0 add");
    let snapshot = root.json("db/sources/unlockmyloot.json");
    let boilerplate = regex::Regex::new(
        r"(?i)stats|параметры|\d (plates|moves|links|плит|ход|связ)|without breaking|без сломанных|&\w+;",
    )
    .unwrap();
    assert!(
        column(snapshot["locks"].as_array().unwrap(), "/desc").iter().all(|text| !boilerplate.is_match(text))
    );

    let site = crate::sync_uml::flaky(pages(), 10);
    root.ok(&format!("sync-uml --base-url {}", site.url)).says(COUNTS);
    assert_eq!(
        root.read("db/sources/unlockmyloot.json")
            .replace(&site.url, "https://unlockmyloot.com")
            .parse::<serde_json::Value>()
            .unwrap(),
        snapshot
    );

    sync_game(&root);
    let conflicts = root.queue("conflict");
    let side = |name: &str| {
        conflicts.iter().find(|item| item["proposed"].to_string().contains(name)).unwrap()["note"].to_string()
    };
    assert!(side("Kalom").contains("agrees with us") && side("Alberto").contains("agrees with them"));
}

#[test]
#[ignore = "needs the real data"]
fn all_45_codes_go_through_every_notation_and_back() {
    let (pattern, text) =
        (regex::Regex::new(r"[?&]lock=([\w-]+)").unwrap(), pages().into_values().collect::<String>());
    let locks: BTreeMap<_, Lock> = pattern
        .captures_iter(&text)
        .map(|found| found[1].parse::<Lock>().unwrap())
        .map(|lock| (lock.key().clone(), lock))
        .collect();
    assert_eq!(locks.len(), 45);
    for (key, lock) in locks {
        let converted = Notation::ALL
            .into_iter()
            .fold(lock, |lock, notation| notation.write(&lock).unwrap().parse().unwrap());
        assert_eq!(*converted.key(), key);
    }
}
