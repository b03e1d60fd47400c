//! Filling the gaps of a lock's entries from its translations.

use std::collections::HashMap;

use chest_model::Entry;

use super::recipients::Recipients;
use super::translation::{Provenance, Slot, Translation};

/// A translation that has filled a gap.
pub(crate) struct Used {
    /// The place of the entry.
    pub(crate) entry_at: usize,
    /// The place of the row of translations that had the text.
    pub(crate) row_at: usize,
    pub(crate) slot: Slot,
    pub(crate) about: Provenance,
}

/// What the texts are filled in for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filling {
    Entries,
    /// It takes only texts that know their source.
    Chest,
}

/// Fills the gaps of `entries` from each of `rows` in turn.
///
/// Entries with the same source text share its translations. An entry's own translation wins; otherwise the first
/// does.
pub(crate) fn translate(rows: &[&Translation], entries: &mut [Entry], filling: Filling) -> Vec<Used> {
    let mut used = Vec::new();
    for (row_at, translation) in rows.iter().enumerate() {
        let mut recipients = Recipients::new(translation, &entries.iter().collect::<Vec<_>>());
        let mut texts = translation.texts();
        if filling == Filling::Chest {
            texts.retain(|(.., about)| about.hash.is_some());
        }
        // A text that does not know its source is older, and may be the source of a newer one, so it comes first.
        texts.sort_by_cached_key(|(slot, _, about)| (about.hash.is_some(), recipients.owner(slot).is_none()));

        // By source and language, how many recipients have been offered a translation. Offering each of many
        // translations to each of many entries would take time with the square of their number.
        let mut offered = HashMap::new();
        for (slot, text, about) in texts {
            let owner = recipients.owner(&slot);
            let mut takers = recipients.of(&slot, &about);
            let mut waiting_owner = None;
            if let (Some(from), Some(hash)) = (about.from.clone(), about.hash.clone())
                && let Some(served) =
                    offered.insert((slot.field, slot.code.clone(), from, hash), takers.len())
            {
                takers = &takers[served..];
                waiting_owner = owner.filter(|&at| about.fits(&entries[at], slot.field) == Some(true));
            }

            for at in [waiting_owner.as_slice(), takers].concat() {
                let entry = &mut entries[at];
                let has_a_text = entry.text(slot.field, &slot.code).is_some();
                if has_a_text || (owner != Some(at) && has_its_own(translation, entry, &slot)) {
                    continue;
                }
                entry.texts_mut(slot.field).insert(slot.code.clone(), text.to_owned());
                recipients.note(at, slot.field, &slot.code, text);
                used.push(Used { entry_at: at, row_at, slot: slot.clone(), about: about.clone() });
            }
        }
    }
    used
}

/// Whether a translation for `slot`'s field and language is filed under the entry's id, and still fits its source.
fn has_its_own(translation: &Translation, entry: &Entry, slot: &Slot) -> bool {
    let Some(own) = translation.by_id.get(&entry.id) else { return false };
    let Some(about) = own.about.get(&slot.field.place(&slot.code)) else { return false };
    about.fits(entry, slot.field) == Some(true)
}
