//! Carries the fields that we don't read, at any depth, from a row to the one that replaces it.

use serde_json::Value;

/// Read and never written, since it would go stale with the pins.
const CELLS: &str = "cells";

/// Gives `new` whatever `old` has and `understood`, which is all that we read of `old`, lacks.
pub(super) fn carry_over(old: &Value, understood: &Value, new: &mut Value) {
    match (old, understood, new) {
        (Value::Object(old), Value::Object(understood), Value::Object(new)) => {
            for (name, value) in old {
                if name == CELLS {
                    continue;
                }
                match (understood.get(name), new.get_mut(name)) {
                    (Some(understood), Some(new)) => carry_over(value, understood, new),
                    (None, None) => {
                        new.insert(name.clone(), value.clone());
                    }
                    // The verdict itself has removed the field, or added it.
                    (Some(_), None) | (None, Some(_)) => {}
                }
            }
        }
        (Value::Array(old), Value::Array(understood), Value::Array(new)) => {
            for (at, (old, understood)) in old.iter().zip(understood).enumerate() {
                if old != understood
                    && let Some(successor) = successor(understood, at, new)
                {
                    carry_over(old, understood, successor);
                }
            }
        }
        _ => {}
    }
}

/// The element of `list` that takes over from `element`: its equal, one with its id, or else the nearest to its place.
fn successor<'a>(element: &Value, place: usize, list: &'a mut [Value]) -> Option<&'a mut Value> {
    let is_same = |new: &Value| new == element || (element["id"].is_string() && new["id"] == element["id"]);
    let nearest = place.min(list.len().saturating_sub(1));
    let at = list.iter().position(is_same).unwrap_or(nearest);
    list.get_mut(at)
}
