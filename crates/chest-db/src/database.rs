use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json::{self, JsonError, Version};
use crate::{Entry, Stored};

/// The contents of `chests.json`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an object with `v` and `entries`")]
pub struct Database {
    #[serde(default)]
    v: Version,
    /// When the entries last changed, in ISO 8601.
    #[serde(default)]
    pub updated: String,
    pub entries: Vec<Stored>,
    #[serde(flatten)]
    extra: Map<String, Value>,
}

impl Database {
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        json::parse(text)
    }

    pub fn render(&self) -> String {
        json::render(self)
    }

    pub fn valid_entries(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter_map(Stored::valid)
    }

    /// This database with other entries. `updated` moves to `now` only if they differ.
    pub fn with_entries<'a>(&self, entries: impl Iterator<Item = &'a Arc<Entry>>, now: &str) -> Self {
        let entries: Vec<Stored> = entries.cloned().map(Stored::Valid).collect();
        let updated = if entries == self.entries && !self.updated.is_empty() { &self.updated } else { now };
        Self { v: Version, updated: updated.to_owned(), entries, extra: self.extra.clone() }
    }
}
