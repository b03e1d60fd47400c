//! Every verdict with what it changed, and taking the last one back.

use std::collections::HashSet;

use askama::Template;
use chest_db::{Change, Verdict};

use super::go_to;
use crate::failure::Failure;
use crate::last_verdict::{LastVerdict, history};
use crate::posted::Confirmation;
use crate::view::changes::Changes;
use crate::view::pager::Pager;
use crate::view::verdict::{describe, title, worth_telling};
use crate::visit::{Answer, Notice, Visit, address};
use crate::words::Words;

const VERDICTS_PER_PAGE: usize = 20;
const CHANGES_IN_LIST: usize = 5;
const CHANGES_PER_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "history.html")]
struct Page {
    t: Words,
    rows: Vec<Row>,
    pager: Pager,
}

struct Row {
    number: usize,
    title: String,
    at: String,
    /// The version to undo, on the last verdict.
    undo: Option<String>,
    changes: Vec<Changes>,
    more: usize,
}

/// "Seen, and left as it is" is worth saying only if that is all.
fn without_idle(all: Vec<Changes>) -> Vec<Changes> {
    let (idle, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|one| one.badge.0 == "seen");
    if others.is_empty() { idle } else { others }
}

pub(crate) fn show(visit: &Visit) -> Answer {
    let (t, build) = (visit.t, visit.store().build()?);
    let (all, last) = (history(visit.store(), &build)?, LastVerdict::of(visit.store(), &build)?);
    let row = |number: usize, verdict: &Verdict, shown: &[&Change], more: usize| Row {
        number,
        title: title(t, &build, verdict),
        at: verdict.at.clone(),
        undo: last.as_ref().filter(|last| last.number == number).map(LastVerdict::version),
        changes: without_idle(shown.iter().flat_map(|change| describe(t, &build, verdict, change)).collect()),
        more,
    };

    let newest_first: Vec<(usize, &Verdict)> =
        all.iter().enumerate().map(|(at, verdict)| (at + 1, verdict)).rev().collect();
    let wanted = visit.query.parse("verdict");
    let (rows, pager) = match newest_first.iter().find(|(number, _)| Some(*number) == wanted) {
        Some(&(number, verdict)) => {
            let changes = worth_telling(verdict);
            let (shown, pager) = Pager::cut(visit, &changes, CHANGES_PER_PAGE);
            (vec![row(number, verdict, shown, 0)], pager)
        }
        None => {
            let (shown, pager) = Pager::cut(visit, &newest_first, VERDICTS_PER_PAGE);
            let brief = |&(number, verdict): &(usize, &Verdict)| {
                let changes = worth_telling(verdict);
                let (first, rest) = changes.split_at(changes.len().min(CHANGES_IN_LIST));
                row(number, verdict, first, rest.len())
            };
            (shown.iter().map(brief).collect(), pager)
        }
    };
    visit.page(&t.get("nav-history"), Page { t, rows, pager })
}

pub(crate) fn undo(visit: &Visit, form: &Confirmation) -> Answer {
    let store = visit.store();
    let mut queued_before = HashSet::new();
    store.undo(|state| {
        queued_before = state.queue().items().iter().map(|item| item.id.clone()).collect();
        match LastVerdict::of(store, &state.build)? {
            Some(last) if last.version() == form.version => Ok(()),
            _ => Err(Failure::CHANGED),
        }
    })?;

    // Unless the page asks to stay, go to the item that the undo has brought back.
    let after = store.load()?;
    let returned = after.queue().items().iter().find(|item| !queued_before.contains(&item.id));
    let path = match (form.stay.as_deref(), returned) {
        (None, Some(item)) => format!("/item/{}", item.id),
        (Some("tags"), _) => "/tags".to_owned(),
        _ => "/history".to_owned(),
    };
    go_to(&address(&path, [("q", &*form.filter), ("notice", Notice::Undone.name())]))
}
