//! Everything that can be told about the game. Plates and pins count from 0.

use chest_model::Skill;
use lock_solver::{Direction, Fewest};

/// How the lock stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sight {
    pub pins: Vec<u16>,
    /// `None` if that is not known.
    pub selected: Option<usize>,
}

/// What the player saw happen to the pick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    Jam,
    /// A jam that snapped it.
    Break,
}

/// What the player has said of themselves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Choices {
    pub skill: Option<Skill>,
    /// Whether left and right are the other way round in their game.
    pub is_swapped: bool,
    pub fewest: Fewest,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Report {
    /// The player has done what the advice said.
    Done,
    /// The player has entered how the lock stands. They may count plates or holes from the other end.
    Looked {
        symptom: Option<Symptom>,
        sight: Sight,
    },
    /// The lock has been read from the game's screen, so it stands just so.
    Seen(Sight),
    /// The player has taken the way out: `R`, and then `S` until plate 1 is selected.
    Reset {
        symptom: Option<Symptom>,
    },
    Chose(Choices),
    /// The lock is the likeness at this place of the list.
    Identified(usize),

    /// The probe went through, and each plate slid this way.
    Slid(Vec<Option<Direction>>),
    ProbeJammed,
    /// After `S` has been pressed often enough, the player calls the selected plate this.
    Selected(usize),
    /// What was said of this plate's links was wrong.
    Forget(usize),
    /// The answers have led nowhere, and are to be asked for again.
    Retry,
}

/// Why a report was not taken. It has then changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    /// It answers something that was not asked, or is about another lock.
    OutOfPlace,
    /// No pin was at the end of its plate.
    ImpossibleJam,
    /// This plate was at its end, and could not slide that way.
    ImpossibleMove { plate: usize },
}
