//! A lock that is read from the screen. The player's crate tests what a person reports, through its pages.
#![cfg(test)]

use chest_model::{Catalogue, Database, Skill};
use game_model::{Advice, ChestOrLock, Choices, Game, Refusal, Report, Sight, Solutions, Start};
use lock_key::Lock;
use lock_solver::{Direction, press};

/// Diego's chest.
const LOCK: &str = "105436 E:B-;B:C+,E-;D:B+,E-;E:C+,F-;F:E+";

fn at(skill: Skill) -> Lock {
    LOCK.parse::<Lock>().unwrap().without_first_links(skill.links_removed())
}

fn catalogue() -> Catalogue {
    let entry = |skill: Skill| {
        let (rules, label) = (at(skill).rules(), format!(r#"{{"ids": ["OC_Lock"], "skill": "{skill}"}}"#));
        format!(
            r#"{{"id": "{skill}", "name": {{}}, "rules": "{rules}", "pos": [1,0,5,4,3,6], "inGame": {label}}}"#
        )
    };
    Catalogue::of(
        &Database::parse(&format!(r#"{{"v": 1, "entries": [{}]}}"#, Skill::ALL.map(entry).join(",")))
            .unwrap(),
    )
}

/// Makes one press of each instruction and shows the model the result, with no other report. Gives the presses.
fn watch(game: &mut Game<'_>, real: &Lock, mut pins: Vec<u16>) -> usize {
    game.report(&Report::Seen(Sight { pins: pins.clone(), selected: Some(0) })).unwrap();
    for presses in 0..200 {
        let (Advice::Step(instruction) | Advice::Probe { instruction, .. }) = game.advice() else {
            return presses;
        };
        let step = instruction.step;
        pins = press(real, &pins, step.plate, step.direction).unwrap();
        game.report(&Report::Seen(Sight { pins: pins.clone(), selected: Some(step.plate) })).unwrap();
    }
    panic!("it goes round in circles");
}

#[test]
fn the_skill_is_learnt_before_it_can_cause_a_jam() {
    let (catalogue, solutions) = (catalogue(), Solutions::default());
    for said in Skill::ALL {
        for real in Skill::ALL {
            let choices = Choices { skill: Some(said), ..Choices::default() };
            let start = Start { choices, ..Start::of(ChestOrLock::Chest(&catalogue.chests()[0])) };
            let mut game = Game::opening(&start, &catalogue, &solutions);
            watch(&mut game, &at(real), at(real).pins().to_vec());
            assert_eq!((game.advice(), game.guess().skill), (Advice::Open, Some(real)), "{said} for {real}");
        }
    }
}

#[test]
fn a_slip_needs_no_report_and_a_step_counts_down() {
    let (catalogue, solutions) = (Catalogue::default(), Solutions::default());
    let lock: Lock = "13".parse().unwrap();
    let mut game = Game::opening(&Start::of(ChestOrLock::Lock(lock.clone())), &catalogue, &solutions);
    let mut shown_after = |pins: [u16; 2]| {
        game.report(&Report::Seen(Sight { pins: pins.into(), selected: Some(0) })).unwrap();
        game.steps().0[game.steps().1].to_string()
    };
    assert_eq!([shown_after([1, 3]), shown_after([0, 3]), shown_after([1, 3])], ["1A2", "1A3", "1A2"]);

    let slipped = press(&lock, lock.pins(), 1, Direction::Left).unwrap();
    assert_eq!((watch(&mut game, &lock, slipped), game.advice()), (3, Advice::Open));
}

#[test]
fn the_wizard_s_questions_answer_themselves() {
    let (solutions, real) = (Solutions::default(), "2415 A:B+;C:D-".parse::<Lock>().unwrap());
    let mut game = Game::probing(&"2415".parse().unwrap(), Choices::default(), &solutions);
    assert_eq!(watch(&mut game, &real, real.pins().to_vec()), 4);
    assert!(matches!(game.advice(), Advice::Found { lock, .. } if lock == real));
}

#[test]
fn a_sighting_of_another_lock_is_refused() {
    let solutions = Solutions::default();
    let mut game = Game::probing(&"2415".parse().unwrap(), Choices::default(), &solutions);
    for (pins, selected) in [(vec![1, 2, 3], None), (vec![1, 2, 3, 7], None), (vec![1, 2, 3, 4], Some(4))] {
        assert_eq!(game.report(&Report::Seen(Sight { pins, selected })), Err(Refusal::OutOfPlace));
    }
}
