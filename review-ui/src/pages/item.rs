//! One item of the queue, and the verdicts on it.

use askama::Template;
use chest_db::Entry;
use chest_review::verdict::{self, Ruling, VerdictError};
use chest_review::{Item, Kind, Pick};

use super::queue::Filter;
use super::{go_to, keep_typed};
use crate::draft::Draft;
use crate::failure::Failure;
use crate::view::sheet::{Editable, Sheet};
use crate::visit::{Answer, Params, Visit};
use crate::words::Words;

#[derive(Template)]
#[template(path = "item.html")]
struct Page<'a> {
    t: Words,
    item: &'a Item,
    version: String,
    action: String,
    place: String,
    list: String,
    previous: Option<String>,
    skip: String,
    choices: Vec<(String, String, bool)>,
    accept: Option<String>,
    can_correct: bool,
    sheet: Sheet,
    error: Option<String>,
}

fn choice_of(visit: &Visit) -> usize {
    visit.query.parse("choice").unwrap_or(0)
}

/// The entry that the form starts from: the choice's result or, where only a person can mend it, the entry itself.
fn base(item: &Item, choice: usize) -> Option<&Entry> {
    match item.choices.get(choice) {
        Some(choice) => choice.result.as_deref(),
        None => item.entry().filter(|_| item.is_about_our_lock()).map(|entry| &**entry),
    }
}

fn render(visit: &Visit, id: &str, form: &Params, failure: Option<&Failure>) -> Answer {
    let (t, state, filter, choice) = (visit.t, visit.store().load()?, Filter::of(visit), choice_of(visit));
    let item = state.queue().get(id).ok_or(Failure::CHANGED)?;
    let items = filter.items(state.queue());
    let at = items.iter().position(|other| other.id == id);
    let next = items.get(at.map_or(0, |at| at + 1)).copied();

    let draft = base(item, choice).map(|base| Draft::new(base, &item.candidates, form));
    let editable = if item.kind == Kind::Game { Editable::Names } else { Editable::All };
    let link = |index: usize| filter.address(Some(item), [("choice", &index.to_string())]);
    let choices =
        item.choices.iter().zip(0..).map(|(one, index)| (t.pick(&one.pick), link(index), index == choice));
    // Taking a field is no look at what has changed since, so it must not renew the version.
    let seen = form.0.get("version").filter(|_| failure.is_none());
    let page = Page {
        t,
        item,
        version: seen.cloned().unwrap_or_else(|| item.version()),
        action: link(choice),
        place: at.map(|at| format!("{} / {}", at + 1, items.len())).unwrap_or_default(),
        list: filter.address(None, []),
        previous: at.and_then(|at| at.checked_sub(1)).map(|at| filter.address(Some(items[at]), [])),
        skip: filter.address(next, [("end", if next.is_none() { "1" } else { "" })]),
        choices: choices.filter(|_| item.choices.len() > 1).collect(),
        accept: item
            .choices
            .get(choice)
            .map(|one| t.pick(if one.pick == Pick::Keep { &one.pick } else { &Pick::Proposal })),
        can_correct: item.is_about_our_lock() && draft.is_some(),
        sheet: Sheet::new(visit, &item.candidates, draft.as_ref(), editable),
        error: failure.map(|failure| t.failure(failure)),
    };
    visit.page(item.title(t.0), page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    let id = visit.subject();

    match (render(visit, id, &Params::default(), None), visit.query.parse::<usize>("at")) {
        // The last verdict took this item with it, so go on with the one that has its place now.
        (Err(Failure::Verdict(VerdictError::AlreadyChanged)), Some(at)) => {
            let (state, filter) = (visit.store().load()?, Filter::of(visit));
            let item = filter.items(state.queue()).get(at).copied();
            go_to(&filter.address(item, [("notice", visit.query.get("notice"))]))
        }
        (page, _) => page,
    }
}

pub(crate) fn decide(visit: &Visit, form: &Params) -> Answer {
    let id = visit.subject();
    match form.get("take") {
        "" => save(visit, id, form)
            .or_else(|failure| keep_typed(visit, form, &failure, render(visit, id, form, Some(&failure)))),
        _ => render(visit, id, form, None)
            .or_else(|failure| keep_typed(visit, form, &failure, Err(Failure::CHANGED))),
    }
}

fn save(visit: &Visit, id: &str, form: &Params) -> Answer {
    let filter = Filter::of(visit);
    let (mut next, mut at) = (None, 0);
    let notice = visit.commit(|state| {
        let item = state
            .queue()
            .get(id)
            .filter(|item| item.version() == form.get("version"))
            .ok_or(Failure::CHANGED)?;
        let items = filter.items(state.queue());
        at = items.iter().position(|other| other.id == id).unwrap_or(0);
        next = items.get(at + 1).map(|&next| next.clone());
        let ruling = ruling(item, choice_of(visit), form)?;
        Ok(verdict::decide(&state.context(), state.queue(), (id, form.get("version")), ruling)?)
    })?;
    let place = if next.is_some() { "at" } else { "end" };
    go_to(&filter.address(next.as_ref(), [(place, &at.to_string()), ("notice", notice.name())]))
}

fn ruling(item: &Item, choice: usize, form: &Params) -> Result<Ruling, Failure> {
    let draft = base(item, choice).map(|base| Draft::new(base, &item.candidates, form));
    Ok(match (form.get("verdict"), draft) {
        ("accept", draft) => Ruling::Accept { choice, edited: draft.map(|draft| draft.entry()).transpose()? },
        ("reject", _) => Ruling::Reject,
        ("drop", _) => Ruling::Drop,
        ("correct", Some(draft)) if draft.has_edited_texts() && !item.correction_saves_texts() => {
            return Err(Failure::TextsWouldBeLost);
        }
        ("correct", Some(draft)) => Ruling::Correct(draft.entry()?),
        _ => return Err(VerdictError::NotApplicable.into()),
    })
}
