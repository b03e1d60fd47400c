//! What the wizard says to the player next.

use lock_solver::{SolveError, Step};

use super::state::{Identifying, PlateOrder, Probing};
use crate::advice::{Advice, Instruction, Likeness};
use crate::counting::Counting;
use crate::pick::break_resets;
use crate::report::{Sight, Symptom};

impl<'a> Probing<'a> {
    pub(crate) fn advice(&self) -> Advice {
        if self.must_look {
            return Advice::Look;
        }
        if self.identifying == Identifying::Now {
            return Advice::Identify;
        }
        if self.plate_order == PlateOrder::InDoubt {
            return Advice::WhichPlate;
        }
        let Some(probe) = &self.probe else {
            return if self.wizard.unknown_plates().is_empty() { self.found() } else { Advice::Stuck };
        };
        match probe.prepare.get(self.prepared) {
            Some(&step) => Advice::Step(self.instruction(step, false)),
            None => Advice::Probe {
                instruction: self.instruction(probe.step(), probe.risk > 0.0),
                risk: probe.risk,
            },
        }
    }

    /// One for each of [`Counting::ALL`].
    pub(crate) fn likenesses(&self) -> Vec<Likeness<'a>> {
        let pins = |counting: Counting| counting.pins(self.pins(), self.wizard.lock().holes()).to_vec();
        Counting::ALL.map(|counting| Likeness { chest: None, pins: pins(counting) }).into()
    }

    fn instruction(&self, step: Step, may_jam: bool) -> Instruction {
        Instruction {
            step,
            from: self.selected,
            is_swapped: self.choices.is_swapped != self.counting.is_mirrored,
            is_reversed: self.counting.is_reversed,
            may_jam,
        }
    }

    /// Every lock of the game opens, so links that do not are wrong.
    fn found(&self) -> Advice {
        let lock = self.counting.lock(self.wizard.lock());
        let pins = self.counting.pins(self.pins(), lock.holes()).to_vec();
        let selected = self.selected.map(|plate| self.counting.plate(plate, lock.plates()));

        let Ok(now) = lock.with_pins(pins.clone()) else {
            return Advice::Unsolvable(SolveError::NoCombination);
        };
        match self.solutions.starting_on(&now, self.choices.fewest, selected.unwrap_or(0)) {
            Ok(_) => Advice::Found {
                lock,
                sight: Sight { pins, selected },
                counting: self.counting,
                is_doubtful: self.has_had_trouble,
            },
            Err(error) => Advice::Unsolvable(error),
        }
    }

    pub(crate) fn sight(&self) -> Sight {
        Sight { pins: self.pins().to_vec(), selected: self.selected }
    }

    pub(crate) fn sight_after(&self, symptom: Option<Symptom>) -> Sight {
        if symptom != Some(Symptom::Break) {
            return self.sight();
        }
        let resets = break_resets(self.choices.skill);
        let pins = if resets { self.wizard.lock().pins().to_vec() } else { self.pins().to_vec() };
        Sight { pins, selected: Some(self.nearest_plate()) }
    }
}
