//! A build: what applying the decisions to the ini gives.
//!
//! `steps` has its steps in their order, and `publish` is the last of them. `audit` and `fate` say what is wrong with
//! a finished build, and `output` turns it into `chests.json`.

mod audit;
mod fate;
mod finding;
mod hint;
mod output;
mod publish;
mod steps;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chest_ini::{Ini, Record};
use chest_model::{Configuration, Entry};
use indexmap::IndexMap;
use lock_key::Key;

pub use fate::Fate;
pub use finding::{Finding, Orphaned};

use crate::chests::{BuiltChest, Chests};
use crate::decisions::{ChestRow, Decisions, Override};
use crate::entries::{Built, Entries, Home};
use crate::solutions::{Solutions, Solved};

/// What the ini has for one lock, once corrections are made.
#[derive(Debug, Clone, Default)]
pub(crate) struct IniRecords {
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
    pub(crate) entries: Entries,
    pub(crate) chests: Chests,
    /// The puzzles of the accepted game locks.
    puzzles: IndexMap<Key, Configuration>,
    /// In the order of the entries' keys.
    outcomes: Vec<Solved>,
    pub(crate) solutions: Solutions,
    pub(crate) ini_records: IndexMap<Key, IniRecords>,
    /// The place of each key's override. Of two for one key the later counts.
    pub(crate) override_at: HashMap<Key, usize>,
    pub(crate) dropped: HashSet<Key>,
}

impl Build {
    /// The entries of `chests.json`: those whose solution was replayed.
    pub fn published_entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.current_entries().filter(|built| self.solves(built.key())).map(|built| &built.published)
    }

    /// Every entry, solvable or not, but for the records of locks that the game no longer has.
    pub fn current_entries(&self) -> impl Iterator<Item = &Built> {
        self.entries.all.iter().filter(|built| !self.is_superseded(built.key()))
    }

    /// Every entry.
    pub fn all_entries(&self) -> &[Built] {
        &self.entries.all
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.entries.by_key.keys()
    }

    /// The entries of one lock.
    pub fn group(&self, key: &Key) -> Vec<&Built> {
        self.entries.group(key)
    }

    /// The entry that is published with this id, or else the one that is stored with it.
    pub fn by_id(&self, id: &str) -> Option<&Built> {
        let all = || self.entries.all.iter();
        all().find(|built| built.published.id == id).or_else(|| all().find(|built| built.stored.id == id))
    }

    pub fn outcome(&self, key: &Key) -> Option<&Solved> {
        self.outcomes.get(self.entries.by_key.get_index_of(key)?)
    }

    pub fn solves(&self, key: &Key) -> bool {
        self.outcome(key).is_some_and(|outcome| outcome.is_ok())
    }

    /// The chests that the game has, by id.
    pub fn chests(&self) -> impl Iterator<Item = &BuiltChest> + Clone {
        self.chests.all.iter().filter(|chest| !chest.is_retired())
    }

    /// [`chests`](Self::chests), and then those that the game has removed.
    pub fn chests_and_retired(&self) -> &[BuiltChest] {
        &self.chests.all
    }

    pub fn chest(&self, id: &str) -> Option<&BuiltChest> {
        self.chests.by_id(id)
    }

    /// It may be retired.
    pub fn chest_of_row(&self, row_name: &str) -> Option<&BuiltChest> {
        self.chests.by_row_name(row_name)
    }

    /// The chest as it would be with `row` in place of its own.
    pub fn chest_with(&self, chest: &BuiltChest, row: Option<&ChestRow>) -> BuiltChest {
        Chests::with_row(chest, row, (&self.decisions, &self.entries), &self.puzzles)
    }

    /// The chests that have this puzzle at some skill.
    pub fn chests_at(&self, key: &Key) -> Vec<&BuiltChest> {
        self.chests.holders(key).filter(|chest| !chest.is_retired() && chest.keys.contains(key)).collect()
    }

    /// Whether a chest has this puzzle, or has ever had it.
    pub fn is_of_a_chest(&self, key: &Key) -> bool {
        self.chests.holders(key).next().is_some()
    }

    /// Whether a patch has taken this puzzle out of the game. Its records stay, and are not published.
    pub fn is_superseded(&self, key: &Key) -> bool {
        !self.puzzles.contains_key(key) && self.is_of_a_chest(key)
    }

    /// The chest whose texts `entry` shows: the first of twins.
    pub fn chest_of(&self, entry: &Entry) -> Option<&BuiltChest> {
        self.chest(entry.in_game.as_ref()?.ids.first()?)
    }

    /// The stored entries that may be about `chest`, those of its earlier locks among them.
    pub fn records_of(&self, chest: &BuiltChest) -> Vec<&Built> {
        self.chests.records(chest, &self.entries)
    }

    /// All that has texts of its own, to check and translate: each entry of no chest, and each chest.
    pub fn text_owners(&self) -> impl Iterator<Item = &Built> + Clone {
        let of_no_chest = self.entries.all.iter().filter(|built| !self.is_of_a_chest(built.key()));
        of_no_chest.chain(self.chests().map(|chest| &chest.given_texts))
    }

    /// The [text owners](Self::text_owners) that have this lock, and then those that had it.
    pub fn text_owners_at(&self, key: &Key) -> Vec<&Built> {
        if !self.is_of_a_chest(key) {
            return self.group(key);
        }
        self.chests.holders(key).filter(|chest| !chest.is_retired()).map(|chest| &chest.given_texts).collect()
    }

    /// Whether the lock is here, or a decision says why it is not.
    pub fn accounts_for(&self, key: &Key) -> bool {
        self.entries.by_key.contains_key(key)
            || self.is_of_a_chest(key)
            || self.ini_records.contains_key(key)
            || self.dropped.contains(key)
            || self.decisions.corrections.contains_key(key)
    }

    /// The ini's records of one lock, which an override may hide.
    pub fn records(&self, key: &Key) -> Vec<&Record> {
        let places = self.ini_records.get(key).into_iter().flat_map(|of_lock| &of_lock.records);
        places.map(|&at| &self.ini.records[at]).collect()
    }

    pub(crate) fn record_at(&self, line: usize) -> Option<&Record> {
        let at = self.ini.records.binary_search_by_key(&line, |record| record.line).ok()?;
        self.ini.records.get(at)
    }

    /// An override may give its entries another lock, while their translations stay under its own key.
    pub(crate) fn foreign_key<'k>(&self, home: &'k Home, key: &Key) -> Option<&'k Key> {
        home.records_of().filter(|&filed| filed != key && !self.entries.by_key.contains_key(filed))
    }

    /// The override for `key`, whether or not it matches anything.
    pub fn override_of(&self, key: &Key) -> Option<&Override> {
        self.override_at.get(key).map(|&at| &self.decisions.overrides[at])
    }
}
