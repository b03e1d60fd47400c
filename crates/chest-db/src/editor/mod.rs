//! Gathers the changes of one verdict.

mod overlay;
mod save;

use std::sync::Arc;

use chest_text::Language;
use indexmap::{IndexMap, IndexSet};
use lock_key::{Key, Lock};
use serde_json::Value;

use crate::decisions::{LANGUAGES, Section};
use crate::{
    Build, Built, Entry, GameLock, Origin, Orphaned, Override, Provenance, Slot, Snapshot, Stored,
    Translation,
};
use overlay::Overlay;

/// Where translations are kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Pending,
    Final,
}

/// One lock as the verdict leaves it.
#[derive(Clone)]
struct Draft {
    /// As the maintainer sees them, translations included.
    entries: Vec<Arc<Entry>>,
    /// The keys under which the ini has its records. With none, the entries are additions.
    written_keys: Vec<Key>,
    replaces: Vec<Snapshot>,
}

/// Changes to a build's entries and decisions. Each change sees those before it, so many can make one verdict.
///
/// Callers say what the entries of a lock should be. Whether that takes an override or an addition is worked out
/// when the verdict is [finished](Self::finish).
#[derive(Clone)]
pub struct Editor<'a> {
    build: &'a Build,
    drafts: IndexMap<Key, Draft>,
    /// `true` to drop a key, `false` to forget its drop.
    drops: IndexMap<Key, bool>,
    retired_overrides: IndexSet<Key>,
    invalid_additions: Vec<Stored>,
    translations: [Overlay<'a, Key, Translation>; 2],
    corrections: Overlay<'a, Key, Key>,
    game_locks: Overlay<'a, String, GameLock>,
    distinct: Overlay<'a, Key, Vec<String>>,
    settled: Overlay<'a, String, String>,
    settings: Overlay<'a, String, Value>,
}

impl<'a> Editor<'a> {
    pub fn new(build: &'a Build) -> Self {
        let decisions = &*build.decisions;
        Self {
            build,
            drafts: IndexMap::new(),
            drops: IndexMap::new(),
            retired_overrides: IndexSet::new(),
            invalid_additions: Vec::new(),
            translations: [
                Overlay::new(Section::TranslationsPending, &decisions.translations_pending),
                Overlay::new(Section::Translations, &decisions.translations),
            ],
            corrections: Overlay::new(Section::Corrections, &decisions.corrections),
            game_locks: Overlay::new(Section::GameLocks, &decisions.game_locks),
            distinct: Overlay::new(Section::Distinct, &decisions.distinct),
            settled: Overlay::new(Section::Settled, &decisions.settled),
            settings: Overlay::new(Section::Settings, &decisions.settings),
        }
    }

