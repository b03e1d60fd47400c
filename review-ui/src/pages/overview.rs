//! How much work there is, and how much of the game is covered.

use askama::Template;
use chest_db::BuiltChest;
use chest_model::{Skill, TextField};
use chest_review::gaps::language_coverage;
use chest_review::{Coverage, Kind, coverage};
use chest_store::Tally;
use chest_text::Language;

use crate::visit::{Answer, Visit, address, entry_address};
use crate::words::Words;

#[derive(Template)]
#[template(path = "overview.html")]
struct Page {
    t: Words,
    tally: Tally,
    total: usize,
    first: Option<String>,
    kinds: Vec<(Kind, usize)>,
    /// Findings that no verdict can mend, because the fault is in a file.
    problems: Vec<String>,
    staged: usize,
    is_synced: bool,
    has_outdated_snapshot: bool,
    regions: Vec<(String, String, [Coverage; 3])>,
    all_regions: [Coverage; 3],
    languages: Vec<(Language, [Coverage; 2])>,
    /// The chests in use that have only the name composed from their id, each with its address.
    unnamed: Vec<(String, String)>,
}

pub(crate) fn show(visit: &Visit) -> Answer {
    let (t, state) = (visit.t, visit.store().load()?);
    let (build, queue) = (&state.build, state.queue());
    let mut regions: Vec<_> = coverage(&state.context())
        .into_iter()
        .map(|(region, cells)| {
            (region.title(t.0).to_owned(), address("/locks", [("region", region.name())]), cells)
        })
        .collect();
    regions.sort_by_key(|(_, _, cells)| std::cmp::Reverse(cells[0].of));
    let sum = |skill: Skill| {
        let cells = || regions.iter().map(|(_, _, cells)| cells[skill as usize]);
        Coverage { have: cells().map(|cell| cell.have).sum(), of: cells().map(|cell| cell.of).sum() }
    };
    let is_in_a_file = |finding: &&chest_db::Finding| finding.label() == "REJECTED";
    let is_unnamed = |chest: &&BuiltChest| chest.real_name().is_empty() && !chest.is_unused();
    let page = Page {
        t,
        tally: Tally::from(&**build),
        total: queue.items().len(),
        first: queue.items().first().map(|item| format!("/item/{}", item.id)),
        kinds: Kind::ALL.map(|kind| (kind, queue.of_kind(kind).len())).into(),
        problems: build
            .findings
            .iter()
            .filter(is_in_a_file)
            .take(20)
            .map(|finding| t.rejection(&visit.store().paths, finding))
            .collect(),
        staged: build.decisions.translations_pending.values().map(|staged| staged.texts().len()).sum(),
        is_synced: state.snapshots.game.is_some(),
        has_outdated_snapshot: state.context().has_outdated_snapshot,
        all_regions: Skill::ALL.map(sum),
        regions,
        languages: (build.decisions.languages().into_iter())
            .map(|language| (language, TextField::ALL.map(|field| language_coverage(build, field, language))))
            .collect(),
        unnamed: (build.chests().filter(is_unnamed))
            .map(|chest| (chest.published.title(t.0).to_owned(), entry_address(chest.id())))
            .collect(),
    };
    visit.page(&t.get("nav-overview"), page)
}
