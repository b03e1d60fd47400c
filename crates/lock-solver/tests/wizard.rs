#![cfg(test)]

use lock_key::Lock;
use lock_solver::random::any_lock;
use lock_solver::wizard::{Answer, Observation, Probe, Wizard, WizardError, simulate};
use lock_solver::{Direction, press, solve};

const JAMMED: Answer = Answer::Saw(Observation::Jammed);
const RESET: Answer = Answer::PickBroke { new_pins: None };

fn knowing(text: &str) -> Wizard {
    Wizard::knowing(&text.parse().unwrap())
}

fn solvable_locks() -> impl Iterator<Item = Lock> {
    let mut rng = fastrand::Rng::with_seed(4);
    std::iter::repeat_with(move || any_lock(&mut rng, 5, 8)).filter(|lock| solve(lock).is_ok()).take(100)
}

#[test]
fn the_wizard_recovers_the_links_of_solvable_locks() {
    for hidden in solvable_locks() {
        assert_eq!(simulate(&hidden, u32::MAX, || None).unwrap().wizard.lock(), &hidden);
    }
}

#[test]
fn a_player_whose_picks_snap_finishes_wherever_the_pins_go() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut picks_broken = 0;
    for (hidden, durability) in solvable_locks().zip([1, 2].into_iter().cycle()) {
        let mut scrambled = || {
            let shake = |pins: Vec<u16>, _| {
                press(&hidden, &pins, rng.usize(..5), Direction::BOTH[rng.usize(..2)]).unwrap_or(pins)
            };
            Some((0..200).fold(vec![3; 5], shake))
        };
        let reset = simulate(&hidden, durability, || None).unwrap();
        for ended in [reset, simulate(&hidden, durability, &mut scrambled).unwrap()] {
            assert_eq!((ended.wizard.lock(), ended.wizard.pins()), (&hidden, &ended.pins[..]));
            assert_eq!(ended.wizard.jams_left(), Some(durability - ended.jams as u32 % durability));
            picks_broken += ended.picks_broken;
        }
    }
    assert!(picks_broken > 10, "{picks_broken}");
}

#[test]
fn a_broken_pick_is_one_jam_however_it_is_told() {
    let after = |answers: &[Answer]| {
        let mut wizard = knowing("0606").with_pick(2);
        answers.iter().for_each(|answer| wizard.answer(answer).unwrap());
        (wizard.jams_left().unwrap(), wizard.suggest().unwrap())
    };
    assert_eq!([after(&[]).0, after(&[JAMMED]).0, after(&[JAMMED, JAMMED]).0], [2, 1, 0]);
    let learnt = after(&[JAMMED, JAMMED]).1;
    assert_ne!(learnt, after(&[JAMMED]).1);
    assert_eq!(after(&[JAMMED, RESET]), (2, learnt.clone()));
    assert_eq!(after(&[JAMMED, JAMMED, RESET]), (2, learnt));
}

#[test]
fn new_pins_keep_the_links_and_must_fit_the_lock() {
    let mut wizard = knowing("123 A:B+");
    let new = |pins: &[u16]| Answer::PickBroke { new_pins: Some(pins.to_vec()) };
    assert!(wizard.answer(&new(&[1, 2])).is_err() && wizard.answer(&new(&[1, 2, 7])).is_err());
    assert_eq!(wizard.pins(), [1, 2, 3]);
    wizard.answer(&new(&[5, 0, 4])).unwrap();
    assert_eq!((wizard.pins(), wizard.unknown_plates()), (&[5, 0, 4][..], vec![1, 2]));
    assert_eq!(wizard.lock().to_string(), "123 A:B+");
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
