//! Carries the fields that we don't read, at any depth, from a row to the one that replaces it.

use serde_json::Value;

/// Read and never written, since it would go stale with the pins.
const CELLS: &str = "cells";

/// Gives `new` whatever `raw` has and `read`, which is all that we understood of `raw`, lacks.
pub(super) fn carry_over(raw: &Value, read: &Value, new: &mut Value) {
    match (raw, read, new) {
        (Value::Object(raw), Value::Object(read), Value::Object(new)) => {
            for (name, value) in raw.iter().filter(|(name, _)| *name != CELLS) {
                match (read.get(name), new.get_mut(name)) {
                    (Some(read), Some(new)) => carry_over(value, read, new),
                    (None, None) => drop(new.insert(name.clone(), value.clone())),
                    _ => {}
                }
            }
        }
        (Value::Array(raw), Value::Array(read), Value::Array(new)) => {
            for (at, (raw, read)) in raw.iter().zip(read).enumerate().filter(|(_, (raw, read))| raw != read) {
                let is_same =
                    |new: &Value| new == read || (read["id"].is_string() && new["id"] == read["id"]);
                let heir = new.iter().position(is_same).unwrap_or(at.min(new.len().saturating_sub(1)));
                new.get_mut(heir).into_iter().for_each(|new| carry_over(raw, read, new));
            }
        }
        _ => {}
    }
}
