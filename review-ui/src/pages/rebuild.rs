//! Writing `chests.json`, and what that changes.

use askama::Template;
use chest_store::{Rebuild, Tally};

use crate::failure::Failure;
use crate::view::changes::Changes;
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
    /// Why a rebuild would be refused.
    refusal: Option<String>,
    rows: Vec<Changes>,
    more: Option<String>,
}

fn summary(t: Words, rebuild: &Rebuild) -> String {
    if rebuild.is_up_to_date() || !rebuild.changes.is_empty() {
        t.changes(&rebuild.changes)
    } else if rebuild.chest_changes.is_empty() {
        t.get("rebuild-facts")
    } else {
        t.count("rebuild-chests", rebuild.chest_changes.len())
    }
}

fn render(visit: &Visit, rebuild: &Rebuild, is_written: bool) -> Answer {
    let t = visit.t;
    let (chests, entries) = (&rebuild.chest_changes, rebuild.other_entry_changes());
    let rows = chests.iter().map(|change| Changes::of_chest(t, change));
    let rows = rows.chain(entries.iter().map(|change| Changes::of(t, change)));
    let rest = (chests.len() + entries.len()).saturating_sub(MOST_SHOWN);
    let report = visit.store().paths.report.display().to_string();
    let refusal = if is_written { None } else { visit.store().guard(rebuild).err() };

    let page = Page {
        t,
        heading: t.get(if is_written { "rebuild-done" } else { "rebuild-preview" }),
        is_written,
        summary: summary(t, rebuild),
        refusal: refusal.map(|error| t.failure(&Failure::Store(error))),
        tally: Tally::from(&*rebuild.build),
        rows: rows.take(MOST_SHOWN).collect(),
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
