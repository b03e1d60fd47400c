//! One way that things may stand.

use std::rc::Rc;

use chest_model::{Chest, Skill};
use lock_key::Lock;

use crate::counting::Counting;
use crate::mechanism::{Mechanism, Pins};
use crate::report::Choices;

/// Swapped sides are much rarer than one press the wrong way, which looks the same, so they count as two mishaps.
const SWAPPED_SIDES: u32 = 2;

/// A lock that the player may be standing at.
pub(crate) struct Suspect<'a> {
    pub(crate) chest: Option<&'a Chest>,
    /// `None` unless the game confirms the lock.
    pub(crate) skill: Option<Skill>,
    /// With its starting pins.
    pub(crate) lock: Lock,
}

#[derive(Clone)]
pub(crate) struct Case<'a> {
    pub(crate) suspect: Rc<Suspect<'a>>,
    pub(crate) counting: Counting,
    pub(crate) is_swapped: bool,
    pub(crate) mechanism: Mechanism,
    /// The mistakes in finding the lock that it supposes: another chest, a wrong link, another way of counting.
    pub(crate) mistakes: u32,
    /// The mishaps that it takes to explain the reports: one for each wrong press, and more for what nothing explains.
    pub(crate) report_cost: u32,
    /// As they stood when the lock was last looked at.
    pub(crate) pins: Pins,
    /// Likewise.
    pub(crate) selected: Option<usize>,
    /// Whether only its first few pins are those of the chosen chest. It must then explain the first look.
    pub(crate) is_far_fetched: bool,
    /// Whether the lock has proved to have no solution from these pins.
    pub(crate) is_unsolvable: bool,
}

impl Case<'_> {
    /// The mishaps that it supposes before the first press: its mistakes, another skill and swapped sides.
    pub(crate) fn setup_cost(&self, choices: Choices) -> u32 {
        let has_other_skill = self.suspect.skill.is_some_and(|own| own != choices.skill.unwrap_or_default());
        let sides = if self.is_swapped == choices.is_swapped { 0 } else { SWAPPED_SIDES };
        self.mistakes + u32::from(has_other_skill) + sides
    }

    pub(crate) fn start(&self) -> Pins {
        Pins::of(self.suspect.lock.pins())
    }

    /// Whether both are the same lock under the same keys.
    pub(crate) fn works_like(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.suspect, &other.suspect) && self.is_swapped == other.is_swapped
    }
}

/// Adds a case or, if one like it is there, keeps the likelier.
pub(crate) fn add<'a>(cases: &mut Vec<Case<'a>>, new: Case<'a>) {
    let is_alike =
        |old: &&mut Case<'a>| old.works_like(&new) && old.counting == new.counting && old.pins == new.pins;
    let Some(old) = cases.iter_mut().find(is_alike) else {
        cases.push(new);
        return;
    };
    // Both have the same skill and sides, so the rest of their doubt is equal.
    let (old_cost, new_cost) = (old.mistakes + old.report_cost, new.mistakes + new.report_cost);
    if new_cost < old_cost {
        *old = new;
    } else if new_cost == old_cost && old.selected != new.selected {
        old.selected = None;
    }
}
