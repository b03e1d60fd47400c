//! Reads the ModKit, for `sync-game` and for the set-up of a new database. [`sync`] does all of it.
//!
//! The game's list is what every entry is judged by, so the readers are strict about what is theirs: one line on a
//! lock, a key or an item that they do not understand fails the whole sync. All else in the scripts is passed over.

mod backdrop;
mod character_files;
mod characters;
mod dating;
mod details;
mod error;
mod item_classes;
mod locks;
mod names;
mod objects;
mod origin;
mod random_locks;
mod report;
mod script;
mod source;
mod spots;
mod sync;
mod world;

pub use details::Remark;
pub use error::{Cause, Problem, SyncError};
pub use locks::parse_script;
pub use report::report;
pub use source::OFFICIAL;
pub use sync::{Synced, sync};
pub use world::Oddity;
