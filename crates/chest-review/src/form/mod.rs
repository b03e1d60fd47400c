//! What someone typed over an entry, and the patch that it means.
//!
//! Each field comes with what it showed. So only the fields that were changed are saved, and an edit clashes with
//! another only if both changed one field.

mod field;
mod typed;

pub use field::{Clash, Field};
pub use typed::{Typed, entry_version, is_mostly_the_same};
