//! Translations, which fill the languages that an entry lacks and never replace a text.

use std::collections::HashMap;

use chest_model::json::unique;
use chest_model::{Entry, TextField};
use chest_text::{Texts, fingerprint};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Recipients;

/// The translations of one lock: texts for all its entries, and texts for single ones by id.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a translation")]
pub struct Translation {
    #[serde(deserialize_with = "unique", skip_serializing_if = "Texts::is_empty")]
    pub name: Texts,
    #[serde(deserialize_with = "unique", skip_serializing_if = "Texts::is_empty")]
    pub desc: Texts,
    /// What is known of each text, by its place, such as `name.de`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub about: IndexMap<String, Provenance>,
    #[serde(deserialize_with = "unique", skip_serializing_if = "IndexMap::is_empty")]
    pub by_id: IndexMap<String, Translation>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Provenance {
    /// The language of the source text, and its fingerprint. The Node toolchain did not keep these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub approved: bool,
    /// The findings on a staged text that the maintainer has waved away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dismissed: Vec<String>,
}

impl Provenance {
    pub fn of_source(code: &str, text: &str) -> Self {
        Self { from: Some(code.to_owned()), hash: Some(fingerprint([text])), ..Self::default() }
    }

    /// Whether `entry` still has the text that was translated. `None` if that was not recorded.
    pub fn fits(&self, entry: &Entry, field: TextField) -> Option<bool> {
        let (from, hash) = self.from.as_ref().zip(self.hash.as_ref())?;
        Some(entry.text(field, from).is_some_and(|source| fingerprint([source]) == *hash))
    }
}

/// The address of one text within a lock's translations. With no id it is for all the lock's entries.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Slot {
    pub id: Option<String>,
    pub field: TextField,
    pub code: String,
}

/// A translation that has filled a gap.
pub(crate) struct Used {
    /// The places of the entry, and of the translations that had the text.
    pub(crate) entry: usize,
    pub(crate) row: usize,
    pub(crate) slot: Slot,
    pub(crate) about: Provenance,
}

/// Fills the gaps of `entries` from each of `rows` in turn. A chest takes only texts that know their source.
pub(crate) fn translate(rows: &[&Translation], entries: &mut [Entry], is_chest: bool) -> Vec<Used> {
    let mut used = Vec::new();
    for (row, translation) in rows.iter().enumerate() {
        let filled = translation.fill(entries, is_chest).into_iter();
        used.extend(filled.map(|(entry, slot, about)| Used { entry, row, slot, about }));
    }
    used
}

/// The member that has, by its place, the source that each text was made for, where that has been reworded since.
const TO_CHECK: &str = "toCheck";

impl Translation {
    /// What the source of a text said before it was reworded, if nobody has checked the text since.
    pub fn to_check(&self, slot: &Slot) -> Option<&str> {
        let part = slot.id.as_ref().map_or(Some(self), |id| self.by_id.get(id))?;
        part.extra.get(TO_CHECK)?.get(slot.field.place(&slot.code))?.as_str()
    }

    pub(crate) fn mark_to_check(&mut self, slot: &Slot, old_source: Option<&str>) {
        let Some(part) = (match &slot.id {
            Some(id) => self.by_id.get_mut(id),
            None => Some(self),
        }) else {
            return;
        };
        let mut marks =
            part.extra.shift_remove(TO_CHECK).and_then(|old| old.as_object().cloned()).unwrap_or_default();
        match old_source {
            Some(source) => marks.insert(slot.field.place(&slot.code), source.into()),
            None => marks.shift_remove(&slot.field.place(&slot.code)),
        };
        part.extra.extend((!marks.is_empty()).then(|| (TO_CHECK.to_owned(), marks.into())));
    }

    fn texts_mut(&mut self, field: TextField) -> &mut Texts {
        if field == TextField::Name { &mut self.name } else { &mut self.desc }
    }

    pub fn is_empty(&self) -> bool {
        self.name.is_empty() && self.desc.is_empty() && self.by_id.is_empty() && self.extra.is_empty()
    }

