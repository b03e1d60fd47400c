//! `verify-db`: proves that every entry of a `chests.json`, ours or anyone's, can be opened.

use std::collections::HashSet;
use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::drawing::{draw_lock, headline, list_steps};
use chest_cli::{RootArg, Status, note, progress, say};
use chest_model::{Stored, json};
use chest_store::{read_built, read_database};
use chest_text::{Language, fold, printable};
use lock_solver::{Solution, Summary, solve};
use rayon::prelude::*;

/// Solves and replays every entry of a chests.json. Exits 1 if one fails.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Examples:
  verify-db                        check the nearest database
  verify-db other/chests.json      check any file
  verify-db --chest diego          show a lock and its solution, step by step"
)]
struct Args {
    /// [default: the root's chests.json]
    file: Option<PathBuf>,
    #[command(flatten)]
    root: RootArg,
    /// Only the entries whose id has this in it, each shown in full
    #[arg(long, value_name = "PART_OF_ID")]
    chest: Option<String>,
    /// Print [{"id", "presses", "steps", "moves"}], with nulls for an entry that fails
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Row<'a> {
    id: &'a str,
    #[serde(flatten)]
    solution: Summary,
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(args: Args) -> anyhow::Result<Status> {
    let (database, path) = match args.file {
        Some(path) => (read_database(&path)?, path),
        None => {
            let paths = args.root.find()?;
            (read_built(&paths)?, paths.out)
        }
    };
    let part = fold(args.chest.as_deref().unwrap_or_default());
    let entries: Vec<&Stored> =
        database.entries.iter().filter(|entry| fold(entry.id()).contains(&part)).collect();
    if args.chest.is_some() && entries.is_empty() {
        anyhow::bail!(
            "no id in {} has `{part}` in it; try `lockpick find`, which also searches names",
            path.display()
        );
    }

    let bar = progress("Solving", entries.len());
    let verify_one = |entry: &&Stored| {
        bar.inc(1);
        verify(entry)
    };
    let outcomes: Vec<_> = entries.par_iter().map(verify_one).collect();
    drop(bar);
    let failed = outcomes.iter().filter(|outcome| outcome.is_err()).count();

    let mut ids = HashSet::new();
    for entry in &entries {
        if !ids.insert(entry.id()) {
            note!(Warning: "warning: more than one entry has the id {}", printable(entry.id()));
        }
    }

    if args.json {
        let mut rows = Vec::new();
        for (entry, outcome) in entries.iter().zip(&outcomes) {
            rows.push(Row { id: entry.id(), solution: outcome.as_ref().ok().into() });
        }
        say!("{}", json::render(&rows).trim_end());
    } else {
        for (entry, outcome) in entries.iter().zip(&outcomes) {
            if args.chest.is_some() {
                show(entry, outcome);
            } else if let Err(why) = outcome {
                say!(Bad: "FAILED {}: {why}", printable(entry.id()));
            }
        }
        say!(Strong: "{} of {} entries solve and replay", entries.len() - failed, entries.len());
    }
    Ok(Status::failed_if(failed > 0))
}

fn verify(entry: &Stored) -> anyhow::Result<Solution> {
    match entry {
        Stored::Valid(entry) => Ok(solve(entry.lock())?),
        Stored::Invalid(bad) => Err(bad.error.clone().into()),
    }
}

fn show(stored: &Stored, outcome: &anyhow::Result<Solution>) {
    say!(Strong: "{}", printable(stored.id()));
    if let Some(entry) = stored.valid() {
        say!("{}\n{}", printable(entry.title(Language::EN)), entry.lock());
        draw_lock(entry.lock());
        if let Ok(solution) = outcome {
            say!(Good: "{}", headline(solution));
            list_steps(entry.lock(), solution);
        }
    }
    if let Err(why) = outcome {
        say!(Bad: "FAILED: {why}");
    }
    say!("");
}
