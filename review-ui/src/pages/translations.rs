//! Staged translations beside their sources.

use askama::Template;
use chest_db::{Act, Editor};
use chest_review::staging::{self, Remedy, Staged};
use chest_review::verdict::{Decided, VerdictError};
use chest_store::State;
use chest_text::{Lang, fingerprint};

use super::{go_to, keep_typed};
use crate::failure::Failure;
use crate::view::pager::Pager;
use crate::visit::{Answer, Params, Visit, address};
use crate::words::Words;

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "translations.html")]
struct Page<'a> {
    t: Words,
    visit: &'a Visit,
    total: usize,
    ready: usize,
    version: String,
    languages: Vec<(Lang, usize)>,
    /// Each with the text for its field.
    rows: Vec<(&'a Staged, &'a str)>,
    pager: Pager,
    error: Option<String>,
}

/// Changes whenever what a finalize would move does.
fn ready_version(staged: &[Staged]) -> String {
    fingerprint(staged.iter().filter(|text| text.is_ready()).flat_map(|text| [text.id(), text.version()]))
}

fn render(visit: &Visit, form: &Params, failure: Option<&Failure>) -> Answer {
    let (t, state) = (visit.t, visit.store().load()?);
    let all = staging::staged(&state.build, &state.glossary);
    let only = visit.query.get("into");
    let mut listed: Vec<&Staged> =
        all.iter().filter(|text| only.is_empty() || text.slot.code == only).collect();
    listed.sort_by_key(|text| text.is_ready());
    let (shown, pager) = Pager::cut(visit, &listed, PAGE_SIZE);
    let is_posted = |text: &Staged| text.id() == form.get("id");
    if failure.is_some() && !shown.iter().any(|text| is_posted(text)) {
        return Err(Failure::CHANGED);
    }
    let count = |lang: Lang| (lang, all.iter().filter(|text| text.slot.code == lang.code()).count());
    let page = Page {
        t,
        visit,
        total: all.len(),
        ready: all.iter().filter(|text| text.is_ready()).count(),
        version: ready_version(&all),
        languages: Lang::ALL.into_iter().map(count).filter(|&(_, count)| count > 0).collect(),
        rows: shown
            .iter()
            .map(|&text| (text, if is_posted(text) { form.get("text") } else { &text.text }))
            .collect(),
        pager,
        error: failure.map(|failure| t.failure(failure)),
    };
    visit.page(&t.get("nav-translations"), page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    render(visit, &Params::default(), None)
}

fn decide<'a>(state: &'a State, form: &Params) -> Result<Decided<'a>, Failure> {
    let is_seen = |text: &Staged| text.id() == form.get("id") && text.version() == form.get("version");
    let mut staged =
        staging::staged(&state.build, &state.glossary).into_iter().find(is_seen).ok_or(Failure::CHANGED)?;
    let typed =
        form.0.get("text").map_or(staged.text.clone(), |text| text.replace("\r\n", "\n").trim().to_owned());
    let flag = |code: &str| staged.flags.iter().find(|flag| flag.code() == code).ok_or(Failure::CHANGED);
    let (act, remedy) = match form.get("answer").split_once(' ').unwrap_or((form.get("answer"), "")) {
        ("save", _) => (Act::Edit, Remedy::Edit(typed.clone())),
        ("approve", _) => (Act::Approve, Remedy::Approve),
        ("discard", _) => (Act::Drop, Remedy::Discard),
        ("dismiss", code) => (Act::Dismiss, Remedy::Dismiss(vec![flag(code)?.code()])),
        ("fix", code) => {
            (Act::Edit, Remedy::Edit(flag(code)?.fix.clone().ok_or(VerdictError::NotApplicable)?))
        }
        _ => return Err(VerdictError::NotApplicable.into()),
    };
    let (mut editor, subject) = (Editor::new(&state.build), format!("{}: {}", staged.slot.code, staged.text));
    // Whatever the button, an edit in the field goes with it.
    staged.text = typed;
    staged.apply(&mut editor, remedy);
    Ok(Decided { editor, act, subject })
}

pub(crate) fn answer(visit: &Visit, form: &Params) -> Answer {
    match visit.commit(|state| decide(state, form)) {
        Ok(notice) => go_to(&visit.address_with("notice", notice.name())),
        Err(failure) => keep_typed(visit, form, &failure, render(visit, form, Some(&failure))),
    }
}

pub(crate) fn finalize(visit: &Visit, form: &Params) -> Answer {
    let notice = visit.commit(|state| {
        let staged = staging::staged(&state.build, &state.glossary);
        let is_seen = ready_version(&staged) == form.get("version");
        is_seen.then(|| staging::finalize(&state.build, &staged)).ok_or(Failure::CHANGED)
    })?;
    go_to(&address("/translations", [("notice", notice.name())]))
}
