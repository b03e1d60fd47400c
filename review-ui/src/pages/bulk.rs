//! Accepting every proposal of one kind, after a look at them.

use askama::Template;
use chest_db::{Entry, FieldChange};
use chest_review::{Item, Kind, Pick, Role, verdict};

use super::go_to;
use super::queue::kind_named;
use crate::failure::Failure;
use crate::view::diff::Changes;
use crate::view::pager::Pager;
use crate::visit::{Answer, Params, Visit, address};
use crate::words::Words;

const PAGE_SIZE: usize = 100;

#[derive(Template)]
#[template(path = "bulk.html")]
struct Page<'a> {
    t: Words,
    kind: Kind,
    version: String,
    count: usize,
    without_proposal: usize,
    rows: Vec<(&'a Item, Option<String>, Changes)>,
    pager: Pager,
}

/// What the proposal makes of the entry that it starts from.
fn changes(item: &Item) -> Changes {
    let Some(result) = item.proposed() else { return Changes::new(&[]) };
    let ours =
        || item.candidates.iter().filter(|one| matches!(one.role, Role::Ours(_)) && item.kind != Kind::Game);
    let before = ours().find(|one| one.entry.id == result.id).or_else(|| ours().next());
    let json = |entry: &Entry| serde_json::json!(entry);
    Changes::new(&FieldChange::between(before.map(|one| json(&one.entry)).as_ref(), Some(&json(result))))
}

pub(crate) fn preview(visit: &Visit) -> Answer {
    let (t, kind, state) =
        (visit.t, kind_named(visit.subject()).ok_or(Failure::NotFound)?, visit.store().load()?);
    let all = state.queue().of_kind(kind);
    let items: Vec<&Item> = all.iter().filter(|item| !item.choices.is_empty()).collect();
    let (shown, pager) = Pager::cut(visit, &items, PAGE_SIZE);
    let pick = |item: &Item| {
        Some(&item.choices[0].pick).filter(|pick| **pick != Pick::Proposal).map(|pick| t.pick(pick))
    };
    let page = Page {
        t,
        kind,
        version: state.queue().version(kind),
        count: items.len(),
        without_proposal: all.len() - items.len(),
        rows: shown.iter().map(|&item| (item, pick(item), changes(item))).collect(),
        pager,
    };
    visit.page(&t.of("kind", kind), page)
}

pub(crate) fn accept(visit: &Visit, form: &Params) -> Answer {
    let kind = kind_named(visit.subject()).ok_or(Failure::NotFound)?;
    let notice = visit.commit(|state| match state.queue().version(kind) == form.get("version") {
        true => Ok(verdict::accept_all(&state.context(), state.queue(), kind).0),
        false => Err(Failure::CHANGED),
    })?;
    go_to(&address("/", [("notice", notice.name())]))
}
