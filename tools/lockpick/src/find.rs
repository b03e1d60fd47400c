use std::sync::Arc;

use chest_cli::{Status, note, say};
use chest_db::{Catalogue, Chest, Entry, Skill, json};
use chest_text::Lang;
use lock_solver::solve_checked;

const DEFAULT_LIMIT: usize = 10;

pub(crate) struct Options {
    pub(crate) json: bool,
    pub(crate) skill: Option<Skill>,
    pub(crate) limit: Option<usize>,
    pub(crate) lang: Lang,
}

pub(crate) fn run(
    catalogue: &Catalogue,
    query: &str,
    Options { json, skill, limit, lang }: Options,
) -> Status {
    let fits = |entry: &&Arc<Entry>| {
        skill.zip(entry.in_game.as_ref()).is_none_or(|(skill, label)| label.skill == skill)
    };
    let mut chests: Vec<&Chest> = catalogue.search(query);
    chests.retain(|chest| chest.entries().iter().any(|entry| fits(&entry)));
    let found = chests.len();
    chests.truncate(limit.unwrap_or(if json { found } else { DEFAULT_LIMIT }));

    if json {
        let entries: Vec<_> = chests.iter().flat_map(|chest| chest.entries().iter().filter(fits)).collect();
        say!("{}", json::render(&entries).trim_end());
    } else {
        for chest in &chests {
            let names = if chest.game_ids().is_empty() {
                chest.first().id.clone()
            } else {
                chest.game_ids().join(", ")
            };
            say!(Strong: "{}  ({names})", chest.title(lang));
            for entry in chest.entries().iter().filter(fits) {
                let skill = entry.in_game.as_ref().map_or("unconfirmed", |label| label.skill.name());
                let outcome = solve_checked(entry.lock())
                    .map_or_else(|why| why.to_string(), |s| chest_cli::drawing::headline(&s));
                say!("  {skill:<11} {}\n  {:<11} {outcome}", entry.lock(), "");
            }
        }
    }
    if found == 0 {
        note!("No chest fits “{query}”; try fewer words, or its pins");
    } else if found > chests.len() {
        note!("and {} more; add a word, or raise --limit", found - chests.len());
    }
    Status::failed_if(found == 0)
}
