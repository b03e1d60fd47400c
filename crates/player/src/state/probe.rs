//! The wizard. It is deterministic, so the starting lock and the answers are its whole state.

use lock_key::Lock;
use lock_solver::Direction;
use lock_solver::wizard::Answer;

use super::slip::Slip;

#[derive(Clone)]
pub(crate) struct Probe {
    /// The starting pins, and the links that the player had entered.
    pub(crate) start: Lock,
    pub(crate) answers: Vec<Answer>,
    /// The way that each plate slid, for the answer to come.
    pub(crate) marks: Vec<Option<Direction>>,
    /// Whether the player has said that the pick broke, and not yet where the pins are.
    pub(crate) is_broken: bool,
    /// The pins that the game gave after that, while they are being entered.
    pub(crate) new_pins: Option<Slip>,
}

impl Probe {
    pub(crate) fn new(start: Lock) -> Self {
        Self {
            marks: vec![None; start.plates()],
            start,
            answers: Vec::new(),
            is_broken: false,
            new_pins: None,
        }
    }
}
