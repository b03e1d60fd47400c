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
    /// The result's text: to edit, or else only to read.
    result: Option<Result<Input, String>>,
    /// The candidates that have the result's text.
    from: Option<String>,
    /// How the result differs from the first candidate, if it is no candidate's.
    change: Option<Marked>,
    source: Option<String>,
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

impl Editing<'_> {
    fn input(&self, t: Words, field: &Field) -> Option<Input> {
        let (entry, lang) = (&self.shown.entry, if let Field::Text(_, code) = field { code } else { "" });
        self.shown.can_change(field).then(|| Input {
            t,
            name: field.to_string(),
            lang: lang.to_owned(),
            is_line: field.is_identity() || matches!(field, Field::Text(TextField::Name, _)),
            value: self.typed.value(field, entry),
            was: field.read(entry),
            clashes: self.typed.clashes(entry).iter().any(|clash| clash.field == *field),
        })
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
        let column = |(candidate, number): (&Candidate, usize)| Column {
            number,
            heading: t.role(candidate.role),
            link: matches!(candidate.role, Role::Ours(_) | Role::Chest)
                .then(|| entry_address(&candidate.entry.id)),
            drawing: draw(candidate.entry.lock(), Audience::Reviewer),
        };
        let result = |editing: &Editing<'_>| {
            let inputs = editing.input(t, &Field::Pins).zip(editing.input(t, &Field::Rules)).map(Into::into);
            let audience = if inputs.is_some() { Audience::Editor } else { Audience::Reviewer };
            let drawing = editing.typed.lock(&editing.shown.entry).map(|lock| draw(&lock, audience));
            ResultLock { drawing: drawing.map_err(|error| t.failure(&Failure::Lock(error))), inputs }
        };
        let all = entries().chain(editing.map(|editing| &*editing.shown.entry));
        let fields = Field::all(&state.build.decisions.languages(), all);
        let has_content = |row: &Row| {
            row.result.iter().any(|result| !result.as_ref().is_err_and(String::is_empty))
                || row.cells.iter().any(|cell| !cell.text.is_empty())
        };
        Self {
            t,
            columns: candidates.iter().zip(1..).map(column).collect(),
            result: editing.map(result),
            rows: fields
                .iter()
                .map(|field| Row::new(t, field, candidates, editing))
                .filter(has_content)
                .collect(),
        }
    }
}

impl Row {
    fn new(t: Words, field: &Field, candidates: &[Candidate], editing: Option<&Editing<'_>>) -> Self {
        let result =
            editing.map(|editing| editing.input(t, field).ok_or_else(|| field.read(&editing.shown.entry)));
        let typed =
            result.as_ref().map(|result| result.as_ref().map_or_else(|text| text, |input| &input.value));
        let texts: Vec<String> = candidates.iter().map(|candidate| field.read(&candidate.entry)).collect();
        let cell = |((text, candidate), number): ((&String, &Candidate), usize)| {
            let others = texts.iter().take(MOST_COMPARED).chain(typed);
            let others = others.filter(|other| !other.is_empty() && *other != text);
            Cell {
                number,
                text: text.clone(),
                marked: Marked::against(text, others.map(String::as_str)),
                can_take: matches!(result, Some(Ok(_))) && can_take(field, candidate),
            }
        };
        let cells: Vec<Cell> = texts.iter().zip(candidates).zip(1..).map(cell).collect();
        let givers = cells.iter().filter(|cell| Some(&cell.text) == typed);
        let givers: Vec<String> = givers.map(|cell| cell.number.to_string()).collect();
        let is_mixed =
            cells.len() > 1 && givers.len() < cells.len() && typed.is_some_and(|typed| !typed.is_empty());
        let (label, lang, source) = match field {
            Field::Text(part, code) => (
                t.of("field", part),
                code.clone(),
                editing.and_then(|editing| source(t, &editing.shown.entry, *part, code)),
            ),
            other => (t.of("field", other), String::new(), None),
        };
        let changed = texts.first().zip(typed).filter(|_| givers.is_empty() && !is_mixed);
        Self {
            name: field.to_string(),
            from: (is_mixed && !givers.is_empty()).then(|| givers.join(", ")),
            change: changed.map(|(old, new)| Marked::change(old, new)),
            label,
            lang,
            cells,
            result,
            source,
        }
    }
}
