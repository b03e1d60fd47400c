//! Whatever stops a write, each file is wholly old or wholly new, and the next run works.

use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use journeys::{Ran, Root, Server, script};

/// The bytes in a unit of `ulimit -f`.
const SHELL_BLOCK: usize = 512;

const TIME: &str = "2026-01-01T00:00:00.000Z";

const TEMPORARIES: [&str; 2] = [".chests.tmp", ".site.chests.tmp"];

type Files = BTreeMap<String, String>;

/// Each command that writes, after those that give it something to write. They run in turn on one folder.
const WRITERS: [&str; 11] = [
    "build-db --init",
    "sync-game --force --from game.as",
    "sync-uml --cache",
    "translate-gaps --export",
    "translate-gaps --import de de.txt",
    "translate-gaps --approve all",
    "translate-gaps --finalize",
    "review-db accept dedup",
    "build-db",
    "review-db undo",
    "build-db --bootstrap old.json",
];

fn restored(files: &Files) -> Root {
    let root = Root::empty();
    for (name, text) in files {
        root.write(name, text);
    }
    root
}

/// The files with their times made alike. A temporary file is nobody's data.
fn contents(root: &Root) -> Files {
    let mut files = root.files();
    files.retain(|name, _| !is_temporary(name));
    for text in files.values_mut() {
        for end in text.match_indices("Z\"").map(|(at, _)| at + 1).collect::<Vec<_>>() {
            let time = end.saturating_sub(TIME.len())..end;
            if text.get(time.clone()).is_some_and(|found| found.parse::<jiff::Timestamp>().is_ok()) {
                text.replace_range(time, TIME);
            }
        }
    }
    files
}

fn is_temporary(name: &str) -> bool {
    name.ends_with(".chests.tmp")
}

/// Each writer, with the files before it and after it.
fn stages() -> Vec<(&'static str, Files, Files)> {
    let root = Root::empty();
    root.write("game.as", script(&[("OC_Chest_01_Lock", "123 A:B+")]));
    root.write("de.txt", "Eins\nZwei\nDrei\nVier\n");
    root.write("old.json", Root::starter().read("chests.json").replace("Diego's chest", "Diego's trunk"));
    let stage = |line| {
        let before = contents(&root);
        root.ok(line);
        assert_ne!(before, contents(&root), "{line}");
        (line, before, contents(&root))
    };
    WRITERS.map(stage).into()
}

#[track_caller]
fn assert_whole(now: &Files, line: &str, before: &Files, after: &Files) {
    for name in before.keys().chain(now.keys()) {
        assert!(
            [before.get(name), after.get(name)].contains(&now.get(name)),
            "{line}: {name} is neither old nor new"
        );
    }
}

fn run_again(root: &Root, line: &str) {
    let is_made = line.ends_with("--init") && root.path().join("db/chests.ini").exists();
    root.ok(if is_made { "build-db" } else { line });
}

/// A limit on the size of files kills a process in the very write that passes it, which a timed kill seldom does.
#[test]
fn each_writer_killed_in_the_middle_of_a_write_leaves_whole_files() {
    for (line, before, after) in stages() {
        let changed = after.iter().filter(|&(name, text)| before.get(name) != Some(text));
        let longest = changed.map(|(_, text)| text.len()).max().unwrap();
        let root = restored(&before);
        let killed =
            in_shell(&root, &format!("ulimit -c 0; ulimit -f {}", longest / 2 / SHELL_BLOCK), line, b"");
        assert_eq!(killed.code, None, "{line} was not killed");
        assert!(root.files().keys().any(|name| is_temporary(name)), "{line} was not killed in a write");
        assert_whole(&contents(&root), line, &before, &after);
        run_again(&root, line);
        assert_eq!(contents(&root), after, "{line}");
        assert!(!root.files().keys().any(|name| is_temporary(name)), "{line} left a temporary file");
    }
}

/// Kills a command after `delay` or, with `None`, as soon as one of `folders` has a temporary file.
pub fn kill(root: &Root, line: &str, delay: Option<Duration>, folders: &[&str]) {
    let names = folders.iter().flat_map(|folder| TEMPORARIES.map(|name| root.path().join(folder).join(name)));
    let temporaries: Vec<_> = names.collect();
    let mut process = root.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    match delay {
        Some(delay) => std::thread::sleep(delay),
        None => {
            while process.try_wait().unwrap().is_none() && !temporaries.iter().any(|file| file.exists()) {}
        }
    }
    process.kill().unwrap();
    process.wait().unwrap();
}

pub fn was_killed_in_a_write(root: &Root) -> bool {
    root.files().keys().any(|name| is_temporary(name))
}

