//! The entries of a build, each at its three stages.

use std::sync::Arc;

use chest_model::Entry;
use indexmap::IndexMap;
use lock_key::Key;

use crate::decisions::Slot;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Ini {
        line: usize,
    },
    Override,
    Addition,
    /// Made from a chest: for a skill that has no record, or to hold the chest's own texts.
    Derived,
}

/// Where an entry is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Home {
    /// In the ini's records of this lock, or in the override for them.
    Records(Key),
    /// In this row of the additions, or in a new one.
    Addition(Option<usize>),
    /// Nowhere: it is made from its chest.
    Game,
}

impl Home {
    pub(crate) fn records_of(&self) -> Option<&Key> {
        if let Self::Records(key) = self { Some(key) } else { None }
    }
}

/// An entry at each stage of a build.
#[derive(Debug, Clone)]
pub struct Built {
    /// As the ini or a decision has it. An edit is a patch to this.
    pub stored: Arc<Entry>,
    /// With its translations, and the game's label.
    pub translated: Arc<Entry>,
    /// As `chests.json` has it: on a chest's lock, with that chest's texts and the id that the chest keeps for it.
    pub published: Arc<Entry>,
    pub origin: Origin,
    /// The texts that are translations.
    pub filled: Vec<Slot>,
    /// Whether its id has a suffix because another stored entry had the id.
    pub(crate) renamed: bool,
    pub(crate) home: Home,
}

impl Built {
    pub(crate) fn new(stored: Arc<Entry>, origin: Origin, home: Home) -> Self {
        Self {
            translated: stored.clone(),
            published: stored.clone(),
            stored,
            origin,
            filled: Vec::new(),
            renamed: false,
            home,
        }
    }

    pub fn key(&self) -> &Key {
        self.stored.key()
    }
}

/// Entries in their order, and by lock.
#[derive(Debug, Default)]
pub(crate) struct Entries {
    pub(crate) all: Vec<Built>,
    /// Places in `all`.
    pub(crate) by_key: IndexMap<Key, Vec<usize>>,
}

impl Entries {
    pub(crate) fn push(&mut self, built: Built) {
        self.by_key.entry(built.key().clone()).or_default().push(self.all.len());
        self.all.push(built);
    }

    pub(crate) fn group(&self, key: &Key) -> Vec<&Built> {
        let places = self.by_key.get(key).map_or(&[][..], Vec::as_slice);
        places.iter().map(|&at| &self.all[at]).collect()
    }

    /// The entries of a lock that the ini or a decision holds.
    pub(crate) fn stored_group(&self, key: &Key) -> Vec<&Built> {
        let mut group = self.group(key);
        group.retain(|built| built.origin != Origin::Derived);
        group
    }

    pub(crate) fn sort_by_rank<R: Ord>(&mut self, rank: impl FnMut(&Built) -> R) {
        let mut all = std::mem::take(self).all;
        all.sort_by_cached_key(rank);
        for built in all {
            self.push(built);
        }
    }
}
