//! The sources of queue items. To add one, write its `find` in a new file and list it here.

mod catalogue;
mod changed;
mod dedup;
mod fix;
mod game;
mod orphan;
mod tags;
mod text;
mod unsolvable;

pub use catalogue::{CatalogueMatch, match_catalogue};

use crate::{Context, Item};

pub(crate) const ALL: [fn(&Context<'_>) -> Vec<Item>; 9] = [
    dedup::find,
    orphan::find,
    changed::find,
    unsolvable::find,
    catalogue::find,
    game::find,
    fix::find,
    text::find,
    tags::find,
];
