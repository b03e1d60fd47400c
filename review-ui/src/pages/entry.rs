//! Editing any entry or chest, and adding an entry.

use askama::Template;
use axum::response::{Html, IntoResponse};
use chest_db::Origin;
use chest_model::{Entry, stored_picture};
use chest_review::form::entry_version;
use chest_review::verdict::{self, VerdictError};
use chest_review::{Offer, Role, Shown, Target};
use chest_store::State;
use chest_text::Language;
use lock_key::{Lock, parse_pins};
use lock_solver::solve;

use super::{go_to, keep_typed, picture};
use crate::failure::Failure;
use crate::posted::{Pressed, SheetForm};
use crate::view::chest::ChestTools;
use crate::view::facts::FactsCard;
use crate::view::lock::{Audience, Drawing};
use crate::view::sheet::{Editing, Sheet};
use crate::visit::{Answer, Notice, Visit, address, entry_address};
use crate::words::Words;

#[derive(Template)]
#[template(path = "entry.html")]
struct Page<'a> {
    t: Words,
    title: &'a str,
    about: String,
    version: String,
    back: String,
    /// What its unsaved typing is kept under.
    key: String,
    /// The name and address of the entry that has this lock already.
    known: Option<(String, String)>,
    can_drop: bool,
    is_replaced_on_drop: bool,
    sheet: Sheet,
    facts: FactsCard,
    /// Where a chest's form is posted.
    action: Option<String>,
    /// A chest's aliases, as typed and as they were first shown.
    aliases: Option<(String, String)>,
    tools: Option<ChestTools>,
    /// An entry that is not saved yet can have none.
    takes_a_picture: bool,
    /// The addresses of those that were uploaded.
    pictures: Vec<String>,
    error: Option<String>,
}

impl<'a> Page<'a> {
    fn new(
        visit: &Visit,
        state: &State,
        shown: &'a Shown,
        form: &SheetForm,
        failure: Option<&Failure>,
    ) -> Self {
        let (t, entry) = (visit.t, &shown.entry);
        let is_chest = matches!(shown.target, Target::Chest(_));
        // The players' pages know a chest by one of its entries.
        let players_id = match state.build.group(entry.key()).first() {
            Some(first) if is_chest => &first.published.id,
            _ => &entry.id,
        };
        let can_drop = shown.origin != Origin::Derived;
        let uploaded = entry.img.iter().filter_map(|img| stored_picture(img.as_str()?));
        let chest = if let [only] = &shown.chests[..] { Some(only) } else { None };
        let row_name = if is_chest { chest.map(|chest| chest.row_name.as_str()) } else { None };
        let name = if entry.id.is_empty() { entry.key().as_str() } else { row_name.unwrap_or(&entry.id) };
        Self {
            t,
            title: entry.title(t.0),
            about: t.role(if is_chest { Role::Chest } else { Role::Ours(shown.origin) }),
            version: entry_version(entry),
            back: address("/lock", [("id", players_id.as_str())]),
            key: format!("entry {name}"),
            known: None,
            can_drop,
            is_replaced_on_drop: can_drop
                && !shown.chests.is_empty()
                && state.build.group(entry.key()).len() == 1,
            sheet: Sheet::new(visit, state, &[], Some(Editing { shown, typed: &form.typed })),
            facts: FactsCard::new(t, shown, &state.build),
            action: row_name.map(|row| address("/entry", [("id", entry.id.as_str()), ("row", row)])),
            aliases: chest.map(|chest| match &form.aliases {
                Some(typed) => (typed.clone(), form.aliases_shown.clone()),
                None => (chest.aliases().join("\n"), chest.aliases().join("\n")),
            }),
            tools: chest.map(|chest| ChestTools::new(t, &state.build, chest)),
            takes_a_picture: !entry.id.is_empty(),
            pictures: uploaded.map(|file| format!("/pictures/{file}")).collect(),
            error: failure.map(|failure| t.failure(failure)),
        }
    }
}

/// A chest's form names its row too, since a patch may give its id to another chest while the page is open.
fn find(visit: &Visit, state: &State) -> Option<Shown> {
    let target = match state.build.chest_of_row(visit.query.get("row")) {
        Some(chest) if chest.is_retired() => return None,
        Some(chest) => Target::Chest(chest.id().to_owned()),
        None => Target::named(&state.build, visit.query.get("id"))?,
    };
    target.in_build(&state.build)
}

