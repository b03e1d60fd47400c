//! `build-db`: the ini and the decisions in, `chests.json` and a report out.

mod export;
mod init;
mod workflow;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use chest_cli::{RootArg, Status, counted, git, note, print_changes, say};
use chest_db::{Act, Finding};
use chest_review::verdict::Decided;
use chest_store::{Paths, Rebuild, Store, StoreError, Tally, read_database};
use similar::TextDiff;

use export::Export;

/// How many findings the summary lists. The report has them all.
const LISTED: usize = 10;

/// Builds chests.json from the ini and the decisions, solving and replaying every entry.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Examples:
  build-db                                 rebuild the nearest database
  build-db --check                         is chests.json what its sources give?
  build-db --init --root my-locks          set up a folder with the starter data
  build-db --bootstrap old/chests.json     turn a chests.json into decisions"
)]
struct Args {
    /// [default: db/chests.ini]
    ini: Option<PathBuf>,
    /// [default: chests.json]
    out: Option<PathBuf>,
    /// [default: db/report.txt]
    report: Option<PathBuf>,
    /// [default: db/db-decisions.json]
    decisions: Option<PathBuf>,
    #[command(flatten)]
    root: RootArg,
    /// Write nothing; exit 1 with a diff if chests.json is not what its sources give
    #[arg(long, conflicts_with_all = ["dry_run", "force"])]
    check: bool,
    /// Write nothing; say what would change
    #[arg(long)]
    dry_run: bool,
    /// Exit 1 if a record is rejected or an entry is unsolvable or, with the whole game accepted, no lock of it
    #[arg(long)]
    strict: bool,
    /// Write even if over a tenth of the locks or of their records would be lost, or chests.json is damaged
    #[arg(long)]
    force: bool,
    /// First freeze this file into the decisions, so that a build gives it back. Needs no ini
    #[arg(long, value_name = "CHESTS_JSON", conflicts_with_all = ["check", "dry_run"])]
    bootstrap: Option<PathBuf>,
    /// Also write FILE, with one entry for each layout at SKILL, for a page that knows no skills
    #[arg(long, num_args = 2, value_names = ["SKILL", "FILE"], conflicts_with_all = ["check", "dry_run"])]
    export: Option<Vec<String>>,
    /// First put the starter data, and the files of a git repository, into the root, or the current folder
    #[arg(long, conflicts_with_all = ["ini", "check", "dry_run", "bootstrap"])]
    init: bool,
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(args: Args) -> anyhow::Result<Status> {
    let paths = locate(&args)?;
    let export = args.export.as_deref().map(|arguments| Export::new(arguments, &paths)).transpose()?;
    if args.init {
        init::write_starter(&paths)?;
    }
    if let Some(source) = &args.bootstrap {
        bootstrap(&Store::for_bootstrap(paths.clone()), source)?;
    }

    let store = Store::new(paths);
    refuse_half_a_merge(&store)?;
    let rebuild = if args.check || args.dry_run { store.plan()? } else { store.rebuild(args.force)? };
    let is_stale = args.check && !rebuild.is_up_to_date();
    if is_stale {
        print_diff(&rebuild, &store.paths.out);
    }
    print_summary(&rebuild, &store.paths);

    let (out, report) = (store.paths.out.display(), store.paths.report.display());
    let is_unsettled = args.check && !rebuild.build.decisions.conflicts.is_empty();
    if is_unsettled {
        say!(Bad: "{}", StoreError::Unsettled(store.paths.decisions()));
    } else if is_stale {
        say!(Bad: "{out} is not what its sources give; run build-db");
    } else if args.check {
        say!(Good: "{out} is up to date");
    } else if args.dry_run {
        say!("Dry run: nothing was written");
        if !args.force {
            store.guard(&rebuild)?;
        }
    } else {
        say!(Good: "{out} is up to date; the full report is in {report}");
    }
    if let Some(export) = export {
        export.write(&rebuild.new)?;
    }

    let doubtful = if args.strict { chest_review::doubtful(&rebuild.build) } else { Vec::new() };
    for entry in doubtful.iter().filter_map(|item| item.candidates.first()).map(|ours| &ours.entry) {
        let id = chest_text::printable(&entry.id);
        say!(Bad: "NOT-IN-GAME {id} ({}) is no lock of the game; correct, keep or drop it in review-db", entry.lock());
    }
    let is_faulty = !doubtful.is_empty() || rebuild.build.findings.iter().any(Finding::fails_strict);
    Ok(Status::failed_if(is_stale || is_unsettled || (args.strict && is_faulty)))
}

fn locate(args: &Args) -> Result<Paths, StoreError> {
    let here = || Paths::at(args.root.root.as_deref().unwrap_or("".as_ref()));
    let mut paths = match args.root.find_with(args.ini.clone(), args.decisions.clone()) {
        _ if args.init => here(),
        Err(StoreError::NoRoot(_)) if args.bootstrap.is_some() => here(),
        found => found?,
    };
    paths.out = args.out.clone().unwrap_or(paths.out);
    paths.report = args.report.clone().unwrap_or(paths.report);
    Ok(paths)
}

/// Without its merge driver, git leaves our side alone in the file, with nothing to show that theirs is missing.
fn refuse_half_a_merge(store: &Store) -> anyhow::Result<()> {
    let path = store.paths.decisions();
    // Conflicts that are noted in the file have a message of their own.
    if matches!(git::unmerged(&path), Ok(Some(_))) && store.build()?.decisions.conflicts.is_empty() {
        anyhow::bail!("git is still waiting for {} to be merged; run `review-db merge`", path.display());
    }
    Ok(())
}

fn bootstrap(store: &Store, source: &Path) -> anyhow::Result<()> {
    let target = read_database(source)?;
    anyhow::ensure!(
        target.valid_entries().next().is_some(),
        "{} has no valid entries; check the path",
        source.display()
    );
    let (subject, decisions) = (counted(target.entries.len(), "entry", "entries"), store.paths.decisions());
    let is_saved = store.decide(|state| {
        let editor = chest_db::bootstrap(&state.build, &target, &store.solutions)?;
        anyhow::Ok(Decided { editor, act: Act::Bootstrap, subject: subject.clone() })
    })?;
    match is_saved {
        true => note!("Froze {subject} into {}; `review-db undo` takes that back", decisions.display()),
        false => note!("The decisions already give those {subject}"),
    }
    Ok(())
}

fn print_summary(rebuild: &Rebuild, paths: &Paths) {
    let needs_a_look =
        |finding: &&Finding| !matches!(finding, Finding::Dropped { .. } | Finding::Duplicates { .. });
    let mut findings: Vec<&Finding> = rebuild.build.findings.iter().filter(needs_a_look).collect();
    findings.sort_by_key(|finding| (!matches!(finding, Finding::PerhapsUnseen(_)), !finding.fails_strict()));
    for finding in findings.iter().take(LISTED) {
        say!(Warning: "{}", paths.describe(finding));
    }
    if findings.len() > LISTED {
        say!("  and {} more", findings.len() - LISTED);
    }

    say!("{}\nRecords: {}", Tally::from(&*rebuild.build), rebuild.records());
    print_changes(rebuild);
}

fn print_diff(rebuild: &Rebuild, out: &Path) {
    let mut new = rebuild.new.clone();
    new.updated.clone_from(&rebuild.old.updated);
    let (old, new) = (rebuild.old.render(), new.render());
    let diff = TextDiff::configure().deadline(Instant::now() + Duration::from_secs(2)).diff_lines(&old, &new);
    for line in diff.unified_diff().header(&out.display().to_string(), "its sources").to_string().lines() {
        match line.chars().next() {
            Some('+') => say!(Good: "{line}"),
            Some('-') => say!(Bad: "{line}"),
            _ => say!("{line}"),
        }
    }
}
