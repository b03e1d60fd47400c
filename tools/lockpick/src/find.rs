use std::collections::HashSet;
use std::sync::Arc;

use chest_cli::drawing::headline;
use chest_cli::{Status, note, say};
use chest_model::{Catalogue, Chest, Entry, Skill, json};
use chest_text::Language;
use lock_solver::solve;

use crate::describe;

const DEFAULT_LIMIT: usize = 10;

pub(crate) struct Options {
    pub(crate) json: bool,
    pub(crate) skill: Option<Skill>,
    pub(crate) limit: Option<usize>,
    pub(crate) lang: Language,
}

pub(crate) fn run(catalogue: &Catalogue, query: &str, options: Options) -> Status {
    let Options { json, skill, limit, lang } = options;
    let refusal = describe::refusal(catalogue, query);
    let mut found = if refusal.is_some() { Vec::new() } else { catalogue.look_up(query) };
    found.retain(|found| entries(found.chest, skill).next().is_some());
    let count = found.len();
    found.truncate(limit.unwrap_or(if json { count } else { DEFAULT_LIMIT }));

    if json {
        // Twins share their entries.
        let mut listed = HashSet::new();
        let all = found.iter().flat_map(|found| entries(found.chest, skill));
        let entries: Vec<_> = all.filter(|entry| listed.insert(entry.key())).collect();
        say!("{}", json::render(&entries).trim_end());
        if let Some(reading) = found.first().and_then(describe::reading) {
            note!("Nothing fits exactly. The first {reading}");
        }
    } else {
        for found in &found {
            let chest = found.chest;
            say!(Strong: "{}  ({})", describe::one_line(chest.title(lang)), describe::one_line(chest.id()));
            if let Some(reading) = describe::reading(found) {
                say!(Warning: "  {:<11} it {reading}", "check");
            }
            for (label, text) in describe::facts(catalogue, chest, lang) {
                say!("  {label:<11} {}", describe::one_line(&text));
            }
            for entry in entries(chest, skill) {
                print_entry(entry);
            }
        }
    }
    if let Some(refusal) = refusal {
        note!("{refusal}");
    } else if count == 0 {
        note!("No chest fits “{query}”; try fewer words, or its pins");
    } else if count > found.len() {
        note!("and {} more; add a word, or raise --limit", count - found.len());
    }
    Status::failed_if(count == 0)
}

/// Those for `skill`, and those whose skill is not known.
fn entries(chest: &Chest, skill: Option<Skill>) -> impl Iterator<Item = &Arc<Entry>> {
    chest.entries().iter().filter(move |&entry| {
        entry.in_game.is_none() || skill.is_none_or(|skill| chest.at(skill) == Some(entry))
    })
}

fn print_entry(entry: &Entry) {
    let skill = entry.in_game.as_ref().map_or("unconfirmed", |label| label.skill.name());
    let outcome = solve(entry.lock()).map_or_else(|why| why.to_string(), |found| headline(&found));
    say!("  {skill:<11} {}\n  {:<11} {outcome}", entry.lock(), "");
}
