use std::collections::{BTreeMap, BTreeSet};

use journeys::{Ran, Root, Server};
use lock_key::Lock;
use serde_json::{Value, json};

use super::{curated, sync_game, table};
use crate::{column, lock_of};

fn sorted(lock: &str) -> String {
    lock.parse::<Lock>().unwrap().to_string()
}

#[test]
#[ignore = "needs the real data"]
fn the_solver_gives_every_expected_optimum() {
    for (name, at) in [("expected/game.tsv", 2), ("expected/community.tsv", 1)] {
        let rows = table(name);
        let input: String = rows.iter().map(|row| format!("{}\n", row[at])).collect();
        let output = Ran::of(&mut Root::empty().command("lockpick solve --json -"), input.as_bytes()).stdout;
        let found: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
        for (pointer, offset) in [("/presses", 1), ("/steps", 2)] {
            assert_eq!(
                column(&found, pointer),
                rows.iter().map(|row| row[at + offset].replace('-', "null")).collect::<Vec<_>>()
            );
        }
    }
}

/// Each solvable configuration is there, rightly labelled. Gives the other entries.
fn assert_covers_the_game(root: &Root) -> Vec<Value> {
    let mut expected: BTreeMap<String, Value> = BTreeMap::new();
    for row in table("expected/game.tsv").iter().filter(|row| row[3] != "-") {
        let label = expected.entry(sorted(&row[2])).or_insert(json!({ "ids": [], "skill": row[1] }));
        label["ids"].as_array_mut().unwrap().push(json!(row[0]));
    }
    let (known, others): (Vec<Value>, _) =
        root.build().into_iter().partition(|entry| entry["inGame"].is_object());
    let label = |entry: &Value| {
        let mut label = entry["inGame"].clone();
        label["ids"].as_array_mut().unwrap().sort_by_key(Value::to_string);
        (lock_of(entry), label)
    };
    for label in expected.values_mut() {
        label["ids"].as_array_mut().unwrap().sort_by_key(Value::to_string);
    }
    assert_eq!((expected.len(), known.iter().map(label).collect()), (1031, expected));
    crate::artefacts::schema().validate(&root.json("chests.json")).unwrap();
    others
}

#[test]
#[ignore = "needs the real data"]
fn the_community_s_database_becomes_every_lock_at_every_skill() {
    let root = curated();
    sync_game(&root)
        .says("Read 346 locks")
        .says("TST_Chest_Forge_01_Lock has no solution")
        .says("346 game, 31 fix, 1 unknown");
    let queue = root.queue("");
    for row in table("expected/community.tsv").iter().filter(|row| row[4] != "same") {
        let key = row[1].parse::<Lock>().unwrap().key().to_string();
        let item = queue
            .iter()
            .find(|item| {
                item["key"] == key && item["kind"] == if row[4] == "unknown" { "unknown" } else { "fix" }
            })
            .unwrap();
        let cause = format!("{}, {} ({}", row[5], row[6], row[4]);
        assert!(
            row[4] == "unknown" || item["note"].as_str().unwrap().contains(&cause),
            "{cause}: {}",
            item["note"]
        );
    }
    for kind in ["game", "fix", "dedup"] {
        root.ok(&format!("review-db accept {kind}"));
    }
    assert_eq!((assert_covers_the_game(&root).len(), root.build().len()), (1, 1032));
    for lang in ["ru", "en", "de", "uk"] {
        assert!(column(&root.build(), &format!("/name/{lang}")).iter().all(|name| !name.is_empty()));
    }
    sync_game(&root).says("0 game, 0 fix, 1 unknown");

    let server = Server::start(&root);
    for (skill, presses) in [("untrained", "40 presses"), ("trained", "19 presses"), ("master", "15 presses")]
    {
        let typed =
            json!({ "lock": { "holes": 7, "pins": [1, 0, 5, 4, 3, 6], "links": [] }, "skill": skill });
        let solved =
            server.ask("solve", json!({ "lock": server.ask("describe", typed)["matches"][0]["lock"] }));
        assert!(solved["headline"].as_str().unwrap().starts_with(presses));
    }
    for query in ["diego", "диего", "deigo"] {
        assert!(
            server.get(&format!("/locks?q={query}")).texts(".chests .digits")[..3]
                .contains(&"216547".to_owned())
        );
    }
    let unlinked = root.build().into_iter().find(|entry| entry["rules"] == "").unwrap();
    server.get(&format!("/lock?id={}", unlinked["id"].as_str().unwrap())).has_status(200).shows("Master");
    root.ok("verify-db").says("1032 of 1032");
}