    /// Every text that is not blank, those for single entries first.
    pub fn texts(&self) -> Vec<(Slot, &str, Provenance)> {
        let mut all = Vec::new();
        for (id, part) in self.by_id.iter().map(|(id, part)| (Some(id), part)).chain([(None, self)]) {
            for (field, texts) in [(TextField::Name, &part.name), (TextField::Desc, &part.desc)] {
                for (code, text) in texts.iter().filter(|(_, text)| !text.trim().is_empty()) {
                    let about = part.about.get(&field.place(code)).cloned().unwrap_or_default();
                    all.push((Slot { id: id.cloned(), field, code: code.clone() }, text.as_str(), about));
                }
            }
        }
        all
    }

    /// Sets a text, or with `None` removes it.
    pub fn set(&mut self, slot: &Slot, text: Option<(&str, Provenance)>) {
        if let Some(id) = &slot.id {
            let part = self.by_id.entry(id.clone()).or_default();
            part.set(&Slot { id: None, ..slot.clone() }, text);
            if part.is_empty() {
                self.by_id.shift_remove(id);
            }
            return;
        }
        self.mark_to_check(slot, None);
        let place = slot.field.place(&slot.code);
        match &text {
            Some((text, _)) => self.texts_mut(slot.field).insert(slot.code.clone(), (*text).to_owned()),
            None => self.texts_mut(slot.field).shift_remove(&slot.code),
        };
        // An empty one that is there may hold fields that we don't know.
        let is_kept = |about: &Provenance| *about != Provenance::default() || self.about.contains_key(&place);
        match text.map(|(_, about)| about).filter(is_kept) {
            Some(about) => self.about.insert(place, about),
            None => self.about.shift_remove(&place),
        };
    }

    /// Takes in `other`'s texts where this has none.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (field, texts) in [(TextField::Name, &other.name), (TextField::Desc, &other.desc)] {
            for (code, text) in texts {
                let (place, own) =
                    (field.place(code), self.texts_mut(field).entry(code.clone()).or_default());
                if own.trim().is_empty() {
                    own.clone_from(text);
                    self.about.extend(other.about.get(&place).map(|about| (place.clone(), about.clone())));
                }
            }
        }
        for (id, part) in &other.by_id {
            self.by_id.entry(id.clone()).or_default().absorb(part);
        }
        for (name, value) in &other.extra {
            self.extra.entry(name).or_insert_with(|| value.clone());
        }
    }

    /// The places in `entries`, which are all of one lock, of those that a text is meant for.
    /// To ask of many texts, keep one [`Recipients`].
    pub fn recipients(&self, slot: &Slot, about: &Provenance, entries: &[&Entry]) -> Vec<usize> {
        Recipients::new(self, entries).of(slot, about).to_vec()
    }

    /// Fills the gaps of `entries`. Gives each text used, with the place of its entry.
    fn fill(&self, entries: &mut [Entry], needs_source: bool) -> Vec<(usize, Slot, Provenance)> {
        let mut texts = self.texts();
        texts.retain(|(.., about)| about.hash.is_some() || !needs_source);
        let mut recipients = Recipients::new(self, &entries.iter().collect::<Vec<_>>());
        // A text filed under an entry's own id comes first, and an old translation may be the source of a new one.
        texts.sort_by_cached_key(|(slot, _, about)| (about.hash.is_some(), recipients.owner(slot).is_none()));
        let (mut used, mut offered) = (Vec::new(), HashMap::new());
        for (slot, text, about) in texts {
            let (all, owner) = (recipients.of(&slot, &about), recipients.owner(&slot));
            // Those that had their turn at an earlier translation of this source now wait only for their own.
            let source = about.from.clone().zip(about.hash.clone());
            let done =
                source.and_then(|source| offered.insert((slot.field, slot.code.clone(), source), all.len()));
            let own =
                owner.filter(|&at| done.is_some() && about.fits(&entries[at], slot.field) == Some(true));
            for at in own.into_iter().chain(all[done.unwrap_or(0)..].to_vec()) {
                let is_own = owner == Some(at);
                let has_own = || {
                    let own = self
                        .by_id
                        .get(&entries[at].id)
                        .and_then(|own| own.about.get(&slot.field.place(&slot.code)));
                    own.is_some_and(|own| own.fits(&entries[at], slot.field) == Some(true))
                };
                if entries[at].text(slot.field, &slot.code).is_none() && (is_own || !has_own()) {
                    entries[at].texts_mut(slot.field).insert(slot.code.clone(), text.to_owned());
                    recipients.note(at, slot.field, &slot.code, text);
                    used.push((at, slot.clone(), about.clone()));
                }
            }
        }
        used
    }
}
