//! Whatever came before it, a build leaves exactly its own site and the user's files. And what that site credits.

use std::collections::BTreeMap;
use std::process::Stdio;

use journeys::{Root, record};
use serde_json::Value;

use crate::faults::{in_shell, kill, was_killed_in_a_write};

const USERS_FILES: [&str; 3] = ["site/CNAME", "site/404.html", "site/en/chest/notes.txt"];

/// Each folder's path, and each file's with its bytes.
type Tree = BTreeMap<String, Option<Vec<u8>>>;

fn tree(root: &Root) -> Tree {
    let site = root.path().join("site");
    let mut tree = Tree::new();
    for entry in walkdir::WalkDir::new(&site) {
        let path = entry.unwrap().into_path();
        tree.insert(path.strip_prefix(&site).unwrap().display().to_string(), std::fs::read(&path).ok());
    }
    tree
}

/// A `chests.json` of two chests that are named after `word`.
fn database(word: &str) -> String {
    let chest = |(kind, lock)| record(&format!("{word}_{kind}"), &format!("{word} {kind}"), lock, "");
    let root = Root::with_ini(&[("chest", "123 A:B+"), ("door", "456 B:C-")].map(chest));
    root.build();
    root.read("chests.json")
}

fn with_users_files(database: &str) -> Root {
    let root = Root::empty();
    root.write("chests.json", database);
    for name in USERS_FILES {
        root.write(name, "Mine");
    }
    root
}

fn clean_build(database: &str) -> Tree {
    let root = with_users_files(database);
    root.ok("build-site");
    assert!(USERS_FILES.iter().all(|name| root.read(name) == "Mine"));
    tree(&root)
}

#[track_caller]
fn assert_same(now: &Tree, clean: &Tree) {
    let differing: Vec<_> =
        now.keys().chain(clean.keys()).filter(|name| now.get(*name) != clean.get(*name)).collect();
    assert_eq!(differing, [""; 0]);
}

#[test]
fn a_build_of_other_data_after_one_killed_in_a_write_gives_a_clean_site() {
    let [first, second] = ["mill", "barn"].map(database);
    let (root, clean) = (with_users_files(&first), [&first, &second].map(|data| clean_build(data)));
    for blocks in [1, 20, 600] {
        let killed = in_shell(&root, &format!("ulimit -c 0; ulimit -f {blocks}"), "build-site", b"");
        assert!(killed.code.is_none() && was_killed_in_a_write(&root), "{blocks}");
        root.write("chests.json", &second);
        root.ok("build-site");
        assert_same(&tree(&root), &clean[1]);
        root.write("chests.json", &first);
    }
    root.ok("build-site");
    assert_same(&tree(&root), &clean[0]);
}

#[test]
fn two_builds_at_once_leave_one_of_the_two_sites() {
    let databases = ["mill", "barn"].map(database);
    let root = with_users_files(&databases[0]);
    root.write("other/chests.json", &databases[1]);
    let clean = databases.map(|data| clean_build(&data));
    for _ in 0..3 {
        let start = |line| root.command(line).stdout(Stdio::null()).spawn().unwrap();
        for mut build in ["build-site", "build-site --root other --out site"].map(start) {
            assert!(build.wait().unwrap().success());
        }
        assert!(clean.contains(&tree(&root)));
    }
}

#[test]
#[ignore = "takes minutes"]
fn build_site_killed_100_times_as_its_data_changes_then_gives_a_clean_site() {
    let databases = ["mill", "barn", "well"].map(database);
    let clean = databases.each_ref().map(|data| clean_build(data));
    let (root, start) = (with_users_files(&databases[0]), std::time::Instant::now());
    root.ok("build-site");
    let (duration, mut rng, mut in_a_write) = (start.elapsed(), fastrand::Rng::with_seed(9), 0);
    for round in 0..50 {
        for (step, delay) in [(1, None), (2, Some(duration.mul_f64(0.5 + rng.f64() / 2.0)))] {
            root.write("chests.json", &databases[(round + step) % 3]);
            kill(&root, "build-site", delay, &["site"]);
            in_a_write += usize::from(was_killed_in_a_write(&root));
        }
        root.write("chests.json", &databases[round % 3]);
        root.ok("build-site");
        assert_same(&tree(&root), &clean[round % 3]);
        root.write("chests.json", &databases[(round + 1) % 3]);
        root.ok("build-site");
    }
    assert!(in_a_write > 0, "no kill landed in a write");
}

#[test]
fn every_page_says_that_it_is_unofficial_and_the_credits_follow_the_data() {
    let credited = |root: &Root| {
        root.build();
        root.ok("build-site");
        let page = root.read("site/credits/en.html");
        ["Alkimia", "G1R-Modkit", "gothic-lockpick", "AGPL"].map(|name| page.contains(name))
    };
    let root = Root::with_ini(&[record("mill", "EN: Mill", "123 A:B+", "")]);
    assert_eq!(credited(&root), [true, false, true, false]);

    root.write("game.as", journeys::script(&[("OC_Chest_Mud_Lock", "123 A:B+")]));
    root.write("pages/mill.en.html", journeys::site::lock_page("Mill", "Upstairs.", "123 A:B+"));
    for line in ["review-db setup --from game.as", "sync-uml --cache pages", "review-db accept enrich"] {
        root.ok(line);
    }
    assert_eq!(credited(&root), [true; 4]);

    let files = root.files();
    let pages: Vec<_> =
        files.iter().filter(|(name, _)| name.ends_with("index.html") || name.ends_with("404.html")).collect();
    assert!(pages.len() > 20);
    for (name, page) in pages {
        assert!(page.contains("THQ Nordic") && page.contains("credits/"), "{name}");
    }
}

/// Makes the root's `chests.json` hold each of its chests `times` times, each copy a step from the last.
pub fn multiply_chests(root: &Root, times: i64) {
    let mut database = root.json("chests.json");
    for list in ["entries", "chests"] {
        let originals = database[list].as_array().unwrap().clone();
        for copy in 1..times {
            let rename = |id: &mut Value| *id = format!("{}-{copy}", id.as_str().unwrap()).into();
            for mut row in originals.clone() {
                rename(&mut row["id"]);
                if let Some(ids) = row.pointer_mut("/inGame/ids").and_then(Value::as_array_mut) {
                    for id in ids {
                        rename(id);
                    }
                }
                if let Some(entries) = row.get_mut("entries").and_then(Value::as_object_mut) {
                    for id in entries.values_mut() {
                        rename(id);
                    }
                }
                if let Some(x) = row.pointer_mut("/at/0") {
                    *x = (x.as_i64().unwrap() + 50 * copy).into();
                }
                database[list].as_array_mut().unwrap().push(row);
            }
        }
    }
    root.write("chests.json", serde_json::to_string_pretty(&database).unwrap());
}

#[test]
fn a_chest_s_page_does_not_grow_with_the_chests_around_it() {
    let [sparse, dense] = [3, 9].map(|times| {
        let root = Root::starter();
        multiply_chests(&root, times);
        root.ok("build-site");
        root.read("site/en/chest/oc-chest-diego-lock/index.html").len()
    });
    assert!(dense < sparse + sparse / 20, "{sparse} bytes, and then {dense}");
}
