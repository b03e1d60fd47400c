//! Why a solution jammed. Each way of going wrong is played through, and counts if it jams on just that step.

use std::sync::Arc;

use lock_key::Lock;
use lock_solver::{Step, press};

use crate::{Catalogue, Chest, Entry, Skill};

/// What may have gone wrong. `now` is the player's lock as it would then stand, to be solved from there.
#[derive(Debug, Clone)]
pub enum Cause<'a> {
    /// The player has this skill, and not the one that was solved for.
    OtherSkill { skill: Skill, now: Lock },
    /// This is another chest, which starts with the same pins.
    TwinPins { chest: &'a Chest, entry: &'a Arc<Entry>, now: Lock },
    /// The player took left for right.
    SidesSwapped { now: Lock },
    /// The player counted the plates from the other end.
    PlatesReversed { now: Lock },
    /// A press too many or too few, which can never be ruled out.
    Miscount {
        /// Where the pins should have been before the step.
        expected: Vec<u16>,
        /// The plates that the step takes to their ends, where one hole's error jams.
        tight_plates: Vec<usize>,
        /// The steps, from 0, in which one press more or fewer jams just there.
        steps: Vec<usize>,
    },
}

impl Skill {
    /// The jam on which a pick snaps.
    pub fn pick_durability(self) -> u32 {
        match self {
            Self::Untrained => 2,
            Self::Trained => 4,
            Self::Master => 6,
        }
    }
}

impl Catalogue {
    /// The likely causes, the likeliest first, of a jam in step `at` of `steps`, which solve `lock`. If `at` is past
    /// the last step, they all went through and the lock stayed shut. The last cause is always a miscount.
    pub fn explain_jam(&self, lock: &Lock, steps: &[Step], at: usize) -> Vec<Cause<'_>> {
        let at = at.min(steps.len());
        let explains = |lock: &Lock, steps: &[Step]| {
            let (stopped, pins) = play(lock, steps);
            let has_opened = stopped == steps.len() && pins.iter().all(|&pin| pin == lock.centre());
            lock.with_pins(pins).ok().filter(|_| stopped == at && !has_opened)
        };
        let (own, twins): (Vec<&Chest>, Vec<&Chest>) = (self.chests().iter())
            .filter(|chest| chest.first().lock().pins() == lock.pins())
            .partition(|chest| chest.entries().iter().any(|entry| entry.lock() == lock));

        let mut causes = Vec::new();
        for skill in Skill::ALL {
            let now = own.iter().find_map(|chest| explains(chest.at(skill)?.lock(), steps));
            causes.extend(now.map(|now| Cause::OtherSkill { skill, now }));
        }
        let solved_for = Skill::ALL
            .into_iter()
            .find(|&skill| own.iter().any(|chest| chest.at(skill).is_some_and(|entry| entry.lock() == lock)));
        for chest in twins {
            let mut entries = solved_for.and_then(|skill| chest.at(skill)).into_iter().chain(chest.entries());
            let twin =
                |entry| Some(Cause::TwinPins { chest, entry, now: explains(Entry::lock(entry), steps)? });
            causes.extend(entries.find_map(twin));
        }
        let done_as = |slip: &dyn Fn(Step) -> Step| {
            explains(lock, &steps.iter().copied().map(slip).collect::<Vec<_>>())
        };
        let swapped = done_as(&|step| Step { direction: step.direction.opposite(), ..step });
        causes.extend(swapped.map(|now| Cause::SidesSwapped { now }));
        let reversed =
            done_as(&|step| Step { plate: (lock.plates() - 1).saturating_sub(step.plate), ..step });
        causes.extend(reversed.map(|now| Cause::PlatesReversed { now }));

        let is_suspect = |&miscounted: &usize| {
            [1, -1].into_iter().any(|by| {
                let mut steps = steps.to_vec();
                steps[miscounted].presses = steps[miscounted].presses.saturating_add_signed(by);
                explains(lock, &steps).is_some()
            })
        };
        let through = steps.len().min(at + 1);
        let (before, after) = (play(lock, &steps[..at]).1, play(lock, &steps[..through]).1);
        let is_tight =
            |&plate: &usize| before[plate] != after[plate] && [0, lock.holes() - 1].contains(&after[plate]);
        causes.push(Cause::Miscount {
            tight_plates: (0..lock.plates()).filter(is_tight).collect(),
            steps: (0..through).filter(is_suspect).collect(),
            expected: before,
        });
        causes
    }
}

/// How many of `steps` go through whole, and the pins at the jam or at the end.
fn play(lock: &Lock, steps: &[Step]) -> (usize, Vec<u16>) {
    let mut pins = lock.pins().to_vec();
    for (done, step) in steps.iter().enumerate() {
        for _ in 0..step.presses {
            match press(lock, &pins, step.plate, step.direction) {
                Ok(moved) => pins = moved,
                Err(_) => return (done, pins),
            }
        }
    }
    (steps.len(), pins)
}
