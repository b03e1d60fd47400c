//! What is wrong with a finished replay.

use std::collections::HashSet;

use chest_model::{Entry, Stored};
use indexmap::IndexMap;
use lock_key::Key;

use super::{Build, Finding, Origin, Orphaned};

pub(super) fn findings(build: &Build) -> Vec<Finding> {
    let mut findings: Vec<Finding> = unsolvable(build).chain(duplicates(build)).collect();
    findings.extend(unmatched_decisions(build));
    findings.extend(unseen(build));
    findings.extend(build.decisions.unknown_sections.iter().cloned().map(Finding::UnknownSection));
    findings.extend(build.ini.warnings.iter().cloned().map(Finding::Ini));
    findings
}

fn unsolvable(build: &Build) -> impl Iterator<Item = Finding> {
    build.all().iter().filter_map(|built| {
        let error = build.outcome(built.entry.key())?.as_ref().as_ref().err()?.clone();
        Some(match built.origin {
            Origin::Derived => Finding::UnsolvableInGame(built.entry.clone()),
            _ => Finding::Unsolvable { entry: built.entry.clone(), error },
        })
    })
}

fn duplicates(build: &Build) -> impl Iterator<Item = Finding> {
    build.by_key.iter().filter(|(_, places)| places.len() > 1).filter_map(|(key, places)| {
        let ids: Vec<String> = places.iter().map(|&at| build.built[at].entry.id.clone()).collect();
        let is_decided =
            build.decisions.distinct.get(key).is_some_and(|known| ids.iter().all(|id| known.contains(id)));
        (!is_decided).then(|| Finding::Duplicates { key: key.clone(), ids })
    })
}

fn unseen(build: &Build) -> Vec<Finding> {
    let (mut findings, mut unknown) = (Vec::new(), 0);
    for row in build.overrides_in_force() {
        let records = build.unseen_records(row);
        match row.replaces {
            Some(_) => {
                findings.extend(records.iter().map(|r| Finding::Unseen { line: r.line, id: r.id.clone() }))
            }
            None => unknown += records.len(),
        }
    }
    findings.extend((unknown > 0).then_some(Finding::PerhapsUnseen(unknown)));
    findings
}

fn unmatched_decisions(build: &Build) -> Vec<Finding> {
    let decisions = &build.decisions;
    let mut findings = Vec::new();
    let mut orphans: IndexMap<Key, Vec<Orphaned>> = IndexMap::new();
    let mut orphan = |key: &Key, kind| {
        let kinds = orphans.entry(key.clone()).or_default();
        kinds.extend((!kinds.contains(&kind)).then_some(kind));
    };
    let is_dropped = |key: &Key| build.dropped.contains(key);

    for (at, row) in decisions.overrides.iter().enumerate() {
        if build.override_at.get(&row.key) != Some(&at) {
            findings.push(Finding::Shadowed(row.key.clone()));
        } else if !build.sources.contains_key(&row.key) && !is_dropped(&row.key) && !row.entries.is_empty() {
            orphan(&row.key, Orphaned::Override);
        }
    }
    for (key, translation) in decisions.translations.iter().chain(&decisions.translations_pending) {
        let stored = build.group(key).into_iter().filter(|built| built.origin != Origin::Derived);
        let faces = build.chests_at(key).map(|chest| &chest.face);
        let mut entries: Vec<&Entry> = stored.chain(faces).map(|built| &*built.own).collect();
        if entries.is_empty() && build.sources.contains_key(key) {
            let moved = build.override_of(key).into_iter().flat_map(|row| &row.entries);
            entries.extend(moved.filter_map(Stored::valid).map(|entry| &**entry));
        }
        let recipients = crate::Recipients::new(translation, &entries);
        for (slot, _, about) in translation.texts().into_iter().filter(|_| !is_dropped(key)) {
            // A text that does not know its source is for an entry, and a chest takes it from there.
            let is_for_chest = about.hash.is_none() && build.chests_at(key).next().is_some();
            if is_for_chest || !recipients.of(&slot, &about).is_empty() {
                continue;
            }
            if entries.is_empty() || about.hash.is_none() {
                orphan(key, Orphaned::Translations);
            } else if build
                .subjects_of(key)
                .iter()
                .any(|built| built.own.text(slot.field, &slot.code).is_none())
            {
                findings.push(Finding::StaleTranslation {
                    key: key.clone(),
                    place: slot.field.place(&slot.code),
                });
            }
        }
    }
    for key in decisions.distinct.keys().filter(|key| !build.by_key.contains_key(*key) && !is_dropped(key)) {
        orphan(key, Orphaned::Distinct);
    }
    // With no ini, drops and corrections are waiting for one.
    if !build.ini.records.is_empty() {
        let rejected = build.ini.rejections.iter().filter_map(|rejection| rejection.key.as_ref());
        let written: HashSet<&Key> =
            build.ini.records.iter().map(|record| record.lock.key()).chain(rejected).collect();
        let corrected: HashSet<&Key> = decisions.corrections.values().collect();
        for key in decisions.drops.iter().filter(|key| !written.contains(key) && !corrected.contains(key)) {
            orphan(key, Orphaned::Drop);
        }
        for key in decisions.corrections.keys().filter(|key| !written.contains(key)) {
            orphan(key, Orphaned::Correction);
        }
    }
    findings.extend(orphans.into_iter().map(|(key, decisions)| Finding::Orphan { key, decisions }));
    findings
}
