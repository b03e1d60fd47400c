use std::io::IsTerminal;

use anyhow::Context;
use chest_cli::drawing::{draw_lock, headline, list_steps};
use chest_cli::{Status, counted, note, say};
use chest_model::{Catalogue, Chest, Skill};
use chest_text::{Language, printable};
use lock_key::{Lock, write_rules};
use lock_solver::{Fewest, Solution, SolveError, Summary, solve_for};
use serde_json::json;

use crate::describe;
use crate::input::for_each_lock;

pub(crate) fn run(
    argument: &str,
    json: bool,
    fewest: Fewest,
    variant: Option<&(Catalogue, Skill)>,
) -> anyhow::Result<Status> {
    let print_json = |solution: Option<&Solution>| {
        let mut summary = json!(Summary::from(solution));
        if fewest == Fewest::Keys {
            summary["keys"] = json!(solution.map(Solution::keys));
            summary["sequence"] = json!(solution.map(Solution::sequence));
        }
        say!("{summary}");
    };
    for_each_lock(argument, |text| {
        let solved = solve(text, fewest, variant);
        // In a batch even a bad line gets its line of output, so that answers keep to their questions.
        if solved.is_err() && argument == "-" {
            if json {
                print_json(None);
            } else {
                say!("not solved");
            }
        }
        let (lock, outcome) = solved?;

        let draws = !json && std::io::stdout().is_terminal();
        if draws {
            say!(Strong: "{lock}");
            draw_lock(&lock);
        }
        match &outcome {
            _ if json => print_json(outcome.as_ref().ok()),
            Ok(solution) if fewest == Fewest::Keys && solution.keys() > 0 => {
                let keys = counted(solution.keys() as usize, "key", "keys");
                say!(Good: "{}; {keys}: {}", headline(solution), solution.sequence());
            }
            Ok(solution) => say!(Good: "{}", headline(solution)),
            Err(why) => say!(Bad: "{why}"),
        }
        if draws && let Ok(solution) = &outcome {
            list_steps(&lock, solution);
        }
        Ok(Status::failed_if(outcome.is_err()))
    })
}

/// A lock with no solution is an answer. One that was not tried is an error.
fn solve(
    text: &str,
    fewest: Fewest,
    variant: Option<&(Catalogue, Skill)>,
) -> anyhow::Result<(Lock, Result<Solution, SolveError>)> {
    let lock = match variant {
        Some((catalogue, skill)) => at_skill(catalogue, text, *skill)?,
        None => text.parse()?,
    };
    match solve_for(&lock, fewest) {
        Err(error) if !error.is_unsolvable() => Err(error.into()),
        outcome => Ok((lock, outcome)),
    }
}

fn at_skill(catalogue: &Catalogue, text: &str, skill: Skill) -> anyhow::Result<Lock> {
    let mut found: Vec<&Chest> = Vec::new();
    if let Some((chest, _)) = catalogue.by_id(text.trim()) {
        found.push(chest);
    } else if let Some(refusal) = describe::refusal(catalogue, text) {
        anyhow::bail!(refusal);
    } else {
        found.extend(catalogue.look_up(text).iter().filter(|found| found.is_sure()).map(|found| found.chest));
    }
    // Twins are one puzzle.
    // Pins that a patch has left as they were mean the present lock.
    let is_present = |chest: &&Chest| Chest::present_id(chest.id()) == chest.id();
    if found.iter().any(is_present) {
        found.retain(is_present);
    }
    found.dedup_by_key(|chest| chest.first().key());
    let chest = match found[..] {
        [chest] => chest,
        [] => anyhow::bail!(
            "the database does not have this lock, so its skills are not known; leave out --skill"
        ),
        _ => anyhow::bail!(
            "{} chests fit that; pick one with `lockpick find`, and give its whole lock",
            found.len()
        ),
    };
    let title = printable(chest.title(Language::EN));
    let entry = chest.at(skill).with_context(|| match chest.game_ids() {
        [] => format!(
            "“{title}” is not matched to a lock of the game, so its skills are not known; leave out --skill"
        ),
        _ => format!("the database has no solvable entry for “{title}” at the skill {skill}"),
    })?;
    let removed = write_rules(&chest.links_removed(entry));
    note!("{title}, {skill}{}{removed}", if removed.is_empty() { "" } else { ", without " });
    Ok(entry.lock().clone())
}
