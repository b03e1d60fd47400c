//! The game's own list, and what it says of our entries.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use journeys::site::{Reply, Site};
use journeys::{Outcome, Root, Server, record, script};
use serde_json::json;

use crate::{column, lock_of};

const DIEGO: (&str, &str) = ("OC_Chest_Diego_Lock", "01256 C:D-;A:B+;D:E+");

fn synced(records: &[String], locks: &[(&str, &str)]) -> Root {
    let root = Root::with_ini(records);
    root.write("game.as", script(locks));
    root.ok("sync-game --from game.as");
    root
}

#[test]
fn each_skill_gets_an_entry_and_twins_share_theirs() {
    let ours = [record("hut", "EN: Hut; DE: Hütte", "01256 A:B+;D:E+", "")];
    let twins = [("NC_Chest_Lee_Lock", "654 B:A-;A:C+"), ("NC_Chest_Gorn_Lock", "654 B:A-;A:C+")];
    let root = synced(&ours, &[DIEGO, twins[0], twins[1]]);
    assert_eq!(root.build().len(), 1);
    root.ok("review-db accept game").says("Accepted 3");
    let entries = root.build();
    let locks = ["01256 A:B+;D:E+", "654 A:C+;B:A-", "654 A:C+", "654", "01256 A:B+;C:D-;D:E+", "01256 D:E+"];
    assert_eq!(entries.iter().map(lock_of).collect::<Vec<_>>(), locks);
    assert_eq!(
        column(&entries, "/inGame/skill"),
        ["trained", "untrained", "trained", "master", "untrained", "master"]
    );
    assert_eq!(entries[5]["name"]["de"], "Hütte (Meister)");
    assert_eq!(entries[5]["name"]["ru"], "Старый лагерь, Диего, сундук (мастер)");
    assert_eq!(entries[3]["inGame"]["ids"], json!(["NC_Chest_Gorn_Lock", "NC_Chest_Lee_Lock"]));
    root.ok("sync-game --from game.as").says("0 game, 0 fix, 0 unknown");
    assert_eq!(Server::start(&root).get("/").texts("#coverage tfoot td"), ["2/2"; 3]);

    root.ok("review-db undo");
    assert_eq!(root.build().len(), 1);
}

#[test]
fn a_wrong_entry_gets_its_likely_lock_and_the_cause() {
    for (recorded, cause) in [
        ("01246 A:B+;C:D-;D:E+", "untrained (near: pin D is 4 and should be 5)"),
        ("01256 A:B-;C:D-;D:E+", "untrained (near: A:B- should be A:B+)"),
        (
            "65210 A:B+;D:E+",
            "trained (other-pins: the links are the same, and the pins were typed in reverse)",
        ),
        (
            "33356 D:E+",
            "master (other-pins: the links are the same, and the pins may have been noted halfway",
        ),
    ] {
        let root = synced(&[record("hut", "EN: Hut", recorded, "")], &[DIEGO]);
        assert!(column(&root.queue("fix"), "/note")[0].contains(cause), "{:?}", root.queue("fix"));
        root.ok("review-db accept fix");
        let entry = &root.build()[0];
        assert_eq!((&entry["name"]["en"], &entry["pos"]), (&json!("Hut"), &json!([0, 1, 2, 5, 6])));
        assert!(root.queue("fix").is_empty());
    }
}

#[test]
fn an_unknown_lock_is_kept_or_dropped_for_good() {
    for (verdict, left) in [("accept", 1), ("drop", 0)] {
        let root = synced(&[record("odd", "Odd", "12 A:B+", "")], &[DIEGO]);
        Server::start(&root).decide("unknown", &[("verdict", verdict)]);
        root.ok("sync-game --from game.as").says("0 unknown");
        assert_eq!(root.build().len(), left);
    }
}

#[test]
fn a_patch_that_only_reorders_the_links_is_a_change() {
    let root = synced(&[record("hut", "Hut", DIEGO.1, "")], &[DIEGO]);
    root.ok("review-db accept game");
    root.build();
    root.write("game.as", script(&[(DIEGO.0, "01256 D:E+;A:B+;C:D-")]));
    root.ok("sync-game --from game.as").says("1 game, 0 fix");
    root.ok("review-db accept game");
    assert_eq!(lock_of(&root.build()[2]), "01256 C:D-");
}

