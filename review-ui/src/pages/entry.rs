//! Editing any entry, and adding one.

use askama::Template;
use axum::response::{Html, IntoResponse};
use chest_db::{Entry, Origin};
use chest_review::verdict::{self, VerdictError, entry_version};
use chest_text::Lang;
use lock_key::{Lock, parse_pins};
use lock_solver::solve_checked;

use super::{go_to, keep_typed};
use crate::draft::Draft;
use crate::failure::Failure;
use crate::view::lock::{Audience, Drawing};
use crate::view::sheet::{Editable, Sheet};
use crate::visit::{Answer, Params, Visit, address};
use crate::words::Words;

#[derive(Template)]
#[template(path = "entry.html")]
struct Page<'a> {
    t: Words,
    title: &'a str,
    about: String,
    version: String,
    back: String,
    can_drop: bool,
    sheet: Sheet,
    error: Option<String>,
}

pub(crate) fn address_of(entry: &Entry) -> String {
    address("/entry", [("id", entry.id.as_str())])
}

fn render(visit: &Visit, form: &Params, failure: Option<&Failure>) -> Answer {
    let (t, build) = (visit.t, visit.store().build()?);
    let built = build.by_id(visit.query.get("id")).ok_or(Failure::NotFound)?;
    let is_derived = built.origin == Origin::Derived;
    let editable = if is_derived { Editable::Texts } else { Editable::All };
    let page = Page {
        t,
        title: built.entry.title(t.0),
        about: t.role(chest_review::Role::Ours(built.origin)),
        version: entry_version(&built.entry),
        back: address("/lock", [("id", built.entry.id.as_str())]),
        can_drop: !is_derived,
        sheet: Sheet::new(visit, &[], Some(&Draft::new(&built.entry, &[], form)), editable),
        error: failure.map(|failure| t.failure(failure)),
    };
    visit.page(page.title, page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    render(visit, &Params::default(), None)
}

pub(crate) fn save(visit: &Visit, form: &Params) -> Answer {
    let (id, mut new_id) = (visit.query.get("id"), None);
    let saved = visit.commit(|state| {
        let built = state.build.by_id(id).ok_or(Failure::CHANGED)?;
        let edited = (form.get("verdict") != "drop")
            .then(|| Draft::new(&built.entry, &[], form).entry())
            .transpose()?;
        new_id = edited.as_ref().map(|edited| edited.id.clone());
        Ok(verdict::edit(&state.build, (id, form.get("version")), edited)?)
    });
    match (saved, new_id) {
        (Ok(notice), Some(id)) => go_to(&address("/entry", [("id", &*id), ("notice", notice.name())])),
        (Ok(notice), None) => go_to(&address("/locks", [("notice", notice.name())])),
        (Err(failure), _) => keep_typed(visit, form, &failure, render(visit, form, Some(&failure))),
    }
}

fn new_entry(visit: &Visit) -> Result<Entry, Failure> {
    let lock: Lock =
        Some(visit.query.get("lock")).filter(|text| !text.is_empty()).unwrap_or("333333").parse()?;
    if lock.is_standard() {
        Ok(Entry::new(String::new(), lock.sorted()))
    } else {
        Err(VerdictError::NotStandard.into())
    }
}

fn render_new(visit: &Visit, form: &Params, failure: Option<&Failure>) -> Answer {
    let (t, entry) = (visit.t, new_entry(visit)?);
    let title = t.get("add-title");
    let page = Page {
        t,
        title: &title,
        about: t.get("add-about"),
        version: String::new(),
        back: address("/solve", [("lock", visit.query.get("lock"))]),
        can_drop: false,
        sheet: Sheet::new(visit, &[], Some(&Draft::new(&entry, &[], form)), Editable::All),
        error: failure.map(|failure| t.failure(failure)),
    };
    visit.page(&title, page)
}

pub(crate) fn show_new(visit: &Visit) -> Answer {
    render_new(visit, &Params::default(), None)
}

pub(crate) fn add(visit: &Visit, form: &Params) -> Answer {
    let mut id = String::new();
    let saved = visit.commit(|state| {
        let mut entry = Draft::new(&new_entry(visit)?, &[], form).entry()?;
        if entry.id.is_empty() {
            let wish = Some(chest_ini::slug(entry.title(Lang::En))).filter(|slug| !slug.is_empty());
            let mut ids = chest_ini::UniqueIds::default();
            state.build.all().iter().for_each(|built| _ = ids.reserve(&built.entry.id));
            entry.id = ids.claim(&wish.unwrap_or_else(|| format!("lock-{}", entry.lock().pin_digits())));
        }
        id.clone_from(&entry.id);
        Ok(verdict::add(&state.build, entry)?)
    });
    match saved {
        Ok(notice) => go_to(&address("/lock", [("id", &*id), ("notice", notice.name())])),
        Err(failure) => keep_typed(visit, form, &failure, render_new(visit, form, Some(&failure))),
    }
}

/// The drawing of the pins and rules that are being typed, or what is wrong with them.
pub(crate) fn drawing(visit: &Visit) -> Answer {
    let lock =
        parse_pins(visit.query.get("pins")).and_then(|pins| Lock::from_rules(pins, visit.query.get("rules")));
    Ok(match lock {
        Ok(lock) => {
            Html(Drawing::new(visit.t, &lock, &solve_checked(&lock), &[], Audience::Editor).render()?)
                .into_response()
        }
        Err(error) => {
            let failure = Failure::Lock(error);
            (failure.status(), visit.t.failure(&failure)).into_response()
        }
    })
}
