//! What changed between two versions of the database.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::sync::Arc;

use chest_model::{Database, Entry};
use chest_text::printable;
use indexmap::IndexMap;
use lock_key::Key;

use crate::Build;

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

/// Pairs entries by id and lock, then those that are left by lock, then by id.
pub fn compare<'a>(
    old: impl Iterator<Item = &'a Arc<Entry>>,
    new: impl Iterator<Item = &'a Arc<Entry>>,
) -> Vec<EntryChange> {
    let mut old: Vec<Option<&Arc<Entry>>> = old.map(Some).collect();
    let mut pairs: Vec<(Option<&Arc<Entry>>, &Arc<Entry>)> = new.map(|entry| (None, entry)).collect();
    for (by_id, by_key) in [(true, true), (false, true), (true, false)] {
        let identity = |entry: &'a Entry| (by_id.then_some(entry.id.as_str()), by_key.then(|| entry.key()));
        let mut unpaired: HashMap<_, Vec<usize>> = HashMap::new();
        for (at, entry) in old.iter().enumerate().rev().filter_map(|(at, entry)| Some((at, (*entry)?))) {
            unpaired.entry(identity(entry)).or_default().push(at);
        }
        for (before, after) in pairs.iter_mut().filter(|(before, _)| before.is_none()) {
            *before = unpaired.get_mut(&identity(after)).and_then(Vec::pop).and_then(|at| old[at].take());
        }
    }
    let changed = pairs.into_iter().filter_map(|(before, after)| match before {
        None => Some(EntryChange::Added(after.clone())),
        Some(before) if before == after => None,
        Some(before) => {
            Some(EntryChange::Changed { entry: after.clone(), fields: field_changes(before, after) })
        }
    });
    changed.chain(old.into_iter().flatten().cloned().map(EntryChange::Removed)).collect()
}

fn field_changes(before: &Entry, after: &Entry) -> Vec<FieldChange> {
    FieldChange::between(Some(&serde_json::json!(before)), Some(&serde_json::json!(after)))
}

impl FieldChange {
    /// The leaves in which two JSON values differ, by paths like `name.de`. A list of plain values is one leaf.
    pub fn between(before: Option<&serde_json::Value>, after: Option<&serde_json::Value>) -> Vec<Self> {
        let mut leaves: IndexMap<String, [String; 2]> = IndexMap::new();
        for (side, value) in
            [before, after].into_iter().enumerate().filter_map(|(side, value)| Some((side, value?)))
        {
            visit(String::new(), value, &mut |path, text| leaves.entry(path).or_default()[side] = text);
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
        Object(members) => members.iter().for_each(|(name, value)| visit(child(name), value, leaf)),
        Array(items) if items.iter().any(serde_json::Value::is_object) => {
            items.iter().zip(1..).for_each(|(value, number)| visit(child(&number), value, leaf));
        }
        Array(items) => leaf(path, items.iter().map(text).collect::<Vec<_>>().join(", ")),
        _ => leaf(path, text(value)),
    }
}

/// More locks gone than a build may lose without being told to.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "this build would lose {lost} of the {of} locks, and no decision accounts for that; \
     check that the ini and the decisions are whole, or run build-db --force"
)]
pub struct Loss {
    pub lost: usize,
    pub of: usize,
}

/// Whether `build` loses over a tenth of the locks of `old`, besides those that a decision or `withdrawn` names.
pub fn loss(old: &Database, build: &Build, withdrawn: &HashSet<Key>) -> Option<Loss> {
    let before: HashSet<&Key> = old.valid_entries().map(|entry| entry.key()).collect();
    let withdrawn: HashSet<&Key> = withdrawn.iter().chain(&build.decisions.withdrawn).collect();
    let lost = before.iter().filter(|key| !build.accounts_for(key) && !withdrawn.contains(*key)).count();
    (lost * 10 > before.len()).then_some(Loss { lost, of: before.len() })
}
