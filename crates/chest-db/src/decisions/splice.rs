use serde::Serialize;
use serde_json::{Value, json};

use super::section::Section;

/// A change that a verdict is about to make to one row.
pub(crate) struct Splice {
    pub(crate) section: Section,
    /// The row to replace or remove. `None` appends one.
    pub(crate) at: Option<usize>,
    /// The name of an appended row, in a section that is an object.
    pub(crate) name: Option<String>,
    /// `None` removes the row.
    pub(crate) value: Option<Value>,
    /// The places of the rows whose unknown fields it keeps, each with all that was understood of that row.
    pub(crate) inherits: Vec<(usize, Value)>,
}

impl Splice {
    pub(crate) fn new(section: Section, at: Option<usize>, value: Option<impl Serialize>) -> Self {
        Self { section, at, name: None, value: value.map(|value| json!(value)), inherits: Vec::new() }
    }

    pub(crate) fn inheriting(self, rows: impl IntoIterator<Item = (usize, impl Serialize)>) -> Self {
        Self { inherits: rows.into_iter().map(|(at, row)| (at, json!(row))).collect(), ..self }
    }
}
