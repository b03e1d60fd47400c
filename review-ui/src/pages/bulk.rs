//! Accepting every proposal that the queue's filter shows, after a look at what that gives.

use std::collections::HashMap;

use askama::Template;
use chest_db::{Build, EntryChange};
use chest_model::Skill;
use chest_review::{Item, Kind, Pick, Queue, verdict};
use lock_key::Key;

use super::go_to;
use super::queue::Filter;
use crate::failure::Failure;
use crate::posted::Confirmation;
use crate::view::changes::Changes;
use crate::view::pager::Pager;
use crate::visit::{Answer, Visit, address};
use crate::words::Words;

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "bulk.html")]
struct Page<'a> {
    t: Words,
    kind: Kind,
    filter: &'a Filter<'a>,
    list: String,
    /// Of all its items, some of which may have unsaved typing.
    ids: String,
    version: String,
    count: usize,
    without_proposal: usize,
    summary: String,
    rows: Vec<(&'a Item, Option<String>, Vec<Changes>)>,
    /// The build that accepting gives.
    after: &'a Build,
    pager: Pager,
}

/// Each change under the first item that is about its lock or its chest, or else under the last.
fn by_item<'c>(
    items: &[&Item],
    changes: &'c [EntryChange],
    builds: [&Build; 2],
) -> Vec<Vec<&'c EntryChange>> {
    let mut own_locks: Vec<(&Key, usize)> = Vec::new();
    for (at, item) in items.iter().enumerate() {
        let entries = item.proposed().into_iter().chain(item.candidates.iter().map(|one| &one.entry));
        own_locks.extend(entries.map(|entry| (entry.key(), at)));
    }

    // An item's own lock comes before the other locks of any item's chest.
    let mut owners: HashMap<&Key, usize> = HashMap::new();
    for &(key, at) in &own_locks {
        owners.entry(key).or_insert(at);
    }
    for &(key, at) in &own_locks {
        for chest in builds.iter().flat_map(|build| build.chests_at(key)) {
            for key in &chest.keys {
                owners.entry(key).or_insert(at);
            }
        }
    }

    let mut all = vec![Vec::new(); items.len()];
    for change in changes {
        let at = owners.get(change.entry().key()).copied().unwrap_or(items.len().saturating_sub(1));
        if let Some(own) = all.get_mut(at) {
            own.push(change);
        }
    }
    all
}

/// Without the changes that only repeat, at a higher skill, what is shown for the same chest.
fn once_a_chest<'c>(changes: &[&'c EntryChange]) -> impl Iterator<Item = &'c EntryChange> {
    let about = |change: &'c EntryChange| {
        let EntryChange::Changed { entry, fields } = change else { return None };
        let label = entry.in_game.as_ref()?;
        Some(((&label.ids, fields.iter().map(|one| &one.field).collect::<Vec<_>>()), label.skill))
    };
    let all: Vec<_> = changes.iter().filter_map(|change| about(change)).collect();
    let repeats = move |(what, skill): (_, Skill)| all.iter().any(|other| other.0 == what && other.1 < skill);
    changes.iter().copied().filter(move |change| !about(change).is_some_and(&repeats))
}

pub(crate) fn preview(visit: &Visit) -> Answer {
    let (t, kind, state) =
        (visit.t, Kind::named(visit.last_of_path()).ok_or(Failure::NotFound)?, visit.store().load()?);
    let filter = Filter::of(visit).with_kind(kind);
    let all = filter.items(state.queue());
    verdict::check_accept_all(&state.context(), kind, all.len())?;
    let items: Vec<&Item> = all.iter().copied().filter(|item| item.has_proposal()).collect();
    let (after, changes) = verdict::accept_all(&state.context(), kind, items.iter().copied()).0.preview()?;
    let rows: Vec<_> = items.iter().zip(by_item(&items, &changes, [&state.build, &after])).collect();
    let (shown, pager) = Pager::cut(visit, &rows, PAGE_SIZE);
    let row = |(item, changes): &(&&'_ Item, Vec<&EntryChange>)| {
        let pick =
            Some(&item.choices[0].pick).filter(|pick| **pick != Pick::Proposal).map(|pick| t.pick(pick));
        (pick, once_a_chest(changes).map(|change| Changes::of(t, change)).collect())
    };
    let page = Page {
        t,
        kind,
        filter: &filter,
        list: filter.address(None, []),
        version: Queue::version_of(all.iter().copied()),
        ids: items.iter().map(|item| item.id.as_str()).collect::<Vec<_>>().join(" "),
        count: items.len(),
        without_proposal: all.len() - items.len(),
        summary: t.changes(&changes),
        rows: shown
            .iter()
            .map(|one| (*one.0, row(one)))
            .map(|(item, (pick, all))| (item, pick, all))
            .collect(),
        after: &after,
        pager,
    };
    visit.page(&t.of("kind", kind), page)
}

pub(crate) fn accept(visit: &Visit, form: &Confirmation) -> Answer {
    let kind = Kind::named(visit.last_of_path()).ok_or(Failure::NotFound)?;
    let notice = visit.commit(|state| {
        let items = Filter::of(visit).with_kind(kind).items(state.queue());
        verdict::check_accept_all(&state.context(), kind, items.len())?;
        match Queue::version_of(items.iter().copied()) == form.version {
            true => Ok(verdict::accept_all(&state.context(), kind, items).0),
            false => Err(Failure::CHANGED),
        }
    })?;
    go_to(&address("/", [("notice", notice.name())]))
}
