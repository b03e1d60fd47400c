//! Reads the ModKit, for `sync-game` and for the set-up of a new database. [`sync`] does all of it.
//!
//! The game's list is what every entry is judged by, so the readers are strict about what is theirs: one line on a
//! lock, a key or an item that they do not understand fails the whole sync. All else in the scripts is passed over.

mod backdrop;
mod dating;
mod error;
mod locks;
mod names;
mod objects;
mod report;
mod script;
mod source;
mod sync;
mod world;

pub use error::{Cause, Problem, SyncError};
pub use locks::parse_script;
pub use report::report;
pub use source::OFFICIAL;
pub use sync::{Synced, sync};
pub use world::Oddity;
