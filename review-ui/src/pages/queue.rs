//! The queue as a list, and the filter that the item page keeps to.

use askama::Template;
use chest_review::{Item, Kind, Queue};

use crate::view::pager::Pager;
use crate::visit::{Answer, Visit, address};
use crate::words::Words;

const PAGE_SIZE: usize = 100;

pub(super) struct Filter<'a> {
    kind: Option<Kind>,
    pub(super) text: &'a str,
    t: Words,
}

impl<'a> Filter<'a> {
    pub(super) fn of(visit: &'a Visit) -> Self {
        Self { kind: Kind::named(visit.query.get("kind")), text: visit.query.get("q").trim(), t: visit.t }
    }

    pub(super) fn with_kind(self, kind: Kind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Where to accept all that it shows, if that is of one kind.
    pub(super) fn accept_address(&self) -> String {
        address(&format!("/accept/{}", self.kind.map_or("", Kind::name)), [("q", self.text)])
    }

    pub(super) fn items<'q>(&self, queue: &'q Queue) -> Vec<&'q Item> {
        let wanted = chest_text::fold_typed(self.text);
        let has_text = |item: &&Item| {
            let entries = item.candidates.iter().map(|candidate| &candidate.entry);
            let mut texts =
                entries.flat_map(|entry| entry.name.values().chain(&entry.tags).chain([&entry.id]));
            texts.any(|text| chest_text::fold_typed(text).contains(&wanted))
                || chest_text::fold_typed(&self.t.note(item)).contains(&wanted)
        };
        let all = self.kind.map_or(queue.items(), |kind| queue.of_kind(kind));
        all.iter().filter(|item| wanted.is_empty() || has_text(item)).collect()
    }

    /// The address of an item or, with none, of the list.
    pub(super) fn address<const N: usize>(&self, item: Option<&Item>, more: [(&str, &str); N]) -> String {
        let path = item.map_or("/queue".to_owned(), |item| format!("/item/{}", item.id));
        address(&path, [("kind", self.kind.map_or("", Kind::name)), ("q", self.text)].into_iter().chain(more))
    }
}

#[derive(Template)]
#[template(path = "queue.html")]
struct Page<'a> {
    t: Words,
    filter: &'a Filter<'a>,
    kinds: Vec<(Kind, usize, String)>,
    all: (usize, String),
    rows: Vec<(&'a Item, String)>,
    pager: Pager,
    /// How many items the filter has, said when the last has been skipped.
    skipped: Option<usize>,
}

pub(crate) fn show(visit: &Visit) -> Answer {
    let (t, state, filter) = (visit.t, visit.store().load()?, Filter::of(visit));
    let (queue, items) = (state.queue(), filter.items(state.queue()));
    let (shown, pager) = Pager::cut(visit, &items, PAGE_SIZE);
    let link = |kind| Filter { kind, ..filter }.address(None, []);
    let kinds = Kind::ALL.into_iter().map(|kind| (kind, queue.of_kind(kind).len(), link(Some(kind))));
    let has_skipped_to_the_end = visit.query.0.contains_key("end") && !items.is_empty();
    let page = Page {
        t,
        kinds: kinds.filter(|&(kind, count, _)| count > 0 || Some(kind) == filter.kind).collect(),
        all: (queue.items().len(), link(None)),
        rows: shown.iter().map(|&item| (item, filter.address(Some(item), []))).collect(),
        pager,
        skipped: if has_skipped_to_the_end { Some(items.len()) } else { None },
        filter: &filter,
    };
    visit.page(&t.get("nav-queue"), page)
}
