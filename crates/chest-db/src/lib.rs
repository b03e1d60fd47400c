//! The database: [`Entry`] and [`Database`], the [`Decisions`] that curate it, their replay, and search.
//!
//! A [`Build`] is a function of the ini and the decisions alone. Decisions name a lock by its canonical key, never
//! by its place in the ini, so each is made once and outlives changes to the file. An [`Editor`] turns changes to
//! entries into changes to the decisions, and records them so that they can be undone.

mod bootstrap;
mod build;
mod compare;
mod database;
mod decisions;
mod editor;
mod entry;
mod game;
pub mod json;
mod search;
mod solutions;

pub use bootstrap::bootstrap;
pub use build::{Build, Built, Finding, Origin, Orphaned};
pub use compare::{EntryChange, FieldChange, Loss, compare, loss};
pub use database::Database;
pub use decisions::{
    Act, Change, Decisions, Override, Provenance, Section, Slot, Snapshot, Translation, UndoError, Verdict,
};
pub use editor::{Editor, Stage};
pub use entry::{BadEntry, Entry, InGame, Stored, TextField};
pub use game::{Configuration, GameLock, Region, Skill, configurations, ordered_lock};
pub use search::{Catalogue, Chest, Match, spaced};
pub use solutions::{Outcome, Solutions};

/// The version of `chests.json` and of the decisions file. A newer one is refused.
pub const FORMAT: u32 = 1;
