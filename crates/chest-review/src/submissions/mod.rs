//! Locks and names that players send in.
//!
//! [`take`] reads them out of whatever was pasted together, and keeps those that say something new. What each means
//! for the database is worked out with the queue, so it follows the database as that changes.

mod cut;
pub(crate) mod judge;
mod label;
mod read;
mod submission;
mod take;
mod wrapping;

pub use submission::{Fate, Fault, News, Reading, Receipt, Submission, TooMany};
pub use take::take;