    /// The build that the changes are made to.
    pub fn build(&self) -> &'a Build {
        self.build
    }

    /// The entries of a lock as they now stand. Derived ones are not among them.
    pub fn entries(&self, key: &Key) -> Vec<Arc<Entry>> {
        let unchanged = || {
            let stored = self.build.group(key).into_iter().filter(|built| built.origin != Origin::Derived);
            stored.map(|built| built.entry.clone()).collect()
        };
        self.drafts.get(key).map_or_else(unchanged, |draft| draft.entries.clone())
    }

    fn draft(&mut self, key: &Key) -> &mut Draft {
        if !self.drafts.contains_key(key) {
            let source = self.build.sources.get(key);
            let known = source.and(self.build.override_of(key)).and_then(|row| row.replaces.clone());
            let draft = Draft {
                entries: self.entries(key),
                written_keys: source.map(|source| source.written_keys.clone()).unwrap_or_default(),
                replaces: known.unwrap_or_else(|| self.snapshots(key)),
            };
            self.drafts.insert(key.clone(), draft);
        }
        &mut self.drafts[key]
    }

    fn snapshots(&self, key: &Key) -> Vec<Snapshot> {
        self.build.records(key).into_iter().map(Snapshot::from).collect()
    }

    /// Makes `entries`, which must have the lock `key`, all that it has.
    pub fn set_entries(&mut self, key: &Key, entries: Vec<Arc<Entry>>) {
        if entries.len() < 2 {
            self.distinct.take(key);
        }
        self.draft(key).entries = entries;
    }

    pub fn add(&mut self, entry: Entry) {
        self.draft(&entry.key().clone()).entries.push(entry.into());
    }

    /// Puts `new` in the place of the entry `id` of lock `key`, or adds it. A new lock is a correction.
    pub fn replace(&mut self, key: &Key, id: &str, new: Entry) {
        let mut entries = self.entries(key);
        let Some(at) = entries.iter().position(|entry| entry.id == id) else { return self.add(new) };
        if *entries[at] == new {
            return;
        }
        if new.key() != key && entries.len() > 1 {
            entries.remove(at);
            self.set_entries(key, entries);
            return self.add(new);
        }
        if let Some(ids) = self.distinct.get(key) {
            let renamed = ids.iter().map(|known| if known == id { new.id.clone() } else { known.clone() });
            self.distinct.set(key, Some(renamed.collect()));
        }
        entries[at] = new.with_lock(entries[at].lock()).into();
        self.set_entries(key, entries);
        self.correct(key, new.lock());
    }

    /// Says that the lock recorded as `from` is really `to`. Its texts and its records in the ini follow.
    pub fn correct(&mut self, from: &Key, to: &Lock) {
        if from == to.key() {
            return;
        }
        if let Some(orphan) =
            self.build.override_of(to.key()).filter(|_| !self.build.sources.contains_key(to.key()))
        {
            self.hide_records_of(orphan, from);
        }
        let emptied = Draft { entries: Vec::new(), written_keys: Vec::new(), replaces: Vec::new() };
        let moving = std::mem::replace(self.draft(from), emptied);
        for written in &moving.written_keys {
            self.corrections.set(written, (written != to.key()).then(|| to.key().clone()));
            self.retired_overrides.insert(from.clone());
        }
        self.move_decisions(from, to.key());
        let target = self.draft(to.key());
        target.entries.extend(moving.entries.iter().map(|entry| entry.with_lock(to).into()));
        target.written_keys.extend(moving.written_keys);
        target.replaces.extend(moving.replaces);
    }

    /// Gives the orphaned override and translations of `from` to the lock `to`.
    pub fn adopt(&mut self, from: &Key, to: &Lock) {
        if let Some(orphan) = self.build.override_of(from) {
            self.hide_records_of(orphan, to.key());
            let entries =
                orphan.entries.iter().filter_map(Stored::valid).map(|entry| entry.with_lock(to).into());
            self.draft(to.key()).entries.extend(entries);
            self.retired_overrides.insert(from.clone());
        }
        self.move_decisions(from, to.key());
    }

    /// Lets an orphaned override stand in again for its own records, which now have the lock `key`. Others stay.
    fn hide_records_of(&mut self, orphan: &Override, key: &Key) {
        if !orphan.entries.iter().any(|entry| entry.valid().is_some()) {
            return;
        }
        let own: Vec<_> =
            self.build.records(key).into_iter().filter(|record| orphan.stands_for(record)).collect();
        let is_own =
            |built: &&Built| own.iter().any(|record| built.origin == Origin::Ini { line: record.line });
        let hidden: Vec<&Built> = self.build.group(key).into_iter().filter(is_own).collect();
        let draft = self.draft(key);
        draft.entries.retain(|entry| hidden.iter().all(|built| built.entry.id != entry.id));
        if let Some(before) = &orphan.replaces {
            draft.replaces.retain(|known| own.iter().all(|record| Snapshot::from(*record) != *known));
            draft.replaces.extend(before.iter().cloned());
        }
    }

    fn move_decisions(&mut self, from: &Key, to: &Key) {
        for stage in &mut self.translations {
            if let Some(moving) = stage.take(from) {
                let mut joined = stage.get(to).cloned().unwrap_or_default();
                joined.absorb(&moving);
                stage.set(to, Some(joined));
            }
        }
        if let Some(ids) = self.distinct.take(from).filter(|_| self.distinct.get(to).is_none()) {
            self.distinct.set(to, Some(ids));
        }
    }

    /// Takes a lock out of the database, and keeps it out when the ini is read again.
    pub fn drop_lock(&mut self, key: &Key) {
        if self.draft(key).written_keys.is_empty() {
            self.translations.iter_mut().for_each(|stage| drop(stage.take(key)));
        } else {
            self.drops.insert(key.clone(), true);
        }
        self.set_entries(key, Vec::new());
    }

    /// Deletes one kind of decision about `key` that matches nothing.
    pub fn forget(&mut self, key: &Key, decision: Orphaned) {
        match decision {
            Orphaned::Override => self.retired_overrides.extend([key.clone()]),
            Orphaned::Drop => self.drops.extend([(key.clone(), false)]),
            Orphaned::Correction => self.corrections.set(key, None),
            Orphaned::Distinct => self.distinct.set(key, None),
            Orphaned::Translations => {
                let entries = self.entries(key);
                let entries: Vec<&Entry> = entries.iter().map(|entry| &**entry).collect();
                for stage in [Stage::Pending, Stage::Final] {
                    let all = self.translations[stage as usize].get(key).cloned().unwrap_or_default();
                    for (slot, _, about) in all.texts() {
                        if all.recipients(&slot, &about, &entries).is_empty() {
                            self.translate(stage, key, &slot, None);
                        }
                    }
                }
            }
        }
    }

    /// Notes that the ini's present records of a lock have been seen.
    pub fn acknowledge(&mut self, key: &Key) {
        self.draft(key).replaces = self.snapshots(key);
    }

    /// Says that the entries of a lock are different chests.
    pub fn mark_distinct(&mut self, key: &Key) {
        let ids = self.entries(key).iter().map(|entry| entry.id.clone()).collect();
        self.distinct.set(key, Some(ids));
    }

    /// Keeps away every queue item that is `about` the same thing. The note is for whoever reads the file.
    pub fn settle(&mut self, about: &str, note: &str) {
        self.settled.set(&about.to_owned(), Some(note.to_owned()));
    }

    pub fn accept_game_lock(&mut self, id: &str, lock: GameLock) {
        self.game_locks.set(&id.to_owned(), Some(lock));
    }

    /// Sets a translated text, or with `None` removes it.
    pub fn translate(&mut self, stage: Stage, key: &Key, slot: &Slot, text: Option<(&str, Provenance)>) {
        let stage = &mut self.translations[stage as usize];
        let mut translation = stage.get(key).cloned().unwrap_or_default();
        translation.set(slot, text);
        stage.set(key, Some(translation).filter(|translation| !translation.is_empty()));
    }

    /// Makes `language` one that every text should be in.
    pub fn add_language(&mut self, language: Language) {
        let decisions = &self.build.decisions;
        if !decisions.languages().contains(&language) {
            let added = decisions.added_languages().chain([language]).map(String::from);
            self.set_setting(LANGUAGES, Some(added.collect()));
        }
    }

    pub(crate) fn set_setting(&mut self, name: &str, value: Option<Value>) {
        self.settings.set(&name.to_owned(), value);
    }

    /// Keeps an entry whose lock is not valid, for the maintainer to mend.
    pub(crate) fn keep_invalid(&mut self, entry: Stored) {
        self.invalid_additions.push(entry);
    }

    fn is_dropped(&self, key: &Key) -> bool {
        self.drops.get(key).copied().unwrap_or_else(|| self.build.dropped.contains(key))
    }
}
