//! Following a solution. The lock keeps its starting pins, wherever the solution is picked up from.

use chest_model::Chest;
use game_model::{Counting, Sight};
use lock_key::Lock;

use super::play::Play;
use super::profile::Profile;

#[derive(Clone)]
pub(crate) enum ChestOrLock {
    /// By its id.
    Chest(String),
    /// A lock that is not in the database.
    Own(Lock),
}

#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) chest_or_lock: ChestOrLock,
    /// How the player counted plates and holes, when they found the lock.
    pub(crate) counting: Counting,
    /// Where the lock stood at first, if the wizard had moved it.
    pub(crate) from: Option<Sight>,
    pub(crate) play: Play,
    /// Whether the steps go on by themselves.
    pub(crate) is_running: bool,
    /// What the player calls a lock of their own.
    pub(crate) name: String,
}

impl Walk {
    pub(crate) fn new(chest_or_lock: ChestOrLock, profile: &Profile) -> Self {
        Self {
            chest_or_lock,
            counting: Counting::OURS,
            from: None,
            play: Play::new(profile.choices()),
            is_running: false,
            name: String::new(),
        }
    }

    pub(crate) fn of_chest(chest: &Chest, profile: &Profile) -> Self {
        Self::new(ChestOrLock::Chest(chest.id().to_owned()), profile)
    }

    /// Whether the lock has been touched.
    pub(crate) fn is_begun(&self) -> bool {
        self.from.is_some() || !self.play.reports.is_empty()
    }
}
