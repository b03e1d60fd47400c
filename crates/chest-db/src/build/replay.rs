//! The replay: ini and decisions in, entries and findings out.

use std::collections::HashMap;
use std::sync::Arc;

use chest_ini::{Ini, UniqueIds};
use chest_model::{Entry, Stored};
use indexmap::IndexMap;
use rayon::prelude::*;

use super::{Build, Built, Finding, Home, Origin, audit, chests};
use crate::decisions::translate;
use crate::{Decisions, Solutions};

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
