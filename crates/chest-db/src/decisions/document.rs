//! The decisions file as sections of rows of raw text, so that what a verdict does not touch keeps its bytes.

use std::borrow::Cow;

use chest_model::json::{JsonError, Members};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::ser::PrettyFormatter;
use serde_json::value::RawValue;
use strum::Display;

use super::change::label;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "camelCase")]
pub enum Section {
    Drops,
    Overrides,
    Additions,
    Translations,
    TranslationsPending,
    Corrections,
    GameLocks,
    Distinct,
    Settled,
    Settings,
    History,
    GameFacts,
    GameItems,
    Chests,
    Withdrawn,
    Conflicts,
    /// One that a later release has written.
    #[serde(other)]
    Unknown,
}

impl Section {
    pub(crate) fn named(name: &str) -> Option<Self> {
        serde_json::from_value(name.into()).ok().filter(|&section| section != Self::Unknown)
    }

    pub fn name(self) -> String {
        self.to_string()
    }

    pub(super) fn is_list(self) -> bool {
        matches!(
            self,
            Self::Drops
                | Self::Overrides
                | Self::Additions
                | Self::History
                | Self::Withdrawn
                | Self::Conflicts
        )
    }

    /// The Node toolchain expects these even when they are empty.
    fn is_always_written(self) -> bool {
        self <= Self::Translations
    }
}

/// Replaces or removes the row at `at`, or with no `at` appends one.
pub(crate) struct Splice {
    pub(crate) section: Section,
    pub(crate) at: Option<usize>,
    pub(crate) name: Option<String>,
    pub(crate) value: Option<Value>,
    /// The rows whose unknown fields it keeps, each with all that was understood of it.
    pub(crate) inherits: Vec<(usize, Value)>,
}

impl Splice {
    pub(crate) fn new(section: Section, at: Option<usize>, value: Option<impl Serialize>) -> Self {
        Self {
            section,
            at,
            name: None,
            value: value.map(|value| serde_json::json!(value)),
            inherits: Vec::new(),
        }
    }

    pub(crate) fn inheriting(self, rows: impl IntoIterator<Item = (usize, impl Serialize)>) -> Self {
        Self { inherits: rows.into_iter().map(|(at, row)| (at, serde_json::json!(row))).collect(), ..self }
    }
}

/// An element of a list, or a named member of an object.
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

pub(super) struct Document<'a> {
    text: &'a str,
    indent: &'a str,
    original: Vec<(String, &'a str)>,
    /// The new text of a section, or `None` to leave it out.
    rewritten: Vec<(String, Option<String>)>,
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, JsonError> {
        let Members::<String, &RawValue>(sections) = serde_json::from_str(text)?;
        let first_member = text.lines().find(|line| line.trim_start().starts_with('"'));
        let indent = first_member.and_then(|line| line.split('"').next()).unwrap_or("  ");
        let original = sections.into_iter().map(|(name, raw)| (name, raw.get())).collect();
        Ok(Self { text, indent, original, rewritten: Vec::new() })
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.original.iter().map(|(name, _)| name.as_str())
    }

    /// The text of a section, which may be one that we don't know.
    pub(super) fn raw(&self, name: &str) -> Option<&'a str> {
        self.original.iter().find(|(found, _)| found == name).map(|&(_, raw)| raw)
    }

    /// A section's rows as the file has them.
    pub(super) fn rows(&self, section: Section) -> Result<Vec<Row<'a>>, JsonError> {
        let raw = self.raw(&section.name()).unwrap_or("null");
        let row = |name, raw: &'a RawValue| Row { name, json: raw.get().into() };
        // The parser counts lines from the start of the section.
        let located = |error: serde_json::Error| match JsonError::from(error) {
            JsonError::Invalid { line, column, problem } => {
                let before = self.text.find(raw).map_or(0, |at| self.text[..at].matches('\n').count());
                JsonError::Invalid { line: line + before, column, problem }
            }
            other => other,
        };
        Ok(if raw == "null" {
            Vec::new()
        } else if section.is_list() {
            let list: Vec<&RawValue> = serde_json::from_str(raw).map_err(located)?;
            list.into_iter().map(|raw| row(None, raw)).collect()
        } else {
            let Members(members) = serde_json::from_str(raw).map_err(located)?;
            members.into_iter().map(|(name, raw)| row(Some(name), raw)).collect()
        })
    }

    pub(super) fn new_row(&self, name: Option<String>, value: &impl Serialize) -> Row<'a> {
        Row { name, json: self.laid_out(value, 2).into() }
    }

    fn laid_out(&self, value: &impl Serialize, depth: usize) -> String {
        let mut bytes = Vec::new();
        let formatter = PrettyFormatter::with_indent(self.indent.as_bytes());
        let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, formatter);
        value.serialize(&mut serializer).expect("our types have string keys");
        String::from_utf8_lossy(&bytes).replace('\n', &format!("\n{}", self.indent.repeat(depth)))
    }

    pub(super) fn rewrite(&mut self, section: Section, rows: Vec<Row<'a>>) {
        let is_written = !rows.is_empty() || section.is_always_written();
        self.rewritten.push((section.name(), is_written.then(|| self.enclose(&rows, section.is_list(), 1))));
    }

    /// Sets or removes a section that we don't know.
    pub(super) fn replace(&mut self, name: &str, value: Option<&Value>) {
        self.rewritten.push((name.to_owned(), value.map(|value| self.laid_out(value, 1))));
    }

    pub(super) fn render(&self) -> String {
        let mut sections: Vec<Row<'_>> = self
            .original
            .iter()
            .map(|(name, raw)| Row { name: Some(name.clone()), json: (*raw).into() })
            .collect();
        for (name, json) in &self.rewritten {
            let at = sections.iter().position(|existing| existing.name.as_ref() == Some(name));
            match (at, json.as_ref().map(|json| Row { name: Some(name.clone()), json: json.into() })) {
                (Some(at), None) => drop(sections.remove(at)),
                (Some(at), Some(row)) => sections[at] = row,
                (None, None) => {}
                // Before the last section, which then gains no comma: the diff is only added lines.
                (None, Some(row)) => sections.insert(sections.len() - usize::from(sections.len() > 1), row),
            }
        }
        self.enclose(&sections, false, 0) + &self.text[self.text.trim_end().len()..]
    }

    fn enclose(&self, rows: &[Row<'_>], is_list: bool, depth: usize) -> String {
        let outer = format!("\n{}", self.indent.repeat(depth));
        let mut text = String::with_capacity(rows.iter().map(|row| row.json.len() + 64).sum());
        text.push(if is_list { '[' } else { '{' });
        for (index, row) in rows.iter().enumerate() {
            text.extend([if index > 0 { "," } else { "" }, &outer, self.indent]);
            text.extend(row.name.iter().map(|name| format!("{}: ", serde_json::json!(name))));
            text.push_str(&row.json);
        }
        text.extend([if rows.is_empty() { "" } else { &outer }, if is_list { "]" } else { "}" }]);
        text
    }
}
