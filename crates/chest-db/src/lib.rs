//! The [`Decisions`] that curate the database, and their replay.
//!
//! A [`Build`] is a function of the ini and the decisions alone. Decisions name a lock by its canonical key, never
//! by its place in the ini, so each is made once and outlives changes to the file. An [`Editor`] turns changes to
//! entries into changes to the decisions, and records them so that they can be undone.

mod bootstrap;
mod build;
mod compare;
mod decisions;
mod editor;
mod patch;
mod skill_notes;
mod solutions;

pub use bootstrap::bootstrap;
pub use build::{
    Build, Built, BuiltChest, Claim, Fate, Finding, Origin, Orphaned, as_chest_would_have, says_something,
};
pub use compare::{EntryChange, FieldChange, Loss, compare, loss};
pub use decisions::{
    Act, Branch, CONFLICTS_NOTED, Change, ChestTexts, Conflict, Decisions, MergeError, Override, Provenance,
    Recipients, RecordTexts, Section, Slot, Translation, UndoError, Verdict, merge,
};
pub use editor::{Editor, Stage};
pub use patch::{NewText, Patch};
pub use solutions::{Solutions, Solved};
