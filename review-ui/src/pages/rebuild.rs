//! Writing `chests.json`, and what that changes.

use askama::Template;
use chest_db::EntryChange;
use chest_store::{Rebuild, Tally};

use crate::view::diff::Changes;
use crate::visit::{Answer, Visit};
use crate::words::Words;

/// The report has the rest.
const MOST_SHOWN: usize = 200;

#[derive(Template)]
#[template(path = "rebuild.html")]
struct Page {
    t: Words,
    heading: String,
    is_written: bool,
    summary: String,
    tally: Tally,
    rows: Vec<(&'static str, String, Changes)>,
    more: Option<String>,
}

fn render(visit: &Visit, rebuild: &Rebuild, is_written: bool) -> Answer {
    let (t, [added, removed, changed]) = (visit.t, rebuild.counts());
    let row = |change: &EntryChange| match change {
        EntryChange::Added(entry) => ("added", entry.title(t.0).to_owned(), Changes::new(&[])),
        EntryChange::Removed(entry) => ("removed", entry.title(t.0).to_owned(), Changes::new(&[])),
        EntryChange::Changed { entry, fields } => {
            ("changed", entry.title(t.0).to_owned(), Changes::new(fields))
        }
    };
    let (rest, report) =
        (rebuild.changes.len().saturating_sub(MOST_SHOWN), visit.store().paths.report.display().to_string());
    let page = Page {
        t,
        heading: t.get(if is_written { "rebuild-done" } else { "rebuild-preview" }),
        is_written,
        summary: match rebuild.is_up_to_date() {
            true => t.get("rebuild-same"),
            false => t.with(
                "rebuild-counts",
                [("added", added.into()), ("removed", removed.into()), ("changed", changed.into())],
            ),
        },
        tally: Tally::from(&*rebuild.build),
        rows: rebuild.changes.iter().take(MOST_SHOWN).map(row).collect(),
        more: (rest > 0).then(|| t.with("rebuild-more", [("n", rest.into()), ("report", report.into())])),
    };
    visit.page(&t.get("rebuild"), page)
}

pub(crate) fn preview(visit: &Visit) -> Answer {
    render(visit, &visit.store().plan()?, false)
}

pub(crate) fn run(visit: &Visit) -> Answer {
    render(visit, &visit.store().rebuild(false)?, true)
}
