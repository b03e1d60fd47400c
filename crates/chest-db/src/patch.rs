//! An edit, as the fields that it changes.

use chest_model::{Entry, TextField};
use chest_text::Texts;
use indexmap::IndexMap;
use lock_key::Lock;
use serde_json::Value;

use crate::skill_notes::without_skill;

/// The fields that an edit changes. Every other field stays exactly as it is.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Patch {
    /// By field and language.
    pub texts: IndexMap<(TextField, String), NewText>,
    pub tags: Option<Vec<String>>,
    pub img: Option<Vec<Value>>,
    pub id: Option<String>,
    pub lock: Option<Lock>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct NewText {
    /// Empty to remove it.
    pub text: String,
    /// Where it was taken from, if from outside.
    pub source: Option<String>,
}

impl Patch {
    pub fn between(old: &Entry, new: &Entry) -> Self {
        fn changed<T: PartialEq + Clone>(old: &T, new: &T) -> Option<T> {
            if old == new { None } else { Some(new.clone()) }
        }
        let mut patch = Self {
            texts: IndexMap::new(),
            tags: changed(&old.tags, &new.tags),
            img: changed(&old.img, &new.img),
            id: changed(&old.id, &new.id),
            lock: changed(old.lock(), new.lock()),
        };
        for (field, code, _) in new.all_texts().chain(old.all_texts()) {
            if old.text(field, code) != new.text(field, code) {
                patch.set_text(
                    field,
                    code,
                    new.text(field, code).unwrap_or_default(),
                    new.source(field, code),
                );
            }
        }
        patch
    }

    pub fn set_text(&mut self, field: TextField, code: &str, text: &str, source: Option<&str>) {
        let new = NewText { text: text.to_owned(), source: source.map(str::to_owned) };
        self.texts.insert((field, code.to_owned()), new);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The part that says what a chest is called and shows, and the part that says which entry and lock it is.
    pub fn split(&self) -> (Self, Self) {
        let identity = Self { id: self.id.clone(), lock: self.lock.clone(), ..Self::default() };
        (Self { id: None, lock: None, ..self.clone() }, identity)
    }

    /// This patch as a chest takes it, which has one name at every skill.
    pub fn without_skill_notes(&self) -> Self {
        let mut plain = self.clone();
        for ((field, code), new) in &mut plain.texts {
            if *field == TextField::Name {
                new.text = without_skill(&new.text, code).to_owned();
            }
        }
        plain
    }

    pub fn apply(&self, entry: &Entry) -> Entry {
        let mut entry = entry.with_lock(self.lock.as_ref().unwrap_or(entry.lock()));
        for ((field, code), new) in &self.texts {
            entry.set_text(*field, code, &new.text, new.source.as_deref());
        }
        entry.tags = self.tags.clone().unwrap_or(entry.tags);
        entry.img = self.img.clone().unwrap_or(entry.img);
        entry.id = self.id.clone().unwrap_or(entry.id);
        entry
    }
}

/// Whether two sets of languages are one text: they share a language, and differ in none.
pub(crate) fn agree(one: &Texts, other: &Texts) -> bool {
    let mut shared = one.iter().filter_map(|(code, text)| Some(other.get(code)? == text)).peekable();
    shared.peek().is_some() && shared.all(|is_same| is_same)
}
