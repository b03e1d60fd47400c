//! Two maintainers on two branches, with real git.

use std::process::Command;

use journeys::{Ran, Root, Server, record};
use serde_json::Value;

use crate::{DECISIONS, INI, column, lock_of};

fn git(root: &Root, line: &str) -> Ran {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com"]).args(line.split(' '));
    git.env("GIT_CONFIG_GLOBAL", root.path().join("none")).env("GIT_CONFIG_NOSYSTEM", "1");
    Ran::of(git.current_dir(root.path()), b"")
}

fn commit(root: &Root) {
    root.build();
    git(root, "add --all").exits(0);
    git(root, "commit --quiet --message Work").exits(0);
}

fn lock(number: usize) -> String {
    format!("{}{}1 A:B+", number / 7, number % 7)
}

/// Thirty chests, of which the last six are there twice.
fn repository(is_set_up: bool) -> Root {
    let chest =
        |n| record(&format!("chest{n}"), &format!("EN: Chest {n}; DE: Truhe {n}"), &lock(n), "tags=old");
    let root = Root::with_ini(&(0..30).chain(24..30).map(chest).collect::<Vec<_>>());
    root.write(".gitignore", "report.txt\n");
    git(&root, "init --quiet --initial-branch ours").exits(0);
    if is_set_up {
        root.ok("review-db merge --set-up");
    }
    Server::start(&root).edit("chest0", &[("name.uk", "Скриня")]);
    commit(&root);
    root
}

fn on_both_branches(root: &Root, work: impl Fn(&Server, usize)) {
    git(root, "branch theirs").exits(0);
    for (side, branch) in ["ours", "theirs"].into_iter().enumerate().rev() {
        git(root, &format!("switch --quiet {branch}")).exits(0);
        work(&Server::start(root), side);
        commit(root);
    }
}

/// Twenty verdicts. The sides edit the same entries, in different fields.
fn mixed_verdicts(root: &Root, server: &Server, side: usize) {
    let (field, word) = [("name.en", "Ours"), ("name.de", "Ihre")][side];
    for n in 0..6 {
        server.edit(&format!("chest{n}"), &[(field, &format!("{word} {n}"))]);
    }
    server.edit("chest0", &[("tags", &format!("old\nside{side}"))]);
    for n in [6, 8, 10].map(|n| n + side) {
        server.edit(&format!("chest{n}"), &[("rules", "A:C-")]);
    }
    for n in [12, 14, 16].map(|n| n + side) {
        server.edit(&format!("chest{n}"), &[("verdict", "drop")]);
    }
    for pins in (1..=4).map(|pin| format!("{side}{pin}55")) {
        let fields = [("pins", &*pins), ("rules", "A:D+"), ("name.en", "New"), ("verdict", "accept")];
        server.submit(&server.get("/add").main_form(), &fields).has_status(200);
    }
    for id in column(&root.queue("dedup"), "/id").iter().skip(side).step_by(2) {
        server.submit(&server.get(&format!("/item/{id}")).main_form(), &[("verdict", "accept")]);
    }
    assert_eq!(root.decisions()["history"].as_array().unwrap().len(), 21);
}

fn assert_has_every_edit(entries: &[Value]) {
    assert_eq!(entries.len(), 30 - 6 + 8);
    for (n, entry) in entries[..6].iter().enumerate() {
        assert_eq!(
            [&entry["name"]["en"], &entry["name"]["de"]],
            [&format!("Ours {n}"), &format!("Ihre {n}")]
        );
    }
    assert_eq!(column(entries[0]["tags"].as_array().unwrap(), ""), ["old", "side0", "side1"]);
    assert_eq!(column(&entries[6..12], "/rules"), ["A:C-"; 6]);
    assert_eq!(
        entries[12..24].iter().map(lock_of).collect::<Vec<_>>(),
        (18..30).map(lock).collect::<Vec<_>>()
    );
    assert_eq!(column(&entries[24..], "/rules"), ["A:D+"; 8]);
}

