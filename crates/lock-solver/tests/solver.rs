#![cfg(test)]

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use lock_key::{Link, Lock};
use lock_solver::random::{Difficulty, any_lock, generate};
use lock_solver::wizard::{Outcome, Wizard, WizardError, simulate};
use lock_solver::{Direction, ReplayError, SolveError, Step, plain, press, replay, solve, solve_checked};

fn lock(text: &str) -> Lock {
    text.parse().unwrap()
}

fn optimum(lock: &Lock) -> Option<(u32, usize)> {
    match solve_checked(lock) {
        Ok(solution) => Some((solution.presses(), solution.steps().len())),
        Err(error) if error.is_unsolvable() => None,
        Err(error) => panic!("{lock}: {error}"),
    }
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
        links.extend((from != to && shift != 0 && rng.f32() < density).then_some(Link { from, to, shift }));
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
        assert_eq!(plain::optimum(&lock).ok(), expected, "{lock}");
        unsolvable += usize::from(expected.is_none());
    }
    assert!((50..300).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn agrees_with_the_plain_search_on_larger_locks() {
    let mut rng = fastrand::Rng::with_seed(3);
    let shapes = [(4, 7, 1), (5, 7, 1), (6, 7, 1), (8, 3, 1), (6, 5, 1), (4, 9, 3), (2, 63, 70), (2, 101, 3)];
    for (plates, holes, longest) in shapes.into_iter().cycle().take(3000) {
        let lock = odd_lock(&mut rng, plates, holes, longest);
        assert_eq!(optimum(&lock), plain::optimum(&lock).ok(), "{lock}");
    }
}

#[test]
fn the_order_of_rules_does_not_change_the_solution() {
    let (one, other) =
        ("040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-", "040615 F:B-,E+;E:F-;D:C+,E-;B:D-,C+;A:C-");
    assert_eq!(solve(&lock(one)), solve(&lock(other)));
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

#[test]
fn the_wizard_recovers_the_links_of_solvable_locks() {
    let mut rng = fastrand::Rng::with_seed(4);
    for hidden in
        std::iter::repeat_with(|| any_lock(&mut rng, 5, 8)).filter(|lock| solve(lock).is_ok()).take(100)
    {
        let (wizard, _jams) = simulate(&hidden).unwrap();
        assert_eq!(wizard.lock(), &hidden);
    }
}

#[test]
fn the_wizard_refuses_what_cannot_have_happened() {
    let mut wizard = Wizard::new(7, vec![0, 3]).unwrap();
    let probe = wizard.suggest().unwrap();
    assert_eq!((probe.plate, probe.direction, probe.risk), (0, Direction::Left, 0.0));
    assert_eq!(wizard.record(&probe, &Outcome::Jammed), Err(WizardError::ImpossibleJam));

    let mut wizard = Wizard::new(7, vec![0, 6]).unwrap();
    let probe = wizard.suggest().unwrap();
    let pushed_out = Outcome::Moved(vec![None, Some(Direction::Left)]);
    assert_eq!(wizard.record(&probe, &pushed_out), Err(WizardError::ImpossibleMove(1)));
    assert_eq!(wizard.unknown_plates(), [0, 1]);
}
