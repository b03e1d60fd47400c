//! The list of chests, and the one box that takes names, pins, links and codes.

use chest_model::{Region, Skill};

/// Room for the longest lock in JSON, within what hosts take as an address.
const LONGEST_TEXT: usize = 2500;

#[derive(Clone, Default)]
pub(crate) struct Browse {
    pub(crate) text: String,
    pub(crate) region: Option<Region>,
    /// Only the chests that have a solution at this skill.
    pub(crate) skill: Option<Skill>,
    /// Counts from 0.
    pub(crate) page: usize,
}

impl Browse {
    pub(crate) fn searching(text: &str) -> Self {
        // A pasted block of JSON is mostly indentation.
        let lines: Vec<&str> = text.split('\n').map(str::trim_start).collect();
        Self { text: lines.join("\n").chars().take(LONGEST_TEXT).collect(), ..Self::default() }
    }
}
