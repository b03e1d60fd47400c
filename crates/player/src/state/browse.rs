//! The list of chests, and the one box that takes names, pins, links and codes.

use chest_model::Skill;
use strum::{EnumString, IntoStaticStr};

use super::filter::Filter;

/// Room for the longest lock in JSON, within what hosts take as an address.
const LONGEST_TEXT: usize = 2500;

#[derive(Clone, Default)]
pub(crate) struct Browse {
    pub(crate) text: String,
    pub(crate) filter: Filter,
    /// Only the chests that have a solution at this skill.
    pub(crate) skill: Option<Skill>,
    /// With none, a search has the best fit first, and a plain list goes by name.
    pub(crate) sort: Option<Sort>,
    /// Counts from 0.
    pub(crate) page: usize,
    /// The chest that this very tap has ticked. It keeps its row until the next, so that a second tap takes it back.
    pub(crate) just_ticked: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[derive(EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Sort {
    Name,
    /// The richest first.
    Worth,
    /// From where the player is.
    Distance,
    /// By the keystrokes that open it at the player's skill.
    Keys,
}

impl Sort {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

impl Browse {
    pub(crate) fn searching(text: &str) -> Self {
        // A pasted block of JSON is mostly indentation.
        let lines: Vec<&str> = text.split('\n').map(str::trim_start).collect();
        Self { text: lines.join("\n").chars().take(LONGEST_TEXT).collect(), ..Self::default() }
    }

    pub(crate) fn filtered(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub(crate) fn is_searching(&self) -> bool {
        !self.text.trim().is_empty()
    }
}
