//! What is committed is what the code gives.

use journeys::{Root, workspace};
use serde_json::{Value, json};

use crate::column;

fn committed(name: &str) -> String {
    std::fs::read_to_string(workspace().join(name)).unwrap()
}

#[test]
fn the_committed_database_is_what_its_sources_give() {
    Root::empty().ok(&format!("build-db --check --root '{}'", workspace().display()));
}

#[test]
fn the_starter_has_every_skill_and_leaves_work_to_do() {
    let root = Root::starter();
    let entries = root.build();
    for skill in ["untrained", "trained", "master"] {
        assert!(column(&entries, "/inGame/skill").iter().filter(|found| *found == skill).count() >= 26);
    }
    assert!(entries.iter().all(|entry| entry["inGame"].is_object()));
    assert_eq!(column(&root.queue(""), "/kind"), ["dedup"; 3]);
    root.ok("build-db --strict");
    root.run("build-db --init").exits(2).says("replaces nothing");
}

#[test]
fn files_of_format_1_with_every_section_open_whole_and_undo_to_the_start() {
    let root = Root::empty();
    for name in ["db/chests.ini", "db/db-decisions.json", "chests.json"] {
        root.write(name, committed(&format!("tests/fixtures/format-1/{name}")));
    }
    let old: Vec<Value> = serde_json::from_value(root.json("chests.json")["entries"].take()).unwrap();
    let new = root.build();
    for field in ["/id", "/pos", "/rules", "/tags", "/desc", "/inGame"] {
        assert_eq!(column(&new, field), column(&old, field));
    }
    // Only the names of a game lock differ: its chest now gives them.
    assert!(old.iter().zip(&new).all(|(old, new)| old == new || old["inGame"].is_object()));
    assert_eq!(new[1]["name"]["de"], "Brunnen (geübt)");
    assert_eq!(root.queue(""), [] as [Value; 0]);
    root.ok("translate-gaps --check").says("1 ready");
    for _ in root.decisions()["history"].as_array().unwrap() {
        root.ok("review-db undo");
    }
    root.ok("build-db");
    let mut decisions = root.decisions();
    decisions.as_object_mut().unwrap().shift_remove("withdrawn");
    assert_eq!(
        decisions,
        json!({ "v": 1, "drops": [], "overrides": [], "additions": [], "translations": {} })
    );
}

pub fn schema() -> jsonschema::Validator {
    let schema: Value = serde_json::from_str(&committed("chests.schema.json")).unwrap();
    jsonschema::options().should_validate_formats(true).build(&schema).unwrap()
}

#[test]
fn the_schema_takes_the_real_output_and_names_all_its_fields() {
    let root = Root::starter();
    root.ok("sync-uml --cache");
    root.ok("review-db accept enrich");
    let entries = root.build();
    schema().validate(&root.json("chests.json")).unwrap();

    let text: Value = serde_json::from_str(&committed("chests.schema.json")).unwrap();
    let named: Vec<&String> = text["$defs"]["entry"]["properties"].as_object().unwrap().keys().collect();
    assert_eq!(entries[0].as_object().unwrap().keys().collect::<Vec<_>>(), named);
    for (field, wrong) in
        [("pos", json!([1, 7])), ("rules", json!("A:B")), ("inGame", json!({ "ids": [], "skill": "x" }))]
    {
        let mut database = root.json("chests.json");
        database["entries"][0][field] = wrong;
        assert!(!schema().is_valid(&database), "{field}");
    }
}

#[test]
fn imports_point_down() {
    let layers: &[&[&str]] = &[
        &["lock-key", "chest-text", "lock-vision"],
        &["lock-solver"],
        &["chest-model"],
        &["game-model"],
        &["chest-ini", "player"],
        &["chest-db", "player-wasm", "vision-wasm"],
        &["chest-review"],
        &["chest-store"],
        &["chest-cli", "chest-fetch"],
        &["chest-modkit"],
        &[
            "build-db",
            "build-site",
            "verify-db",
            "sync-uml",
            "sync-game",
            "translate-gaps",
            "lockpick",
            "review-db",
        ],
    ];
    let layer =
        |package: &Value| layers.iter().position(|layer| layer.contains(&package["name"].as_str().unwrap()));
    let mut cargo = std::process::Command::new(env!("CARGO"));
    let output = cargo
        .args(["metadata", "--no-deps", "--format-version=1"])
        .current_dir(workspace())
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    for package in
        metadata["packages"].as_array().unwrap().iter().filter(|package| package["publish"].is_null())
    {
        for dependency in package["dependencies"].as_array().unwrap() {
            assert!(layer(dependency) < layer(package), "{} imports {}", package["name"], dependency["name"]);
        }
    }
}
