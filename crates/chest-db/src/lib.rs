//! The [`Decisions`] that curate the database, and the [`Build`] that applies them.
//!
//! A [`Build`] is a function of the ini and the decisions alone. Decisions name a lock by its canonical key, never
//! by its place in the ini, so each is made once and outlives changes to the file. An [`Editor`] turns changes to
//! entries into changes to the decisions, and records them so that they can be undone.

mod bootstrap;
mod build;
mod chest_changes;
mod chests;
mod compare;
mod decisions;
mod editor;
mod entries;
mod loss;
mod patch;
mod skill_notes;
mod solutions;

pub use bootstrap::bootstrap;
pub use build::{Build, Fate, Finding, Orphaned};
pub use chest_changes::{ChestChange, Happened, compare_chests};
pub use chests::{BuiltChest, Claim, Reworded, says_something, without_skill_notes};
pub use compare::{EntryChange, FieldChange, compare};
pub use decisions::{
    Act, Branch, CONFLICTS_NOTED, Change, ChestRow, Conflict, Decisions, MergeError, Override, Provenance,
    Recipients, RecordTexts, Section, Slot, Synced, Taken, Translation, UndoError, Verdict, merge,
};
pub use editor::{ChestInGame, Editor, Movable, Stage};
pub use entries::{Built, Origin};
pub use loss::{Loss, loss};
pub use patch::{NewText, Patch};
pub use solutions::{Solutions, Solved};
