//! Drawing a screen. Nothing here changes any state.

mod browse;
mod cards;
mod chart;
mod chest;
mod context;
mod filters;
mod frame;
mod holders;
mod icons;
mod item;
mod map;
mod markup;
mod notice;
mod pictures;
mod probe;
mod progress;
mod round;
mod seeing;
mod setup;
mod sharing;
mod standalone;
mod steps;
mod trouble;
mod walk;
mod ways;

pub(crate) use chart::backdrop_picture;
pub(crate) use context::View;
pub(crate) use frame::{document, draw, shell};
pub use standalone::Credits;
pub(crate) use standalone::{credits, not_found};
