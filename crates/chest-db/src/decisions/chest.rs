//! A chest's row in the decisions: all its texts, and what it has been in the game.

use std::collections::BTreeMap;

use chest_model::{Entry, Facts, GameLock, Skill, TextField};
use chest_text::Texts;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// A row is named after the first id that its chest had, and keeps that name whatever the game does.
///
/// Earlier releases wrote only the fields that a verdict had changed, which is why those are optional. A row that is
/// whole has them all.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a chest's texts")]
pub struct ChestRow {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) name: Option<Texts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) desc: Option<Texts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tags: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) img: Option<Vec<Value>>,
    /// Other names that it is found by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) aliases: Vec<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub(crate) sources: IndexMap<String, String>,
    /// The texts that are translations, by their place, such as `name.de`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub(crate) translated: IndexMap<String, Original>,
    /// The fields that were taken from a record, and that nobody has chosen or worded.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) provisional: Vec<TextField>,
    /// Fingerprints of its records' texts that a verdict has shown and passed over.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) seen: Vec<String>,
    /// The id of its entry at each skill.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) entries: BTreeMap<Skill, String>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) former_ids: Vec<String>,
    /// The oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) earlier_locks: Vec<GameLock>,
    /// The object that it was on, while it is on none. It is known by that if the object comes back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) last_facts: Option<Facts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) retired: Option<Retired>,
    #[serde(flatten)]
    pub(crate) extra: Map<String, Value>,
}

/// The text that a translation was made from, as it was then.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Original {
    pub(crate) from: String,
    pub(crate) text: String,
}

/// What a chest was when the game removed it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Retired {
    pub(crate) id: String,
    pub(crate) lock: GameLock,
}

impl ChestRow {
    pub(crate) fn is_whole(&self) -> bool {
        !self.entries.is_empty()
    }

    /// The name that the row gives, in all its languages.
    pub fn name(&self) -> Option<&Texts> {
        self.name.as_ref()
    }

    /// Replaces the fields of `entry` that the row has.
    pub(crate) fn lay_over(&self, entry: &mut Entry) {
        for (field, texts) in [(TextField::Name, &self.name), (TextField::Desc, &self.desc)] {
            let Some(texts) = texts else { continue };
            for code in entry.texts(field).clone().keys() {
                entry.set_text(field, code, "", None);
            }
            for (code, text) in texts {
                let source = self.sources.get(&field.place(code));
                entry.set_text(field, code, text, source.map(String::as_str));
            }
        }
        if let Some(tags) = &self.tags {
            entry.tags.clone_from(tags);
        }
        if let Some(img) = &self.img {
            entry.img.clone_from(img);
        }
    }

    /// Makes the texts, tags and pictures of `entry` the row's.
    pub(crate) fn set_texts(&mut self, entry: &Entry) {
        self.name = Some(entry.name.clone());
        self.desc = Some(entry.desc.clone());
        self.tags = Some(entry.tags.clone());
        self.img = Some(entry.img.clone());
        self.sources.clone_from(&entry.sources);
    }

    pub(crate) fn add_alias(&mut self, name: &str) {
        let is_the_name = self.name.iter().flat_map(Texts::values).any(|own| own == name);
        let is_known = is_the_name || self.aliases.iter().any(|alias| alias == name);
        if name.contains(char::is_alphabetic) && !is_known {
            self.aliases.push(name.to_owned());
        }
    }

    pub(crate) fn mark_seen(&mut self, fingerprint: String) {
        if !self.seen.contains(&fingerprint) {
            self.seen.push(fingerprint);
        }
    }
}
