//! Translations that wait for their checks before they may reach the database.
//!
//! Two things outlive a staged text, as fingerprints among the settled decisions: that an imported text was edited or
//! discarded, so that importing it again does not undo that; and that a finding on it was dismissed.

mod answer;
mod moves;
mod staged;

pub use answer::{Answer, Refusal, Reply, answer};
pub use moves::{finalize, import, is_replaced, not_yet_imported};
pub use staged::{Staged, staged};
