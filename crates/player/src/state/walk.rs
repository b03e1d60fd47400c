//! Following a solution. The lock keeps its starting pins, wherever the solution is picked up from.

use chest_model::{Chest, Skill};
use lock_key::Lock;
use lock_solver::Fewest;

use super::profile::Profile;
use super::slip::Slip;

#[derive(Clone)]
pub(crate) enum Subject {
    /// By its id.
    Chest(String),
    /// A lock that is not in the database.
    Own(Lock),
}

/// What has gone wrong, while it is being sorted out.
#[derive(Clone)]
pub(crate) enum Aside {
    Slip(Slip),
    Jam,
    Broke,
}

/// The skill and the objective are kept here, so that a choice in another tab never changes the steps in this one.
#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) subject: Subject,
    pub(crate) skill: Option<Skill>,
    pub(crate) fewest: Fewest,
    /// The pins that the solution starts from, if they are not the lock's own.
    pub(crate) from: Option<Vec<u16>>,
    /// The steps that are behind the player.
    pub(crate) done: usize,
    /// The skill that was left halfway, and its steps done, in case the other was a stray tap.
    pub(crate) left: Option<(Skill, usize)>,
    /// Whether the chest was found by counting plates or holes from the other end.
    pub(crate) is_recounted: bool,
    pub(crate) aside: Option<Aside>,
    /// Whether the steps go on by themselves.
    pub(crate) is_running: bool,
    /// What the player calls a lock of their own.
    pub(crate) name: String,
}

impl Walk {
    pub(crate) fn new(subject: Subject, skill: Option<Skill>, profile: &Profile) -> Self {
        let (fewest, name) = (profile.fewest, String::new());
        Self {
            subject,
            skill,
            fewest,
            from: None,
            done: 0,
            left: None,
            is_recounted: false,
            aside: None,
            is_running: false,
            name,
        }
    }

    pub(crate) fn of_chest(chest: &Chest, profile: &Profile) -> Self {
        Self::new(Subject::Chest(chest.id().to_owned()), profile.skill, profile)
    }
}
