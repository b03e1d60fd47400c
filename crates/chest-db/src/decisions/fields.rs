//! The fields in which two versions of a row differ, and putting one back.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// One field before and after. A side on which it is absent is left out.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct FieldEdit {
    /// A JSON pointer into the row.
    pub(super) path: String,
    /// The place that a removed field had in its object.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<usize>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub(super) before: Option<Value>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub(super) after: Option<Value>,
}

/// Reads null as a value, and not as its absence.
pub(super) fn present<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(input).map(Some)
}

/// The pointer to the member `name` of what `path` points to.
pub(super) fn inside(path: &str, name: &str) -> String {
    format!("{path}/{}", name.replace('~', "~0").replace('/', "~1"))
}

impl FieldEdit {
    /// Undone in their order, these give `before` back with its members in their order.
    pub(super) fn between(path: &str, before: &Value, after: &Value) -> Vec<Self> {
        let edit = |path, at, before: Option<&Value>, after: Option<&Value>| Self {
            path,
            at,
            before: before.cloned(),
            after: after.cloned(),
        };
        match (before, after) {
            (Value::Object(old), Value::Object(new))
                if old
                    .keys()
                    .filter(|name| new.contains_key(*name))
                    .eq(new.keys().filter(|name| old.contains_key(*name))) =>
            {
                let added = new.iter().filter(|(name, _)| !old.contains_key(*name));
                let added = added.map(|(name, value)| edit(inside(path, name), None, None, Some(value)));
                let others = old.iter().enumerate().flat_map(|(at, (name, value))| match new.get(name) {
                    Some(new) => Self::between(&inside(path, name), value, new),
                    None => vec![edit(inside(path, name), Some(at), Some(value), None)],
                });
                added.chain(others).collect()
            }
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
                let pairs = old.iter().zip(new).enumerate();
                pairs.flat_map(|(at, (old, new))| Self::between(&format!("{path}/{at}"), old, new)).collect()
            }
            _ if before == after && !before.is_object() => Vec::new(),
            _ => vec![edit(path.to_owned(), None, Some(before), Some(after))],
        }
    }

    /// `None` if the field is not as the edit left it.
    pub(super) fn undo(&self, row: &mut Value) -> Option<()> {
        (row.pointer(&self.path) == self.after.as_ref()).then_some(())?;
        set(row, &self.path, self.before.clone(), self.at)
    }
}

/// Sets or removes a field. A new one goes to the place `at`, or last. `None` if `row` has nowhere to hold it.
pub(super) fn set(row: &mut Value, path: &str, value: Option<Value>, at: Option<usize>) -> Option<()> {
    if let (Some(field), Some(value)) = (row.pointer_mut(path), &value) {
        field.clone_from(value);
        return Some(());
    }
    let (parent, name) = path.rsplit_once('/')?;
    let (object, name) =
        (row.pointer_mut(parent)?.as_object_mut()?, name.replace("~1", "/").replace("~0", "~"));
    match value {
        Some(value) => object.shift_insert(at.unwrap_or(usize::MAX).min(object.len()), name, value),
        None => object.shift_remove(&name),
    };
    Some(())
}
