//! The sources of queue items. Each file finds its items, and says what they show and which verdicts they offer.

mod catalogue;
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
mod unsolvable;

pub use catalogue::{UmlMatch, match_catalogue};
pub use fix::doubtful;

use crate::{Context, Item};

pub(crate) const ALL: &[fn(&Context<'_>) -> Vec<Item>] = &[
    dedup::find,
    orphan::find,
    changed::find,
    departed::find,
    unsolvable::find,
    catalogue::find,
    game::find,
    fix::find,
    text::find,
    tags::find,
    reworded::find,
    chest::find,
    submitted::find,
];