#[test]
fn reads_a_folder_or_a_url_with_the_script_s_oddities() {
    let text = format!(
        "//*****OC***** /* banner\n{}",
        script(&[DIEGO])
            .replace('{', "{ default m_UniqueName = n\"A\";\ndefault m_UniqueName = n\"B\"; /* a\nb */")
    );
    let root = Root::with_ini(&[record("hut", "Hut", DIEGO.1, "")]);
    root.write("kit/Script/Items/GenericItems/LockPickGeneric.as", text.replace('\n', "\r\n"));
    root.ok("sync-game --from kit").says("Read 1 lock");
    let from_folder = root.read("db/sources/game.json");
    let site = Site::start(
        move |_, times| if times == 0 { Reply::Refusal(403, Some(0)) } else { Reply::Page(text.clone()) },
    );
    root.ok(&format!("sync-game --from {}/locks.as", site.url));
    assert_eq!(root.read("db/sources/game.json"), from_folder);
    assert!(from_folder.contains(DIEGO.0) && from_folder.contains(DIEGO.1));
}

#[test]
fn downloads_through_a_socks_proxy() {
    let (proxy, site) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), Site::start(|_, _| Reply::Refusal(404, None)));
    let address = format!("socks5://{}", proxy.local_addr().unwrap());
    // It greets, agrees to connect, and then answers in the site's place.
    std::thread::spawn(move || {
        let (mut stream, _) = proxy.accept().unwrap();
        for (asked, reply) in [(3, &[5, 0][..]), (10, &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])] {
            stream.read_exact(&mut vec![0; asked]).unwrap();
            stream.write_all(reply).unwrap();
        }
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        write!(stream, "HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n{}", script(&[DIEGO])).unwrap();
    });
    let root = Root::with_ini(&[record("hut", "Hut", DIEGO.1, "")]);
    let mut command = root.command(&format!("sync-game --from {}/locks.as", site.url));
    command.env_remove("NO_PROXY").env_remove("no_proxy").env("HTTP_PROXY", address);
    Outcome::of(&mut command, b"").exits(0).says("Read 1 lock");
}

#[test]
fn a_line_that_is_not_understood_fails_the_whole_script() {
    let root = synced(&[record("hut", "Hut", DIEGO.1, "")], &[DIEGO]);
    let before = root.read("db/sources/game.json");
    for (old, new, message) in [
        (
            "AddPiece(1, -2)",
            "AddPiece(1, -4)",
            "line 5: `default AddPiece(1, -4);` has a number out of range",
        ),
        ("AddPiece(1, -2)", "AddSpring(1)", "line 5: `default AddSpring(1);` is not understood"),
        ("AddPiece(1, -2)", "AddPiece(0, -2)", "line 5: `default AddPiece(0, -2);` repeats"),
        ("AddConnection(0, 1, 1)", "AddConnection(0, 7, 1)", "only 5 plates"),
        ("}", "", "never closed"),
    ] {
        root.write("bad.as", script(&[DIEGO]).replace(old, new));
        root.run("sync-game --from bad.as").exits(2).says(message);
    }
    assert_eq!(root.read("db/sources/game.json"), before);
}

#[test]
fn a_cut_script_is_refused_by_the_accepted_locks_too() {
    let root = synced(&[record("hut", "Hut", DIEGO.1, "")], &[DIEGO, ("NC_Chest_Lee_Lock", "654 B:A-")]);
    root.ok("review-db accept game");
    std::fs::remove_file(root.path().join("db/sources/game.json")).unwrap();
    root.write("game.as", script(&[DIEGO]));
    let before = root.files();
    root.run("sync-game --from game.as").exits(2).says("1 of the 2 locks").says("--force");
    assert_eq!(root.files(), before);
    root.ok("sync-game --from game.as --force").says("Read 1 lock");
}

#[test]
fn an_edit_follows_its_record_through_a_typo_in_the_ini_and_back() {
    for kinds in [&["orphan", "fix"][..], &["fix"]] {
        let root = synced(&[record("hut", "EN: A rather long name", "01256 A:B+;C:D-;D:E+", "")], &[DIEGO]);
        Server::start(&root).edit("hut", &[("name.en", "Mine")]);
        root.ok("review-db accept game");
        let before = root.build();
        root.replace(crate::INI, "01256", "01255");
        kinds.iter().for_each(|kind| drop(root.ok(&format!("review-db accept {kind}")).says("Accepted 1")));
        assert_eq!((root.build(), root.queue("")), (before, vec![]), "{kinds:?}");
    }
}
