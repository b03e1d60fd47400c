#![cfg(test)]

use lock_key::Lock;
use lock_solver::random::any_lock;
use lock_solver::wizard::{Observation, Probe, Wizard, WizardError};
use lock_solver::{Direction, press, solve};

fn knowing(text: &str) -> Wizard {
    Wizard::knowing(&text.parse().unwrap())
}

fn solvable_locks() -> impl Iterator<Item = Lock> {
    let mut rng = fastrand::Rng::with_seed(4);
    std::iter::repeat_with(move || any_lock(&mut rng, 5, 8)).filter(|lock| solve(lock).is_ok()).take(100)
}

/// Answers truthfully to the end. After each jam the pins go to `after_jam`, as when a pick breaks.
fn follow(hidden: &Lock, mut after_jam: impl FnMut(&[u16]) -> Vec<u16>) -> Wizard {
    let mut wizard = Wizard::new(hidden.holes(), hidden.pins().to_vec()).unwrap();
    let mut pins = hidden.pins().to_vec();
    while let Some(probe) = wizard.suggest() {
        for step in &probe.prepare {
            for _ in 0..step.presses {
                pins = press(hidden, &pins, step.plate, step.direction).unwrap();
            }
        }
        let Ok(after) = press(hidden, &pins, probe.plate, probe.direction) else {
            wizard.record(&probe, &Observation::Jammed).unwrap();
            pins = after_jam(&pins);
            wizard.place(&pins);
            continue;
        };
        let way = |(old, new): (&u16, &u16)| {
            Direction::BOTH.into_iter().find(|way| i32::from(*old) + way.sign() == i32::from(*new))
        };
        wizard.record(&probe, &Observation::Moved(pins.iter().zip(&after).map(way).collect())).unwrap();
        pins = after;
    }
    assert_eq!(wizard.pins(), pins);
    wizard
}

#[test]
fn the_wizard_recovers_the_links_of_solvable_locks_wherever_a_jam_leaves_the_pins() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut jams = 0;
    for hidden in solvable_locks() {
        assert_eq!(follow(&hidden, <[u16]>::to_vec).lock(), &hidden);
        assert_eq!(follow(&hidden, |_| hidden.pins().to_vec()).lock(), &hidden);
        let scrambled = |_: &[u16]| {
            jams += 1;
            let mut pins = vec![3; 5];
            for _ in 0..200 {
                pins = press(&hidden, &pins, rng.usize(..5), Direction::BOTH[rng.usize(..2)]).unwrap_or(pins);
            }
            pins
        };
        assert_eq!(follow(&hidden, scrambled).lock(), &hidden);
    }
    assert!(jams > 10, "{jams}");
}

#[test]
fn new_pins_keep_the_links_and_must_fit_the_lock() {
    let mut wizard = knowing("123 A:B+");
    wizard.place(&[1, 2]);
    wizard.place(&[1, 2, 7]);
    assert_eq!(wizard.pins(), [1, 2, 3]);
    wizard.place(&[5, 0, 4]);
    assert_eq!((wizard.pins(), wizard.unknown_plates()), (&[5, 0, 4][..], vec![1, 2]));
    assert_eq!(wizard.lock().to_string(), "123 A:B+");
}

#[test]
fn a_forgotten_plate_is_unknown_again_and_the_others_are_kept() {
    let mut wizard = knowing("123 A:B+;C:A-");
    wizard.forget(0);
    assert_eq!((wizard.lock().to_string(), wizard.unknown_plates()), ("123 C:A-".to_owned(), vec![0, 1]));
}

#[test]
fn answers_that_contradict_each_other_are_pointed_out() {
    let probe = |pins: &[u16]| Probe {
        prepare: Vec::new(),
        pins: pins.to_vec(),
        plate: 0,
        direction: Direction::Left,
        risk: 0.5,
    };
    // Only a link that takes B along explains the first jam.
    let after_a_jam = |pins: &[u16], outcome: Observation| {
        let mut wizard = knowing("36");
        wizard.record(&probe(&[3, 6]), &Observation::Jammed).unwrap();
        wizard.record(&probe(pins), &outcome).unwrap();
        wizard.contradiction().map(|found| (found.plate, found.jam, found.later))
    };
    assert_eq!(after_a_jam(&[3, 3], Observation::Moved(vec![None, Some(Direction::Left)])), None);
    assert_eq!(after_a_jam(&[3, 3], Observation::Moved(vec![None, None])), Some((0, 0, 1)));
    assert_eq!(after_a_jam(&[2, 6], Observation::Jammed), None);
    assert_eq!(after_a_jam(&[3, 0], Observation::Jammed), Some((0, 0, 1)));
}

#[test]
fn the_wizard_refuses_what_cannot_have_happened() {
    let mut wizard = Wizard::new(7, vec![0, 3]).unwrap();
    let probe = wizard.suggest().unwrap();
    assert_eq!((probe.plate, probe.direction, probe.risk), (0, Direction::Left, 0.0));
    assert_eq!(wizard.record(&probe, &Observation::Jammed), Err(WizardError::ImpossibleJam));

    let mut wizard = Wizard::new(7, vec![0, 6]).unwrap();
    let probe = wizard.suggest().unwrap();
    let pushed_out = Observation::Moved(vec![None, Some(Direction::Left)]);
    assert_eq!(wizard.record(&probe, &pushed_out), Err(WizardError::ImpossibleMove(1)));
    assert_eq!(wizard.unknown_plates(), [0, 1]);
}
