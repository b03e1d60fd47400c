//! A game patch, through the commands and the pages. What it does to each chest is tested in `chest-review`.

use std::collections::BTreeMap;

use journeys::{Kit, Root, Server, record, workspace};
use serde_json::{Value, json};

use crate::{DECISIONS, INI, column};

const SETUP: &str = "review-db setup --from kit";
const MILLER: &str = "OC_Chest_Miller_Lock";
const SMITH: &str = "OC_Chest_Smith_Lock";
const NEW_LOCK: &str = "0605 A:B+;C:D-;B:D+";
/// As the fixture of the format has them, which has lost the cooper.
const OWNERS: [(&str, &str); 6] = [
    ("Miller", "01256 C:D-;A:B+;D:E+"),
    ("Smith", "654 B:A-;A:C+"),
    ("Baker", "1111 A:B+;B:C+;C:D-"),
    ("Brewer", "1111 A:B+;B:C+;C:D-"),
    ("Tanner", "222 A:B-;A:C+"),
    ("Cooper", "50505 A:E+;B:A-;C:D+"),
];

/// The texts of each chest of `chests.json` that has a position, by that.
pub fn texts_by_place(root: &Root) -> BTreeMap<String, Value> {
    let mut texts = BTreeMap::new();
    for chest in
        root.json("chests.json")["chests"].as_array().unwrap().iter().filter(|it| it["at"].is_array())
    {
        let own = ["name", "desc", "tags", "img", "aliases", "region"].map(|field| chest[field].clone());
        assert!(texts.insert(chest["at"].to_string(), json!(own)).is_none());
    }
    texts
}

pub fn chest(root: &Root, id: &str) -> Value {
    root.json("chests.json")["chests"]
        .as_array()
        .unwrap()
        .iter()
        .find(|chest| chest["id"] == id)
        .unwrap()
        .clone()
}

fn village() -> Root {
    let own = |(owner, lock): (&str, &str)| {
        record(owner, &format!("EN: Behind the {owner} house"), lock, "tags=yard")
    };
    let root = Root::with_ini(&OWNERS.map(own));
    Kit::of(&root, &OWNERS);
    root.ok(SETUP);
    root
}

fn copy_of(root: &Root) -> Root {
    let copy = Root::empty();
    for (name, text) in root.files() {
        copy.write(&name, text);
    }
    copy
}

