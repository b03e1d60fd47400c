//! The wear of the lockpick.

use chest_model::Skill;

use crate::report::Symptom;

/// The jams that have been reported since the lock was begun or a pick broke. It may have had more before.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Pick {
    jams: u32,
}

/// The jam on which a fresh pick snaps.
fn durability(skill: Skill) -> u32 {
    match skill {
        Skill::Untrained => 2,
        Skill::Trained => 4,
        Skill::Master => 6,
    }
}

/// Whether the game puts the plates back at the start when a pick breaks.
pub(crate) fn break_resets(skill: Option<Skill>) -> bool {
    skill.unwrap_or_default() == Skill::Untrained
}

impl Pick {
    pub(crate) fn suffer(&mut self, symptom: Option<Symptom>) {
        match symptom {
            Some(Symptom::Jam) => self.jams += 1,
            Some(Symptom::Break) => self.jams = 0,
            None => {}
        }
    }

    /// The pick snaps on this jam from now, at the latest. 0 if it should have snapped already.
    pub(crate) fn jams_left(self, skill: Skill) -> u32 {
        durability(skill).saturating_sub(self.jams)
    }
}
