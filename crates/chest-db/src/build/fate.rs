//! What has become of each record of the ini.

use std::collections::HashSet;

use chest_ini::Record;
use chest_model::{Entry, Stored};
use lock_key::Key;
use strum::Display;

use super::{Build, Finding};
use crate::chests::Claim;
use crate::decisions::Override;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    /// It is an entry as it stands.
    New,
    /// A verdict has made it part of an entry or of a chest.
    Merged,
    /// It waits for a verdict: as a duplicate, as unsolvable, or for texts that nobody has seen.
    Queued,
    Rejected,
    Dropped,
}

impl Build {
    /// The overrides that stand in for records of the ini.
    pub fn overrides_in_force(&self) -> impl Iterator<Item = &Override> {
        self.ini_records.keys().filter_map(|key| self.override_of(key))
    }

    /// The records that `row` hides, and that have something which no verdict has shown.
    pub fn unseen_records(&self, row: &Override) -> Vec<&Record> {
        let mut records = self.records(&row.key);
        records.retain(|record| !(has_seen_texts(row, record) && has_seen_pictures(row, record)));
        records
    }

    /// Every record and every block that was rejected, by its line, with its id or its key.
    pub fn fates(&self) -> Vec<(usize, Fate, String)> {
        let mut fates = Vec::new();
        let mut waiting: HashSet<&Key> = HashSet::new();
        for finding in &self.findings {
            match finding {
                Finding::Rejected(rejection) => fates.push((rejection.line, Fate::Rejected, String::new())),
                Finding::Dropped { line, key } => fates.push((*line, Fate::Dropped, key.to_string())),
                Finding::Duplicates { key, .. } => {
                    waiting.insert(key);
                }
                Finding::Unsolvable { entry, .. } => {
                    waiting.insert(entry.key());
                }
                _ => {}
            }
        }

        for (key, of_lock) in &self.ini_records {
            let row = self.override_of(key);
            let hidden = row.map(|row| self.unseen_records(row)).unwrap_or_default();
            let hidden: HashSet<usize> = hidden.iter().map(|record| record.line).collect();
            for record in self.records(key) {
                let fate =
                    if waiting.contains(key) || hidden.contains(&record.line) || self.is_news(key, record) {
                        Fate::Queued
                    } else if row.is_some() || self.is_superseded(key) {
                        Fate::Merged
                    } else {
                        Fate::New
                    };
                fates.push((record.line, fate, record.id.clone()));
            }
            for &line in &of_lock.mended_lines {
                fates.push((line, Fate::Merged, key.to_string()));
            }
        }
        fates.sort();
        fates
    }

    /// Whether `record` tells a chest of the lock `key` something that waits for a verdict.
    fn is_news(&self, key: &Key, record: &Record) -> bool {
        let mut chests =
            self.chests.holders(key).filter(|chest| !chest.is_retired() && !chest.unseen.is_empty());
        chests.any(|chest| Claim::all_in(&record.into()).iter().any(|claim| chest.unseen.contains(claim)))
    }
}

fn entries_of(row: &Override) -> impl Iterator<Item = &Entry> {
    row.entries.iter().filter_map(Stored::valid).map(AsRef::as_ref)
}

/// An override of the Node toolchain does not say what it replaced, so it has seen only what it holds itself.
fn has_seen_texts(row: &Override, record: &Record) -> bool {
    if let Some(seen) = &row.replaces {
        return seen.iter().any(|old| old.is_of(record));
    }
    let own = Entry::from(record);
    let has_text = |(field, code, text)| entries_of(row).any(|entry| entry.text(field, code) == Some(text));
    let has_tag = |tag: &String| entries_of(row).any(|entry| Claim::Tag(tag.clone()).is_made_by(entry));
    own.all_texts().all(has_text) && own.tags.iter().all(has_tag)
}

fn has_seen_pictures(row: &Override, record: &Record) -> bool {
    record.img.iter().all(|url| {
        let is_kept = entries_of(row).flat_map(|entry| &entry.img).any(|picture| picture == url);
        is_kept || row.pictures_seen().any(|seen| seen == url)
    })
}
