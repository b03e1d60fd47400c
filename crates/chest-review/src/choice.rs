//! What an item compares, and the ways to accept it.

use std::sync::Arc;

use chest_db::{Built, Origin};
use chest_model::Entry;

use crate::action::Action;

#[derive(Debug, Clone)]
pub struct Candidate {
    pub role: Role,
    pub entry: Arc<Entry>,
}

/// Where a candidate comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ours(Origin),
    /// What the ini said when the override was made.
    IniBefore,
    IniNow,
    Orphan,
    Catalogue {
        is_sample: bool,
    },
    Game,
    /// The game's lock as it was last accepted.
    GameBefore,
    /// A chest as it is now.
    Chest,
    /// With the number of the first hole, if that is a guess.
    Submission {
        counted_from: Option<u8>,
    },
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub pick: Pick,
    /// The entry that it is about, as proposed. [`result`](crate::verdict::result) gives it as it would be built.
    pub result: Option<Arc<Entry>>,
    pub(crate) action: Action,
}

/// What tells an item's choices apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pick {
    Proposal,
    Keep,
    /// Keep the pins of the candidate with this number, from 1.
    Ours(usize),
    /// Give the candidate with this number their pins.
    Theirs(usize),
    Both,
    Spelling(String),
    /// Take a player's pins as counted from 0, or from 1.
    CountedFrom(u8),
    /// Add a lock as it was sent, though it looks like a slip.
    AsSent,
    /// The object that now has a lock is the chest that had it, renamed and moved.
    SameChest,
    AnotherChest,
}

impl From<&Built> for Candidate {
    fn from(built: &Built) -> Self {
        Self { role: Role::Ours(built.origin), entry: built.translated.clone() }
    }
}

impl Choice {
    pub(crate) fn new(pick: Pick, result: Option<Entry>, action: Action) -> Self {
        Self { pick, result: result.map(Arc::new), action }
    }
}
