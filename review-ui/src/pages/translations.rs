//! Staged translations beside their sources.

use std::collections::{BTreeMap, HashSet};

use askama::Template;
use axum::response::IntoResponse;
use chest_review::staging::{self, Reply, Staged};
use chest_store::State;
use chest_text::fingerprint;
use serde::Deserialize;

use super::go_to;
use crate::failure::Failure;
use crate::view::pager::Pager;
use crate::visit::{Answer, Visit, address};
use crate::words::Words;

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "translations.html")]
struct Page<'a> {
    t: Words,
    visit: &'a Visit,
    total: usize,
    /// How many of the texts that the filter shows are ready, and their version.
    ready: usize,
    version: String,
    finalize_at: String,
    languages: BTreeMap<&'a str, usize>,
    /// Each with the text for its field.
    rows: Vec<(&'a Staged, &'a str)>,
    pager: Pager,
    /// Why the row with this id was refused.
    error: Option<(&'a str, String)>,
}

impl Page<'_> {
    fn filled(&self, text: &str) -> String {
        self.t.with("staged-filled", [("text", text.into())])
    }
}

/// One row's form.
#[derive(Deserialize)]
pub(crate) struct RowForm {
    id: String,
    version: String,
    text: Option<String>,
    #[serde(default)]
    answer: Button,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Button(Reply);

impl Default for Button {
    fn default() -> Self {
        Self(Reply::Save)
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(value: String) -> Result<Self, String> {
        Ok(Self(match value.split_once(' ').unwrap_or((&value, "")) {
            ("save", _) => Reply::Save,
            ("approve", _) => Reply::Approve,
            ("discard", _) => Reply::Discard,
            ("dismiss", finding) => Reply::Dismiss(vec![finding.to_owned()]),
            ("fix", finding) => Reply::Fix(vec![finding.to_owned()]),
            _ => return Err("the page has no such button".into()),
        }))
    }
}

#[derive(Deserialize)]
pub(crate) struct FinalizeForm {
    version: String,
    /// The ids of the rows that have typing which is not saved, with spaces between. They stay staged.
    #[serde(default)]
    except: String,
}

/// The staged texts that the visit's filter shows, and the others.
fn filtered(visit: &Visit, state: &State) -> (Vec<Staged>, Vec<Staged>) {
    let only = visit.query.get("into");
    let all = staging::staged(&state.build, &state.glossary);
    all.into_iter().partition(|text| only.is_empty() || text.slot.code == only)
}

/// Changes whenever what a finalize would move does.
fn ready_version(staged: &[Staged]) -> String {
    fingerprint(staged.iter().filter(|text| text.is_ready()).flat_map(|text| [text.id(), text.version()]))
}

fn render(visit: &Visit, refused: Option<(&RowForm, &Failure)>) -> Answer {
    let (t, (mut listed, hidden)) = (visit.t, filtered(visit, &*visit.store().load()?));
    let version = ready_version(&listed);
    listed.sort_by_key(Staged::is_ready);
    let (shown, pager) = Pager::cut(visit, &listed, PAGE_SIZE);
    let posted = |text: &Staged| refused.map(|(form, _)| form).filter(|form| form.id == text.id());
    if refused.is_some() && shown.iter().all(|text| posted(text).is_none()) {
        return Err(Failure::CHANGED);
    }
    let mut languages = BTreeMap::new();
    for text in listed.iter().chain(&hidden) {
        *languages.entry(text.slot.code.as_str()).or_default() += 1;
    }
    let typed = |text| posted(text).and_then(|form| form.text.as_deref());
    let page = Page {
        t,
        visit,
        total: listed.len() + hidden.len(),
        ready: listed.iter().filter(|text| text.is_ready()).count(),
        version,
        finalize_at: address("/translations/finalize", [("into", visit.query.get("into"))]),
        languages,
        rows: shown.iter().map(|text| (text, typed(text).unwrap_or(&text.text))).collect(),
        pager,
        error: refused.map(|(form, failure)| (form.id.as_str(), t.failure(failure))),
    };
    visit.page(&t.get("nav-translations"), page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    render(visit, None)
}

pub(crate) fn answer(visit: &Visit, form: &RowForm) -> Answer {
    let RowForm { id, version, text, answer: Button(reply) } = form;
    let answer = staging::Answer {
        id: id.clone(),
        version: version.clone(),
        typed: text.clone(),
        reply: reply.clone(),
    };
    let committed = visit.commit(|state| {
        let staged = staging::staged(&state.build, &state.glossary);
        Ok(staging::answer(&state.build, &state.glossary, &staged, &[answer])?)
    });
    match committed {
        Ok(notice) => go_to(&visit.address_with("notice", notice.name())),
        Err(failure) => Ok(match render(visit, Some((form, &failure))) {
            Ok(page) => (failure.status(), page).into_response(),
            Err(_) => visit.refuse(
                &failure,
                text.iter().map(|text| (visit.t.get("staged-text"), text.clone())).collect(),
            ),
        }),
    }
}

pub(crate) fn finalize(visit: &Visit, form: &FinalizeForm) -> Answer {
    let notice = visit.commit(|state| {
        let (mut listed, _) = filtered(visit, state);
        if ready_version(&listed) != form.version {
            return Err(Failure::CHANGED);
        }
        let except: HashSet<&str> = form.except.split(' ').collect();
        listed.retain(|text| !except.contains(text.id().as_str()));
        Ok(staging::finalize(&state.build, &listed))
    })?;
    go_to(&address("/translations", [("into", visit.query.get("into")), ("notice", notice.name())]))
}
