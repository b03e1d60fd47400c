//! Translations, which fill the languages that an entry lacks and never replace a text.

use chest_model::json::unique;
use chest_model::{Entry, TextField};
use chest_text::{Texts, fingerprint};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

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

/// The member that lists the texts whose source has been reworded. It gives each one's old source, by its place.
const TO_CHECK: &str = "toCheck";

impl Translation {
    /// What the source of a text said before it was reworded, if nobody has checked the text since.
    pub fn to_check(&self, slot: &Slot) -> Option<&str> {
        let part = match &slot.id {
            Some(id) => self.by_id.get(id)?,
            None => self,
        };
        part.extra.get(TO_CHECK)?.get(slot.field.place(&slot.code))?.as_str()
    }

    /// Notes that a text needs checking against its `old_source` or, with `None`, that it no longer does.
    pub(crate) fn mark_to_check(&mut self, slot: &Slot, old_source: Option<&str>) {
        let part = match &slot.id {
            Some(id) => self.by_id.get_mut(id),
            None => Some(self),
        };
        let Some(part) = part else { return };

        let mut marks = match part.extra.shift_remove(TO_CHECK) {
            Some(Value::Object(marks)) => marks,
            _ => Map::new(),
        };
        let place = slot.field.place(&slot.code);
        match old_source {
            Some(source) => marks.insert(place, source.into()),
            None => marks.shift_remove(&place),
        };
        if !marks.is_empty() {
            part.extra.insert(TO_CHECK.to_owned(), marks.into());
        }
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
        let Some((text, about)) = text else {
            self.texts_mut(slot.field).shift_remove(&slot.code);
            self.about.shift_remove(&place);
            return;
        };
        self.texts_mut(slot.field).insert(slot.code.clone(), text.to_owned());
        // An empty one that is there already stays, as it may hold fields that we don't know.
        if about != Provenance::default() || self.about.contains_key(&place) {
            self.about.insert(place, about);
        }
    }

    /// Takes in `other`'s texts where this has none.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (field, texts) in [(TextField::Name, &other.name), (TextField::Desc, &other.desc)] {
            for (code, text) in texts {
                let own = self.texts_mut(field).entry(code.clone()).or_default();
                if !own.trim().is_empty() {
                    continue;
                }
                own.clone_from(text);
                let place = field.place(code);
                if let Some(about) = other.about.get(&place) {
                    self.about.insert(place, about.clone());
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
}
