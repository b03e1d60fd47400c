//! Drawing a screen. Nothing here changes any state.

mod browse;
mod cards;
mod chest;
mod context;
mod frame;
mod icons;
mod jam;
mod map;
mod markup;
mod nearby;
mod notice;
mod pictures;
mod probe;
mod progress;
mod setup;
mod sharing;
mod steps;
mod walk;

pub(crate) use context::View;
pub(crate) use frame::{document, draw, shell};
pub(crate) use map::backdrop_picture;
