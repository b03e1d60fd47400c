//! Patching texts, so that every text that the patch does not name stays as it was shown.

use chest_model::Entry;
use lock_key::Key;

use super::{Editor, Stage};
use crate::decisions::{Used, translate};
use crate::{Patch, Provenance, Slot};

/// Written texts that share their translations: the entries of one lock, or one chest.
pub(super) struct Group {
    /// Those under which their translations are filed. New ones go under the first.
    pub(super) keys: Vec<Key>,
    pub(super) written: Vec<Entry>,
    pub(super) is_chest: bool,
}

impl Editor<'_> {
    /// The group as it is shown, and each translation used, with the key that it is filed under.
    pub(super) fn translated(&self, group: &Group) -> (Vec<Entry>, Vec<(Key, Used)>) {
        let row = |key| Some((key, self.translations[Stage::Final as usize].get(key)?));
        let (keys, rows): (Vec<&Key>, Vec<_>) = group.keys.iter().filter_map(row).unzip();
        let mut entries = group.written.clone();
        let used = translate(&rows, &mut entries, group.is_chest);
        (entries, used.into_iter().map(|used| (keys[used.row].clone(), used)).collect())
    }

    pub(super) fn patch_texts(&mut self, group: &mut Group, at: usize, patch: &Patch) {
        let (mut wanted, used) = self.translated(group);
        let (before, written_before) = (wanted[at].clone(), group.written[at].clone());
        wanted[at] = patch.apply(&before);
        group.written[at] = patch.apply(&group.written[at]);

        let is_patched = |slot: &Slot| patch.texts.contains_key(&(slot.field, slot.code.clone()));
        for (_, Used { slot, about, .. }) in
            used.iter().filter(|(_, u)| u.entry == at && !is_patched(&u.slot))
        {
            let (field, from) = (slot.field, about.from.as_deref().unwrap_or_default());
            let texts =
                (before.text(field, from), wanted[at].text(field, from), before.text(field, &slot.code));
            // Its source is reworded. It was shown and not removed, so it stays, for someone to check.
            if let (Some(old), Some(new), Some(text)) = texts
                && old != new
            {
                let slot = Slot { id: Some(wanted[at].id.clone()), ..slot.clone() };
                let about = Provenance { hash: Provenance::of_source(from, new).hash, ..about.clone() };
                self.change_translation(Stage::Final, &group.keys[0], |translation| {
                    let oldest = translation.to_check(&slot).unwrap_or(old).to_owned();
                    translation.set(&slot, Some((text, about)));
                    translation.mark_to_check(&slot, Some(&oldest));
                });
            }
        }
        // One of the Node toolchain's does not know its source, so any text of its field may have been that.
        for (key, Used { slot, .. }) in used.iter().filter(|(_, u)| u.entry == at && u.about.hash.is_none()) {
            let mut reworded =
                patch.texts.keys().filter(|(field, _)| *field == slot.field && !is_patched(slot));
            if let Some(old) = reworded.find_map(|(field, code)| written_before.text(*field, code)) {
                self.change_translation(Stage::Final, key, |row| row.mark_to_check(slot, Some(old)));
            }
        }
        // A text that was removed must not come back as a translation.
        let is_cleared = |(_, used): &(Key, Used)| used.entry == at && is_patched(&used.slot);
        while let Some((key, used)) = self.translated(group).1.into_iter().find(is_cleared) {
            self.translate(Stage::Final, &key, &used.slot, None);
        }
        self.keep_texts(group, &wanted);
    }

    /// Writes down each text of `wanted` that the translations no longer give.
    pub(super) fn keep_texts(&self, group: &mut Group, wanted: &[Entry]) {
        let shown = self.translated(group).0;
        for ((written, shown), wanted) in group.written.iter_mut().zip(shown).zip(wanted) {
            for (field, code, text) in
                wanted.all_texts().filter(|&(f, c, text)| shown.text(f, c) != Some(text))
            {
                written.set_text(field, code, text, wanted.source(field, code));
            }
        }
    }
}
