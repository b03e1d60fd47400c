//! Candidates side by side, with the result that is made of them.

use askama::Template;
use chest_model::{Entry, TextField};
use chest_review::form::{Field, Typed};
use chest_review::{Candidate, Role, SAMPLE_SOURCE, Shown};
use chest_store::State;
use lock_key::Lock;

use super::diff::Marked;
use super::lock::{Audience, Drawing};
use crate::failure::Failure;
use crate::posted::can_take;
use crate::visit::{Visit, entry_address};
use crate::words::Words;

/// Each text is compared with this many others at most, which keeps a huge group quick.
const MOST_COMPARED: usize = 8;

#[derive(Template)]
#[template(path = "sheet.html")]
pub(crate) struct Sheet {
    t: Words,
    columns: Vec<Column>,
    result: Option<ResultLock>,
    rows: Vec<Row>,
}

/// The result, and what has been typed over it.
pub(crate) struct Editing<'a> {
    pub(crate) shown: &'a Shown,
    pub(crate) typed: &'a Typed,
}

struct Column {
    number: usize,
    heading: String,
    link: Option<String>,
    drawing: Drawing,
}

struct ResultLock {
    /// Or what is wrong with the pins or the rules.
    drawing: Result<Drawing, String>,
    /// The pins and the rules, if they can change.
    inputs: Option<[Input; 2]>,
}

#[derive(Template)]
#[template(path = "input.html")]
struct Input {
    t: Words,
    name: String,
    lang: String,
    is_line: bool,
    value: String,
    /// What is saved now, which tells the server whether the field was edited.
    was: String,
    /// Whether someone else saved `was` while `value` was being typed.
    clashes: bool,
}

struct Row {
    name: String,
    label: String,
    lang: String,
    cells: Vec<Cell>,
    result: Option<ResultText>,
    /// The candidates that have the result's text.
    from: Option<String>,
    /// How the result differs from the first candidate, if it is no candidate's.
    change: Option<Marked>,
    source: Option<String>,
}

enum ResultText {
    Editable(Input),
    Fixed(String),
}

struct Cell {
    number: usize,
    text: String,
    marked: Marked,
    can_take: bool,
}

/// Where a text came from, for its reader.
pub(crate) fn source(t: Words, entry: &Entry, field: TextField, code: &str) -> Option<String> {
    let source = entry.source(field, code)?;
    Some(if source.starts_with(SAMPLE_SOURCE) {
        t.get("role-sample")
    } else {
        t.with("source", [("source", source.into())])
    })
}

/// Empty for a field that is in no language.
fn language_of(field: &Field) -> String {
    if let Field::Text(_, code) = field { code.clone() } else { String::new() }
}

impl Editing<'_> {
    /// `None` if the field cannot be changed.
    fn input(&self, t: Words, field: &Field) -> Option<Input> {
        if !self.shown.can_change(field) {
            return None;
        }
        let entry = &self.shown.entry;
        Some(Input {
            t,
            name: field.to_string(),
            lang: language_of(field),
            is_line: field.is_identity() || matches!(field, Field::Text(TextField::Name, _)),
            value: self.typed.value(field, entry),
            was: field.read(entry),
            clashes: self.typed.clashes(entry).iter().any(|clash| clash.field == *field),
        })
    }

    fn result_text(&self, t: Words, field: &Field) -> ResultText {
        match self.input(t, field) {
            Some(input) => ResultText::Editable(input),
            None => ResultText::Fixed(field.read(&self.shown.entry)),
        }
    }
}

impl Sheet {
    /// Whether the candidate with this number has any text to take.
    fn offers(&self, number: &usize) -> bool {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        cells.any(|cell| cell.number == *number && cell.can_take && !cell.text.is_empty())
    }

