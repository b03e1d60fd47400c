//! The game's own list, and what it says of our entries.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;

use journeys::site::{Reply, Site};
use journeys::{Ran, Root, Server, record, script};

const DIEGO: (&str, &str) = ("OC_Chest_Diego_Lock", "01256 C:D-;A:B+;D:E+");

fn synced(records: &[String], locks: &[(&str, &str)]) -> Root {
    let root = Root::with_ini(records);
    root.write("game.as", script(locks));
    root.ok("sync-game --from game.as");
    root
}

#[test]
fn the_game_s_list_says_what_is_wrong_with_our_entries_and_covers_every_skill() {
    let wrong = ["01246 A:B+;C:D-;D:E+", "01256 A:B-;C:D-;D:E+", "65210 A:B+;D:E+", "33356 D:E+"];
    let root = synced(&wrong.map(|lock| record("hut", "EN: Hut", lock, "")), &[DIEGO]);
    root.ok("review-db list fix")
        .says("untrained (near: pin D is 4 and should be 5)")
        .says("untrained (near: A:B- should be A:B+)")
        .says("trained (other-pins: the links are the same, and the pins were typed in reverse)")
        .says("master (other-pins: the links are the same, and the pins may have been noted halfway");
    root.ok("review-db accept game").says("Accepted 1");
    root.ok("sync-game --from game.as").says("0 game, 4 fix, 0 unknown");
    assert_eq!(Server::start(&root).get("/").texts("#coverage tfoot td"), ["1/1"; 3]);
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
    Ran::of(&mut command, b"").exits(0).says("Read 1 lock");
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
#[cfg(target_os = "linux")]
fn with_no_ca_certificates_the_error_says_so_and_suggests_a_copy() {
    let root = Root::starter();
    root.write("certificates/none.pem", "");
    let server = journeys::Hosting::start(root.path());
    let mut command = root.command(&format!("sync-game --from {}", server.url));
    command.env("SSL_CERT_FILE", "certificates/none.pem").env("SSL_CERT_DIR", "certificates");
    journeys::Ran::of(&mut command, b"").exits(2).says("No CA certificates").says("--from");
}
