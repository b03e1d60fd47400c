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

fn render(visit: &Visit, rebuild: &Rebuild, is_written: bool) -> Answer {
    let t = visit.t;
    let (rest, report) =
        (rebuild.changes.len().saturating_sub(MOST_SHOWN), visit.store().paths.report.display().to_string());
    let page = Page {
        t,
        heading: t.get(if is_written { "rebuild-done" } else { "rebuild-preview" }),
        is_written,
        summary: match rebuild.is_up_to_date() || !rebuild.changes.is_empty() {
            true => t.changes(&rebuild.changes),
            false => t.get("rebuild-facts"),
        },
        refusal: visit
            .store()
            .guard(rebuild)
            .err()
            .filter(|_| !is_written)
            .map(|error| t.failure(&Failure::Store(error))),
        tally: Tally::from(&*rebuild.build),
        rows: rebuild.changes.iter().take(MOST_SHOWN).map(|change| Changes::of(t, change)).collect(),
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
