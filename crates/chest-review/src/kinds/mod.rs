//! The sources of queue items. Each file finds its items, and says what they show and which verdicts they offer.

mod changed;
mod chest;
mod dedup;
mod departed;
mod fix;
mod game;
mod orphan;
mod reworded;
mod submitted;
mod tags;
mod text;
mod uml;
mod unsolvable;

pub use fix::doubtful;
pub use uml::{UmlMatch, match_uml};

use crate::{Context, Item};

pub(crate) const ALL: &[fn(&Context<'_>) -> Vec<Item>] = &[
    dedup::find,
    orphan::find,
    changed::find,
    departed::find,
    unsolvable::find,
    uml::find,
    game::find,
    fix::find,
    text::find,
    tags::find,
    reworded::find,
    chest::find,
    submitted::find,
];
