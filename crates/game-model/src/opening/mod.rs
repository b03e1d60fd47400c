//! Opening a lock whose links are known, but for a mistake.

mod advising;
mod cases;
mod narrowing;

pub(crate) use cases::Opening;
