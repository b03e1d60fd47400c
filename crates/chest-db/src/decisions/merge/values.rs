//! The three-way merge of one JSON value. Where both sides changed a field differently, ours stays.

use indexmap::IndexSet;
use serde_json::Value;

use crate::decisions::fields::inside;

/// The lists whose elements stand alone, so that both sides may add and remove some. Any other, such as pins, is
/// one value.
const SETS: [&str; 9] =
    ["tags", "img", "replacesImg", "aliases", "seen", "dismissed", "languages", "order", "distinct"];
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
    let Versions { base, ours, theirs } = versions;
    match (ours, theirs) {
        _ if theirs == base || theirs == ours => ours.cloned(),
        _ if ours == base => theirs.cloned(),
        (Some(Value::Object(_)) | None, Some(Value::Object(_)) | None)
            if !path.is_empty() || SPARSE.contains(&name) || ours.and(theirs).is_some() =>
        {
            let sides = [ours, theirs].into_iter().flatten().filter_map(Value::as_object);
            let names: IndexSet<&String> = sides.flat_map(|object| object.keys()).collect();
            let member = |name: &String| {
                let versions = versions.map(|side| side?.get(name));
                Some((name.clone(), merge(name, &inside(path, name), versions, conflicts)?))
            };
            Some(Value::Object(names.into_iter().filter_map(member).collect()))
        }
        (Some(Value::Array(_)) | None, Some(Value::Array(_)) | None) if SETS.contains(&name) => {
            let Versions { base, ours, theirs } = versions.map(|side| -> IndexSet<&Value> {
                side.and_then(Value::as_array).into_iter().flatten().collect()
            });
            let is_kept = |element: &&&Value| {
                !base.contains(*element) || (ours.contains(*element) && theirs.contains(*element))
            };
            Some(ours.union(&theirs).filter(is_kept).copied().cloned().collect())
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
        _ if REMARKS.contains(&name) => ours.or(theirs).cloned(),
        _ => {
            conflicts.push(path.to_owned());
            ours.cloned()
        }
    }
}
