//! What the cases that remain say to the player.

use chest_model::Chest;
use lock_key::Lock;
use lock_solver::{Solution, Step};

use super::cases::Opening;
use crate::advice::{Advice, Guess, Instruction, Likeness};
use crate::case::Case;
use crate::mechanism::with_sides;
use crate::pick::{Pick, break_resets};
use crate::plan::End;
use crate::report::{Choices, Sight, Symptom};

impl<'a> Opening<'a> {
    pub(crate) fn advice(&self) -> Advice {
        if self.must_look {
            return Advice::Look;
        }
        if let Err(error) = &self.solution {
            return Advice::Unsolvable(error.clone());
        }
        let Some(&keys) = self.plan.ahead().first() else {
            return if self.plan.end == End::Open { Advice::Open } else { Advice::Look };
        };
        let may_jam = self.plan.end == End::LookAfterRisk && self.plan.ahead().len() == 1;
        if may_jam && !self.is_watched && !self.was_asked_to_identify && self.likenesses().len() > 1 {
            return Advice::Identify;
        }
        // "Select plate 3" would send someone who counts from the far end to another plate.
        if self.selected.is_none() && self.remaining_cases().any(|case| case.counting.is_reversed) {
            return Advice::SelectFirst;
        }

        let is_swapped = self.likeliest().is_swapped;
        Advice::Step(Instruction {
            step: with_sides(keys, is_swapped),
            from: self.selected,
            is_swapped,
            is_reversed: false,
            may_jam,
        })
    }

    pub(crate) fn sight(&self) -> Sight {
        Sight { pins: self.pins_in(self.likeliest()).to_vec(), selected: self.selected }
    }

    pub(crate) fn sight_after(&self, symptom: Option<Symptom>) -> Sight {
        if symptom != Some(Symptom::Break) {
            return self.sight();
        }
        let case = self.likeliest();
        let resets = break_resets(case.suspect.skill.or(self.choices.skill));
        let pins = if resets { case.start() } else { self.pins_in(case) };
        Sight { pins: pins.to_vec(), selected: Some(0) }
    }

    pub(crate) fn lock(&self) -> &Lock {
        &self.likeliest().suspect.lock
    }

    pub(crate) fn guess(&self) -> Guess<'a> {
        let case = self.likeliest();
        let doubt = self.doubt(case);
        let mut as_likely = self.remaining_cases().filter(|other| self.doubt(other) == doubt);
        Guess {
            chest: case.suspect.chest,
            lock: case.suspect.lock.clone(),
            skill: case.suspect.skill,
            is_swapped: case.is_swapped,
            counting: case.counting,
            is_sure_of_links: as_likely.all(|other| other.suspect.lock == case.suspect.lock),
        }
    }

    /// Of the cases that remain, the likeliest first, and each once.
    pub(crate) fn likenesses(&self) -> Vec<Likeness<'a>> {
        let mut all = Vec::new();
        for case in self.remaining_cases() {
            let likeness = self.likeness_of(case);
            if !all.contains(&likeness) {
                all.push(likeness);
            }
        }
        all
    }

    pub(super) fn likeness_of(&self, case: &Case<'a>) -> Likeness<'a> {
        Likeness { chest: case.suspect.chest, pins: self.pins_in(case).to_vec() }
    }

    pub(crate) fn rival_chest(&self) -> Option<&'a Chest> {
        let likeliest = self.likeliest();
        let own_id = likeliest.suspect.chest?.id();
        let same_start = self.remaining_cases().filter(|case| case.start() == likeliest.start());
        same_start.filter_map(|case| case.suspect.chest).find(|chest| chest.id() != own_id)
    }

    /// The steps of the plan in the notation, and how many of them are done.
    pub(crate) fn steps(&self) -> (Vec<Step>, usize) {
        let is_swapped = self.likeliest().is_swapped;
        (self.plan.steps.iter().map(|&keys| with_sides(keys, is_swapped)).collect(), self.plan.done)
    }

    /// `None` unless the plan leads all the way.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        if self.plan.end == End::Open { self.solution.as_ref().ok() } else { None }
    }

    pub(crate) fn choices(&self) -> Choices {
        self.choices
    }

    pub(crate) fn pick(&self) -> Pick {
        self.pick
    }
}
