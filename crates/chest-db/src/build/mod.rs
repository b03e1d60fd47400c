//! The replay: ini and decisions in, entries and findings out.

mod audit;
mod chests;
mod face;
mod fate;
mod finding;
mod output;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chest_ini::{Ini, Record, UniqueIds};
use indexmap::IndexMap;
use lock_key::Key;
use rayon::prelude::*;

pub use chests::BuiltChest;
pub use face::{Claim, as_chest_would_have, says_something};
pub use fate::Fate;
pub use finding::{Finding, Orphaned};

use crate::decisions::translate;
use crate::{Decisions, Entry, Override, Slot, Solutions, Solved, Stored};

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
    pub fn new(ini: Arc<Ini>, decisions: Arc<Decisions>, solutions: &Solutions) -> Self {
        let mut build = Self {
            override_at: decisions.overrides.iter().map(|row| row.key.clone()).zip(0..).collect(),
            dropped: decisions.drops.iter().cloned().collect(),
            ini,
            decisions,
            findings: Vec::new(),
            built: Vec::new(),
            by_key: IndexMap::new(),
            outcomes: Vec::new(),
            chests: IndexMap::new(),
            chests_by_key: HashMap::new(),
            solutions: solutions.clone(),
            sources: IndexMap::new(),
        };
        build.correct_and_drop();
        build.override_and_add();
        let mut ids = build.make_ids_unique();
        build.index();
        build.translate();
        chests::make(&mut build, &mut ids);
        build.index();
        build.reorder();
        let locks: Vec<&Entry> = build.by_key.values().map(|places| &*build.built[places[0]].entry).collect();
        build.outcomes = locks.par_iter().map(|entry| solutions.of(entry.lock())).collect();
        build.findings.extend(audit::findings(&build));
        build
    }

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

    fn correct_and_drop(&mut self) {
        let ini = self.ini.clone();
        let records =
            ini.records.iter().enumerate().map(|(at, record)| (record.line, Some(record.lock.key()), Ok(at)));
        let rejections =
            ini.rejections.iter().map(|rejection| (rejection.line, rejection.key.as_ref(), Err(rejection)));
        let mut blocks: Vec<_> = records.chain(rejections).collect();
        blocks.sort_by_key(|&(line, ..)| line);
        for (line, written, block) in blocks {
            let key = written.map(|written| self.decisions.corrections.get(written).unwrap_or(written));
            match (written.zip(key), block) {
                (Some((_, key)), _) if self.dropped.contains(key) => {
                    self.findings.push(Finding::Dropped { line, key: key.clone() });
                }
                // An override mends a broken record, as it did in the Node toolchain.
                (Some((written, key)), block) if block.is_ok() || self.override_at.contains_key(key) => {
                    let source = self.sources.entry(key.clone()).or_default();
                    source.records.extend(block.ok());
                    source.mended_lines.extend(block.is_err().then_some(line));
                    source
                        .written_keys
                        .extend((!source.written_keys.contains(written)).then(|| written.clone()));
                }
                (_, block) => self.findings.extend(block.err().cloned().map(Finding::Rejected)),
            }
        }
    }

    fn override_and_add(&mut self) {
        let mut stored: Vec<(Stored, Origin, Home)> = Vec::with_capacity(self.ini.records.len());
        for (key, source) in &self.sources {
            if let Some(row) = self.override_of(key) {
                stored.extend(
                    row.entries
                        .iter()
                        .map(|entry| (entry.clone(), Origin::Override, Home::Records(key.clone()))),
                );
                continue;
            }
            for record in source.records.iter().map(|&at| &self.ini.records[at]) {
                let mut entry = Entry::from(record);
                if entry.key() != key {
                    match key.to_lock() {
                        Ok(lock) if lock.is_standard() => entry = entry.with_lock(&lock),
                        _ => {
                            self.findings.push(Finding::BadCorrection { line: record.line, to: key.clone() })
                        }
                    }
                }
                stored.push((
                    Stored::Valid(entry.into()),
                    Origin::Ini { line: record.line },
                    Home::Records(key.clone()),
                ));
            }
        }
        let additions = self.decisions.additions.iter().enumerate();
        stored
            .extend(additions.map(|(at, entry)| (entry.clone(), Origin::Addition, Home::Addition(Some(at)))));
        for (entry, origin, home) in stored {
            match entry {
                Stored::Valid(entry) => self.built.push(Built::new(entry, origin, home)),
                Stored::Invalid(bad) => self.findings.push(Finding::Invalid(bad)),
            }
        }
    }

    /// Curated entries keep their ids, and the ini's give way.
    fn make_ids_unique(&mut self) -> UniqueIds {
        let mut ids = UniqueIds::default();
        for from_ini in [false, true] {
            for built in
                self.built.iter_mut().filter(|built| matches!(built.origin, Origin::Ini { .. }) == from_ini)
            {
                built.renamed = !ids.reserve(&built.entry.id);
            }
        }
        for built in self.built.iter_mut().filter(|built| built.renamed) {
            Arc::make_mut(&mut built.written).id = ids.claim(&built.entry.id);
            (built.own, built.entry) = (built.written.clone(), built.written.clone());
        }
        ids
    }

    fn index(&mut self) {
        let indexed = self.by_key.values().map(Vec::len).sum();
        for (at, built) in self.built.iter().enumerate().skip(indexed) {
            self.by_key.entry(built.entry.key().clone()).or_default().push(at);
        }
    }

    fn translate(&mut self) {
        for (key, places) in &self.by_key {
            let foreign = places.iter().filter_map(|&at| self.foreign_key(&self.built[at].home, key));
            let rows: Vec<_> = std::iter::once(key)
                .chain(foreign)
                .filter_map(|key| self.decisions.translations.get(key))
                .collect();
            if rows.is_empty() {
                continue;
            }
            let mut entries: Vec<Entry> =
                places.iter().map(|&at| Entry::clone(&self.built[at].written)).collect();
            for used in translate(&rows, &mut entries, false) {
                self.built[places[used.entry]].translated.push(used.slot);
            }
            for (&at, entry) in places.iter().zip(entries) {
                self.built[at].own = entry.into();
                self.built[at].entry = self.built[at].own.clone();
            }
        }
    }

    fn reorder(&mut self) {
        let rank: HashMap<&str, usize> = self.decisions.order().zip(0..).collect();
        if !rank.is_empty() {
            self.built
                .sort_by_cached_key(|built| rank.get(built.entry.id.as_str()).copied().unwrap_or(usize::MAX));
            self.by_key.clear();
            self.index();
        }
    }
}