#[test]
fn two_branches_of_twenty_verdicts_merge_with_every_edit_and_can_all_be_undone() {
    let root = repository(true);
    let before = root.build();
    on_both_branches(&root, |server, side| mixed_verdicts(&root, server, side));
    let ours = root.build();
    git(&root, "merge --no-edit theirs").exits(0).says("run build-db");
    assert_has_every_edit(&root.build());
    Server::start(&root).get("/history?verdict=23").shows("Ihre");
    for earlier in [ours, before] {
        for _ in 0..20 {
            root.ok("review-db undo");
        }
        assert_eq!(root.build(), earlier);
    }
}

#[test]
fn with_no_set_up_one_command_finishes_the_merge() {
    let root = repository(false);
    on_both_branches(&root, |server, side| mixed_verdicts(&root, server, side));
    git(&root, "merge --no-edit theirs").exits(1);
    root.run("build-db")
        .exits(2)
        .says("db-decisions.json: line")
        .says("conflict markers")
        .says("review-db merge");
    root.run("verify-db").exits(2).says("conflict markers");
    root.ok("review-db merge");
    git(&root, "commit --no-edit").exits(0);
    assert_eq!(git(&root, "status --porcelain").stdout, "");
    root.ok("build-db --check");
    assert_has_every_edit(&root.build());
}

#[test]
fn a_true_conflict_is_named_and_settled() {
    for is_set_up in [true, false] {
        let root = repository(is_set_up);
        on_both_branches(&root, |server, side| {
            for id in ["chest1", "chest2", &format!("chest{}", 3 + side)] {
                server.edit(id, &[("name.en", ["Left", "Right"][side])]);
            }
        });
        let merging = git(&root, "merge --no-edit theirs").exits(1);
        assert_eq!(merging.stdout.contains("Conflict 2: overrides"), is_set_up);
        let conflict =
            "Conflict 1: overrides 0,1,1|1>2+ entries.0.name.en\n  ours    \"Left\"\n  theirs  \"Right\"";
        root.run("review-db merge").exits(1).says(conflict);
        root.run("review-db merge --keep theirs --only 2").exits(1).says(conflict);
        if is_set_up {
            root.run("build-db").exits(2).says("conflicts from a merge");
            root.run("build-db --check").exits(1).says("conflicts from a merge");
        }
        root.ok("review-db merge --keep ours");
        git(&root, "commit --no-edit").exits(0);
        assert_eq!(column(&root.build()[1..5], "/name/en"), ["Left", "Right", "Left", "Right"]);
    }
}

