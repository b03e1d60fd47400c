//! Changes to the entries of one lock.

use std::sync::Arc;

use chest_ini::UniqueIds;
use chest_model::{Entry, Stored};
use lock_key::Key;

use super::Editor;
use super::draft::{Kept, LockDraft, Seen};
use super::texts::Group;
use crate::entries::{Home, Origin};
use crate::patch::Patch;

impl Editor<'_> {
    fn kept(&self, key: &Key) -> Vec<Kept> {
        match self.drafts.get(key) {
            Some(draft) => draft.kept.clone(),
            None => self.build.entries.stored_group(key).into_iter().map(Kept::from).collect(),
        }
    }

    /// The entries of a lock as they are now stored. Derived ones are not among them.
    pub fn stored(&self, key: &Key) -> Vec<Arc<Entry>> {
        self.kept(key).into_iter().map(|kept| kept.entry).collect()
    }

    /// [`stored`](Self::stored), with their translations.
    pub fn entries(&self, key: &Key) -> Vec<Arc<Entry>> {
        self.translated(&self.group(key)).into_iter().map(Arc::new).collect()
    }

    fn group(&self, key: &Key) -> Group {
        let mut group = Group { keys: vec![key.clone()], stored: Vec::new() };
        for kept in self.kept(key) {
            group.keys.extend(self.build.foreign_key(&kept.home, key).cloned());
            group.stored.push(Entry::clone(&kept.entry));
        }
        group
    }

    pub(super) fn draft(&mut self, key: &Key) -> &mut LockDraft {
        if !self.drafts.contains_key(key) {
            let draft = LockDraft::of(self.build, key);

            // A hand-made override may hold entries of other locks. All that share a row are drafted together.
            let mut related: Vec<Key> =
                draft.kept.iter().filter_map(|kept| kept.home.records_of()).cloned().collect();
            for &at in &draft.overrides {
                let entries = self.build.decisions.overrides[at].entries.iter().filter_map(Stored::valid);
                related.extend(entries.map(|entry| entry.key().clone()));
            }
            self.drafts.insert(key.clone(), draft);
            for other in &related {
                self.draft(other);
            }
        }
        &mut self.drafts[key]
    }

    /// Notes that the ini's present records of a lock have been seen.
    pub fn acknowledge(&mut self, key: &Key) {
        self.draft(key).seen = Some(Seen::present_records(self.build, key));
    }

    /// Notes that of a lock's records, only those that its entries hold in full have been seen.
    pub fn acknowledge_the_known(&mut self, key: &Key) {
        let unseen =
            self.build.override_of(key).map(|row| self.build.unseen_records(row)).unwrap_or_default();
        let mut texts = Seen::present_records(self.build, key).texts;
        texts.retain(|old| !unseen.iter().any(|record| old.is_of(record)));
        self.draft(key).seen = Some(Seen { texts, pictures: Vec::new() });
    }

    /// Makes `entries`, which must have the lock `key`, all that it has, as they are.
    pub(crate) fn set_entries(&mut self, key: &Key, entries: Vec<Arc<Entry>>) {
        if entries.len() < 2 {
            self.distinct.take(key);
        }
        let mut before = std::mem::take(&mut self.draft(key).kept);
        for entry in entries {
            // It takes the row of the entry with its id, or else of the first that is left.
            let home = if before.is_empty() {
                Home::Records(key.clone())
            } else {
                let namesake = before.iter().position(|old| old.entry.id == entry.id);
                before.remove(namesake.unwrap_or(0)).home
            };
            self.draft(key).kept.push(Kept { entry, home, line: None });
        }
    }

    /// Makes one entry of all that a lock has. It loses no language by that, and outlives the records if any did.
    pub fn merge(&mut self, key: &Key, merged: Entry) {
        let before = self.entries(key);
        let addition =
            self.kept(key).into_iter().map(|kept| kept.home).find(|home| home.records_of().is_none());

        let mut group = Group { stored: vec![merged], ..self.group(key) };
        let mut wanted = self.translated(&group);
        for (field, code, text) in before.iter().flat_map(|entry| entry.all_texts()) {
            wanted[0].texts_mut(field).entry(code.to_owned()).or_insert_with(|| text.to_owned());
        }
        self.keep_texts(&mut group, &wanted);
        self.keep_names_of_merged(&before, &wanted[0]);

        self.set_entries(key, group.stored.into_iter().map(Arc::new).collect());
        self.draft(key).kept[0].home = addition.unwrap_or(Home::Records(key.clone()));
    }

    /// `id`, or with a suffix if a curated entry has it. Those of the ini give way.
    pub(super) fn free_id(&self, id: &str) -> String {
        let is_curated = |origin| matches!(origin, Origin::Override | Origin::Addition);
        let mut ids = UniqueIds::default();
        for built in self.build.all_entries().iter().filter(|built| built.stored.id.starts_with(id)) {
            if is_curated(built.origin) && !self.drafts.contains_key(built.key()) {
                ids.reserve(&built.stored.id);
            }
        }
        for kept in self.drafts.values().flat_map(|draft| &draft.kept) {
            if kept.entry.id.starts_with(id) {
                ids.reserve(&kept.entry.id);
            }
        }
        ids.claim(id)
    }

    /// Adds an entry that stays whatever the ini has.
    pub fn add(&mut self, mut entry: Entry) {
        entry.id = self.free_id(&entry.id);
        let key = entry.key().clone();
        self.draft(&key).kept.push(Kept { entry: entry.into(), home: Home::Addition(None), line: None });
    }

    /// Changes the entry of lock `key` that is stored as `id`. A new lock is a correction.
    pub fn patch(&mut self, key: &Key, id: &str, patch: &Patch) {
        let mut group = self.group(key);
        let Some(at) = group.stored.iter().position(|entry| entry.id == id) else { return };
        self.patch_texts(&mut group, at, &Patch { lock: None, ..patch.clone() });
        for (index, (entry, old)) in group.stored.iter().zip(self.stored(key)).enumerate() {
            if *entry != *old {
                let kept = &mut self.draft(key).kept[index];
                (kept.entry, kept.line) = (entry.clone().into(), None);
            }
        }
        if let Some(new_id) = &patch.id {
            self.follow_new_id(key, id, new_id);
        }

        let Some(lock) = patch.lock.as_ref().filter(|lock| lock.key() != key) else { return };
        if group.stored.len() == 1 {
            self.correct(key, lock);
        } else {
            // Its translations stay with the others, so it takes them along as texts.
            let moving = self.translated(&group)[at].with_lock(lock);
            self.remove(key, &moving.id);
            self.add(moving);
        }
    }

    /// Changes the decisions that name an entry by its id.
    fn follow_new_id(&mut self, key: &Key, old: &str, new: &str) {
        if let Some(built) = self.build.group(key).into_iter().find(|built| built.stored.id == old) {
            self.rename_entry_of_chests(key, &built.published.id, new);
        }
        if let Some(ids) = self.distinct.get(key) {
            let renamed = ids.iter().map(|id| if id == old { new } else { id }.to_owned());
            self.distinct.set(key, Some(renamed.collect()));
        }
    }

    /// Takes one entry out. The last of its lock [drops](Self::drop_lock) the lock.
    pub fn remove(&mut self, key: &Key, id: &str) {
        self.draft(key).kept.retain(|kept| kept.entry.id != id);
        let left = self.draft(key).kept.len();
        if left == 0 {
            self.drop_lock(key);
        } else if left == 1 {
            self.distinct.take(key);
        }
    }

    /// Takes a lock's entries out of the database, and keeps them out when the ini is read again.
    pub fn drop_lock(&mut self, key: &Key) {
        if !self.draft(key).written_keys.is_empty() {
            self.drops.insert(key.clone(), true);
        } else if !self.build.is_of_a_chest(key) {
            for stage in &mut self.translations {
                stage.take(key);
            }
        }
        self.set_entries(key, Vec::new());
    }

    /// Says that the entries of a lock are different chests.
    pub fn mark_distinct(&mut self, key: &Key) {
        let ids = self.stored(key).iter().map(|entry| entry.id.clone()).collect();
        self.distinct.set(key, Some(ids));
    }
}