#[test]
#[ignore = "needs the real data"]
fn the_starter_has_no_wrong_lock_and_three_commands_complete_it() {
    let root = Root::starter();
    sync_game(&root).says("319 game, 0 fix, 0 unknown");
    root.ok("review-db accept game");
    assert!(assert_covers_the_game(&root).is_empty());
}

#[test]
#[ignore = "needs the real data"]
fn one_command_makes_every_chest_of_the_game_with_its_facts_and_one_name() {
    let root = curated();
    root.ok(&format!("review-db setup --from '{}'", journeys::data("game/modkit")))
        .says("346 chests")
        .says("1 unknown");
    assert_eq!(assert_covers_the_game(&root).len(), 1);
    let database = root.json("chests.json");
    let (chests, entries) = (database["chests"].as_array().unwrap(), database["entries"].as_array().unwrap());
    let rows = table("expected/chests.tsv");
    assert_eq!((chests.len(), rows.len()), (346, 346));
    for row in rows {
        let chest = chests.iter().find(|chest| chest["id"] == row[0]).unwrap();
        let list = |field: &str, each: fn(&Value) -> String| {
            chest[field]
                .as_array()
                .map_or("-".to_owned(), |all| all.iter().map(each).collect::<Vec<_>>().join(","))
        };
        let loot = |loot: &Value| format!("{}*{}", loot["item"].as_str().unwrap(), loot["count"]);
        let found = [
            chest["kind"].as_str().unwrap().to_owned(),
            chest["tier"].to_string().replace("null", "-"),
            list("keys", |key| key.as_str().unwrap().to_owned()),
            list("loot", loot),
            list("at", Value::to_string),
        ];
        let expected = [&row[1], &row[3], &row[4], &row[5], &row[6..].join(",").replace("-,-,-", "-")];
        assert_eq!(
            found.map(|text| text.to_lowercase()),
            expected.map(|text| text.to_lowercase()),
            "{}",
            row[0]
        );
        for (skill, id) in chest["entries"].as_object().unwrap() {
            let name =
                entries.iter().find(|entry| entry["id"] == *id).unwrap()["name"]["en"].as_str().unwrap();
            let unmarked =
                if skill == "untrained" { Some(name) } else { name.strip_suffix(&format!(" ({skill})")) };
            assert!(
                unmarked.unwrap().split(" / ").any(|part| chest["name"]["en"] == part)
                    || chest["name"]["en"] == unmarked.unwrap(),
                "{name}"
            );
        }
    }
    for lang in ["ru", "en", "de", "uk"] {
        let names: BTreeSet<String> = column(chests, &format!("/name/{lang}")).into_iter().collect();
        assert!(names.len() == 346 && names.iter().all(|name| name.contains(char::is_alphabetic)), "{lang}");
    }

    std::fs::remove_dir_all(root.path().join("db/sources")).unwrap();
    root.run("build-db --check --strict").exits(1).says("is up to date").says("NOT-IN-GAME");
    root.ok("review-db accept unknown");
    root.ok("build-db --check --strict");
    root.ok("build-db --export untrained node.json").says("345 entries");

    let fresh = Root::empty();
    fresh.write("old.json", root.read("chests.json"));
    fresh.ok("build-db --bootstrap old.json");
    for field in ["entries", "items", "backdrop"] {
        assert!(fresh.json("chests.json")[field] == database[field], "{field}");
    }
    assert_eq!(
        column(fresh.json("chests.json")["chests"].as_array().unwrap(), "/name"),
        column(chests, "/name")
    );
}
