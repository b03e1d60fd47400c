//! Every verdict with what it changed, and taking the last one back.

use askama::Template;
use chest_db::{Change, FieldChange, Section, Verdict};
use chest_store::StoreError;
use serde_json::{Value, json};

use super::go_to;
use crate::failure::Failure;
use crate::view::diff::Changes;
use crate::view::pager::Pager;
use crate::visit::{Answer, Notice, Params, Visit, address};
use crate::words::Words;

const VERDICTS_PER_PAGE: usize = 20;
const CHANGES_IN_LIST: usize = 5;
const CHANGES_PER_PAGE: usize = 100;

/// What an Undo button would take back.
pub(crate) struct LastVerdict {
    pub(crate) title: String,
    pub(crate) version: String,
}

fn history(visit: &Visit) -> Result<Vec<Verdict>, Failure> {
    let failed = |error| StoreError::Json { path: visit.store().paths.decisions(), error };
    Ok(visit.store().build()?.decisions.history().map_err(failed)?)
}

fn title(t: Words, verdict: &Verdict) -> String {
    format!("{} · {}", t.of("act", verdict.act.name()), verdict.subject)
}

fn version(number: usize, verdict: &Verdict) -> String {
    format!("{number} {}", verdict.at)
}

impl LastVerdict {
    pub(crate) fn of(visit: &Visit) -> Result<Option<Self>, Failure> {
        let all = history(visit)?;
        Ok(all.last().map(|last| Self { title: title(visit.t, last), version: version(all.len(), last) }))
    }
}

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
    changes: Vec<(String, Changes)>,
    more: usize,
}

/// An override is shown as its entries, and a new one against the ini's records that it hides.
fn describe(change: &Change) -> (String, Changes) {
    let (mut before, mut after) = (change.before(), change.after());
    let row = after.as_ref().or(before.as_ref()).cloned().unwrap_or_default();
    let name = change.name.as_deref().or(row["key"].as_str()).or(row["id"].as_str()).unwrap_or_default();
    if change.section == Section::Overrides {
        let entries = |side: Option<Value>| {
            Some(side.map_or_else(|| row["replaces"].clone(), |row| row["entries"].clone()))
        };
        (before, after) = (
            entries(before).filter(|list| *list != json!(null)),
            entries(after).filter(|list| *list != json!(null)),
        );
    }
    let fields = FieldChange::between(before.as_ref(), after.as_ref());
    (format!("{} {name}", change.section.name()), Changes::new(&fields))
}

pub(crate) fn show(visit: &Visit) -> Answer {
    let (t, all) = (visit.t, history(visit)?);
    let row = |number: usize, verdict: &Verdict, shown: &[Change], more: usize| Row {
        number,
        title: title(t, verdict),
        at: verdict.at.clone(),
        undo: (number == all.len()).then(|| version(number, verdict)),
        changes: shown.iter().map(describe).collect(),
        more,
    };
    let newest_first: Vec<(usize, &Verdict)> =
        all.iter().enumerate().map(|(at, verdict)| (at + 1, verdict)).rev().collect();
    let wanted = visit.query.parse("verdict");
    let (rows, pager) = match newest_first.iter().find(|(number, _)| Some(*number) == wanted) {
        Some(&(number, verdict)) => {
            let (shown, pager) = Pager::cut(visit, &verdict.changes, CHANGES_PER_PAGE);
            (vec![row(number, verdict, shown, 0)], pager)
        }
        None => {
            let (shown, pager) = Pager::cut(visit, &newest_first, VERDICTS_PER_PAGE);
            let brief = |&(number, verdict): &(usize, &Verdict)| {
                let (first, rest) = verdict.changes.split_at(verdict.changes.len().min(CHANGES_IN_LIST));
                row(number, verdict, first, rest.len())
            };
            (shown.iter().map(brief).collect(), pager)
        }
    };
    visit.page(&t.get("nav-history"), Page { t, rows, pager })
}

/// The form names the verdict that it showed, so a second click does not take back the one before.
pub(crate) fn undo(visit: &Visit, form: &Params) -> Answer {
    let transaction = visit.store().begin()?;
    LastVerdict::of(visit)?.filter(|last| last.version == form.get("version")).ok_or(Failure::CHANGED)?;
    let before = visit.store().load()?;
    transaction.undo()?;
    let notice = [("notice", Notice::Undone.name())];
    if form.0.contains_key("stay") {
        return go_to(&address("/history", notice));
    }
    let known: std::collections::HashSet<&str> =
        before.queue().items().iter().map(|item| &*item.id).collect();
    let after = visit.store().load()?;
    let returned = after.queue().items().iter().find(|item| !known.contains(&*item.id));
    go_to(&address(&returned.map_or("/history".to_owned(), |item| format!("/item/{}", item.id)), notice))
}
