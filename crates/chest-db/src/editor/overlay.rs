//! A verdict's changes to one section of the decisions, kept apart from the section itself.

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
    /// Pairs of a row, and one that has moved into it.
    heirs: Vec<(K, K)>,
}

impl<'a, K: Hash + Eq + Clone + Display, V: Clone + Serialize> Overlay<'a, K, V> {
    pub(super) fn new(section: Section, base: &'a IndexMap<K, V>) -> Self {
        Self { section, base, changes: IndexMap::new(), heirs: Vec::new() }
    }

    pub(super) fn get(&self, name: &K) -> Option<&V> {
        self.changes.get(name).map_or_else(|| self.base.get(name), Option::as_ref)
    }

    pub(super) fn set(&mut self, name: &K, value: Option<V>) {
        self.changes.insert(name.clone(), value);
    }

    pub(super) fn has_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    pub(super) fn take(&mut self, name: &K) -> Option<V> {
        let value = self.get(name).cloned()?;
        self.set(name, None);
        Some(value)
    }

    /// Like [`take`](Self::take), for a row that is about to be set again. It copies the row only the first time.
    pub(super) fn remove(&mut self, name: &K) -> Option<V> {
        self.changes.get_mut(name).map_or_else(|| self.base.get(name).cloned(), Option::take)
    }

    /// Gives the row `name` the unknown fields of the row `from`.
    pub(super) fn inherit(&mut self, name: &K, from: &K) {
        for (heir, _) in &mut self.heirs {
            if heir == from {
                heir.clone_from(name);
            }
        }
        self.heirs.push((name.clone(), from.clone()));
    }

    pub(super) fn splices(&self) -> impl Iterator<Item = Splice> {
        let splice = |(name, value): (&K, &Option<V>)| {
            let moved_in = self.heirs.iter().filter(|(heir, _)| heir == name).map(|(_, from)| from);
            let rows = std::iter::once(name).chain(moved_in).filter_map(|name| self.base.get_full(name));
            let splice = Splice::new(self.section, self.base.get_index_of(name), value.as_ref());
            Splice { name: Some(name.to_string()), ..splice }.inheriting(rows.map(|(at, _, row)| (at, row)))
        };
        self.changes.iter().map(splice)
    }
}
