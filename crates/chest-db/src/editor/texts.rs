//! Patching an entry's texts, so that every text that the patch does not name stays as it was shown.

use chest_model::Entry;
use lock_key::Key;

use super::{Editor, Stage};
use crate::decisions::{Filling, Provenance, Slot, Used, translate};
use crate::patch::Patch;

/// The entries of one lock, which share their translations.
pub(super) struct Group {
    /// Those under which their translations are filed. New ones go under the first.
    pub(super) keys: Vec<Key>,
    pub(super) stored: Vec<Entry>,
}

fn is_patched(patch: &Patch, slot: &Slot) -> bool {
    patch.texts.contains_key(&(slot.field, slot.code.clone()))
}

impl Editor<'_> {
    pub(super) fn translated(&self, group: &Group) -> Vec<Entry> {
        self.fill_gaps(group).0
    }

    /// The translations that fill the gaps of the entry `at`, each with the key that it is filed under.
    fn translations_in(&self, group: &Group, at: usize) -> Vec<(Key, Used)> {
        let mut used = self.fill_gaps(group).1;
        used.retain(|(_, used)| used.entry_at == at);
        used
    }

    fn fill_gaps(&self, group: &Group) -> (Vec<Entry>, Vec<(Key, Used)>) {
        let (mut keys, mut rows) = (Vec::new(), Vec::new());
        for key in &group.keys {
            if let Some(row) = self.translations[Stage::Final as usize].get(key) {
                keys.push(key);
                rows.push(row);
            }
        }
        let mut entries = group.stored.clone();
        let used = translate(&rows, &mut entries, Filling::Entries);
        (entries, used.into_iter().map(|used| (keys[used.row_at].clone(), used)).collect())
    }

    pub(super) fn patch_texts(&mut self, group: &mut Group, at: usize, patch: &Patch) {
        let (mut wanted, mut untouched) = (self.translated(group), self.translations_in(group, at));
        untouched.retain(|(_, used)| !is_patched(patch, &used.slot));
        let (before, stored_before) = (wanted[at].clone(), group.stored[at].clone());
        wanted[at] = patch.apply(&before);
        group.stored[at] = patch.apply(&stored_before);

        for (_, used) in &untouched {
            self.keep_if_reworded(&group.keys[0], used, &before, &wanted[at]);
        }
        // One of the Node toolchain's does not know its source, so any text of its field may have been that.
        for (key, Used { slot, .. }) in untouched.iter().filter(|(_, used)| used.about.hash.is_none()) {
            let mut reworded = patch.texts.keys().filter(|(field, _)| *field == slot.field);
            if let Some(old) = reworded.find_map(|(field, code)| stored_before.text(*field, code)) {
                self.change_translation(Stage::Final, key, |row| row.mark_to_check(slot, Some(old)));
            }
        }

        // A text that was removed must not come back as a translation.
        let is_cleared = |(_, used): &(Key, Used)| is_patched(patch, &used.slot);
        while let Some((key, used)) = self.translations_in(group, at).into_iter().find(is_cleared) {
            self.translate(Stage::Final, &key, &used.slot, None);
        }
        self.keep_texts(group, &wanted);
    }

    /// A translation whose source is reworded was shown and not removed. So it stays, for someone to check.
    fn keep_if_reworded(
        &mut self,
        key: &Key,
        Used { slot, about, .. }: &Used,
        before: &Entry,
        after: &Entry,
    ) {
        let from = about.from.as_deref().unwrap_or_default();
        let (Some(old), Some(new)) = (before.text(slot.field, from), after.text(slot.field, from)) else {
            return;
        };
        let Some(text) = before.text(slot.field, &slot.code) else { return };
        if old == new {
            return;
        }

        let slot = Slot { id: Some(after.id.clone()), ..slot.clone() };
        let about = Provenance { hash: Provenance::of_source(from, new).hash, ..about.clone() };
        self.change_translation(Stage::Final, key, |translation| {
            let oldest = translation.to_check(&slot).unwrap_or(old).to_owned();
            translation.set(&slot, Some((text, about)));
            translation.mark_to_check(&slot, Some(&oldest));
        });
    }

    /// Writes down each text of `wanted` that the translations no longer give.
    pub(super) fn keep_texts(&self, group: &mut Group, wanted: &[Entry]) {
        let translated = self.translated(group);
        for ((stored, translated), wanted) in group.stored.iter_mut().zip(translated).zip(wanted) {
            for (field, code, text) in wanted.all_texts() {
                if translated.text(field, code) != Some(text) {
                    stored.set_text(field, code, text, wanted.source(field, code));
                }
            }
        }
    }
}
