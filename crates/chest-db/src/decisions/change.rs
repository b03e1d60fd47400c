//! What a verdict did to one row, written as briefly as undoing it allows.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::fields::FieldEdit;
use super::row::{hash, label};
use super::section::Section;

/// One row before and after a verdict.
///
/// A *whole* change holds both rows. A *brief* one leaves out what the file has anyway: its `after` is just `true`,
/// with the `hash` of a row that was added or the `fields` of one that was edited. A release that knows only whole
/// changes finds no row that is `true`, and so refuses to undo it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Change {
    pub section: Section,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// In a list, the row's [`label`].
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// Where the row is now or, if it was removed, where it was.
    pub(super) at: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hash: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fields: Vec<FieldEdit>,
}

fn raw(value: Option<&Value>) -> Option<Box<RawValue>> {
    to_raw_value(value?).ok()
}

fn parsed(raw: Option<&RawValue>) -> Option<Value> {
    serde_json::from_str(raw?.get()).ok()
}

impl Change {
    /// Brief where it can be: when the verdict leaves an object that differs from what was there.
    pub(super) fn new(
        section: Section,
        name: Option<String>,
        at: usize,
        before: Option<&Value>,
        after: Option<&Value>,
    ) -> Self {
        let mut change =
            Self { section, name, id: None, at, before: None, after: None, hash: None, fields: Vec::new() };
        match after {
            Some(row) if row.is_object() && before != after => {
                if change.name.is_none() {
                    change.id = Some(label(None, row));
                }
                change.after = raw(Some(&Value::Bool(true)));
                match before {
                    Some(before) => change.fields = FieldEdit::between("", before, row),
                    None => change.hash = Some(hash(row)),
                }
            }
            _ => {
                change.before = raw(before);
                change.after = raw(after);
            }
        }
        change
    }

    /// The whole row or, if it has since been edited by hand, the fields that the verdict changed.
    pub fn before(&self) -> Option<Value> {
        if self.is_whole() { parsed(self.before.as_deref()) } else { self.by_path(|field| &field.before) }
    }

    /// As [`before`](Self::before).
    pub fn after(&self) -> Option<Value> {
        if self.is_whole() { parsed(self.after.as_deref()) } else { self.by_path(|field| &field.after) }
    }

    /// One `side` of a brief change, as an object with a member for each changed field's path.
    fn by_path(&self, side: impl Fn(&FieldEdit) -> &Option<Value>) -> Option<Value> {
        let mut members = serde_json::Map::new();
        if let Some(id) = &self.id {
            members.insert("id".to_owned(), id.as_str().into());
        }
        for field in &self.fields {
            if let Some(value) = side(field) {
                members.insert(field.path.clone(), value.clone());
            }
        }
        Some(members.into())
    }

    pub(super) fn is_whole(&self) -> bool {
        self.hash.is_none() && self.fields.is_empty()
    }

    /// Makes this change whole from `row`, if that is as the verdict left it. Says whether it is.
    pub(super) fn recall_from(&mut self, row: &Value) -> bool {
        let before = if let Some(added) = &self.hash {
            if hash(row) != *added {
                return false;
            }
            None
        } else if self.is_whole() {
            if self.after().as_ref() != Some(row) {
                return false;
            }
            self.before()
        } else {
            let mut before = row.clone();
            for field in &self.fields {
                if !field.undo(&mut before) {
                    return false;
                }
            }
            Some(before)
        };

        self.before = raw(before.as_ref());
        self.after = raw(Some(row));
        self.id = None;
        self.hash = None;
        self.fields.clear();
        true
    }

    /// The [`label`] of the row that the verdict left. `None` if it removed one.
    pub(super) fn label_after(&self) -> Option<String> {
        let after = self.after.as_deref()?;
        let of_whole_row = || Some(label(None, &parsed(Some(after))?));
        self.name.clone().or(self.id.clone()).or_else(of_whole_row)
    }
}
