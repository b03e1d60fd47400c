//! What changed between two versions of the database.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use chest_model::Entry;
use chest_text::printable;
use indexmap::IndexMap;
use lock_key::Key;

#[derive(Debug, Clone, PartialEq)]
pub enum EntryChange {
    Added(Arc<Entry>),
    Removed(Arc<Entry>),
    Changed { entry: Arc<Entry>, fields: Vec<FieldChange> },
}

impl EntryChange {
    /// As it is afterwards or, if it is removed, as it was.
    pub fn entry(&self) -> &Arc<Entry> {
        match self {
            Self::Added(entry) | Self::Removed(entry) | Self::Changed { entry, .. } => entry,
        }
    }

    /// How many of `changes` add, remove and change an entry.
    pub fn count(changes: &[Self]) -> [usize; 3] {
        let mut counts = [0; 3];
        for change in changes {
            counts[match change {
                Self::Added(_) => 0,
                Self::Removed(_) => 1,
                Self::Changed { .. } => 2,
            }] += 1;
        }
        counts
    }
}

impl fmt::Display for EntryChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Added(entry) => write!(f, "+ {}", printable(&entry.id)),
            Self::Removed(entry) => write!(f, "- {}", printable(&entry.id)),
            Self::Changed { entry, fields } => {
                let names: Vec<&str> = fields.iter().map(|change| change.field.as_str()).collect();
                write!(f, "~ {}: {}", printable(&entry.id), printable(&names.join(", ")))
            }
        }
    }
}

/// A field's two values. One that is missing is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FieldChange {
    pub field: String,
    pub before: String,
    pub after: String,
}

/// What two versions of an entry must have in common to be paired.
#[derive(Clone, Copy)]
enum PairedBy {
    IdAndLock,
    Lock,
    Id,
}

impl PairedBy {
    fn identity(self, entry: &Entry) -> (Option<&str>, Option<&Key>) {
        match self {
            Self::IdAndLock => (Some(&entry.id), Some(entry.key())),
            Self::Lock => (None, Some(entry.key())),
            Self::Id => (Some(&entry.id), None),
        }
    }
}

/// Pairs entries by id and lock, then those that are left by lock, then by id.
pub fn compare<'a>(
    old: impl Iterator<Item = &'a Arc<Entry>>,
    new: impl Iterator<Item = &'a Arc<Entry>>,
) -> Vec<EntryChange> {
    let mut old: Vec<Option<&Arc<Entry>>> = old.map(Some).collect();
    let mut pairs: Vec<(Option<&Arc<Entry>>, &Arc<Entry>)> = new.map(|entry| (None, entry)).collect();
    for by in [PairedBy::IdAndLock, PairedBy::Lock, PairedBy::Id] {
        // Backwards, so that `pop` gives the first.
        let mut unpaired: HashMap<_, Vec<usize>> = HashMap::new();
        for (at, &entry) in old.iter().enumerate().rev() {
            if let Some(entry) = entry {
                unpaired.entry(by.identity(entry)).or_default().push(at);
            }
        }
        for (before, after) in pairs.iter_mut().filter(|(before, _)| before.is_none()) {
            if let Some(at) = unpaired.get_mut(&by.identity(after)).and_then(Vec::pop) {
                *before = old[at].take();
            }
        }
    }

    let mut changes = Vec::new();
    for (before, after) in pairs {
        match before {
            None => changes.push(EntryChange::Added(after.clone())),
            Some(before) if before == after => {}
            Some(before) => changes
                .push(EntryChange::Changed { entry: after.clone(), fields: field_changes(before, after) }),
        }
    }
    changes.extend(old.into_iter().flatten().cloned().map(EntryChange::Removed));
    changes
}

fn field_changes(before: &Entry, after: &Entry) -> Vec<FieldChange> {
    FieldChange::between(Some(&serde_json::json!(before)), Some(&serde_json::json!(after)))
}

impl FieldChange {
    /// The leaves in which two JSON values differ, by paths like `name.de`. A list of plain values is one leaf.
    pub fn between(before: Option<&serde_json::Value>, after: Option<&serde_json::Value>) -> Vec<Self> {
        let mut leaves: IndexMap<String, [String; 2]> = IndexMap::new();
        for (side, value) in [before, after].into_iter().enumerate() {
            if let Some(value) = value {
                visit(String::new(), value, &mut |path, text| leaves.entry(path).or_default()[side] = text);
            }
        }
        let differing = leaves.into_iter().filter(|(_, [before, after])| before != after);
        differing.map(|(field, [before, after])| Self { field, before, after }).collect()
    }
}

fn visit(path: String, value: &serde_json::Value, leaf: &mut impl FnMut(String, String)) {
    use serde_json::Value::{Array, Object};
    let text = |value: &serde_json::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let child = |name: &dyn fmt::Display| {
        if path.is_empty() { name.to_string() } else { format!("{path}.{name}") }
    };
    match value {
        Object(members) => {
            for (name, value) in members {
                visit(child(name), value, leaf);
            }
        }
        Array(items) if items.iter().any(serde_json::Value::is_object) => {
            for (value, number) in items.iter().zip(1..) {
                visit(child(&number), value, leaf);
            }
        }
        Array(items) => leaf(path, items.iter().map(text).collect::<Vec<_>>().join(", ")),
        _ => leaf(path, text(value)),
    }
}
