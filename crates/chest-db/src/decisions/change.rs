//! What a verdict did to one row, written as briefly as undoing it allows.

use chest_text::fingerprint;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::document::Section;
use super::fields::FieldEdit;

/// One row before and after a verdict.
///
/// The file has the row as it is now, so the history does not repeat it: `after` is then just `true`, with the `hash`
/// of a row that was added or the `fields` of one that was edited. A release that knows only whole rows finds no row
/// that is `true`, and so refuses to undo it.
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

/// What a row goes by: its name or, in a list, its key. Ids may repeat, so an entry goes by its id and its lock.
pub(super) fn label(name: Option<&str>, row: &Value) -> String {
    match (name, row["pos"].as_array()) {
        (None, Some(pins)) => {
            let text = |field: &str| row[field].as_str().unwrap_or_default();
            format!(
                "{} ({} {})",
                text("id"),
                pins.iter().map(Value::to_string).collect::<String>(),
                text("rules")
            )
        }
        _ => name.or(row.as_str()).or(row["key"].as_str()).unwrap_or_default().to_owned(),
    }
}

/// The same however an editor has laid the row out.
pub(super) fn hash(row: &Value) -> String {
    let mut sorted = row.clone();
    sorted.sort_all_objects();
    fingerprint([sorted.to_string()])
}

fn raw(value: Option<&Value>) -> Option<Box<RawValue>> {
    to_raw_value(value?).ok()
}

fn parsed(raw: Option<&RawValue>) -> Option<Value> {
    serde_json::from_str(raw?.get()).ok()
}

impl Change {
    pub(super) fn new(
        section: Section,
        name: Option<String>,
        at: usize,
        before: Option<&Value>,
        after: Option<&Value>,
    ) -> Self {
        let empty =
            Self { section, name, id: None, at, before: None, after: None, hash: None, fields: Vec::new() };
        let Some(row) = after.filter(|row| row.is_object() && before != after) else {
            return Self { before: raw(before), after: raw(after), ..empty };
        };
        Self {
            id: empty.name.is_none().then(|| label(None, row)),
            after: raw(Some(&true.into())),
            hash: before.is_none().then(|| hash(row)),
            fields: before.map(|before| FieldEdit::between("", before, row)).unwrap_or_default(),
            ..empty
        }
    }

    /// The whole row or, if it has since been edited by hand, the fields that the verdict changed.
    pub fn before(&self) -> Option<Value> {
        if self.is_whole() { parsed(self.before.as_deref()) } else { self.by_path(|field| &field.before) }
    }

    /// As [`before`](Self::before).
    pub fn after(&self) -> Option<Value> {
        if self.is_whole() { parsed(self.after.as_deref()) } else { self.by_path(|field| &field.after) }
    }

    fn by_path(&self, side: impl Fn(&FieldEdit) -> &Option<Value>) -> Option<Value> {
        let fields = self.fields.iter().filter_map(|field| Some((field.path.clone(), side(field).clone()?)));
        let id = self.id.iter().map(|id| ("id".to_owned(), id.as_str().into()));
        Some(Value::Object(id.chain(fields).collect()))
    }

    pub(super) fn is_whole(&self) -> bool {
        self.hash.is_none() && self.fields.is_empty()
    }

    /// Writes both rows out.
    pub(super) fn make_whole(&mut self, before: Option<&Value>, after: &Value) {
        (self.before, self.after) = (raw(before), raw(Some(after)));
        (self.id, self.hash, self.fields) = (None, None, Vec::new());
    }

    /// The [`label`] of the row that the verdict left. `None` if it removed one.
    pub(super) fn label_after(&self) -> Option<String> {
        let after = self.after.as_deref()?;
        let of_whole_row = || Some(label(None, &parsed(Some(after))?));
        self.name.clone().or(self.id.clone()).or_else(of_whole_row)
    }

    /// What stood in place of `row` before. `None` if `row` is not as the verdict left it.
    pub(super) fn undone(&self, row: &Value) -> Option<Option<Value>> {
        match &self.hash {
            Some(added) => (hash(row) == *added).then_some(None),
            None if self.is_whole() => (self.after().as_ref() == Some(row)).then(|| self.before()),
            None => {
                let mut before = row.clone();
                self.fields.iter().try_for_each(|field| field.undo(&mut before))?;
                Some(Some(before))
            }
        }
    }
}
