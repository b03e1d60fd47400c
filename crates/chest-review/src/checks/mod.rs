//! Named checks on texts. Each looks at one thing, and says what it saw and, if it can, how to mend it.

mod entry;
mod flag;
mod terms;
mod text;
mod translation;

pub(crate) use entry::{ENTRY_CHECKS, EntryChecker};
pub(crate) use flag::dismissal;
pub use flag::{Check, Flag};
pub(crate) use text::fits_script;
pub(crate) use translation::check_translation;
