#![cfg(test)]

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use lock_key::{Link, Lock};
use lock_solver::random::{Difficulty, generate};
use lock_solver::{Direction, Fewest, ReplayError, SolveError, Step, plain, press, replay};
use lock_solver::{solve, solve_for, solve_from};

fn lock(text: &str) -> Lock {
    text.parse().unwrap()
}

/// `None` only for a lock that is proved to have no solution. Any other error is no answer, and fails the test.
fn answer<T>(outcome: Result<T, SolveError>, lock: &Lock) -> Option<T> {
    match outcome {
        Ok(found) => Some(found),
        Err(error) if error.is_unsolvable() => None,
        Err(error) => panic!("{lock}: {error}"),
    }
}

fn optimum(lock: &Lock) -> Option<(u32, usize)> {
    answer(solve(lock), lock).map(|solution| (solution.presses(), solution.steps().len()))
}

/// Dijkstra over (pins, last plate), on the replay's rules alone.
fn naive(lock: &Lock) -> Option<(u32, usize)> {
    let mut heap = BinaryHeap::from([Reverse((0, 0, lock.pins().to_vec(), usize::MAX))]);
    let mut done = HashSet::new();
    while let Some(Reverse((presses, steps, pins, last))) = heap.pop() {
        if pins.iter().all(|&pin| pin == lock.centre()) {
            return Some((presses, steps));
        }
        if done.insert((pins.clone(), last)) {
            for (plate, way) in (0..lock.plates()).flat_map(|plate| Direction::BOTH.map(|way| (plate, way))) {
                let next = press(lock, &pins, plate, way);
                heap.extend(
                    next.map(|next| Reverse((presses + 1, steps + usize::from(plate != last), next, plate))),
                );
            }
        }
    }
    None
}

/// Every other lock is scrambled from the open position, so that singular locks are often solvable too.
fn odd_lock(rng: &mut fastrand::Rng, plates: usize, holes: u16, longest_link: i32) -> Lock {
    let density = rng.f32();
    let mut links = Vec::new();
    for (from, to) in (0..plates).flat_map(|from| (0..plates).map(move |to| (from, to))) {
        let shift = rng.i32(-longest_link..=longest_link);
        if from != to && shift != 0 && rng.f32() < density {
            links.push(Link { from, to, shift });
        }
    }
    let open = Lock::with_holes(holes, vec![holes / 2; plates], links.clone()).unwrap();
    let pins = if rng.bool() {
        (0..plates).map(|_| rng.u16(..holes)).collect()
    } else {
        (0..300).fold(open.pins().to_vec(), |pins, _| {
            press(&open, &pins, rng.usize(..plates), Direction::BOTH[rng.usize(..2)]).unwrap_or(pins)
        })
    };
    Lock::with_holes(holes, pins, links).unwrap()
}

