//! No verdict is lost, and every one can be taken back.

use journeys::{Root, Server, record, script};
use similar::{ChangeTag, TextDiff};

use crate::{DECISIONS, column};

pub fn lines_removed(old: &str, new: &str) -> Vec<String> {
    let diff = TextDiff::from_lines(old, new);
    diff.iter_all_changes()
        .filter(|change| change.tag() == ChangeTag::Delete)
        .map(|change| change.to_string())
        .collect()
}

#[test]
fn undo_goes_back_many_levels_after_a_restart_and_once_for_a_double_click() {
    let root = Root::starter();
    let mut texts = vec![root.read(DECISIONS)];
    for name in ["One", "Two", "Three"] {
        Server::start(&root).edit("diego", &[("name.en", name)]);
        texts.push(root.read(DECISIONS));
    }
    let server = Server::start(&root);
    let page = server.get("/history");
    assert_eq!([&page.texts("del")[0], &page.texts("ins")[0]], ["Two", "Three"]);
    let undo = page.form(".verdict form");
    server.submit(&undo, &[]).shows("Taken back");
    server.submit(&undo, &[]).has_status(409);
    for text in texts[1..3].iter().rev() {
        assert_eq!(root.read(DECISIONS), *text);
        root.ok("review-db undo");
    }
    assert_eq!(root.read(DECISIONS), texts[0]);
    root.run("review-db undo").exits(2).says("no verdict to undo");
}

#[test]
fn a_verdict_keeps_the_file_s_own_layout() {
    let root = Root::starter();
    let before = format!("\u{feff}{}", root.read(DECISIONS).replace("  ", "\t").replace('\n', "\r\n"));
    root.write(DECISIONS, &before);
    root.ok("review-db accept dedup");
    assert_eq!(lines_removed(&before, &root.read(DECISIONS)), ["\t\"overrides\": [],\r\n"]);
    root.ok("review-db undo");
    assert_eq!(root.read(DECISIONS), before);
}

#[test]
fn fifty_verdicts_at_once_from_the_server_and_the_command_line_lose_none() {
    let lock = |number: usize| format!("{}{}1 A:B+", number / 7, number % 7);
    let mut records: Vec<String> =
        (0..46).map(|n| record(&format!("chest{n}"), "EN: Chest", &lock(n), "")).collect();
    records.extend(
        ["twin", "twin", "1234"]
            .iter()
            .zip(["555 B:C-", "555 B:C-", "666 B:C-"])
            .map(|(name, lock)| record(name, name, lock, "tags=Loft")),
    );
    let root = Root::with_ini(&records);
    root.write("pages/new.en.html", journeys::site::lock_page("New", "", "0000 A:D+"));
    root.ok("sync-uml --cache pages");
    root.write("game.as", script(&[("OC_Chest_01_Lock", "11111 A:B+;C:D-")]));
    root.ok("sync-game --from game.as");

    let server = Server::start(&root);
    let forms: Vec<_> = (0..46).map(|n| server.get(&format!("/entry?id=chest{n}")).main_form()).collect();
    std::thread::scope(|scope| {
        let (root, server) = (&root, &server);
        for kind in ["dedup", "add", "game", "text"] {
            scope.spawn(move || root.ok(&format!("review-db accept {kind}")).says("Accepted 1"));
        }
        for (n, form) in forms.iter().enumerate() {
            scope.spawn(move || server.submit(form, &[("name.en", &format!("Edit {n}"))]).has_status(200));
        }
    });
    assert_eq!(root.decisions()["history"].as_array().unwrap().len(), 50);
    assert_eq!(
        column(&root.build()[..46], "/name/en"),
        (0..46).map(|n| format!("Edit {n}")).collect::<Vec<_>>()
    );
    assert!(column(&root.queue(""), "/kind").iter().all(|kind| kind == "unknown"));
}

/// The decisions without their note of what the next build may lose.
fn decided(text: &str) -> serde_json::Value {
    let mut decisions: serde_json::Value = text.parse().unwrap();
    decisions.as_object_mut().unwrap().shift_remove("withdrawn");
    decisions
}

#[test]
fn any_run_of_verdicts_undone_restores_each_build_on_the_way() {
    for seed in 0..4 {
        let mut rng = fastrand::Rng::with_seed(seed);
        // So few locks that corrections collide, and some have no solution.
        let mut lock = || {
            format!("{}23 {}", rng.u8(1..4), rng.choice(["A:B+", "A:B-", "A:B+;B:A+", "B:C+;A:B+"]).unwrap())
        };
        let locks: Vec<String> = (0..60).map(|_| lock()).collect();
        let names = ["Well", "123", "DE: Rabenturm", "RU: Сундук; EN: Chest"];
        let records = (0..12).map(|n| {
            record(&format!("chest{n}"), names[n % 4], &locks[n], ["tags=Old camp", "tags=old camp"][n % 2])
        });
        let root = Root::with_ini(&records.collect::<Vec<_>>());
        root.write(DECISIONS, "{\n  \"v\": 1,\n  \"drops\": [],\n  \"overrides\": [],\n  \"additions\": [],\n  \"translations\": {}\n}\n");
        root.write(
            "game.as",
            script(&[("OC_Chest_Diego_Lock", "123 B:C+;A:B+"), ("NC_Chest_Lee_Lock", "423 A:B-;C:A+")]),
        );
        root.ok("sync-game --from game.as");

        let server = Server::start(&root);
        let mut states = vec![(root.read(DECISIONS), root.build())];
        for lock in &locks[12..] {
            let Some(id) = rng.choice(column(&root.queue(""), "/id")) else { break };
            let (pins, rules) = lock.split_once(' ').unwrap();
            let changes = rng.choice([
                vec![("verdict", "accept")],
                vec![("verdict", "accept"), ("name.uk", "Скриня")],
                vec![("verdict", "accept"), ("pins", pins), ("rules", rules)],
                vec![("verdict", "correct"), ("pins", pins), ("rules", rules)],
                vec![("verdict", "reject")],
                vec![("verdict", "drop")],
            ]);
            let page = server.submit(&server.get(&format!("/item/{id}")).main_form(), &changes.unwrap());
            assert!([200, 422].contains(&page.status), "seed {seed}: {:?}", page.texts("main"));
            if root.read(DECISIONS) != states.last().unwrap().0 {
                states.push((root.read(DECISIONS), root.build()));
                assert!(root.queue("orphan").is_empty(), "seed {seed}: a verdict left a decision behind");
            }
        }
        assert!(states.len() > 5, "seed {seed}");
        for state in states.iter().rev().skip(1) {
            root.ok("review-db undo");
            assert_eq!(
                (decided(&root.read(DECISIONS)), root.build()),
                (decided(&state.0), state.1.clone()),
                "seed {seed}"
            );
        }
    }
}