    pub(crate) fn new(
        visit: &Visit,
        state: &State,
        candidates: &[Candidate],
        editing: Option<Editing<'_>>,
    ) -> Self {
        let (t, editing) = (visit.t, editing.as_ref());
        let entries = || candidates.iter().map(|candidate| &*candidate.entry);
        let locks: Vec<&Lock> = entries().map(Entry::lock).take(MOST_COMPARED).collect();
        let draw = |lock: &Lock, audience| {
            Drawing::new(t, lock, &visit.store().solutions.of(lock), &locks, audience)
        };

        let mut columns = Vec::new();
        for (number, candidate) in (1..).zip(candidates) {
            let is_ours = matches!(candidate.role, Role::Ours(_) | Role::Chest);
            columns.push(Column {
                number,
                heading: t.role(candidate.role),
                link: if is_ours { Some(entry_address(&candidate.entry.id)) } else { None },
                drawing: draw(candidate.entry.lock(), Audience::Reviewer),
            });
        }

        let result = |editing: &Editing<'_>| {
            let inputs = editing.input(t, &Field::Pins).zip(editing.input(t, &Field::Rules)).map(Into::into);
            let audience = if inputs.is_some() { Audience::Editor } else { Audience::Reviewer };
            let drawing = editing.typed.lock(&editing.shown.entry).map(|lock| draw(&lock, audience));
            ResultLock { drawing: drawing.map_err(|error| t.failure(&Failure::Lock(error))), inputs }
        };

        let all = entries().chain(editing.map(|editing| &*editing.shown.entry));
        let mut rows = Vec::new();
        for field in Field::all(&state.build.decisions.languages(), all) {
            let row = Row::new(t, &field, candidates, editing);
            if row.has_content() {
                rows.push(row);
            }
        }
        Self { t, columns, result: editing.map(result), rows }
    }
}

impl Row {
    fn new(t: Words, field: &Field, candidates: &[Candidate], editing: Option<&Editing<'_>>) -> Self {
        let result = editing.map(|editing| editing.result_text(t, field));
        let (result_text, is_editable) = match &result {
            Some(ResultText::Editable(input)) => (Some(&input.value), true),
            Some(ResultText::Fixed(text)) => (Some(text), false),
            None => (None, false),
        };

        let texts: Vec<String> = candidates.iter().map(|candidate| field.read(&candidate.entry)).collect();
        let mut cells = Vec::new();
        let mut with_the_result = Vec::new();
        for (number, (text, candidate)) in (1..).zip(texts.iter().zip(candidates)) {
            let others = texts.iter().take(MOST_COMPARED).chain(result_text);
            let others = others.filter(|other| !other.is_empty() && *other != text);
            cells.push(Cell {
                number,
                text: text.clone(),
                marked: Marked::against(text, others.map(String::as_str)),
                can_take: is_editable && can_take(field, candidate),
            });
            if Some(text) == result_text {
                with_the_result.push(number.to_string());
            }
        }

        // Where several candidates disagree, say which the result comes from. Otherwise show how it is new.
        let mut from = None;
        let mut change = None;
        if let Some(new) = result_text {
            let is_contested = cells.len() > 1 && with_the_result.len() < cells.len() && !new.is_empty();
            if is_contested && !with_the_result.is_empty() {
                from = Some(with_the_result.join(", "));
            } else if !is_contested && with_the_result.is_empty() {
                change = texts.first().map(|old| Marked::change(old, new));
            }
        }

        let (label, source) = match field {
            Field::Text(part, code) => (
                t.of("field", part),
                editing.and_then(|editing| source(t, &editing.shown.entry, *part, code)),
            ),
            other => (t.of("field", other), None),
        };
        Self { name: field.to_string(), label, lang: language_of(field), cells, result, from, change, source }
    }

    fn has_content(&self) -> bool {
        let has_a_result = match &self.result {
            Some(ResultText::Editable(_)) => true,
            Some(ResultText::Fixed(text)) => !text.is_empty(),
            None => false,
        };
        has_a_result || self.cells.iter().any(|cell| !cell.text.is_empty())
    }
}
