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
    let after = root.read(DECISIONS);
    let mut removed = lines_removed(&before, &after);
    // A name that gains a language gains a comma.
    removed.retain(|line| !after.contains(&line.replace('\r', ",\r")));
    assert_eq!(removed, ["\t\"overrides\": [],\r\n"]);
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
