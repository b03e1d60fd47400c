//! Opening a lock whose links are known, but for a mistake.

mod advising;
mod cases;
mod likely_pins;
mod narrowing;

pub(crate) use cases::Opening;
