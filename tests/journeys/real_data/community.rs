use std::collections::{BTreeSet, HashMap};

use journeys::{Root, Server, data};
use serde_json::Value;

use super::{curated, ini_alone, read};
use crate::history::lines_removed;
use crate::{DECISIONS, column, lock_of};

fn published() -> Vec<Value> {
    // One entry has a link twice, which the Node page itself refuses.
    let mut database: Value = read("community/chests.json").replace("C:D-,B+,D-", "C:D-,B+").parse().unwrap();
    let mut entries: Vec<Value> = serde_json::from_value(database["entries"].take()).unwrap();
    for entry in entries.iter_mut() {
        entry.as_object_mut().unwrap().shift_remove("cells");
    }
    entries
}

#[test]
#[ignore = "needs the real data"]
fn the_ini_and_the_decisions_give_the_published_database() {
    let root = curated();
    root.ok("build-db --strict")
        .says("391 entries")
        .says("3 dropped, 0 rejected, 0 unsolvable, 1 REVIEW-NEEDED (duplicate groups), 0 orphaned");
    let first = root.read("chests.json");
    assert_eq!(root.build(), published());
    assert_eq!(root.read("chests.json"), first);
}

#[test]
#[ignore = "needs the real data"]
fn a_bootstrap_gives_it_back_with_the_ini_or_without() {
    let root = ini_alone();
    root.ok("build-db")
        .says("505 entries")
        .says("3 rejected")
        .says("83 REVIEW-NEEDED")
        .says("line 688")
        .says("line 1000")
        .says("line 2056");
    for root in [root, curated(), Root::empty()] {
        root.ok(&format!("build-db --bootstrap '{}'", data("community/chests.json")));
        assert_eq!(root.build(), published());
    }
}

#[test]
#[ignore = "needs the real data"]
fn merging_all_duplicates_loses_no_tag_or_language_and_can_be_undone() {
    let facts = |entries: &[Value]| -> BTreeSet<(String, String)> {
        let of = |entry: &Value| {
            let tags =
                column(entry["tags"].as_array().unwrap(), "").into_iter().map(|tag| tag.to_lowercase());
            tags.chain(entry["name"].as_object().unwrap().keys().cloned())
                .map(|fact| (lock_of(entry), fact))
                .collect::<Vec<_>>()
        };
        entries.iter().flat_map(of).collect()
    };
    let root = ini_alone();
    let before = root.build();
    root.ok("review-db accept dedup").says("Accepted 83");
    assert_eq!((root.build().len(), facts(&root.build())), (390, facts(&before)));
    root.ok("review-db undo");
    assert_eq!(root.build(), before);
}

#[test]
#[ignore = "needs the real data"]
fn a_verdict_changes_only_its_own_lines_of_the_decisions() {
    let root = curated();
    let before = root.read(DECISIONS);
    Server::start(&root).decide("text", &[("verdict", "accept")]);
    let removed = lines_removed(&before, &root.read(DECISIONS));
    assert!(removed.len() <= 2 && removed[0].contains("Jess,"), "{removed:?}");
    root.ok("review-db undo");
    assert_eq!(root.read(DECISIONS), before);
}

#[test]
#[ignore = "needs the real data"]
fn the_text_checks_find_the_known_faults_with_either_glossary() {
    let root = curated();
    for _ in 0..2 {
        let notes = column(&root.queue("text"), "/note");
        let count = |words| notes.iter().filter(|note| note.contains(words)).count();
        assert_eq!(["only digits", "editor's note", "stray quotes"].map(count), [18, 3, 1]);
        root.write("db/glossary.json", read("community/gothic-glossary.json"));
    }
}

#[test]
#[ignore = "needs the real data"]
fn a_shuffled_round_trip_puts_every_name_on_the_right_entry() {
    let (root, mut rng) = (ini_alone(), fastrand::Rng::with_seed(5));
    let before = root.build();
    root.ok("translate-gaps --export");
    let langs = ["ru", "en", "de", "uk"];
    for lang in langs {
        let export = root.read(&format!("db/gaps/gaps-{lang}.txt"));
        let mut lines: Vec<String> = export.lines().map(|line| format!("{line} ~{lang}\n")).collect();
        rng.shuffle(&mut lines);
        root.write("out.txt", lines.concat());
        root.ok(&format!("translate-gaps --import {lang} out.txt"));
    }
    root.ok("translate-gaps --approve all");
    root.ok("translate-gaps --finalize").says("0 held back");
    for (old, new) in before.iter().zip(root.build()) {
        let own: HashMap<String, String> = serde_json::from_value(old["name"].clone()).unwrap();
        for lang in langs {
            let name = new["name"][lang].as_str().unwrap_or_else(|| panic!("{} lacks {lang}", new["id"]));
            let is_right = own.get(lang).map_or_else(
                || own.values().any(|source| name == format!("{source} ~{lang}")),
                |kept| kept == name,
            );
            assert!(is_right, "{}: {name}", new["id"]);
        }
    }
}
