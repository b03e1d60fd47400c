//! The decisions file as sections of rows of raw text, so that what a verdict does not touch keeps its bytes.

use chest_model::json::{JsonError, Members};
use serde::Serialize;
use serde_json::Value;
use serde_json::ser::PrettyFormatter;
use serde_json::value::RawValue;

use super::row::Row;
use super::section::Section;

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
        let text = self.raw(&section.name()).unwrap_or("null");
        if text == "null" {
            return Ok(Vec::new());
        }

        let row = |name, raw: &'a RawValue| Row { name, json: raw.get().into() };
        let in_the_file = |error| self.locate(error, text);
        if section.is_list() {
            let list: Vec<&RawValue> = serde_json::from_str(text).map_err(in_the_file)?;
            Ok(list.into_iter().map(|raw| row(None, raw)).collect())
        } else {
            let Members(members) = serde_json::from_str(text).map_err(in_the_file)?;
            Ok(members.into_iter().map(|(name, raw)| row(Some(name), raw)).collect())
        }
    }

    /// The parser counts lines from the start of `section_text`, and the reader needs them from the start of the file.
    fn locate(&self, error: serde_json::Error, section_text: &str) -> JsonError {
        let mut error = JsonError::from(error);
        if let JsonError::Invalid { line, .. } = &mut error
            && let Some(start) = self.text.find(section_text)
        {
            *line += self.text[..start].matches('\n').count();
        }
        error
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

    /// Replaces a section's rows. Most sections are left out once they have none.
    pub(super) fn rewrite(&mut self, section: Section, rows: Vec<Row<'a>>) {
        let text = if rows.is_empty() && !section.is_always_written() {
            None
        } else {
            Some(self.enclose(&rows, section.is_list(), 1))
        };
        self.rewritten.push((section.name(), text));
    }

    /// Sets or removes a section that we don't know.
    pub(super) fn replace(&mut self, name: &str, value: Option<&Value>) {
        self.rewritten.push((name.to_owned(), value.map(|value| self.laid_out(value, 1))));
    }

    pub(super) fn render(&self) -> String {
        let mut sections = Vec::new();
        for &(ref name, raw) in &self.original {
            sections.push(Row { name: Some(name.clone()), json: raw.into() });
        }

        for (name, json) in &self.rewritten {
            let old_place = sections.iter().position(|existing| existing.name.as_ref() == Some(name));
            if let Some(at) = old_place {
                sections.remove(at);
            }
            if let Some(json) = json {
                // A new section goes before the last, which then gains no comma: the diff is only added lines.
                let new_place = if sections.len() > 1 { sections.len() - 1 } else { sections.len() };
                let section = Row { name: Some(name.clone()), json: json.into() };
                sections.insert(old_place.unwrap_or(new_place), section);
            }
        }

        let trailing_space = &self.text[self.text.trim_end().len()..];
        self.enclose(&sections, false, 0) + trailing_space
    }

    /// `rows` as a list or an object, one to a line, whose brackets are indented `depth` times.
    fn enclose(&self, rows: &[Row<'_>], is_list: bool, depth: usize) -> String {
        let new_line = format!("\n{}", self.indent.repeat(depth));
        let mut text = String::with_capacity(rows.iter().map(|row| row.json.len() + 64).sum());
        text.push(if is_list { '[' } else { '{' });

        for (index, row) in rows.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            text.push_str(&new_line);
            text.push_str(self.indent);
            if let Some(name) = &row.name {
                text.push_str(&format!("{}: ", serde_json::json!(name)));
            }
            text.push_str(&row.json);
        }

        if !rows.is_empty() {
            text.push_str(&new_line);
        }
        text.push(if is_list { ']' } else { '}' });
        text
    }
}
