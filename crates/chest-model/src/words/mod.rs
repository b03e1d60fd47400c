//! Ranking texts against a query in a player's own words. It knows nothing of the catalogue.

mod index;
mod question;
mod ranking;
mod spelling;
mod vocabulary;

pub(crate) use index::{Field, Index, IndexBuilder};
pub(crate) use question::Question;
pub(crate) use ranking::rank;
