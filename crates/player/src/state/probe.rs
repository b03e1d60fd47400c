//! Finding the links of an unknown lock, with the wizard.

use lock_key::Lock;
use lock_solver::Direction;

use super::play::Play;
use super::profile::Profile;

#[derive(Clone)]
pub(crate) struct Probe {
    /// The starting pins, and the links that the player had entered.
    pub(crate) start: Lock,
    pub(crate) play: Play,
    /// The way that each plate slid, for the answer to come.
    pub(crate) marks: Vec<Option<Direction>>,
    /// Set while the player is answering again for a press that they have made already.
    pub(crate) correction: Option<Correction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Correction {
    /// That press was their last.
    OfLastPress,
    /// They have made others since, so the pins must be asked for.
    OfEarlierPress,
}

impl Probe {
    pub(crate) fn new(start: Lock, profile: &Profile) -> Self {
        Self {
            marks: vec![None; start.plates()],
            start,
            play: Play::new(profile.choices()),
            correction: None,
        }
    }
}
