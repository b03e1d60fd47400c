use std::fmt::Display;
use std::hash::Hash;

use indexmap::IndexMap;
use serde::Serialize;

use crate::decisions::{Section, Splice};

/// Changes laid over a section that is an object.
#[derive(Clone)]
pub(super) struct Overlay<'a, K, V> {
    section: Section,
    base: &'a IndexMap<K, V>,
    changes: IndexMap<K, Option<V>>,
}

impl<'a, K: Hash + Eq + Clone + Display, V: Clone + Serialize> Overlay<'a, K, V> {
    pub(super) fn new(section: Section, base: &'a IndexMap<K, V>) -> Self {
        Self { section, base, changes: IndexMap::new() }
    }

    pub(super) fn get(&self, name: &K) -> Option<&V> {
        self.changes.get(name).map_or_else(|| self.base.get(name), Option::as_ref)
    }

    pub(super) fn set(&mut self, name: &K, value: Option<V>) {
        self.changes.insert(name.clone(), value);
    }

    pub(super) fn take(&mut self, name: &K) -> Option<V> {
        let value = self.get(name).cloned()?;
        self.set(name, None);
        Some(value)
    }

    pub(super) fn splices(&self) -> impl Iterator<Item = Splice> {
        self.changes.iter().map(|(name, value)| Splice {
            section: self.section,
            at: self.base.get_index_of(name),
            name: Some(name.to_string()),
            value: value.as_ref().map(|value| serde_json::json!(value)),
        })
    }
}