/// A write is a small part of a run, so every fourth kill waits for one to start.
#[test]
#[ignore = "takes minutes"]
fn each_writer_killed_200_times_leaves_whole_files() {
    let mut rng = fastrand::Rng::with_seed(7);
    for (line, before, after) in stages() {
        let (root, start) = (restored(&before), Instant::now());
        root.ok(line);
        let (duration, mut states, mut in_a_write) = (start.elapsed(), BTreeSet::new(), 0);
        for round in 0..200 {
            let root = restored(&before);
            let delay = if round % 4 == 0 { None } else { Some(duration.mul_f64(rng.f64() * 1.1)) };
            kill(&root, line, delay, &["", "db", "db/gaps", "db/sources"]);
            in_a_write += usize::from(was_killed_in_a_write(&root));
            let now = contents(&root);
            assert_whole(&now, line, &before, &after);
            // The next run depends on nothing but the files, so once is enough for each state of them.
            if states.insert((now, root.files().into_keys().collect::<Vec<_>>())) {
                run_again(&root, line);
            }
        }
        assert!(in_a_write > 0, "{line}: no kill landed in a write");
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_server_killed_200_times_during_a_verdict_leaves_whole_files() {
    let (mut rng, before) = (fastrand::Rng::with_seed(8), contents(&Root::starter()));
    let root = restored(&before);
    let (server, accept) = (Server::start(&root), [("verdict", "accept")]);
    let (form, start) = (server.first("dedup").main_form(), Instant::now());
    server.submit(&form, &accept);
    let (duration, after, mut states) = (start.elapsed(), contents(&root), BTreeSet::new());
    let mut in_a_write = 0;
    for round in 0..200 {
        let root = restored(&before);
        let server = Server::start(&root);
        let request = server.request(&server.first("dedup").main_form(), &accept);
        let sender = std::thread::spawn(|| request.send().is_ok());
        if round % 4 == 0 {
            let temporary = root.path().join("db").join(TEMPORARIES[0]);
            while !sender.is_finished() && !temporary.exists() {}
        } else {
            std::thread::sleep(duration.mul_f64(rng.f64()));
        }
        drop(server);
        in_a_write += usize::from(was_killed_in_a_write(&root));
        let (was_confirmed, now) = (sender.join().unwrap(), contents(&root));
        assert_whole(&now, "a verdict", &before, &after);
        assert!(!was_confirmed || now == after);
        if states.insert((now, root.files().into_keys().collect::<Vec<_>>())) {
            root.ok("review-db accept dedup");
        }
    }
    assert!(in_a_write > 0, "no kill landed in a write");
}

/// Runs a command line under the shell's `ulimit`.
pub fn limited(root: &Root, limit: &str, line: &str, input: &[u8]) -> Ran {
    in_shell(root, &format!("trap '' XFSZ; ulimit {limit}"), line, input)
}

pub fn in_shell(root: &Root, set_up: &str, line: &str, input: &[u8]) -> Ran {
    let (command, script) = (root.command(line), format!("{set_up}; exec \"$0\" \"$@\""));
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(command.get_program()).args(command.get_args());
    Ran::of(shell.current_dir(root.path()).env("RAYON_NUM_THREADS", "2"), input)
}

#[test]
fn with_no_room_to_write_nothing_changes_and_the_next_run_works() {
    for (line, before, after) in stages() {
        let root = restored(&before);
        limited(&root, "-f 0", line, b"").exits(2).says("cannot write");
        assert_eq!(root.files(), before, "{line}");
        root.ok(line);
        assert_eq!(contents(&root), after, "{line}");
    }
}

#[test]
fn in_a_read_only_folder_nothing_changes() {
    let programs = Root::empty();
    for (line, before, _) in stages() {
        let root = restored(&before);
        let set_folders = |mode| {
            let folders = walkdir::WalkDir::new(root.path())
                .into_iter()
                .flatten()
                .filter(|entry| entry.path().is_dir());
            for folder in folders {
                std::fs::set_permissions(folder.path(), PermissionsExt::from_mode(mode)).unwrap();
            }
        };
        let mut command = root.command(line);
        // Root may write anywhere, and the user nobody may not reach the build folder.
        if journeys::browser::is_root() {
            let copy = programs.path().join("program");
            Ran::of(Command::new("cp").arg(command.get_program()).arg(&copy), b"").exits(0);
            std::fs::set_permissions(programs.path(), PermissionsExt::from_mode(0o755)).unwrap();
            command = Command::new(copy);
            command.args(line.split(' ').skip(1)).current_dir(root.path()).uid(65534).gid(65534);
        }
        set_folders(0o555);
        let outcome = Ran::of(&mut command, b"");
        set_folders(0o755);
        outcome.exits(2).says("cannot write");
        assert_eq!(root.files(), before, "{line}");
    }
}
