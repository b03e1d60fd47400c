//! A chest's row, filled in from the records of its lock.
//!
//! A new chest starts from this. So does a chest that an earlier release accepted, until a verdict writes its row
//! whole: those releases worked the texts out in this way at every build, so any change here would change their chests.

use chest_model::{Entry, TextField};

use super::claim::{gather, says_something, without_skill_notes};
use crate::decisions::{ChestRow, Filling, Original, Translation, translate};
use crate::entries::{Built, Origin};
use crate::patch::agree;
use crate::skill_notes::has_once_missed_word;

/// What a chest's texts are taken from.
#[derive(Default)]
pub(super) struct Material<'a> {
    /// All that may be about the chest.
    pub(super) records: Vec<&'a Built>,
    /// Those of them that surely are, and so may give it its name.
    pub(super) own_records: Vec<&'a Built>,
    pub(super) translations: Vec<&'a Translation>,
    /// One of its own records whose name the maintainer typed.
    pub(super) typed: Option<&'a Built>,
    pub(super) is_of_earlier_release: bool,
}

impl Material<'_> {
    /// A record's texts as the chest takes them.
    fn texts_of(&self, record: &Built) -> Entry {
        let mut texts = without_skill_notes(&record.translated);
        for (code, name) in &record.translated.name {
            if self.is_of_earlier_release && has_once_missed_word(name) {
                texts.name.insert(code.clone(), name.clone());
            }
        }
        texts
    }
}

/// `partial` with every text field that it lacks. `blank` is the chest as an entry with no texts.
pub(super) fn complete(partial: &ChestRow, blank: Entry, material: &Material<'_>) -> ChestRow {
    let mut offered = blank;
    take_name(&mut offered, material);
    for record in &material.records {
        gather(&mut offered, &material.texts_of(record));
    }

    let mut texts = [without_translations(offered, material)];
    partial.lay_over(&mut texts[0]);
    let used = translate(&material.translations, &mut texts, Filling::Chest);
    let [texts] = texts;

    let mut row = partial.clone();
    row.set_texts(&texts);
    for used in used {
        let (slot, from) = (used.slot, used.about.from.unwrap_or_default());
        let reworded = material.translations[used.row_at].to_check(&slot);
        let text = reworded.or(texts.text(slot.field, &from)).unwrap_or_default().to_owned();
        row.translated.insert(slot.field.place(&slot.code), Original { from, text });
    }
    if partial.name.is_none() && material.typed.is_none() {
        row.provisional.push(TextField::Name);
    }
    if partial.desc.is_none() {
        row.provisional.push(TextField::Desc);
    }
    for record in &material.records {
        for name in material.texts_of(record).name.values() {
            row.add_alias(name);
        }
    }
    row
}

/// One record lends the name in all its languages, since names of different origin often describe different spots.
/// A curated record comes before one of the ini.
fn take_name(texts: &mut Entry, material: &Material<'_>) {
    let mut records = material.own_records.clone();
    records.sort_by_key(|built| matches!(built.origin, Origin::Ini { .. }));
    for record in material.typed.into_iter().chain(records) {
        let other = material.texts_of(record);
        if !says_something(&other.name) || !(texts.name.is_empty() || agree(&texts.name, &other.name)) {
            continue;
        }
        for (code, name) in &other.name {
            if name.contains(char::is_alphabetic) {
                texts.set_text(TextField::Name, code, name, other.source(TextField::Name, code));
            }
        }
    }
}

/// Takes out the texts that the translations would give again, so that they are known to be translations.
fn without_translations(offered: Entry, material: &Material<'_>) -> Entry {
    let mut plain = offered.clone();
    for slot in material.records.iter().flat_map(|built| &built.filled) {
        plain.texts_mut(slot.field).shift_remove(&slot.code);
    }

    let mut refilled = [plain.clone()];
    translate(&material.translations, &mut refilled, Filling::Chest);
    for (field, code, text) in offered.all_texts() {
        if refilled[0].text(field, code) != Some(text) {
            plain.texts_mut(field).insert(code.to_owned(), text.to_owned());
        }
    }
    plain
}
