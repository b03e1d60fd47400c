//! What is wrong with a finished build.

use std::collections::HashSet;

use chest_model::{Entry, Stored};
use indexmap::IndexMap;
use lock_key::Key;

use super::{Build, Finding, Orphaned};
use crate::decisions::{Recipients, Translation};
use crate::entries::Origin;

pub(super) fn findings(build: &Build) -> Vec<Finding> {
    let mut audit = Audit { build, findings: Vec::new(), orphans: IndexMap::new() };
    audit.unsolvable();
    audit.duplicates();
    audit.overrides();
    for (key, translation) in build.decisions.translations.iter().chain(&build.decisions.translations_pending)
    {
        audit.translation(key, translation);
    }
    audit.decisions_on_keys();
    for (key, decisions) in std::mem::take(&mut audit.orphans) {
        audit.findings.push(Finding::Orphan { key, decisions });
    }
    audit.hidden_records();

    let mut findings = audit.findings;
    findings.extend(build.decisions.unknown_sections.iter().cloned().map(Finding::UnknownSection));
    findings.extend(build.ini.warnings.iter().cloned().map(Finding::Ini));
    findings
}

struct Audit<'a> {
    build: &'a Build,
    findings: Vec<Finding>,
    /// The decisions about each key that match nothing.
    orphans: IndexMap<Key, Vec<Orphaned>>,
}

impl Audit<'_> {
    fn orphan(&mut self, key: &Key, kind: Orphaned) {
        let kinds = self.orphans.entry(key.clone()).or_default();
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }

    fn unsolvable(&mut self) {
        for built in self.build.current_entries() {
            let Some(Err(error)) = self.build.outcome(built.key()).map(AsRef::as_ref) else { continue };
            let entry = built.published.clone();
            self.findings.push(match built.origin {
                Origin::Derived => Finding::UnsolvableInGame(entry),
                _ => Finding::Unsolvable { entry, error: error.clone() },
            });
        }
    }

    fn duplicates(&mut self) {
        let build = self.build;
        for (key, places) in &build.entries.by_key {
            if places.len() < 2 || build.is_superseded(key) {
                continue;
            }
            let ids: Vec<String> = build.group(key).iter().map(|built| built.stored.id.clone()).collect();
            let distinct = build.decisions.distinct.get(key);
            if !distinct.is_some_and(|distinct| ids.iter().all(|id| distinct.contains(id))) {
                self.findings.push(Finding::Duplicates { key: key.clone(), ids });
            }
        }
    }

    fn overrides(&mut self) {
        let build = self.build;
        for (at, row) in build.decisions.overrides.iter().enumerate() {
            let is_matched = build.ini_records.contains_key(&row.key) || build.dropped.contains(&row.key);
            if build.override_at.get(&row.key) != Some(&at) {
                self.findings.push(Finding::Shadowed(row.key.clone()));
            } else if !is_matched && !row.entries.is_empty() {
                self.orphan(&row.key, Orphaned::Override);
            }
        }
    }

    /// A chest's translations are in its row, and those that are filed under its lock only propose.
    fn translation(&mut self, key: &Key, translation: &Translation) {
        let build = self.build;
        if build.dropped.contains(key) || build.is_of_a_chest(key) {
            return;
        }
        let mut entries: Vec<&Entry> = build.group(key).iter().map(|built| &*built.translated).collect();
        if entries.is_empty() && build.ini_records.contains_key(key) {
            let moved = build.override_of(key).into_iter().flat_map(|row| &row.entries);
            entries.extend(moved.filter_map(Stored::valid).map(|entry| &**entry));
        }

        let recipients = Recipients::new(translation, &entries);
        for (slot, _, about) in translation.texts() {
            if !recipients.of(&slot, &about).is_empty() {
                continue;
            }
            if entries.is_empty() || about.hash.is_none() {
                self.orphan(key, Orphaned::Translations);
            } else if entries.iter().any(|entry| entry.text(slot.field, &slot.code).is_none()) {
                let place = slot.field.place(&slot.code);
                self.findings.push(Finding::StaleTranslation { key: key.clone(), place });
            }
        }
    }

    /// Drops, corrections, and verdicts that entries are not duplicates.
    fn decisions_on_keys(&mut self) {
        let (build, decisions) = (self.build, &self.build.decisions);
        for key in decisions.distinct.keys() {
            if !build.entries.by_key.contains_key(key) && !build.dropped.contains(key) {
                self.orphan(key, Orphaned::Distinct);
            }
        }

        // With no ini, drops and corrections are waiting for one.
        if build.ini.records.is_empty() {
            return;
        }
        let mut in_ini: HashSet<&Key> = build.ini.records.iter().map(|record| record.lock.key()).collect();
        in_ini.extend(build.ini.rejections.iter().filter_map(|rejection| rejection.key.as_ref()));
        let corrected: HashSet<&Key> = decisions.corrections.values().collect();
        for key in &decisions.drops {
            if !in_ini.contains(key) && !corrected.contains(key) {
                self.orphan(key, Orphaned::Drop);
            }
        }
        for key in decisions.corrections.keys() {
            if !in_ini.contains(key) {
                self.orphan(key, Orphaned::Correction);
            }
        }
    }

    fn hidden_records(&mut self) {
        let mut perhaps_unseen = 0;
        for row in self.build.overrides_in_force() {
            for record in self.build.unseen_records(row) {
                match row.replaces {
                    Some(_) => {
                        self.findings.push(Finding::Unseen { line: record.line, id: record.id.clone() })
                    }
                    None => perhaps_unseen += 1,
                }
            }
        }
        if perhaps_unseen > 0 {
            self.findings.push(Finding::PerhapsUnseen(perhaps_unseen));
        }
    }
}
