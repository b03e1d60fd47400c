//! The cases that there are at the start. The one that the player chose is the first.

use std::rc::Rc;

use chest_model::{Catalogue, Chest, Skill};
use lock_key::{Link, Lock};

use crate::case::{Case, Suspect};
use crate::counting::Counting;
use crate::mechanism::{Mechanism, Pins};
use crate::start::{ChestOrLock, Start};

/// A player may choose a chest after entering only this many pins.
const FEWEST_PINS_ENTERED: usize = 3;

pub(crate) fn first_cases<'a>(start: &Start<'a>, catalogue: &'a Catalogue) -> Vec<Case<'a>> {
    match &start.chest_or_lock {
        ChestOrLock::Chest(chest) if chest.region().is_some() => of_game_chest(chest, start, catalogue),
        ChestOrLock::Chest(chest) => of_entered_lock(chest.first().lock(), Some(*chest), start),
        ChestOrLock::Lock(lock) => of_entered_lock(lock, None, start),
    }
}

/// The game's links are right, but the skill may be another, and so may the chest.
fn of_game_chest<'a>(chosen: &'a Chest, start: &Start<'a>, catalogue: &'a Catalogue) -> Vec<Case<'a>> {
    let shape = chosen.first().lock();
    let entered = start.counting.pins(Pins::of(shape.pins()), shape.holes());
    // The player may not have the patch that changed a lock.
    let others =
        catalogue.chests().iter().chain(catalogue.earlier()).filter(|other| other.id() != chosen.id());

    let mut cases = Vec::new();
    for chest in [chosen].into_iter().chain(others) {
        let lock = chest.first().lock();
        if (lock.plates(), lock.holes()) != (shape.plates(), shape.holes()) {
            continue;
        }

        let is_chosen = chest.id() == chosen.id();
        let mut suspects = Vec::new();
        for counting in Counting::ALL {
            let as_counted = counting.pins(Pins::of(lock.pins()), lock.holes());
            let agreeing =
                as_counted.iter().zip(entered.iter()).take_while(|(own, other)| own == other).count();
            let is_far_fetched = !is_chosen && agreeing < lock.plates();
            if is_far_fetched && (agreeing < FEWEST_PINS_ENTERED || start.from.is_some()) {
                continue;
            }

            if suspects.is_empty() {
                suspects = at_each_skill(chest);
            }
            // Counting from the other end is what led to the wrong chest, so the two are one mistake.
            let mistakes = counting.mistakes(start.counting).max(u32::from(!is_chosen));
            for suspect in &suspects {
                for is_swapped in [false, true] {
                    let case = new_case(suspect, counting, is_swapped, Counting::OURS, start);
                    cases.push(Case { mistakes, is_far_fetched, ..case });
                }
            }
        }
    }
    cases
}

fn at_each_skill(chest: &Chest) -> Vec<Rc<Suspect<'_>>> {
    let mut suspects = Vec::new();
    for skill in Skill::ALL {
        if let Some(entry) = chest.at(skill) {
            suspects.push(Rc::new(Suspect {
                chest: Some(chest),
                skill: Some(skill),
                lock: entry.lock().clone(),
            }));
        }
    }
    suspects
}

/// Whoever entered the lock may have counted from the other end, or got one link wrong.
fn of_entered_lock<'a>(lock: &Lock, chest: Option<&'a Chest>, start: &Start<'a>) -> Vec<Case<'a>> {
    let mut cases = Vec::new();
    for counting in Counting::ALL {
        // The lock has been put right for `start.counting` already.
        let turn = Counting {
            is_reversed: counting.is_reversed != start.counting.is_reversed,
            is_mirrored: counting.is_mirrored != start.counting.is_mirrored,
        };
        let suspect = Rc::new(Suspect { chest, skill: None, lock: turn.lock(lock) });
        for is_swapped in [false, true] {
            let case = new_case(&suspect, counting, is_swapped, turn, start);
            cases.push(Case { mistakes: counting.mistakes(start.counting), ..case });
        }
    }

    for (_plate, lock) in with_one_link_changed(lock) {
        let suspect = Rc::new(Suspect { chest, skill: None, lock });
        let case = new_case(&suspect, start.counting, start.choices.is_swapped, Counting::OURS, start);
        cases.push(Case { mistakes: 1, ..case });
    }
    cases
}

/// Every lock that differs from `lock` in one link, each with the plate that the link is from.
pub(crate) fn with_one_link_changed(lock: &Lock) -> Vec<(usize, Lock)> {
    let mut locks = Vec::new();
    for from in 0..lock.plates() {
        for to in (0..lock.plates()).filter(|&to| to != from) {
            for shift in [0, 1, -1].into_iter().filter(|&shift| shift != lock.shift(from, to)) {
                let mut links = lock.links().to_vec();
                links.retain(|link| (link.from, link.to) != (from, to));
                if shift != 0 {
                    links.push(Link { from, to, shift });
                }
                if let Ok(changed) = Lock::with_holes(lock.holes(), lock.pins().to_vec(), links) {
                    locks.push((from, changed));
                }
            }
        }
    }
    locks
}

/// `turn` leads from the pins in `start` to this suspect's.
fn new_case<'a>(
    suspect: &Rc<Suspect<'a>>,
    counting: Counting,
    is_swapped: bool,
    turn: Counting,
    start: &Start<'a>,
) -> Case<'a> {
    let lock = &suspect.lock;
    let (pins, selected) = match &start.from {
        Some(sight) => (turn.pins(Pins::of(&sight.pins), lock.holes()), sight.selected),
        None => (Pins::of(lock.pins()), Some(0)),
    };
    Case {
        suspect: suspect.clone(),
        counting,
        is_swapped,
        mechanism: Mechanism::new(lock, is_swapped),
        mistakes: 0,
        report_cost: 0,
        pins,
        selected,
        is_far_fetched: false,
        is_unsolvable: false,
    }
}
