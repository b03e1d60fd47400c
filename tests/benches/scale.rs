//! Times the commands and the pages on generated databases, and reports their peak memory.
//!
//! `RECORDS` sets the sizes (default `10000`). A fifth of the records are duplicates, and a fiftieth have a
//! fault in their name. Memory needs GNU time and Linux.

use std::collections::HashSet;
use std::process::Command;
use std::time::{Duration, Instant};

use fastrand::Rng;
use journeys::{Ran, Root, Server, record};

fn ini(records: usize) -> String {
    let (mut rng, mut seen, mut locks) = (Rng::with_seed(1), HashSet::new(), Vec::new());
    while locks.len() < records * 4 / 5 {
        let plates = rng.u8(4..=7);
        let lock = lock_solver::random::any_lock(&mut rng, plates, plates + 2);
        if lock.pins().iter().any(|&pin| pin > 0)
            && lock_solver::solve(&lock).is_ok()
            && seen.insert(lock.key().clone())
        {
            locks.push(lock.to_string());
        }
    }
    let places = [("Old Camp", "Старый лагерь"), ("New Camp", "Новый лагерь"), ("Old Mine", "Старая шахта")];
    let people = [("Diego", "Диего"), ("Gorn", "Горна"), ("Fisk", "Фиска"), ("Huno", "Хуно")];
    let block = |number: usize| {
        let (place, person) = (rng.choice(places).unwrap(), rng.choice(people).unwrap());
        let name = match number % 50 {
            0 => number.to_string(),
            _ => format!(
                "EN: {}, {}'s chest {number}; RU: {}, сундук {} {number}",
                place.0, person.0, place.1, person.1
            ),
        };
        let tags = format!("tags={}, chapter {}", place.0, rng.u8(1..7));
        record(&format!("chest_{number}"), &name, &locks[number % locks.len()], &tags)
    };
    (0..records).map(block).collect()
}

fn report(name: &str, time: Duration, kibibytes: Option<&str>) {
    let megabytes = kibibytes
        .and_then(|text| text.trim().parse::<u64>().ok())
        .map(|size| format!("{} MB", size * 1024 / 1_000_000));
    println!("  {name:<42}{:>7} ms {:>9}", time.as_millis(), megabytes.unwrap_or_default());
}

fn median(runs: usize, mut work: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..runs).map(|_| work()).collect();
    times.sort();
    times[runs / 2]
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn command(root: &Root, line: &str) {
    let (plain, mut gnu_time) = (root.command(line), Command::new("/usr/bin/time"));
    gnu_time.args(["-f", "%M"]).arg(plain.get_program()).args(plain.get_args()).current_dir(root.path());
    let memory = gnu_time.output().is_ok().then(|| Ran::of(&mut gnu_time, b"").stderr);
    report(line, median(3, || timed(|| root.ok(line))), memory.as_ref().and_then(|text| text.lines().last()));
}

fn pages(root: &Root) {
    let server = Server::start(root);
    let item = server.get("/").attribute("#start", "href");
    for path in ["/", "/queue", &item, "/accept/dedup", "/history", "/locks?q=deigo+old"] {
        report(&format!("GET {path}"), median(5, || timed(|| server.get(path).has_status(200))), None);
    }
    let verdict = || {
        let form = server.first("dedup").main_form();
        timed(|| server.submit(&form, &[("verdict", "accept")]).has_status(200))
    };
    let time = median(9, verdict);
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process_id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    report("a verdict and the page after it", time, peak);
}

fn main() {
    for records in std::env::var("RECORDS").unwrap_or("10000".into()).split(',') {
        println!("{records} records, medians");
        let root = Root::with_ini(&[ini(records.parse().unwrap())]);
        for line in ["build-db", "review-db list", "lockpick find deigo old", "translate-gaps --export"] {
            command(&root, line);
        }
        pages(&root);
        report("review-db accept text", timed(|| root.ok("review-db accept text")), None);
        report("review-db accept dedup", timed(|| root.ok("review-db accept dedup")), None);
        // New duplicates, so that there is something left to decide.
        root.write(
            "db/chests.ini",
            root.read("db/chests.ini")
                + &(0..30)
                    .map(|n| record("twin", "Twin", &format!("{}{} A:B+", n / 2 % 6 + 1, n / 12), ""))
                    .collect::<String>(),
        );
        println!("  with those two in the history:");
        pages(&root);
    }
}
