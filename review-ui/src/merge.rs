//! `review-db merge`: git's merge driver, setting it up, and finishing a merge with or without it.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use chest_cli::{Status, counted, git, note, one_of, say};
use chest_db::{Branch, Conflict};
use chest_store::{MERGE_DRIVERS, Revision, Store, files, git_attributes};
use serde_json::Value;

const LONGEST_VALUE_SHOWN: usize = 300;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Merge these decisions files into OURS, as git's merge driver
    #[arg(num_args = 3, value_names = ["BASE", "OURS", "THEIRS"], action = clap::ArgAction::Set)]
    files: Vec<PathBuf>,
    /// Make this git clone use the driver
    #[arg(long, conflicts_with_all = ["files", "keep"])]
    set_up: bool,
    /// Settle the conflicts with this branch's values
    #[arg(long, value_name = "BRANCH", conflicts_with = "files", value_parser = one_of(Branch::BOTH, Branch::name))]
    keep: Option<Branch>,
    /// Settle only the conflicts with these numbers, as in 1,3
    #[arg(long, value_name = "NUMBERS", requires = "keep", value_delimiter = ',')]
    only: Vec<NonZeroUsize>,
}

impl Args {
    /// Git may run the driver in a folder that is no root.
    pub(crate) fn is_driver(&self) -> bool {
        !self.files.is_empty()
    }
}

pub(crate) fn run(store: &Store, args: Args) -> anyhow::Result<Status> {
    if let [base, ours, theirs] = &args.files[..] {
        let revisions = [Revision::read(base)?, Revision::read(ours)?, Revision::read(theirs)?];
        return Ok(report(&store.merge(&revisions, ours)?));
    }
    if args.set_up {
        return set_up(&store.paths.root);
    }
    finish(store, &args)
}

fn report(conflicts: &[Conflict]) -> Status {
    for (number, conflict) in (1..).zip(conflicts) {
        say!(Warning: "Conflict {number}: {}", chest_text::printable(&conflict.to_string()));
        say!("  ours    {}", describe(conflict.ours.as_ref()));
        say!("  theirs  {}", describe(conflict.theirs.as_ref()));
    }
    if !conflicts.is_empty() {
        note!(
            "All else is merged, and the file keeps both values of {}. \
             Next: `review-db merge --keep ours` or `--keep theirs`, with --only NUMBERS for some",
            counted(conflicts.len(), "conflict", "conflicts")
        );
    }
    Status::failed_if(!conflicts.is_empty())
}

/// One branch's value in a conflict.
fn describe(value: Option<&Value>) -> String {
    let Some(value) = value else { return "removed".to_owned() };
    let text = value.to_string();
    match text.char_indices().nth(LONGEST_VALUE_SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// Merges what git could not, settles what was asked, and once no conflict is left, rebuilds and tells git.
fn finish(store: &Store, args: &Args) -> anyhow::Result<Status> {
    let (decisions, database) = (store.paths.decisions(), &store.paths.out);
    let unmerged_decisions = git::unmerged(&decisions)?;
    if let Some(unmerged) = &unmerged_decisions {
        store.finish_merge(unmerged)?;
    } else if has_conflict_markers(&decisions) {
        anyhow::bail!(
            "{} has conflict markers, but git is not in the middle of merging it; take the three versions \
             from its history, and give them to `review-db merge BASE OURS THEIRS`",
            decisions.display()
        );
    }

    if let Some(branch) = args.keep {
        settle(store, branch, &args.only)?;
    }
    if report(&store.build()?.decisions.conflicts) == Status::CheckFailed {
        return Ok(Status::CheckFailed);
    }

    // The build compares itself with our file, and keeps the fields of it that it does not know.
    let unmerged_database = git::unmerged(database)?;
    if let Some(unmerged) = &unmerged_database
        && has_conflict_markers(database)
    {
        files::write(database, &unmerged.ours.bytes)?;
    }
    store.rebuild(false)?;
    say!(Good: "The decisions have no conflict, and {} is rebuilt", database.display());

    if unmerged_decisions.is_some() || unmerged_database.is_some() {
        git::add(&decisions)?;
        git::add(database)?;
        note!("Both are staged. Next: git commit, or git rebase --continue");
    }
    Ok(Status::Done)
}

/// With no `numbers`, it settles every conflict.
fn settle(store: &Store, keep: Branch, numbers: &[NonZeroUsize]) -> anyhow::Result<()> {
    let transaction = store.begin()?;
    let mut places: Vec<usize> = numbers.iter().map(|number| number.get() - 1).collect();
    if places.is_empty() {
        places.extend(0..store.build()?.decisions.conflicts.len());
    }
    transaction.settle_conflicts(&places, keep)?;
    say!("Kept {} in {}", keep.name(), counted(places.len(), "conflict", "conflicts"));
    Ok(())
}

fn has_conflict_markers(path: &Path) -> bool {
    Revision::read(path).is_ok_and(|file| file.has_conflict_markers())
}

fn set_up(root: &Path) -> anyhow::Result<Status> {
    // Git gives the command to a shell, at the top of the repository, after filling in each `%`.
    let quoted = |text: &str| format!("'{}'", text.replace('\'', r"'\''").replace('%', "%%"));
    let inside = git::run(root, &["rev-parse", "--show-prefix"])?;
    let inside = quoted(&format!("./{}", String::from_utf8_lossy(&inside).trim_end_matches('\n')));
    let program = quoted(&std::env::current_exe()?.to_string_lossy());
    let commands = [
        format!("{program} merge --root {inside} %O %A %B"),
        "echo 'chests.json is not merged: run build-db afterwards, and commit it' >&2".to_owned(),
    ];
    for (driver, command) in MERGE_DRIVERS.iter().zip(commands) {
        git::run(root, &["config", &format!("merge.{driver}.driver"), &command])?;
    }
    let path = root.join(".gitattributes");
    if files::add_lines(&path, &git_attributes())? {
        note!("Next: commit {}", path.display());
    }
    say!("Git now merges the decisions of this clone row by row");
    Ok(Status::Done)
}
