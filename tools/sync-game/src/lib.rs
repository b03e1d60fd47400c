//! The reader of the ModKit's lock script, which is [`chest_modkit`]'s.

pub use chest_modkit::{Cause, Problem, parse_script};