#[test]
fn the_driver_needs_no_root_and_leaves_ours_alone_if_it_cannot_run() {
    let root = Root::empty();
    let ours = "{\r\n\t\"drops\": [\r\n\t\t\"1,2|1>2+\"\r\n\t]\r\n}\r\n";
    for (name, text) in [("base", ""), ("ours", ours), ("theirs", r#"{"drops": ["3,4|1>2+"]}"#), ("bad", "{")]
    {
        root.write(name, text);
    }
    root.run("review-db merge base ours bad").exits(2).says("bad: line 1");
    root.run("review-db merge ours ours base").exits(2).says("base: line 1");
    assert_eq!(root.read("ours"), ours);
    root.ok("review-db merge base ours theirs");
    assert_eq!(root.read("ours"), ours.replace("+\"", "+\",\r\n\t\t\"3,4|1>2+\""));
}

#[test]
fn conflict_markers_are_named_in_any_file() {
    for name in [INI, DECISIONS, "db/glossary.json"] {
        let root = Root::starter();
        root.write(name, format!("\n<<<<<<< HEAD\n{}=======\n>>>>>>> theirs\n", root.read(name)));
        root.run("review-db list")
            .exits(2)
            .says(&name[3..])
            .says("line 2: the file has git's conflict markers");
    }
}

#[test]
fn init_makes_a_repository_that_commits_only_its_data() {
    let root = Root::empty();
    root.write(".gitignore", "*.bak");
    root.ok("build-db --init");
    for generated in ["site/index.html", "db/sources/game.json", "notes.bak"] {
        root.write(generated, "");
    }
    git(&root, "init --quiet").exits(0);
    commit(&root);
    let tracked = git(&root, "ls-files -- . :!db/samples").stdout.replace('\n', " ");
    let data = "chests.json db/.gitignore db/chests.ini db/db-decisions.json db/glossary.json ";
    assert_eq!(tracked, format!(".gitattributes .github/workflows/chests.yml .gitignore {data}"));
    git(&root, &format!("check-attr merge {DECISIONS}")).says("chest-decisions");
    root.ok("review-db merge --set-up");
    assert_eq!(git(&root, "status --porcelain").stdout, "");
}

/// Each branch renames a chest of its own, and the merge stops with `driver` in the place of ours.
fn stopped_by(driver: Option<&str>) -> Root {
    let root = repository(driver.is_some());
    if let Some(driver) = driver {
        git(&root, &format!("config merge.chest-decisions.driver {driver}\t%O\t%A\t%B")).exits(0);
    }
    on_both_branches(&root, |server, side| {
        server.edit(&format!("chest{}", 1 + side), &[("name.en", ["Left", "Right"][side])]);
    });
    git(&root, "merge --no-edit theirs").exits(1);
    root
}

#[test]
fn both_branches_and_an_edit_by_hand_outlive_a_driver_that_is_moved_absent_or_failing() {
    for driver in [Some("/moved/review-db"), Some("not-on-the-path"), Some("false"), None] {
        let root = stopped_by(driver);
        assert_eq!(root.read(DECISIONS).contains("<<<<<<<"), driver.is_none());
        root.write(DECISIONS, root.read(DECISIONS).replacen("Скриня", "Скринька", 1));
        root.run("build-db").exits(2).says("review-db merge");

        root.ok("review-db merge").says("Both are staged");
        git(&root, "commit --no-edit").exits(0);
        let entries = root.build();
        assert_eq!(column(&entries[..3], "/name/en"), ["Chest 0", "Left", "Right"], "{driver:?}");
        assert_eq!(entries[0]["name"]["uk"], "Скринька", "{driver:?}");
    }
}

#[test]
fn checking_out_one_side_loses_neither() {
    for side in ["ours", "theirs"] {
        let root = stopped_by(None);
        git(&root, &format!("checkout --{side} {DECISIONS}")).exits(0);
        root.ok("review-db merge");
        assert_eq!(column(&root.build()[1..3], "/name/en"), ["Left", "Right"]);
    }
}

#[test]
fn an_edit_among_the_markers_is_left_as_it_is() {
    let root = stopped_by(None);
    root.replace(DECISIONS, "Right", "Quite right");
    let edited = root.read(DECISIONS);
    root.run("review-db merge").exits(2).says("edited among them");
    assert_eq!(root.read(DECISIONS), edited);
}

#[test]
fn a_merge_that_stopped_at_the_rebuild_is_finished_with_each_verdict_once() {
    let root = stopped_by(Some("false"));
    let ini = root.read(INI);
    root.write(INI, "");
    root.run("review-db merge").exits(2);
    root.write(INI, ini);
    root.ok("review-db merge");
    assert_eq!(root.decisions()["history"].as_array().unwrap().len(), 3);
    root.ok("review-db undo");
    assert_eq!(column(&root.build()[1..3], "/name/en"), ["Left", "Chest 2"]);
}

#[test]
fn a_typo_on_their_side_is_named_and_nothing_is_staged() {
    let root = repository(true);
    git(&root, "switch --quiet --create theirs").exits(0);
    root.replace(DECISIONS, "\"overrides\":", "\"overrides\"");
    git(&root, "commit --quiet --all --message Typo").exits(0);
    git(&root, "switch --quiet ours").exits(0);
    Server::start(&root).edit("chest1", &[("name.en", "Left")]);
    commit(&root);

    git(&root, "merge --no-edit theirs").exits(1);
    root.run("review-db merge").exits(2).says("in their branch: line").says("git merge --abort");
    git(&root, "commit --no-edit").says("unmerged");
}
