//! What the model gives back.

use chest_model::{Chest, Skill};
use lock_key::Lock;
use lock_solver::{SolveError, Step};

use crate::counting::Counting;
use crate::report::Sight;

/// A run of presses, with all that it takes to name its keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Instruction {
    /// As the notation has it, which is the same for everyone.
    pub step: Step,
    /// The plate that is selected before it, if that is known.
    pub from: Option<usize>,
    /// Whether `A` and `D` change places.
    pub is_swapped: bool,
    /// Whether `W` and `S` change places, since the plates are numbered from the far end.
    pub is_reversed: bool,
    /// Whether it jams in some case that remains. It is then the only way to find out.
    pub may_jam: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Advice {
    /// Do this, and report `Done`.
    Step(Instruction),
    /// Press `S` until plate 1 is selected, and report `Done`.
    SelectFirst,
    /// Say how the lock stands, and report `Looked`.
    Look,
    /// Say which of the [`Likeness`]es is the lock, and report `Identified`. It is asked in place of a press that may jam.
    Identify,
    Open,
    /// No solution fits what has been reported.
    Unsolvable(SolveError),

    /// Press a plate whose links are not known, and report `Slid` or `ProbeJammed`. `risk` is the chance of a jam.
    Probe {
        instruction: Instruction,
        risk: f64,
    },
    /// Press `S` until the selection stops, and report the plate as `Selected`.
    WhichPlate,
    /// Every link is known. The lock and the sight are counted as we count.
    Found {
        lock: Lock,
        sight: Sight,
        /// How the player has turned out to count.
        counting: Counting,
        /// Whether something went wrong on the way, so that the links are worth checking.
        is_doubtful: bool,
    },
    /// Some plates are not known, and by the answers so far none of them can move.
    Stuck,
}

/// The likeliest case.
#[derive(Debug, Clone)]
pub struct Guess<'a> {
    pub chest: Option<&'a Chest>,
    /// With its starting pins.
    pub lock: Lock,
    /// `None` unless the game confirms the lock.
    pub skill: Option<Skill>,
    pub is_swapped: bool,
    pub counting: Counting,
    /// Whether every other set of links is less likely.
    pub is_sure_of_links: bool,
}

/// What the player can tell of a case without a press: the chest, and its pins as we count them.
#[derive(Debug, Clone)]
pub struct Likeness<'a> {
    pub chest: Option<&'a Chest>,
    pub pins: Vec<u16>,
}

impl PartialEq for Likeness<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.chest.map(Chest::id) == other.chest.map(Chest::id) && self.pins == other.pins
    }
}
