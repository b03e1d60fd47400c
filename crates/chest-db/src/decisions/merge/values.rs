//! The three-way merge of one JSON value. Where both sides changed a field differently, ours stays.

use indexmap::IndexSet;
use serde_json::Value;

use crate::decisions::fields::inside;
use crate::decisions::taken::Synced;

/// The lists whose elements stand alone, so that both sides may add and remove some. Any other, such as pins, is
/// one value.
const SETS: [&str; 12] = [
    "tags",
    "img",
    "replacesImg",
    "aliases",
    "seen",
    "dismissed",
    "languages",
    "order",
    "distinct",
    "provisional",
    "formerIds",
    "earlierLocks",
];
/// The settings that start with a time. Two branches that accept one patch have synced at different times.
const TIMES: [&str; 2] = [Synced::Locks.setting(), Synced::World.setting()];
/// The fields that are only remarks for a reader of the file, and so never conflict.
const REMARKS: [&str; 2] = ["note", "settled"];
/// The sections whose rows, like every object inside a row, are not written once they have no members.
const SPARSE: [&str; 2] = ["translations", "translationsPending"];
/// The list of an override's entries, which stand for the ini's records in their order.
const ENTRIES: &str = "entries";

/// A value as each version has it, or lacks it.
#[derive(Clone, Copy)]
pub(super) struct Versions<T> {
    pub(super) base: T,
    pub(super) ours: T,
    pub(super) theirs: T,
}

impl<T> Versions<T> {
    pub(super) fn map<U>(self, mut each: impl FnMut(T) -> U) -> Versions<U> {
        Versions { base: each(self.base), ours: each(self.ours), theirs: each(self.theirs) }
    }

    pub(super) fn try_map<U, E>(self, mut each: impl FnMut(T) -> Result<U, E>) -> Result<Versions<U>, E> {
        Ok(Versions { base: each(self.base)?, ours: each(self.ours)?, theirs: each(self.theirs)? })
    }

    pub(super) fn as_ref(&self) -> Versions<&T> {
        Versions { base: &self.base, ours: &self.ours, theirs: &self.theirs }
    }

    pub(super) fn all(self) -> [T; 3] {
        [self.base, self.ours, self.theirs]
    }
}

/// Merges the field `name`, which is at `path`. The path of each conflict goes to `conflicts`.
pub(super) fn merge(
    name: &str,
    path: &str,
    versions: Versions<Option<&Value>>,
    conflicts: &mut Vec<String>,
) -> Option<Value> {
    // A chest's fields all start as provisional, so where both sides have made its row, each has only taken marks off.
    let all_marks = Value::from(["name", "desc"]);
    let is_of_new_row = name == "provisional" && versions.base.is_none();
    let versions = if is_of_new_row { Versions { base: Some(&all_marks), ..versions } } else { versions };

    let Versions { base, ours, theirs } = versions;
    if theirs == base || theirs == ours {
        return ours.cloned();
    }
    if ours == base {
        return theirs.cloned();
    }

    // A whole row that one side removed and the other changed is a conflict, unless it went only for being empty.
    let is_row_removed = path.is_empty() && !SPARSE.contains(&name) && (ours.is_none() || theirs.is_none());
    match (ours, theirs) {
        (Some(Value::Object(_)) | None, Some(Value::Object(_)) | None) if !is_row_removed => {
            Some(merge_objects(path, versions, conflicts))
        }
        (Some(Value::Array(_)) | None, Some(Value::Array(_)) | None) if SETS.contains(&name) => {
            Some(merge_sets(versions))
        }
        (Some(Value::Array(ours)), Some(Value::Array(theirs)))
            if name == ENTRIES && ours.len() == theirs.len() =>
        {
            let base = base.and_then(Value::as_array).filter(|base| base.len() == ours.len());
            let entry = |at: usize| {
                let versions =
                    Versions { base: base.map(|base| &base[at]), ours: ours.get(at), theirs: theirs.get(at) };
                merge("", &format!("{path}/{at}"), versions, conflicts)
            };
            Some((0..ours.len()).filter_map(entry).collect())
        }
        (Some(Value::String(ours)), Some(Value::String(theirs))) if TIMES.contains(&name) => {
            Some(ours.max(theirs).as_str().into())
        }
        _ if REMARKS.contains(&name) => ours.or(theirs).cloned(),
        _ => {
            conflicts.push(path.to_owned());
            ours.cloned()
        }
    }
}

fn merge_objects(path: &str, versions: Versions<Option<&Value>>, conflicts: &mut Vec<String>) -> Value {
    let mut names = IndexSet::new();
    for side in [versions.ours, versions.theirs] {
        if let Some(Value::Object(object)) = side {
            names.extend(object.keys());
        }
    }

    let mut merged = serde_json::Map::new();
    for name in names {
        let members = versions.map(|side| side?.get(name));
        if let Some(member) = merge(name, &inside(path, name), members, conflicts) {
            merged.insert(name.clone(), member);
        }
    }
    merged.into()
}

/// What either side added, and what neither removed.
fn merge_sets(versions: Versions<Option<&Value>>) -> Value {
    let Versions { base, ours, theirs } = versions.map(|side| match side {
        Some(Value::Array(elements)) => elements.iter().collect(),
        _ => IndexSet::new(),
    });

    let mut merged = Vec::new();
    for &element in ours.union(&theirs) {
        if !base.contains(element) || (ours.contains(element) && theirs.contains(element)) {
            merged.push(element.clone());
        }
    }
    merged.into()
}
