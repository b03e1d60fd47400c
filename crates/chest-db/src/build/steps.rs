//! The steps of a build: ini and decisions in, entries and findings out.

use std::collections::HashMap;
use std::sync::Arc;

use chest_ini::{Ini, Record, Rejection, UniqueIds};
use chest_model::{Entry, Stored, configurations};
use indexmap::IndexMap;
use lock_key::Key;
use rayon::prelude::*;

use super::{Build, Finding, IniRecords, audit, publish};
use crate::chests::Chests;
use crate::decisions::{Decisions, Filling, translate};
use crate::entries::{Built, Entries, Home, Origin};
use crate::solutions::Solutions;

/// One section of the ini.
enum Block<'a> {
    /// With its place among the ini's records.
    Valid(usize, &'a Record),
    Rejected(&'a Rejection),
}

impl Build {
    pub fn new(ini: Arc<Ini>, decisions: Arc<Decisions>, solutions: &Solutions) -> Self {
        let mut build = Self {
            override_at: decisions.overrides.iter().map(|row| row.key.clone()).zip(0..).collect(),
            dropped: decisions.drops.iter().cloned().collect(),
            puzzles: configurations(&decisions.game_locks),
            ini,
            decisions,
            findings: Vec::new(),
            entries: Entries::default(),
            chests: Chests::default(),
            outcomes: Vec::new(),
            solutions: solutions.clone(),
            ini_records: IndexMap::new(),
        };

        build.correct_and_drop();
        build.override_and_add();
        build.make_stored_ids_unique();
        build.translate();
        build.chests = Chests::new(&build.decisions, &build.entries, &build.puzzles);
        publish::project_chests(&mut build.entries, &mut build.chests, &build.puzzles);
        build.reorder();
        build.solve();
        build.findings.extend(audit::findings(&build));
        build
    }

    fn correct_and_drop(&mut self) {
        let (ini, decisions) = (self.ini.clone(), self.decisions.clone());
        let mut blocks: Vec<(usize, Block<'_>)> = Vec::new();
        blocks.extend(
            ini.records.iter().enumerate().map(|(at, record)| (record.line, Block::Valid(at, record))),
        );
        blocks.extend(ini.rejections.iter().map(|rejection| (rejection.line, Block::Rejected(rejection))));
        blocks.sort_by_key(|&(line, _)| line);

        for (line, block) in blocks {
            let written = match block {
                Block::Valid(_, record) => record.lock.key(),
                Block::Rejected(Rejection { key: Some(key), .. }) => key,
                Block::Rejected(rejection) => {
                    self.findings.push(Finding::Rejected(rejection.clone()));
                    continue;
                }
            };
            let key = decisions.corrections.get(written).unwrap_or(written);
            if self.dropped.contains(key) {
                self.findings.push(Finding::Dropped { line, key: key.clone() });
                continue;
            }
            match block {
                Block::Valid(at, _) => self.records_for(key, written).records.push(at),
                // An override mends a broken record, as it did in the Node toolchain.
                Block::Rejected(_) if self.override_at.contains_key(key) => {
                    self.records_for(key, written).mended_lines.push(line);
                }
                Block::Rejected(rejection) => self.findings.push(Finding::Rejected(rejection.clone())),
            }
        }
    }

    /// What the ini has for `key`, which it writes as `written`.
    fn records_for(&mut self, key: &Key, written: &Key) -> &mut IniRecords {
        let of_lock = self.ini_records.entry(key.clone()).or_default();
        if !of_lock.written_keys.contains(written) {
            of_lock.written_keys.push(written.clone());
        }
        of_lock
    }

    fn override_and_add(&mut self) {
        let mut stored: Vec<(Stored, Origin, Home)> = Vec::with_capacity(self.ini.records.len());
        for (key, of_lock) in &self.ini_records {
            let home = || Home::Records(key.clone());
            if let Some(row) = self.override_of(key) {
                stored.extend(row.entries.iter().map(|entry| (entry.clone(), Origin::Override, home())));
                continue;
            }
            for record in of_lock.records.iter().map(|&at| &self.ini.records[at]) {
                let mut entry = Entry::from(record);
                if entry.key() != key {
                    match key.to_lock() {
                        Ok(lock) if lock.is_standard() => entry = entry.with_lock(&lock),
                        _ => {
                            self.findings.push(Finding::BadCorrection { line: record.line, to: key.clone() })
                        }
                    }
                }
                stored.push((Stored::Valid(entry.into()), Origin::Ini { line: record.line }, home()));
            }
        }
        for (at, entry) in self.decisions.additions.iter().enumerate() {
            stored.push((entry.clone(), Origin::Addition, Home::Addition(Some(at))));
        }

        for (entry, origin, home) in stored {
            match entry {
                Stored::Valid(entry) => self.entries.push(Built::new(entry, origin, home)),
                Stored::Invalid(bad) => self.findings.push(Finding::Invalid(bad)),
            }
        }
    }

    /// Curated entries keep their ids, and the ini's give way.
    fn make_stored_ids_unique(&mut self) {
        let mut ids = UniqueIds::default();
        for is_ini_s_turn in [false, true] {
            for built in &mut self.entries.all {
                if matches!(built.origin, Origin::Ini { .. }) == is_ini_s_turn {
                    built.renamed = !ids.reserve(&built.stored.id);
                }
            }
        }
        for built in self.entries.all.iter_mut().filter(|built| built.renamed) {
            let id = ids.claim(&built.stored.id);
            Arc::make_mut(&mut built.stored).id = id;
            built.translated = built.stored.clone();
        }
    }

    fn translate(&mut self) {
        for (key, places) in &self.entries.by_key {
            let foreign = places.iter().filter_map(|&at| self.foreign_key(&self.entries.all[at].home, key));
            let filed_under = std::iter::once(key).chain(foreign);
            let rows: Vec<_> = filed_under.filter_map(|key| self.decisions.translations.get(key)).collect();
            if rows.is_empty() {
                continue;
            }

            let mut group: Vec<Entry> =
                places.iter().map(|&at| Entry::clone(&self.entries.all[at].stored)).collect();
            for used in translate(&rows, &mut group, Filling::Entries) {
                self.entries.all[places[used.entry_at]].filled.push(used.slot);
            }
            for (&at, entry) in places.iter().zip(group) {
                self.entries.all[at].translated = entry.into();
            }
        }
    }

    /// An id keeps its place when a patch gives it another lock, so that the file's diff is only that lock.
    /// A bootstrap may have asked for an order of its own.
    fn reorder(&mut self) {
        let asked: HashMap<&str, usize> = self.decisions.order().zip(0..).collect();
        if asked.is_empty() && self.chests.all.is_empty() {
            return;
        }
        let mut first_place: HashMap<String, usize> = HashMap::new();
        for (at, built) in self.entries.all.iter().enumerate() {
            first_place.entry(built.stored.id.clone()).or_insert(at);
        }
        self.entries.sort_by_rank(|built| {
            let id = built.published.id.as_str();
            let place = first_place.get(id).or(first_place.get(&built.stored.id));
            (asked.get(id).copied().unwrap_or(usize::MAX), place.copied())
        });
    }

    fn solve(&mut self) {
        let first_of_each = self.entries.by_key.values().map(|places| &self.entries.all[places[0]]);
        let locks: Vec<_> = first_of_each.map(|built| built.stored.lock()).collect();
        self.outcomes = locks.par_iter().map(|lock| self.solutions.of(lock)).collect();
    }
}
