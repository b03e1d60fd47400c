//! What following a solution and finding links have in common: the reports so far, and sorting out a mishap.

use game_model::{Choices, Report, Symptom};

/// The model of the game is a function of these, so it is never stored.
#[derive(Clone)]
pub(crate) struct Play {
    /// As they were at the start, so that a choice in another tab never changes the steps in this one.
    pub(crate) choices: Choices,
    pub(crate) reports: Vec<Report>,
    pub(crate) aside: Option<Aside>,
}

/// A screen that stands in front of the model's advice.
#[derive(Clone, PartialEq)]
pub(crate) enum Aside {
    /// The address is someone else's, so its skill and its place may not be this player's.
    Arrival,
    /// The player has come back to a lock that they left halfway. Does it still stand so?
    Return,
    /// "Something went wrong": what can the player see?
    Trouble,
    /// A probe has jammed. Is the pick still whole?
    PickCheck,
    PinForm(PinForm),
    /// `R`, and `S` until plate 1 is selected.
    WayOut(Option<Symptom>),
}

/// How the lock stands, while the player is entering it.
#[derive(Clone, PartialEq)]
pub(crate) struct PinForm {
    pub(crate) symptom: Option<Symptom>,
    pub(crate) pins: Vec<u16>,
    /// `None` until the player has said so, or repeated their keys.
    pub(crate) selected: Option<usize>,
    /// The plate that the next digit is for.
    pub(crate) cursor: usize,
}

impl Play {
    /// Whether the lock has been read from the screen at some time.
    pub(crate) fn was_watched(&self) -> bool {
        self.reports.iter().any(|report| matches!(report, Report::Seen(_)))
    }

    pub(crate) fn new(choices: Choices) -> Self {
        Self { choices, reports: Vec::new(), aside: None }
    }

    /// The steps that have been done since the last other report.
    pub(crate) fn steps_at_end(&self) -> usize {
        self.reports.iter().rev().take_while(|report| **report == Report::Done).count()
    }
}
