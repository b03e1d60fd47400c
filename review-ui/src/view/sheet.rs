//! Candidates side by side, with the result that is made of them.

use askama::Template;
use chest_db::{Entry, TextField};
use chest_review::{Candidate, Role, SAMPLE_SOURCE};
use lock_key::Lock;

use super::diff::Marked;
use super::lock::{Audience, Drawing};
use crate::draft::{Draft, Field};
use crate::failure::Failure;
use crate::pages::entry::address_of;
use crate::visit::Visit;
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

struct Column {
    number: usize,
    heading: String,
    link: Option<String>,
    drawing: Drawing,
}

struct ResultLock {
    /// Or what is wrong with the pins or the rules.
    drawing: Result<Drawing, String>,
    pins: String,
    rules: String,
    is_editable: bool,
}

struct Row {
    name: String,
    label: String,
    lang: String,
    cells: Vec<Cell>,
    typed: Option<String>,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Editable {
    All,
    Texts,
    Names,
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

impl Sheet {
    pub(crate) fn new(
        visit: &Visit,
        candidates: &[Candidate],
        draft: Option<&Draft<'_>>,
        editable: Editable,
    ) -> Self {
        let t = visit.t;
        let entries = || candidates.iter().map(|candidate| &*candidate.entry);
        let locks: Vec<&Lock> = entries().map(Entry::lock).take(MOST_COMPARED).collect();
        let draw = |lock: &Lock, audience| {
            Drawing::new(t, lock, &visit.store().solutions.of(lock), &locks, audience)
        };
        let column = |(candidate, number): (&Candidate, usize)| Column {
            number,
            heading: t.role(candidate.role),
            link: matches!(candidate.role, Role::Ours(_)).then(|| address_of(&candidate.entry)),
            drawing: draw(candidate.entry.lock(), Audience::Reviewer),
        };
        let result = |draft: &Draft<'_>| {
            let is_editable = editable == Editable::All;
            let audience = if is_editable { Audience::Editor } else { Audience::Reviewer };
            let drawing = draft.lock().map(|lock| draw(&lock, audience));
            let drawing = drawing.map_err(|error| t.failure(&Failure::Lock(error)));
            ResultLock { drawing, pins: draft.pins.clone(), rules: draft.rules.clone(), is_editable }
        };
        let row = |field: Field| {
            let is_open = editable != Editable::Names || matches!(field, Field::Text(TextField::Name, _));
            Row::new(t, &field, candidates, draft.filter(|_| is_open))
        };
        let fields =
            draft.map_or_else(|| Field::all(entries()), |draft| draft.values.keys().cloned().collect());
        let has_content =
            |row: &Row| row.typed.is_some() || row.cells.iter().any(|cell| !cell.text.is_empty());
        Self {
            t,
            columns: candidates.iter().zip(1..).map(column).collect(),
            result: draft.map(result),
            rows: fields.into_iter().map(row).filter(has_content).collect(),
        }
    }
}

impl Row {
    fn new(t: Words, field: &Field, candidates: &[Candidate], draft: Option<&Draft<'_>>) -> Self {
        let typed = draft.and_then(|draft| draft.values.get(field)).cloned();
        let texts: Vec<String> = candidates.iter().map(|candidate| field.read(&candidate.entry)).collect();
        let cell = |((text, candidate), number): ((&String, &Candidate), usize)| {
            let others = texts
                .iter()
                .take(MOST_COMPARED)
                .chain(&typed)
                .filter(|other| !other.is_empty() && *other != text);
            let marked = Marked::against(text, others.map(String::as_str));
            Cell {
                number,
                text: text.clone(),
                marked,
                can_take: typed.is_some() && field.can_take(candidate),
            }
        };
        let cells: Vec<Cell> = texts.iter().zip(candidates).zip(1..).map(cell).collect();
        let givers = cells.iter().filter(|cell| Some(&cell.text) == typed.as_ref());
        let givers: Vec<String> = givers.map(|cell| cell.number.to_string()).collect();
        let is_mixed = cells.len() > 1
            && givers.len() < cells.len()
            && typed.as_ref().is_some_and(|typed| !typed.is_empty());
        let (label, lang, source) = match field {
            Field::Text(part, code) => (
                t.of("field", part),
                code.clone(),
                draft.and_then(|draft| source(t, draft.base, *part, code)),
            ),
            other => (t.of("field", other.name()), String::new(), None),
        };
        Self {
            name: field.name(),
            from: (is_mixed && !givers.is_empty()).then(|| givers.join(", ")),
            change: texts
                .first()
                .zip(typed.as_ref())
                .filter(|_| givers.is_empty() && !is_mixed)
                .map(|(old, new)| Marked::change(old, new)),
            label,
            lang,
            cells,
            typed,
            source,
        }
    }
}