fn render(visit: &Visit, form: &SheetForm, failure: Option<&Failure>) -> Answer {
    let state = visit.store().load()?;
    let shown = find(visit, &state).ok_or(Failure::NotFound)?;
    let page = Page::new(visit, &state, &shown, form, failure);
    visit.page(page.title, page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    render(visit, &SheetForm::default(), None)
}

pub(crate) fn save(visit: &Visit, mut form: SheetForm, uploaded: Option<&[u8]>) -> Answer {
    if let Some(uploaded) = uploaded
        && let Some(shown) = find(visit, &*visit.store().load()?)
        && let Err(failure) = picture::add_to(&mut form.typed, visit, &shown.entry, uploaded)
    {
        return keep_typed(visit, &form.typed, &failure, render(visit, &form, Some(&failure)));
    }

    let mut edited = None;
    let saved = visit.commit(|state| {
        let shown = find(visit, state).ok_or(Failure::CHANGED)?;
        let is_drop = form.verdict == Some(Pressed::Offer(Offer::Drop));
        // A field that says what it showed can be saved whatever else has changed.
        let is_blind = is_drop || form.typed.changed().any(|(field, _)| !form.typed.was.contains_key(field));
        if is_blind && form.version != entry_version(&shown.entry) {
            return Err(Failure::CHANGED);
        }
        if is_drop {
            return Ok(verdict::drop_entry(&state.build, &shown)?);
        }
        let patch = form.typed.patch(&shown.entry, &[])?;
        let mut decided = verdict::patch(&state.build, &shown.target, &patch)?;
        if let ([chest], Some(aliases)) = (&shown.chests[..], &form.aliases) {
            verdict::edit_aliases(&mut decided.editor, chest, &form.aliases_shown, aliases)?;
        }
        edited = Some((shown, patch));
        Ok(decided)
    });
    match (saved, edited) {
        (Ok(notice), Some((shown, patch))) => {
            // With another lock it may have left its id to its chest.
            let state = visit.store().load()?;
            let was_on_a_chest = !shown.chests.is_empty();
            let now = shown.after(&patch).in_build(&state.build).unwrap_or(shown);
            let has_left_it = was_on_a_chest && now.chests.is_empty();
            let notice = if has_left_it { Notice::LeftChest } else { notice.after_edit(&now, &patch) };
            go_to(&address("/entry", [("id", &*now.entry.id), ("notice", notice.name())]))
        }
        (Ok(notice), None) => go_to(&address("/", [("notice", notice.name())])),
        (Err(failure), _) => keep_typed(visit, &form.typed, &failure, render(visit, &form, Some(&failure))),
    }
}

fn new_entry(visit: &Visit) -> Result<Shown, Failure> {
    let lock: Lock =
        Some(visit.query.get("lock")).filter(|text| !text.is_empty()).unwrap_or("333333").parse()?;
    if !lock.is_standard() {
        return Err(VerdictError::NotStandard.into());
    }
    Ok(Shown::new(Entry::new(String::new(), lock.sorted())))
}

fn render_new(visit: &Visit, form: &SheetForm, failure: Option<&Failure>) -> Answer {
    let (t, state, shown) = (visit.t, visit.store().load()?, new_entry(visit)?);
    let title = t.get("add-title");
    let known =
        form.typed.lock(&shown.entry).ok().and_then(|lock| state.build.group(lock.key()).first().copied());
    let page = Page {
        title: &title,
        about: t.get("add-about"),
        back: address("/solve", [("lock", visit.query.get("lock"))]),
        known: known.map(|built| (built.published.title(t.0).to_owned(), entry_address(&built.published.id))),
        can_drop: false,
        ..Page::new(visit, &state, &shown, form, failure)
    };
    visit.page(&title, page)
}

pub(crate) fn show_new(visit: &Visit) -> Answer {
    render_new(visit, &SheetForm::default(), None)
}

pub(crate) fn add(visit: &Visit, form: &SheetForm) -> Answer {
    let mut id = String::new();
    let saved = visit.commit(|state| {
        let blank = new_entry(visit)?.entry;
        let mut entry = form.typed.patch(&blank, &[])?.apply(&blank);
        if entry.id.is_empty() {
            let mut wish = chest_ini::slug(entry.title(Language::EN));
            if wish.is_empty() {
                wish = format!("lock-{}", entry.lock().pin_digits());
            }
            let mut ids = chest_ini::UniqueIds::default();
            for built in state.build.all_entries() {
                ids.reserve(&built.published.id);
            }
            entry.id = ids.claim(&wish);
        }
        id.clone_from(&entry.id);
        Ok(verdict::add(&state.build, entry)?)
    });
    match saved {
        Ok(notice) => go_to(&address("/entry", [("id", &*id), ("notice", notice.name())])),
        Err(failure) => keep_typed(visit, &form.typed, &failure, render_new(visit, form, Some(&failure))),
    }
}

/// The drawing of the pins and rules that are being typed, or what is wrong with them.
pub(crate) fn drawing(visit: &Visit) -> Answer {
    let lock =
        parse_pins(visit.query.get("pins")).and_then(|pins| Lock::from_rules(pins, visit.query.get("rules")));
    Ok(match lock {
        Ok(lock) => {
            Html(Drawing::new(visit.t, &lock, &solve(&lock), &[], Audience::Editor).render()?).into_response()
        }
        Err(error) => {
            let failure = Failure::Lock(error);
            (failure.status(), visit.t.failure(&failure)).into_response()
        }
    })
}
