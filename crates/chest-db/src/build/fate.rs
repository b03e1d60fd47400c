//! What has become of each record of the ini.

use chest_ini::Record;
use chest_model::Stored;
use lock_key::Key;
use strum::Display;

use super::{Build, Claim, Finding};
use crate::Override;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(Display)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    /// It is an entry as it stands.
    New,
    /// A verdict has made it part of an entry.
    Merged,
    /// It waits for a verdict: as a duplicate, as unsolvable, or for texts that nobody has seen.
    Queued,
    Rejected,
    Dropped,
}

impl Build {
    /// The overrides that stand in for records of the ini.
    pub fn overrides_in_force(&self) -> impl Iterator<Item = &Override> {
        self.sources.keys().filter_map(|key| self.override_of(key))
    }

    /// The records that `row` hides, and that have something which no verdict has shown.
    pub fn unseen_records(&self, row: &Override) -> Vec<&Record> {
        let entries = || row.entries.iter().filter_map(Stored::valid);
        let has_pictures = |record: &Record| {
            let has = |url: &String| entries().any(|entry| entry.img.iter().any(|picture| picture == url));
            record.img.iter().all(|url| has(url) || row.pictures_seen().any(|seen| seen == url))
        };
        let is_seen = |record: &Record| match &row.replaces {
            Some(seen) => seen.iter().any(|old| old.is_of(record)),
            None => {
                let own = chest_model::Entry::from(record);
                own.all_texts()
                    .all(|(f, code, text)| entries().any(|entry| entry.text(f, code) == Some(text)))
                    && own
                        .tags
                        .into_iter()
                        .all(|tag| entries().any(|e| Claim::Tag(tag.clone()).is_made_by(e)))
            }
        };
        self.records(&row.key)
            .into_iter()
            .filter(|record| !(is_seen(record) && has_pictures(record)))
            .collect()
    }

    /// Every record and every block that was rejected, by its line, with its id or its key.
    pub fn fates(&self) -> Vec<(usize, Fate, String)> {
        let mut fates = Vec::new();
        let mut waiting: std::collections::HashSet<&Key> = Default::default();
        for finding in &self.findings {
            match finding {
                Finding::Rejected(rejection) => fates.push((rejection.line, Fate::Rejected, String::new())),
                Finding::Dropped { line, key } => fates.push((*line, Fate::Dropped, key.to_string())),
                Finding::Duplicates { key, .. } => _ = waiting.insert(key),
                Finding::Unsolvable { entry, .. } => _ = waiting.insert(entry.key()),
                _ => {}
            }
        }
        for (key, source) in &self.sources {
            let (row, chests) = (self.override_of(key), self.chests_at(key).collect::<Vec<_>>());
            let unseen: Vec<usize> =
                row.iter().flat_map(|row| self.unseen_records(row)).map(|record| record.line).collect();
            for record in self.records(key) {
                let is_disputed = || {
                    let own = Claim::all_in(&record.into());
                    chests.iter().any(|chest| own.iter().any(|claim| chest.unseen.contains(claim)))
                };
                let fate = match row {
                    _ if waiting.contains(key) || unseen.contains(&record.line) || is_disputed() => {
                        Fate::Queued
                    }
                    Some(_) => Fate::Merged,
                    None => Fate::New,
                };
                fates.push((record.line, fate, record.id.clone()));
            }
            fates.extend(source.mended_lines.iter().map(|&line| (line, Fate::Merged, key.to_string())));
        }
        fates.sort();
        fates
    }
}
