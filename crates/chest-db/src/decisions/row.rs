//! A *row* is one element of a section that is a list, or one member of a section that is an object. Verdicts, undo
//! and merging all work a row at a time.

use std::borrow::Cow;

use chest_text::fingerprint;
use serde_json::Value;

/// A row as the file has it. Only a member of an object has a name.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) name: Option<String>,
    pub(super) json: Cow<'a, str>,
}

impl Row<'_> {
    pub(super) fn value(&self) -> Value {
        serde_json::from_str(&self.json).unwrap_or_default()
    }

    pub(super) fn label(&self) -> String {
        self.name.clone().unwrap_or_else(|| label(None, &self.value()))
    }
}

/// What a row goes by: its name or, in a list, its key. Ids may repeat, so an entry goes by its id and its lock.
pub(super) fn label(name: Option<&str>, row: &Value) -> String {
    if let Some(name) = name {
        return name.to_owned();
    }
    if let Some(pins) = row["pos"].as_array() {
        let id = row["id"].as_str().unwrap_or_default();
        let pins: String = pins.iter().map(Value::to_string).collect();
        let rules = row["rules"].as_str().unwrap_or_default();
        return format!("{id} ({pins} {rules})");
    }
    row.as_str().or(row["key"].as_str()).unwrap_or_default().to_owned()
}

/// The same however an editor has laid the row out.
pub(super) fn hash(row: &Value) -> String {
    let mut sorted = row.clone();
    sorted.sort_all_objects();
    fingerprint([sorted.to_string()])
}
