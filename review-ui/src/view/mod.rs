//! The parts that pages are made of.

pub(crate) mod changes;
pub(crate) mod chest;
pub(crate) mod diff;
pub(crate) mod facts;
mod game_verdict;
pub(crate) mod lock;
pub(crate) mod pager;
pub(crate) mod sheet;
pub(crate) mod verdict;

/// The height of a text field, for browsers that cannot fit one to its text.
pub(crate) fn rows(text: &str) -> usize {
    text.lines().map(|line| line.chars().count() / 45 + 1).sum::<usize>().clamp(1, 12)
}
