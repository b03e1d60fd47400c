use std::collections::HashSet;
use std::sync::Arc;

use chest_text::Language;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::{self, JsonError, Version};
use crate::{Backdrop, Entry, GameChest, GameItem, Landmark, Skill, Stored};

/// The contents of `chests.json`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with `v` and `entries`")]
pub struct Database {
    #[serde(default)]
    v: Version,
    /// When the contents last changed, in ISO 8601.
    #[serde(default)]
    pub updated: String,
    /// The languages that it has besides the four that every database has.
    #[serde(default, rename = "languages", skip_serializing_if = "Vec::is_empty")]
    pub added_languages: Vec<Language>,
    /// When the game's locks were read, in ISO 8601.
    #[serde(default, rename = "gameTaken", skip_serializing_if = "Option::is_none")]
    pub game_taken: Option<String>,
    pub entries: Vec<Stored>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chests: Vec<Arc<GameChest>>,
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub items: IndexMap<String, GameItem>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<Landmark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backdrop: Option<Backdrop>,
    /// Fields that we don't know.
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

impl Database {
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        json::parse(text)
    }

    pub fn render(&self) -> String {
        json::render(self)
    }

    pub fn languages(&self) -> Vec<Language> {
        Language::all_with(self.added_languages.iter().copied())
    }

    pub fn valid_entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter_map(Stored::valid)
    }

    /// Just the entries, and of each game lock only the one that a player of `skill` meets.
    pub fn at_skill(&self, skill: Skill) -> Self {
        let met: HashSet<&String> =
            self.chests.iter().filter_map(|chest| chest.entries.get(&skill)).collect();
        let chests: HashSet<&String> = self.chests.iter().map(|chest| &chest.id).collect();
        let is_kept = |entry: &&Arc<Entry>| match &entry.in_game {
            Some(label) if label.ids.iter().any(|id| chests.contains(id)) => met.contains(&entry.id),
            Some(label) => label.skill == skill,
            None => true,
        };
        let entries = self.valid_entries().filter(is_kept).cloned().map(Stored::Valid).collect();
        Self { updated: self.updated.clone(), entries, extra: self.extra.clone(), ..Self::default() }
    }

    /// This database as the next version of `old`. `updated` moves to `now` only if they differ.
    pub fn following(mut self, old: &Self, now: &str) -> Self {
        self.updated.clone_from(&old.updated);
        if self != *old || old.updated.is_empty() {
            now.clone_into(&mut self.updated);
        }
        self
    }
}
