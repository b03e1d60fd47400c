//! From a screen and an event to the next screen.
//!
//! Each screen's `update` changes it in place, or gives the next one. Only the latter is a step in the browser's history.

mod browse;
mod checklist;
mod chest;
mod filter;
mod map;
mod pin_form;
mod probe;
mod progress;
mod reports;
mod screen;
mod seeing;
mod setup;
mod trouble;
mod turn;
mod unfinished;
mod walk;

pub(crate) use screen::update;
pub(crate) use turn::Turn;
