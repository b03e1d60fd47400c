//! The fields in which two versions of a row differ, and putting one back.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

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
        let mut edits = Vec::new();
        match (before, after) {
            (Value::Object(old), Value::Object(new)) if is_in_the_same_order(old, new) => {
                for (name, value) in new {
                    if !old.contains_key(name) {
                        let after = Some(value.clone());
                        edits.push(Self { path: inside(path, name), at: None, before: None, after });
                    }
                }
                for (at, (name, value)) in old.iter().enumerate() {
                    let path = inside(path, name);
                    match new.get(name) {
                        Some(new_value) => edits.extend(Self::between(&path, value, new_value)),
                        None => {
                            edits.push(Self { path, at: Some(at), before: Some(value.clone()), after: None })
                        }
                    }
                }
            }
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
                for (at, (old, new)) in old.iter().zip(new).enumerate() {
                    edits.extend(Self::between(&format!("{path}/{at}"), old, new));
                }
            }
            // Objects compare equal whatever their order, and one that gets here has been reordered.
            _ if before == after && !before.is_object() => {}
            _ => {
                let (before, after) = (Some(before.clone()), Some(after.clone()));
                edits.push(Self { path: path.to_owned(), at: None, before, after });
            }
        }
        edits
    }

    /// Puts the field back, if it is as the edit left it. Says whether it was.
    pub(super) fn undo(&self, row: &mut Value) -> bool {
        row.pointer(&self.path) == self.after.as_ref() && set(row, &self.path, self.before.clone(), self.at)
    }
}

/// Whether the members that both objects have come in the same order.
fn is_in_the_same_order(old: &Map<String, Value>, new: &Map<String, Value>) -> bool {
    let shared_in_old = old.keys().filter(|name| new.contains_key(*name));
    let shared_in_new = new.keys().filter(|name| old.contains_key(*name));
    shared_in_old.eq(shared_in_new)
}

/// Sets or removes a field. A new one goes to the place `at`, or last. `false` if `row` has nowhere to hold it.
#[must_use]
pub(super) fn set(row: &mut Value, path: &str, value: Option<Value>, at: Option<usize>) -> bool {
    if let (Some(field), Some(value)) = (row.pointer_mut(path), &value) {
        field.clone_from(value);
        return true;
    }

    let Some((parent, escaped_name)) = path.rsplit_once('/') else { return false };
    let Some(Value::Object(object)) = row.pointer_mut(parent) else { return false };
    let name = escaped_name.replace("~1", "/").replace("~0", "~");
    match value {
        Some(value) => object.shift_insert(at.unwrap_or(usize::MAX).min(object.len()), name, value),
        None => object.shift_remove(&name),
    };
    true
}
