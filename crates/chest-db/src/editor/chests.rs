//! Changes to a chest's texts. All of them go through its row.

use std::collections::HashSet;
use std::sync::Arc;

use chest_model::{Entry, TextField};
use chest_text::fingerprint;
use lock_key::Key;

use super::Editor;
use crate::chests::{BuiltChest, blank, without_skill_notes};
use crate::decisions::{ChestRow, Original, Provenance, Slot};
use crate::entries::Origin;
use crate::patch::Patch;

pub(super) fn texts_of(row: &ChestRow, chest: &BuiltChest) -> Entry {
    let mut texts = blank(chest.id(), &chest.lock);
    row.lay_over(&mut texts);
    texts
}

impl Editor<'_> {
    pub(super) fn chest_row(&self, chest: &BuiltChest) -> ChestRow {
        let stored = self.chests.get(&chest.row_name).filter(|row| row.is_whole());
        stored.unwrap_or(&chest.row).clone()
    }

    /// The texts that people gave a chest, as they now stand.
    pub fn chest_texts(&self, chest: &BuiltChest) -> Entry {
        texts_of(&self.chest_row(chest), chest)
    }

    /// Whatever a change takes away is noted as seen, so that the record which still says it does not propose it again.
    pub(crate) fn change_chest(&mut self, chest: &BuiltChest, change: impl FnOnce(&mut ChestRow)) {
        let old = self.chest_row(chest);
        let mut row = old.clone();
        change(&mut row);
        if row == old {
            return;
        }

        let (before, after) = (texts_of(&old, chest), texts_of(&row, chest));
        for claim in &chest.claims {
            let was_shown =
                claim.is_made_by(&before) || (claim.name().is_some() && claim.is_made_by(&chest.published));
            if was_shown && !claim.is_made_by(&after) {
                row.mark_seen(claim.fingerprint());
            }
        }
        self.chests.set(&chest.row_name, Some(row));
    }

    /// Changes a chest's texts. `chest` may be from a [trial](Self::trial), if the verdict itself makes it.
    ///
    /// A name that a record gave stays as an alias.
    pub fn patch_chest(&mut self, chest: &BuiltChest, patch: &Patch) {
        let patch = patch.split().0.without_skill_notes();
        self.change_chest(chest, |row| {
            let before = texts_of(row, chest);
            set_texts(row, &patch.apply(&before), &patch);
            for claim in chest.claims.iter().filter(|claim| claim.is_made_by(&before)) {
                if let Some(name) = claim.name() {
                    row.add_alias(name);
                }
            }
        });
    }

    /// [`patch_chest`](Self::patch_chest) with what records say, which words nothing: a provisional field stays so.
    pub fn take_from_records(&mut self, chest: &BuiltChest, patch: &Patch) {
        let provisional = self.chest_row(chest).provisional;
        self.patch_chest(chest, patch);
        self.change_chest(chest, |row| row.provisional = provisional);
    }

    /// Notes that all that a chest's records say has been seen, and that its name is the one to keep.
    pub fn acknowledge_chest(&mut self, chest: &BuiltChest) {
        let texts = self.chest_texts(chest);
        self.change_chest(chest, |row| {
            for claim in chest.unseen.iter().filter(|claim| !claim.is_made_by(&texts)) {
                row.mark_seen(claim.fingerprint());
            }
            if !texts.name.is_empty() {
                row.provisional.retain(|&field| field != TextField::Name);
            }
        });
    }

    /// Makes the names of `record` aliases of `chest`, which they then cannot replace the name of.
    pub fn keep_name_as_alias(&mut self, chest: &BuiltChest, record: &Entry) {
        let names = self.chest_texts(chest).name;
        self.change_chest(chest, |row| {
            for (code, name) in &without_skill_notes(record).name {
                if names.get(code) != Some(name) {
                    row.add_alias(name);
                    row.mark_seen(fingerprint([name]));
                }
            }
        });
    }

    /// When records are merged, the names that `heir` does not keep stay findable.
    pub(super) fn keep_names_of_merged(&mut self, records: &[Arc<Entry>], heir: &Entry) {
        for chest in self.build.chests_at(heir.key()) {
            for record in records {
                if record.name != heir.name && chest.has_not_seen(record, TextField::Name) {
                    let mut passed_over = Entry::clone(record);
                    passed_over.name.retain(|code, name| heir.name.get(code) != Some(name));
                    self.keep_name_as_alias(chest, &passed_over);
                }
            }
        }
    }

    /// An alias that is removed is not proposed again.
    pub fn change_aliases(&mut self, chest: &BuiltChest, removed: &[&str], added: &[&str]) {
        self.change_chest(chest, |row| {
            row.aliases.retain(|alias| !removed.contains(&alias.as_str()));
            for alias in removed {
                row.mark_seen(fingerprint([alias]));
            }
            for alias in added {
                row.add_alias(alias);
            }
        });
    }

    /// Gives a finished translation to the chest whose text it translates. `false` if no chest has that text.
    pub(super) fn translate_chest(&mut self, key: &Key, slot: &Slot, text: &str, about: &Provenance) -> bool {
        let mut chests: Vec<&BuiltChest> = self.build.chests.holders(key).collect();
        chests.retain(|chest| about.fits(&self.chest_texts(chest), slot.field) == Some(true));
        let is_addressed = |chest: &&BuiltChest| slot.id.as_ref().is_some_and(|id| chest.has_had_id(id));
        if chests.iter().any(is_addressed) {
            chests.retain(is_addressed);
        }

        let (place, from) = (slot.field.place(&slot.code), about.from.clone().unwrap_or_default());
        for chest in &chests {
            let mut texts = self.chest_texts(chest);
            let source = texts.text(slot.field, &from).unwrap_or_default().to_owned();
            self.change_chest(chest, |row| {
                // A translation fills a gap or follows an older one. It never replaces what someone wrote.
                if texts.text(slot.field, &slot.code).is_none() || row.translated.contains_key(&place) {
                    texts.set_text(slot.field, &slot.code, text, None);
                    row.set_texts(&texts);
                    row.translated.insert(place.clone(), Original { from: from.clone(), text: source });
                }
            });
        }
        !chests.is_empty()
    }

    /// Says that a chest's translations still fit their sources, which were reworded.
    pub fn confirm_chest_translations(&mut self, chest: &BuiltChest) {
        let texts = self.chest_texts(chest);
        self.change_chest(chest, |row| {
            for slot in &chest.given_texts.filled {
                if let Some(original) = row.translated.get_mut(&slot.field.place(&slot.code))
                    && let Some(source) = texts.text(slot.field, &original.from)
                {
                    source.clone_into(&mut original.text);
                }
            }
        });
    }

    /// Writes out the rows that an earlier release left partial, so that their chests stop following their records.
    pub fn complete_chests(&mut self) {
        for chest in self.build.chests() {
            self.complete_chest(chest);
        }
    }

    fn complete_chest(&mut self, chest: &BuiltChest) {
        if !self.chests.get(&chest.row_name).is_some_and(ChestRow::is_whole) {
            self.chests.set(&chest.row_name, Some(chest.row.clone()));
        }
    }

    /// The chests of the lock `key` keep the id `new` in place of `old`.
    pub(super) fn rename_entry_of_chests(&mut self, key: &Key, old: &str, new: &str) {
        for chest in self.build.chests_at(key) {
            self.change_chest(chest, |row| {
                for id in row.entries.values_mut().filter(|id| *id == old) {
                    new.clone_into(id);
                }
            });
        }
    }

    /// What a verdict on entries means for their chests. It is the last step before saving.
    pub(super) fn finish_chests(&mut self) {
        let build = self.build;
        if self.game_locks.has_changes() {
            self.complete_chests();
        }
        if self.drafts.is_empty() || build.chests.all.is_empty() {
            return;
        }

        let records = build.all_entries().iter().filter(|built| built.origin != Origin::Derived);
        let stored_ids: HashSet<&String> = records.map(|built| &built.stored.id).collect();
        for key in Vec::from_iter(self.drafts.keys().cloned()) {
            for chest in build.chests_at(&key) {
                self.complete_chest(chest);
            }

            // A merge chooses an id, and a corrected record brings one to an entry that had no record.
            let kept = self.stored(&key);
            let Some(heir) = kept.first() else { continue };
            for built in build.group(&key) {
                let id = &built.published.id;
                let is_of_another_record = built.stored.id != *id || built.origin == Origin::Derived;
                let must_stay = is_of_another_record && stored_ids.contains(id);
                if !must_stay && kept.iter().all(|entry| entry.id != *id) {
                    self.rename_entry_of_chests(&key, id, &heir.id);
                }
            }
        }
    }
}

/// A text that `patch` names has been worded by someone, so it is no longer a translation, nor provisional.
fn set_texts(row: &mut ChestRow, texts: &Entry, patch: &Patch) {
    row.set_texts(texts);
    for (field, code) in patch.texts.keys() {
        row.translated.shift_remove(&field.place(code));
        row.provisional.retain(|provisional| provisional != field);
    }
}
