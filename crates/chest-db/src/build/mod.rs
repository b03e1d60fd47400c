//! A build: what replaying the decisions over the ini gives.

mod audit;
mod chests;
mod face;
mod fate;
mod finding;
mod output;
mod replay;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chest_ini::{Ini, Record};
use chest_model::Entry;
use indexmap::IndexMap;
use lock_key::Key;

pub use chests::BuiltChest;
pub use face::{Claim, as_chest_would_have, says_something};
pub use fate::Fate;
pub use finding::{Finding, Orphaned};

use crate::{Decisions, Override, Slot, Solutions, Solved};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Ini {
        line: usize,
    },
    Override,
    Addition,
    /// Made for a skill of a game lock that had no entry.
    Derived,
}

/// Where an entry is written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Home {
    /// In the ini's records of this lock, or in the override for them.
    Records(Key),
    /// In this row of the additions, or in a new one.
    Addition(Option<usize>),
    /// Nowhere: it is made from the game's list.
    Game,
}

impl Home {
    pub(crate) fn records_of(&self) -> Option<&Key> {
        if let Self::Records(key) = self { Some(key) } else { None }
    }
}

/// An entry at each stage of the replay.
#[derive(Debug, Clone)]
pub struct Built {
    /// As the ini or a decision has it. An edit is a patch to this.
    pub written: Arc<Entry>,
    /// With its translations and the game's label.
    pub own: Arc<Entry>,
    /// As the replay leaves it: on a game lock, with the texts of its chest.
    pub entry: Arc<Entry>,
    pub origin: Origin,
    /// The texts that translations filled in.
    pub translated: Vec<Slot>,
    /// Whether its id has a suffix because another entry had the id.
    pub(crate) renamed: bool,
    pub(crate) home: Home,
}

impl Built {
    fn new(written: Arc<Entry>, origin: Origin, home: Home) -> Self {
        let (own, entry) = (written.clone(), written.clone());
        Self { written, own, entry, origin, translated: Vec::new(), renamed: false, home }
    }
}

/// What the ini has for one lock, once corrections are made.
#[derive(Debug, Clone, Default)]
pub(crate) struct Source {
    /// The keys that the records have in the ini itself.
    pub(crate) written_keys: Vec<Key>,
    pub(crate) records: Vec<usize>,
    /// The lines of broken records that an override mends.
    mended_lines: Vec<usize>,
}

#[derive(Debug)]
pub struct Build {
    pub ini: Arc<Ini>,
    pub decisions: Arc<Decisions>,
    pub findings: Vec<Finding>,
    built: Vec<Built>,
    by_key: IndexMap<Key, Vec<usize>>,
    outcomes: Vec<Solved>,
    chests: IndexMap<String, BuiltChest>,
    chests_by_key: HashMap<Key, Vec<usize>>,
    pub(crate) solutions: Solutions,
    pub(crate) sources: IndexMap<Key, Source>,
    /// The place of each key's override. Of two for one key the later counts.
    pub(crate) override_at: HashMap<Key, usize>,
    pub(crate) dropped: HashSet<Key>,
}

impl Build {
    /// The entries of `chests.json`: those whose solution was replayed.
    pub fn entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.built.iter().map(|built| &built.entry).filter(|entry| self.solves(entry.key()))
    }

    fn solves(&self, key: &Key) -> bool {
        self.outcome(key).is_some_and(|outcome| outcome.is_ok())
    }

    /// The accepted game locks, by id.
    pub fn chests(&self) -> impl Iterator<Item = &BuiltChest> {
        self.chests.values()
    }

    pub fn chest(&self, id: &str) -> Option<&BuiltChest> {
        self.chests.get(id)
    }

    /// The chests that have this puzzle at some skill.
    pub fn chests_at(&self, key: &Key) -> impl Iterator<Item = &BuiltChest> + use<'_> {
        self.chests_by_key.get(key).into_iter().flatten().map(|&at| &self.chests[at])
    }

    /// The chest whose texts `entry` shows: the first of twins.
    pub fn chest_of(&self, entry: &Entry) -> Option<&BuiltChest> {
        self.chest(entry.in_game.as_ref()?.ids.first()?)
    }

    /// All that has texts of its own, to check and translate: each chest's face, and each entry of no chest.
    pub fn subjects(&self) -> impl Iterator<Item = &Built> + Clone {
        let loose = self.built.iter().filter(|built| !self.chests_by_key.contains_key(built.entry.key()));
        loose.chain(self.chests.values().map(|chest| &chest.face))
    }

    /// The [subjects](Self::subjects) that the translations filed under `key` are for.
    pub fn subjects_of(&self, key: &Key) -> Vec<&Built> {
        let faces: Vec<&Built> = self.chests_at(key).map(|chest| &chest.face).collect();
        if faces.is_empty() { self.group(key) } else { faces }
    }

    /// Every entry, solvable or not.
    pub fn all(&self) -> &[Built] {
        &self.built
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.by_key.keys()
    }

    /// The entries of one lock.
    pub fn group(&self, key: &Key) -> Vec<&Built> {
        self.by_key.get(key).into_iter().flatten().map(|&at| &self.built[at]).collect()
    }

    pub fn by_id(&self, id: &str) -> Option<&Built> {
        self.built.iter().find(|built| built.entry.id == id)
    }

    pub fn outcome(&self, key: &Key) -> Option<&Solved> {
        self.outcomes.get(self.by_key.get_index_of(key)?)
    }

    /// Whether the lock is here, or a decision says why it is not.
    pub fn accounts_for(&self, key: &Key) -> bool {
        self.by_key.contains_key(key)
            || self.sources.contains_key(key)
            || self.dropped.contains(key)
            || self.decisions.corrections.contains_key(key)
    }

    /// The ini's records of one lock, which an override may hide.
    pub fn records(&self, key: &Key) -> Vec<&Record> {
        let places = self.sources.get(key).into_iter().flat_map(|source| &source.records);
        places.map(|&at| &self.ini.records[at]).collect()
    }

    pub(crate) fn record_at(&self, line: usize) -> Option<&Record> {
        self.ini.records.get(self.ini.records.binary_search_by_key(&line, |record| record.line).ok()?)
    }

    /// An override may give its entries another lock, while their translations stay under its own key.
    pub(crate) fn foreign_key<'k>(&self, home: &'k Home, key: &Key) -> Option<&'k Key> {
        home.records_of().filter(|&filed| filed != key && !self.by_key.contains_key(filed))
    }

    /// The override for `key`, whether or not it matches anything.
    pub fn override_of(&self, key: &Key) -> Option<&Override> {
        self.override_at.get(key).map(|&at| &self.decisions.overrides[at])
    }
}
