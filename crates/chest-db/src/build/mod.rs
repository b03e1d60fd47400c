//! The replay: ini and decisions in, entries and findings out.

mod audit;
mod derive;
mod finding;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chest_ini::{Ini, Record, UniqueIds};
use indexmap::IndexMap;
use lock_key::Key;
use rayon::prelude::*;

pub use finding::{Finding, Orphaned};

use crate::{Database, Decisions, Entry, Outcome, Override, Slot, Solutions, Stored};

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

/// An entry as the replay leaves it.
#[derive(Debug, Clone)]
pub struct Built {
    pub entry: Arc<Entry>,
    pub origin: Origin,
    /// The texts that translations filled in.
    pub translated: Vec<Slot>,
    /// Whether its id has a suffix because another entry had the id.
    pub(crate) renamed: bool,
}

/// What the ini has for one lock, once corrections are made.
#[derive(Debug, Clone, Default)]
pub(crate) struct Source {
    /// The keys that the records have in the ini itself.
    pub(crate) written_keys: Vec<Key>,
    pub(crate) records: Vec<usize>,
}

#[derive(Debug)]
pub struct Build {
    pub ini: Arc<Ini>,
    pub decisions: Arc<Decisions>,
    pub findings: Vec<Finding>,
    built: Vec<Built>,
    by_key: IndexMap<Key, Vec<usize>>,
    outcomes: Vec<Outcome>,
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
            sources: IndexMap::new(),
        };
        build.correct_and_drop();
        build.override_and_add();
        let mut ids = build.make_ids_unique();
        build.index();
        build.translate(0);
        let first_derived = build.by_key.len();
        derive::label_and_derive(&mut build, &mut ids);
        build.index();
        build.translate(first_derived);
        build.reorder();
        let locks: Vec<&Entry> = build.by_key.values().map(|places| &*build.built[places[0]].entry).collect();
        build.outcomes = locks.par_iter().map(|entry| solutions.of(entry.lock())).collect();
        build.findings.extend(audit::findings(&build));
        build
    }

    /// The entries of `chests.json`: those whose solution was replayed.
    pub fn entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        let solves = |entry: &&Arc<Entry>| self.outcome(entry.key()).is_some_and(|outcome| outcome.is_ok());
        self.built.iter().map(|built| &built.entry).filter(solves)
    }

    /// The contents of `chests.json`, with no date.
    pub fn database(&self) -> Database {
        let mut database = Database::default();
        database.entries = self.entries().cloned().map(Stored::Valid).collect();
        database.added_languages = self.decisions.added_languages().collect();
        database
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

    pub fn outcome(&self, key: &Key) -> Option<&Outcome> {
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
                    source
                        .written_keys
                        .extend((!source.written_keys.contains(written)).then(|| written.clone()));
                }
                (_, block) => self.findings.extend(block.err().cloned().map(Finding::Rejected)),
            }
        }
    }

    fn override_and_add(&mut self) {
        let mut stored: Vec<(Stored, Origin)> = Vec::with_capacity(self.ini.records.len());
        for (key, source) in &self.sources {
            if let Some(row) = self.override_of(key) {
                stored.extend(row.entries.iter().map(|entry| (entry.clone(), Origin::Override)));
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
                stored.push((Stored::Valid(entry.into()), Origin::Ini { line: record.line }));
            }
        }
        stored.extend(self.decisions.additions.iter().map(|entry| (entry.clone(), Origin::Addition)));
        for (entry, origin) in stored {
            match entry {
                Stored::Valid(entry) => {
                    self.built.push(Built { entry, origin, translated: Vec::new(), renamed: false })
                }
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
            Arc::make_mut(&mut built.entry).id = ids.claim(&built.entry.id);
        }
        ids
    }

    fn index(&mut self) {
        let indexed = self.by_key.values().map(Vec::len).sum();
        for (at, built) in self.built.iter().enumerate().skip(indexed) {
            self.by_key.entry(built.entry.key().clone()).or_default().push(at);
        }
    }

    fn translate(&mut self, first_lock: usize) {
        // An override may give its entries another lock, while their translations stay under its own key.
        let mut filed_under: HashMap<&Key, &Key> = HashMap::new();
        for row in self.decisions.overrides.iter().filter(|row| self.sources.contains_key(&row.key)) {
            let moved = row.entries.iter().filter_map(Stored::valid).filter(|entry| *entry.key() != row.key);
            filed_under.extend(
                moved.map(|entry| (entry.key(), &row.key)).filter(|_| !self.by_key.contains_key(&row.key)),
            );
        }
        for (key, places) in self.by_key.iter().skip(first_lock) {
            let keys = [Some(key), filed_under.get(key).copied()];
            for translation in
                keys.into_iter().flatten().filter_map(|key| self.decisions.translations.get(key))
            {
                let mut entries: Vec<Entry> =
                    places.iter().map(|&at| Entry::clone(&self.built[at].entry)).collect();
                for (index, slot) in translation.fill(&mut entries) {
                    self.built[places[index]].translated.push(slot);
                }
                places.iter().zip(entries).for_each(|(&at, entry)| self.built[at].entry = entry.into());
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
