//! The chests of a build. Each is read from its own row of the decisions, and from nothing else.
//!
//! A chest *holds* a puzzle if it has it at some skill, or had it before a patch. The *records* of a chest are the
//! stored entries of the puzzles that it holds. They propose texts to it, and only a verdict takes those in.

mod all;
mod chest;
mod claim;
mod from_records;

pub(crate) use all::{Chests, derived_id};
pub(crate) use chest::blank;
pub use chest::{BuiltChest, Reworded};
pub(crate) use claim::gather;
pub use claim::{Claim, says_something, without_skill_notes};
