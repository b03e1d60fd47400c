//! One item of the queue, and the verdicts on it.

use askama::Template;
use chest_db::Patch;
use chest_model::Entry;
use chest_review::verdict::{self, VerdictError};
use chest_review::{Item, Note, Offer, Pick, Shown};
use chest_store::State;

use super::queue::Filter;
use super::{go_to, keep_typed};
use crate::failure::Failure;
use crate::posted::{Pressed, SheetForm};
use crate::view::changes::Changes;
use crate::view::facts::FactsCard;
use crate::view::sheet::{Editing, Sheet};
use crate::visit::{Answer, Visit};
use crate::words::Words;

/// An item with more candidates than this lists them, and does not compare them.
const MOST_COLUMNS: usize = 40;
const MOST_EFFECTS: usize = 20;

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
    /// Each with its label.
    offers: Vec<(Offer, String)>,
    sheet: Option<Sheet>,
    facts: Option<FactsCard>,
    /// What accepting does to the entries, where there is no one result to show.
    effects: Vec<Changes>,
    /// Whether a drop would leave a derived entry in the lock's place.
    is_replaced_on_drop: bool,
    error: Option<String>,
}

fn choice_of(visit: &Visit) -> usize {
    visit.query.parse("choice").unwrap_or(0)
}

fn render(visit: &Visit, id: &str, form: &SheetForm, failure: Option<&Failure>) -> Answer {
    let (t, state, filter, choice) = (visit.t, visit.store().load()?, Filter::of(visit), choice_of(visit));
    let (item, context) = (state.queue().get(id).ok_or(Failure::CHANGED)?, state.context());
    let items = filter.items(state.queue());
    let at = items.iter().position(|other| other.id == id);
    let next = items.get(at.map_or(0, |at| at + 1)).copied();

    let (result, typed) = (verdict::result(&context, item, choice)?, form.typed_with(&item.candidates));
    let accepted = || verdict::rule(&context, item, Offer::Accept, choice, &Patch::default())?.preview();
    // An item with no one result to show lists what accepting it would change.
    let mut effects = Vec::new();
    if result.is_none()
        && let Ok((_, changes)) = accepted()
    {
        effects = changes;
    }
    let is_list = matches!(item.note, Note::Spellings(_) | Note::RegionTags { .. } | Note::Baseline { .. })
        || item.candidates.is_empty();
    let editing = result.as_ref().map(|(shown, _)| Editing { shown, typed: &typed });
    let compared = &item.candidates[..item.candidates.len().min(MOST_COLUMNS)];
    let link = |index: usize| filter.address(Some(item), [("choice", &index.to_string())]);
    let pick = |pick: &Pick| match (&item.note, pick) {
        (Note::Departed(_), Pick::Ours(_)) => t.get("pick-curated"),
        (Note::Departed(_), Pick::Theirs(_)) => t.get("pick-ini"),
        _ => t.pick(pick),
    };
    let choices =
        item.choices.iter().zip(0..).map(|(one, index)| (pick(&one.pick), link(index), index == choice));
    let label = |offer: Offer| match item.choices.get(choice) {
        Some(one) if offer == Offer::Accept && one.pick == Pick::Keep => t.pick(&one.pick),
        _ => t.of("verdict", offer.name()),
    };
    let page = Page {
        t,
        item,
        // Taking a field is no look at what has changed since, so it must not renew the version.
        version: if form.take.is_some() { form.version.clone() } else { item.version() },
        action: link(choice),
        place: at.map(|at| format!("{} / {}", at + 1, items.len())).unwrap_or_default(),
        list: filter.address(None, []),
        previous: at.and_then(|at| at.checked_sub(1)).map(|at| filter.address(Some(items[at]), [])),
        skip: filter.address(next, [("end", if next.is_none() { "1" } else { "" })]),
        choices: if item.choices.len() > 1 { choices.collect() } else { Vec::new() },
        offers: item.offers().map(|offer| (offer, label(offer))).collect(),
        sheet: if is_list { None } else { Some(Sheet::new(visit, &state, compared, editing)) },
        facts: result.as_ref().map(|(shown, after)| FactsCard::new(t, shown, after)),
        effects: effects.iter().take(MOST_EFFECTS).map(|change| Changes::of(t, change)).collect(),
        is_replaced_on_drop: item.is_about_our_lock() && !state.build.chests_at(&item.key).is_empty(),
        error: failure.map(|failure| t.failure(failure)),
    };
    visit.page(item.title(t.0), page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    match (render(visit, visit.last_of_path(), &SheetForm::default(), None), visit.query.parse::<usize>("at"))
    {
        // The last verdict took this item with it, so go on with the one that has its place now.
        (Err(Failure::Verdict(VerdictError::AlreadyChanged)), Some(at)) => {
            let (state, filter) = (visit.store().load()?, Filter::of(visit));
            let item = filter.items(state.queue()).get(at).copied();
            go_to(&filter.address(item, [("notice", visit.query.get("notice"))]))
        }
        (page, _) => page,
    }
}

pub(crate) fn decide(visit: &Visit, form: &SheetForm) -> Answer {
    let id = visit.last_of_path();
    match form.take {
        None => save(visit, id, form).or_else(|failure| {
            keep_typed(visit, &form.typed, &failure, render(visit, id, form, Some(&failure)))
        }),
        Some(_) => render(visit, id, form, None)
            .or_else(|failure| keep_typed(visit, &form.typed, &failure, Err(Failure::CHANGED))),
    }
}

fn save(visit: &Visit, id: &str, form: &SheetForm) -> Answer {
    let (filter, choice) = (Filter::of(visit), choice_of(visit));
    let (mut next, mut at, mut edited) = (None, 0, None);
    let notice = visit.commit(|state| {
        let item =
            state.queue().get(id).filter(|item| item.version() == form.version).ok_or(Failure::CHANGED)?;
        let Some(Pressed::Offer(offer)) = form.verdict else {
            return Err(VerdictError::NotApplicable.into());
        };
        let items = filter.items(state.queue());
        at = items.iter().position(|other| other.id == id).unwrap_or(0);
        next = items.get(at + 1).map(|&next| next.clone());
        let is_edit =
            matches!(offer, Offer::Accept | Offer::Correct) && form.typed.changed().next().is_some();
        if is_edit {
            edited = Some(edit(state, item, choice, form)?);
        }
        let patch = edited.as_ref().map(|(_, patch)| patch.clone()).unwrap_or_default();
        Ok(verdict::rule(&state.context(), item, offer, choice, &patch)?)
    })?;
    let notice = edited.map_or(notice, |(shown, patch)| notice.after_edit(&shown, &patch));
    let place = if next.is_some() { "at" } else { "end" };
    go_to(&filter.address(next.as_ref(), [(place, &at.to_string()), ("notice", notice.name())]))
}

/// The item's result, and what was typed over it.
fn edit(state: &State, item: &Item, choice: usize, form: &SheetForm) -> Result<(Shown, Patch), VerdictError> {
    let (shown, _) = verdict::result(&state.context(), item, choice)?.ok_or(VerdictError::NotApplicable)?;
    let others: Vec<&Entry> = item.candidates.iter().map(|candidate| &*candidate.entry).collect();
    let patch = form.typed.patch(&shown.entry, &others)?;
    Ok((shown, patch))
}
