//! For each objective, times the solver beside the plain search on one thread, then hunts for the slowest 8-plate lock.
//!
//! It uses the game's configurations if `CHEST_DATA` (default `../shared/data` beside the workspace) holds
//! `expected/game.tsv`, and seeded random locks otherwise. `HUNT_SECONDS` sets how long each hunt goes on.

#![allow(clippy::print_stdout)]

use std::hint::black_box;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lock_key::{Link, Lock};
use lock_solver::random::any_lock;
use lock_solver::{Direction, Fewest, plain, press, solve, solve_for};

fn game_locks() -> Option<Vec<Lock>> {
    let default = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let data = std::env::var_os("CHEST_DATA").map_or_else(default, PathBuf::from);
    let table = std::fs::read_to_string(data.join("expected/game.tsv")).ok()?;
    let mut locks: Vec<Lock> =
        table.lines().skip(1).map(|row| row.split('\t').nth(2)?.parse().ok()).collect::<Option<_>>()?;
    locks.sort_by(|a, b| a.key().cmp(b.key()));
    locks.dedup();
    Some(locks)
}

fn random_locks() -> Vec<Lock> {
    let mut rng = Rng::with_seed(1);
    let locks = [5, 6].into_iter().cycle().map(|plates| any_lock(&mut rng, plates, 8));
    locks.filter(|lock| solve(lock).is_ok()).take(1000).collect()
}

fn best_time<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(time).min().unwrap_or_default()
}

fn compare(locks: &[Lock], fewest: Fewest) {
    let optimum = |lock: &Lock| match fewest {
        Fewest::Presses => solve(lock).ok().map(|found| (found.presses(), found.steps().len())),
        Fewest::Keys => solve_for(lock, fewest).ok().map(|found| (found.keys(), found.steps().len())),
    };
    let plain_optimum = |lock: &Lock| match fewest {
        Fewest::Presses => plain::optimum(lock).ok(),
        Fewest::Keys => plain::fewest_keys(lock, 0).ok(),
    };
    let mut expected = Vec::new();
    let slow = best_time(2, || expected = locks.iter().map(plain_optimum).collect());
    assert!(
        expected.iter().flatten().count() * 2 > locks.len(),
        "two searches that both fail would agree too"
    );
    let fast = best_time(30, || assert!(locks.iter().map(optimum).eq(expected.iter().copied())));
    let speed_up = slow.as_secs_f64() / fast.as_secs_f64();
    println!(
        "  plain search  {slow:>10.2?}\n  solver        {fast:>10.2?}\n  speed-up      {speed_up:>9.0}x"
    );
    let times = locks.iter().map(|lock| (best_time(3, || optimum(lock)), lock));
    if let Some((time, lock)) = times.max_by_key(|(time, _)| *time) {
        println!("  slowest       {time:>10.2?} for {lock}");
    }
}

/// Changes one link, then changes one pin or walks away from the open position, which keeps a lock solvable.
fn mutated(lock: &Lock, rng: &mut Rng) -> Option<Lock> {
    let (from, to, shift) = (rng.usize(..8), rng.usize(..8), rng.i32(-1..=1));
    let kept = lock.links().iter().copied().filter(|link| (link.from, link.to) != (from, to));
    let mut links: Vec<Link> = kept.collect();
    if shift != 0 {
        links.push(Link { from, to, shift });
    }
    let mut pins = lock.pins().to_vec();
    if rng.u8(..4) == 0 {
        let open = Lock::new(vec![3; 8], links.clone()).ok()?;
        pins = (0..3000).fold(vec![3; 8], |pins, _| {
            press(&open, &pins, rng.usize(..8), Direction::BOTH[rng.usize(..2)]).unwrap_or(pins)
        });
    } else {
        pins[rng.usize(..8)] = rng.u16(..7);
    }
    Lock::new(pins, links).ok()
}

/// Climbs towards slow locks from many random starts.
fn hunt(budget: Duration, fewest: Fewest) {
    let (mut rng, start) = (Rng::with_seed(8), Instant::now());
    let timed = |lock: Lock| (best_time(1, || solve_for(&lock, fewest)), lock);
    let mut summits = Vec::new();
    while start.elapsed() < budget || summits.is_empty() {
        let links = rng.u8(4..24);
        let mut summit = timed(any_lock(&mut rng, 8, links));
        for _ in (0..400).take_while(|_| start.elapsed() < budget) {
            summit =
                mutated(&summit.1, &mut rng).map(timed).filter(|next| next.0 > summit.0).unwrap_or(summit);
        }
        summits.push((best_time(3, || solve_for(&summit.1, fewest)), summit.1));
    }
    if let Some((time, lock)) = summits.iter().max_by_key(|(time, _)| *time) {
        println!("  slowest 8-plate lock found in {budget:?}: {time:.0?} for {lock}");
    }
}

fn main() {
    let (source, locks) =
        game_locks().map_or_else(|| ("seeded random locks", random_locks()), |l| ("game configurations", l));
    println!("{} {source}, one thread", locks.len());
    let seconds = std::env::var("HUNT_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    for fewest in Fewest::ALL {
        println!("the fewest {}", fewest.name());
        compare(&locks, fewest);
        hunt(Duration::from_secs(seconds.unwrap_or(10)), fewest);
    }
}
