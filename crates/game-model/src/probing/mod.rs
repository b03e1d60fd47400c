//! Probing the links of an unknown lock, with the wizard.
//!
//! Plates and holes keep the player's own numbers here, since links look the same from either end. If the player turns
//! out to count from the other end, only the keys change, and the lock is turned round once it is known.

mod advising;
mod narrowing;
mod state;

pub(crate) use state::Probing;