#[test]
fn setup_takes_a_patch_in_says_what_changed_by_chest_and_then_has_nothing_to_do() {
    let root = village();
    let texts = texts_by_place(&root);
    Kit(&root).rename(SMITH, "OC_Forge_Lock");
    Kit(&root).set_lock(MILLER, NEW_LOCK);
    root.replace("kit/ChestsLibrary.as", "StaticClass(), 1)", "StaticClass(), 9)");
    root.replace("kit/InteractionSpots.json", "5000", "5500");
    let lock = r#"lock: "01256 A:B+;C:D-;D:E+" -> "0605 A:B+;B:D+;C:D-""#;

    let page = copy_of(&root);
    page.ok("sync-game --from kit");
    page.ok("review-db accept game");
    Server::start(&page)
        .get("/rebuild")
        .shows("Behind the Miller house · OC_Chest_Miller_Lock")
        .shows("Loot");
    page.ok("build-db").says(lock);

    root.ok(SETUP)
        .says("0 added, 0 removed, 3 changed")
        .says("~ OC_Chest_Miller_Lock (Behind the Miller house)")
        .says(lock)
        .says(r#"loot: "ItFo_Cheese ×1" -> "ItFo_Cheese ×9""#)
        .says(r#"id: "OC_Chest_Smith_Lock" -> "OC_Forge_Lock""#)
        .says(r#"place: "5000, 2500, 0" -> "5500, 2500, 0""#)
        .says("Nothing is left to decide");
    assert!(texts_by_place(&root).values().eq(texts.values()));
    let database = root.json("chests.json");
    assert!(database["gameTaken"].as_str().unwrap().starts_with("20"));
    crate::artefacts::schema().validate(&database).unwrap();

    let files = [DECISIONS, "chests.json"].map(|name| root.read(name));
    root.ok(SETUP).says("no change");
    assert_eq!([DECISIONS, "chests.json"].map(|name| root.read(name)), files);

    Server::start(&root).get(&format!("/entry?id={SMITH}")).shows("Behind the Smith house");
    root.ok("lockpick find 12367").says("Behind the Miller house (before a patch)");
    root.ok("build-site");
    assert!(root.read("site/en/chest/oc-chest-smith-lock/index.html").contains("Behind the Smith house"));
    let fresh = Root::empty();
    fresh.write("old.json", root.read("chests.json"));
    fresh.ok("build-db --bootstrap old.json");
    for field in ["entries", "chests", "gameTaken"] {
        assert_eq!(fresh.json("chests.json")[field], database[field], "{field}");
    }
}

#[test]
fn a_colleague_s_older_snapshot_takes_no_patch_back() {
    let root = village();
    let colleague = copy_of(&root);
    Kit(&root).set_lock(MILLER, NEW_LOCK);
    root.ok(SETUP);
    for name in [DECISIONS, "chests.json"] {
        colleague.write(name, root.read(name));
    }

    colleague.run("review-db accept game").exits(2).says("your snapshot is older").says("sync first");
    Server::start(&colleague).get("/").shows("Your snapshot of the game is older");
    // Reading the old ModKit again makes it no newer.
    colleague.run(SETUP).exits(2).says("your snapshot is older");
    // Nor does a new clone, which has no snapshot.
    std::fs::remove_dir_all(colleague.path().join("db/sources")).unwrap();
    colleague.run(SETUP).exits(2).says("your snapshot is older");
    copy_of(&colleague).ok(&format!("{SETUP} --force")).says("1 changed");
    Kit(&colleague).set_lock(MILLER, NEW_LOCK);
    colleague.ok(SETUP).says("no change");
    assert_eq!(colleague.read(DECISIONS), root.read(DECISIONS));
}

#[test]
fn branches_that_accept_one_patch_merge_cleanly_and_an_edit_follows_its_object() {
    let base = village();
    let [ours, theirs, editing] = [0; 3].map(|_| copy_of(&base));
    for branch in [&ours, &theirs] {
        Kit(branch).swap_locks(MILLER, SMITH);
        Kit(branch).set_lock("OC_Chest_Baker_Lock", NEW_LOCK);
        branch.ok(SETUP);
    }
    Server::start(&editing).edit(MILLER, &[("tags", "yard\nflour")]);

    ours.write("base.json", base.read(DECISIONS));
    for other in [&theirs, &editing] {
        ours.write("theirs.json", other.read(DECISIONS));
        ours.ok("review-db merge base.json db/db-decisions.json theirs.json");
    }
    ours.ok("build-db");
    assert_eq!(
        [&chest(&ours, SMITH)["tags"], &chest(&ours, MILLER)["tags"]],
        [&json!(["yard", "flour"]), &json!(["yard"])]
    );
    assert_eq!(ours.queue(""), [] as [Value; 0]);
}

#[test]
fn sources_that_are_cut_off_are_refused() {
    let owners: Vec<(String, String)> =
        (0..40).map(|n| (format!("Farmer{n}"), format!("{}{}1 A:B+", n / 7, n % 7))).collect();
    let owners: Vec<(&str, &str)> =
        owners.iter().map(|(owner, lock)| (owner.as_str(), lock.as_str())).collect();
    let twice =
        |&(owner, lock): &(&str, &str)| record(owner, &format!("EN: Loft of {owner}"), lock, "").repeat(2);
    let records: Vec<String> = owners.iter().map(twice).collect();
    let root = Root::with_ini(&records);
    Kit::of(&root, &owners).cut_the_locks_in_half();
    root.run(SETUP).exits(2).says("name locks that are not defined");
    assert!(!root.files().keys().any(|name| name.starts_with("db/sources") || name == DECISIONS));

    Kit::of(&root, &owners).point("OC_Chest_Farmer0_Lock", "Nowhere_Lock");
    root.ok(SETUP).says("IO_Farmer0 names the lock Nowhere_Lock");
    let texts = texts_by_place(&root);
    root.write(INI, records[..20].concat());
    for command in ["build-db", "build-db --strict", SETUP] {
        root.run(command).exits(2).says("or their records");
    }
    root.run("review-db accept orphan").exits(2).says("cut-off ini");
    root.ok("build-db --force");
    root.ok("build-db");
    root.ok("review-db accept orphan --force").says("Accepted 20");
    assert_eq!(texts_by_place(&root), texts);
}

#[test]
fn a_chest_s_page_edits_aliases_moves_a_text_and_reaches_each_entry() {
    let root = village();
    let server = Server::start(&root);
    let page = || server.get(&format!("/entry?id={MILLER}"));
    server.edit(MILLER, &[("name.en", "Under the sacks (master)")]).shows("The note on skill was taken off");
    server.edit(MILLER, &[("name.en", "(master)")]).has_status(422);
    server
        .edit(MILLER, &[("aliases", "Flour store\r\n"), ("desc.en", "Upstairs")])
        .shows("Saved")
        .shows("Upstairs");

    let alias = page().attribute("#move-form option[value^=alias]", "value");
    let (form, moving) = (page().form("#move-form"), [("what", &*alias), ("to", SMITH)]);
    server.submit(&form, &moving).shows("Behind the Smith house").shows("Flour store");
    server.submit(&form, &moving).has_status(409);

    let entry = server.get(&page().attribute("#entries a", "href"));
    server.submit(&entry.main_form(), &[("pins", "11256")]).shows("11256");
    root.ok("build-db");
    let [miller, smith] = [MILLER, SMITH].map(|id| chest(&root, id));
    assert_eq!([&miller["name"]["en"], &miller["aliases"]], [&json!("Under the sacks"), &Value::Null]);
    assert_eq!(
        (&smith["aliases"], column(&root.queue(""), "/kind")),
        (&json!(["Flour store"]), vec!["fix".to_owned()])
    );
}

#[test]
fn a_page_that_was_open_during_a_swap_saves_to_its_own_chest_and_the_history_tells_the_swap() {
    let root = village();
    let server = Server::start(&root);
    let form = server.get(&format!("/entry?id={MILLER}")).main_form();
    Kit(&root).swap_locks(MILLER, SMITH);
    root.ok(SETUP);
    let last = root.decisions()["history"].as_array().unwrap().len();
    let changes = server.get(&format!("/history?verdict={last}")).texts(".changes > *");
    assert!(changes.windows(3).any(|row| row == ["Id", MILLER, SMITH]), "{changes:?}");
    assert!(!changes.iter().any(|text| text.starts_with("Name")), "{changes:?}");

    server.submit(&form, &[("desc.en", "Under the sacks")]).shows("Behind the Miller house");
    root.ok("build-db");
    assert_eq!(chest(&root, SMITH)["desc"]["en"], "Under the sacks");
}

#[test]
fn chests_of_an_earlier_release_build_as_they_did_take_a_patch_and_undo_to_the_start() {
    let root = Root::empty();
    for name in [INI, DECISIONS, "chests.json"] {
        root.write(
            name,
            std::fs::read(workspace().join("tests/fixtures/format-1-chests").join(name)).unwrap(),
        );
    }
    root.ok("build-db --check");
    assert!(root.queue("text")[0]["note"].as_str().unwrap().contains("Under the anvil"));
    let texts = texts_by_place(&root);

    let kit = Kit::of(&root, &OWNERS);
    kit.swap_locks(MILLER, SMITH);
    kit.set_lock("OC_Chest_Baker_Lock", NEW_LOCK);
    kit.rename("OC_Chest_Tanner_Lock", "OC_Tannery_Lock");
    root.ok(SETUP).says("7 chests");
    let patched = texts_by_place(&root);
    assert!(texts.iter().all(|(place, own)| patched[place] == *own));
    assert_eq!(chest(&root, "OC_Chest_Cooper_Lock")["name"]["de"], "Zwischen den Fässern");
    assert_eq!(column(&root.queue(""), "/kind"), ["text"]);
    root.ok("translate-gaps --finalize").says("Finalized 6");
    root.ok("build-db");
    assert_eq!(chest(&root, SMITH)["desc"]["ru"], "За мешками");

    for _ in root.decisions()["history"].as_array().unwrap() {
        root.ok("review-db undo");
    }
    let mut decisions = root.decisions();
    decisions.as_object_mut().unwrap().shift_remove("withdrawn");
    assert_eq!(
        decisions,
        json!({ "v": 1, "drops": [], "overrides": [], "additions": [], "translations": {} })
    );
}
