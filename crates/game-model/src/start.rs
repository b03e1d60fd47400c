//! What is known of a lock before any report.

use chest_model::Chest;
use lock_key::Lock;

use crate::counting::Counting;
use crate::report::{Choices, Sight};

#[derive(Debug, Clone)]
pub enum ChestOrLock<'a> {
    Chest(&'a Chest),
    /// A lock that is only as right as whoever entered it.
    Lock(Lock),
}

impl ChestOrLock<'_> {
    /// The lock at its start, at whatever skill.
    pub(crate) fn shape(&self) -> &Lock {
        match self {
            Self::Chest(chest) => chest.first().lock(),
            Self::Lock(lock) => lock,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Start<'a> {
    pub chest_or_lock: ChestOrLock<'a>,
    pub choices: Choices,
    /// How the player counted, when they found it.
    pub counting: Counting,
    /// Where it stands, if it has been moved already.
    pub from: Option<Sight>,
}

impl<'a> Start<'a> {
    pub fn of(chest_or_lock: ChestOrLock<'a>) -> Self {
        Self { chest_or_lock, choices: Choices::default(), counting: Counting::OURS, from: None }
    }
}