#[test]
fn agrees_with_a_naive_search() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut unsolvable = 0;
    for round in 0..600 {
        let (plates, holes, longest) =
            [(2, 7, 1), (3, 7, 1), (3, 5, 2), (4, 3, 1), (2, 11, 12), (4, 5, 1)][round % 6];
        let lock = odd_lock(&mut rng, plates, holes, longest);
        let expected = naive(&lock);
        assert_eq!(optimum(&lock), expected, "{lock}");
        assert_eq!(answer(plain::optimum(&lock), &lock), expected, "{lock}");
        unsolvable += usize::from(expected.is_none());
    }
    assert!((50..300).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn agrees_with_the_plain_search_on_larger_locks() {
    let mut rng = fastrand::Rng::with_seed(3);
    let shapes = [(4, 7, 1), (5, 7, 1), (6, 7, 1), (8, 3, 1), (6, 5, 1), (4, 9, 3), (2, 63, 70), (2, 101, 3)];
    for (plates, holes, longest) in shapes {
        let mut solved = 0;
        for _ in 0..375 {
            let lock = odd_lock(&mut rng, plates, holes, longest);
            let expected = answer(plain::optimum(&lock), &lock);
            assert_eq!(optimum(&lock), expected, "{lock}");
            solved += usize::from(expected.is_some());
        }
        // Two searches that both fail on every lock would agree too.
        assert!(solved > 150, "only {solved} locks of {plates} plates and {holes} holes were solved");
    }
}

/// Strikes the letters of the solution one by one. Gives their number and the steps, if the lock opens.
fn fewest_keys(lock: &Lock, mut plate: usize) -> Option<(u32, usize)> {
    let solution = answer(solve_from(lock, Fewest::Keys, plate), lock)?;
    let mut pins = lock.pins().to_vec();
    for letter in solution.sequence().chars() {
        match letter {
            'W' => plate += 1,
            'S' => plate -= 1,
            'A' => pins = press(lock, &pins, plate, Direction::Left).unwrap(),
            _ => pins = press(lock, &pins, plate, Direction::Right).unwrap(),
        }
    }
    assert_eq!(pins, vec![lock.centre(); lock.plates()], "{lock}");
    assert_eq!(solution.keys() as usize, solution.sequence().len());
    Some((solution.keys(), solution.steps().len()))
}

/// By elimination without fractions.
fn is_singular(lock: &Lock) -> bool {
    let row = |from| (0..lock.plates()).map(|to| i128::from(lock.shift(from, to))).collect();
    let mut rows: Vec<Vec<i128>> = (0..lock.plates()).map(row).collect();
    let mut divisor = 1;
    for column in 0..lock.plates() {
        let Some(place) = rows.iter().position(|row| row[column] != 0) else { return true };
        let pivot = rows.swap_remove(place);
        for row in &mut rows {
            *row = row
                .iter()
                .zip(&pivot)
                .map(|(a, b)| (a * pivot[column] - b * row[column]) / divisor)
                .collect();
        }
        divisor = pivot[column];
    }
    false
}

fn goes_back(steps: &[Step]) -> bool {
    steps.iter().any(|a| steps.iter().any(|b| a.plate == b.plate && a.direction != b.direction))
}

#[test]
fn the_fewest_keys_agree_with_the_plain_search_on_every_kind_of_lock() {
    let mut rng = fastrand::Rng::with_seed(5);
    let standard = [(2, 7, 1), (3, 7, 1), (4, 7, 1), (4, 7, 1), (4, 7, 1), (5, 7, 1), (5, 7, 1), (6, 7, 1)];
    let odd = [(8, 3, 1), (4, 5, 1), (3, 7, 2), (3, 9, 3), (2, 63, 70), (2, 101, 3)];
    let mut kinds = std::collections::BTreeMap::new();
    for (plates, holes, longest) in [&standard[..], &odd].concat().into_iter().cycle().take(20_000) {
        let mut lock = odd_lock(&mut rng, plates, holes, longest);
        if rng.bool() {
            // Pins at the ends are what blocks a lock, or forces a detour.
            let pins = (0..plates).map(|_| (holes - 1) * rng.u16(..2)).collect();
            lock = Lock::with_holes(holes, pins, lock.links().to_vec()).unwrap();
        }
        let kind = match solve(&lock) {
            Err(SolveError::Blocked) => "blocked",
            Err(SolveError::NoCombination) => "no combination",
            Err(error) => panic!("{lock}: {error}"),
            Ok(_) if is_singular(&lock) => "singular",
            Ok(found) if goes_back(found.steps()) => "detour",
            Ok(_) => "straight",
        };
        let count = kinds.entry((kind, lock.is_standard())).or_insert(0);
        if *count < if kind == "straight" { 500 } else { 60 } {
            *count += 1;
            let first = rng.usize(..plates);
            let expected = answer(plain::fewest_keys(&lock, first), &lock);
            assert_eq!(fewest_keys(&lock, first), expected, "{lock} on {first}");
            assert_eq!(expected.is_none(), matches!(kind, "blocked" | "no combination"), "{lock}");
        }
    }
    assert!(kinds.len() == 10 && kinds.values().all(|&count| count >= 20), "{kinds:?}");
}

#[test]
fn keys_count_the_changes_of_plate() {
    let sequence = |text, plate| solve_from(&lock(text), Fewest::Keys, plate).unwrap().sequence();
    assert_eq!(sequence("1343", 0), "AAWWD");
    assert_eq!(sequence("1343", 3), "SDSSAA");
    assert_eq!(sequence("1343", 99), "SDSSAA");
    assert_eq!(sequence("333", 1), "");
    // The first two plates can do the work of the last: one more press, and no walk.
    let far = lock("333332 A:B+,F+;B:A+");
    let cost = |fewest| solve_for(&far, fewest).map(|found| (found.presses(), found.keys()));
    assert_eq!((cost(Fewest::Presses), cost(Fewest::Keys)), (Ok((1, 6)), Ok((2, 3))));
}

#[test]
fn the_order_of_rules_does_not_change_the_solution() {
    let (one, other) =
        ("040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-", "040615 F:B-,E+;E:F-;D:C+,E-;B:D-,C+;A:C-");
    for fewest in Fewest::ALL {
        assert_eq!(solve_for(&lock(one), fewest), solve_for(&lock(other), fewest));
    }
}

#[test]
fn says_why_there_is_no_solution() {
    assert_eq!(solve(&lock("23 A:B+;B:A+")), Err(SolveError::NoCombination));
    assert_eq!(solve(&lock("06 A:B+;B:A-")).map(|s| s.to_string()), Ok("2D3".into()));
    assert_eq!(solve(&lock("0,0|1>2-;2>1-2")), Err(SolveError::Blocked));
    assert_eq!(solve(&lock("0,0,0,0,0,0,0,0||9")), Err(SolveError::TooManyStates { plates: 8, holes: 9 }));
    assert_eq!(optimum(&lock("333 A:B+")), Some((0, 0)));
}

#[test]
fn the_replay_refuses_a_jam_and_an_unfinished_lock() {
    let step = Step { plate: 0, direction: Direction::Left, presses: 3 };
    assert_eq!(replay(&lock("00 A:B+"), &[step]), Ok(vec![vec![3, 3]]));
    assert_eq!(replay(&lock("04 A:B+"), &[step]), Err(ReplayError::Jammed { number: 1, step }));
    assert_eq!(replay(&lock("01 A:B+"), &[step]), Err(ReplayError::NotOpen { pins: vec![3, 4] }));
}

#[test]
fn random_locks_fit_their_difficulty_and_their_seed() {
    for (difficulty, fewest_plates, steps) in
        [(Difficulty::Easy, 2, 7..=13), (Difficulty::Medium, 5, 14..=20), (Difficulty::Hard, 7, 21..=999)]
    {
        let lock = generate(difficulty, 5);
        assert!(lock.plates() >= fewest_plates && steps.contains(&optimum(&lock).unwrap().1), "{lock}");
        assert_eq!(lock, generate(difficulty, 5));
        assert_ne!(lock, generate(difficulty, 6));
    }
}
