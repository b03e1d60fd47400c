//! `review-db merge`: git's merge driver, setting it up, and finishing a merge with or without it.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;
use chest_cli::{Status, counted, note, one_of, say};
use chest_db::{Branch, Conflict};
use chest_store::{MERGE_DRIVERS, Revision, Store, StoreError, files, git_attributes};
use chest_text::DecodeError;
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
    only: Vec<std::num::NonZeroUsize>,
}

impl Args {
    /// Git may run the driver in a folder that is no root.
    pub(crate) fn is_driver(&self) -> bool {
        !self.files.is_empty()
    }
}

pub(crate) fn run(store: &Store, args: Args) -> anyhow::Result<Status> {
    match &args.files[..] {
        [base, ours, theirs] => {
            let revisions = [Revision::read(base)?, Revision::read(ours)?, Revision::read(theirs)?];
            Ok(report(&store.merge(&revisions, ours)?))
        }
        _ if args.set_up => set_up(&store.paths.root),
        _ => finish(store, &args),
    }
}

fn report(conflicts: &[Conflict]) -> Status {
    let shown = |value: &Option<Value>| match value.as_ref().map(Value::to_string) {
        Some(text) if text.chars().count() > LONGEST_VALUE_SHOWN => {
            text.chars().take(LONGEST_VALUE_SHOWN).chain(['…']).collect()
        }
        text => text.unwrap_or("removed".to_owned()),
    };
    for (number, conflict) in (1..).zip(conflicts) {
        say!(Warning: "Conflict {number}: {}", chest_text::printable(&conflict.to_string()));
        say!("  ours    {}\n  theirs  {}", shown(&conflict.ours), shown(&conflict.theirs));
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

/// Merges what git could not, settles what was asked, and once no conflict is left, rebuilds and tells git.
fn finish(store: &Store, Args { keep, only, .. }: &Args) -> anyhow::Result<Status> {
    let (decisions, out) = (store.paths.decisions(), &store.paths.out);
    if has_markers(&decisions) {
        store.merge(&unmerged(&decisions).context(NO_MERGE)?, &decisions)?;
    }
    if let Some(keep) = *keep {
        let transaction = store.begin()?;
        let all = 0..store.build()?.decisions.conflicts.len();
        let places: Vec<usize> =
            if only.is_empty() { all.collect() } else { only.iter().map(|n| n.get() - 1).collect() };
        transaction.settle_conflicts(&places, keep)?;
        say!("Kept {} in {}", keep.name(), counted(places.len(), "conflict", "conflicts"));
    }
    if report(&store.build()?.decisions.conflicts) == Status::CheckFailed {
        return Ok(Status::CheckFailed);
    }
    // The build compares itself with our file, and keeps the fields of it that it does not know.
    if let Some([_, ours, _]) = unmerged(out).filter(|_| has_markers(out)) {
        files::write(out, ours.bytes)?;
    }
    store.rebuild(false)?;
    say!(Good: "The decisions have no conflict, and {} is rebuilt", out.display());
    let merged = [&decisions, out];
    if merged.iter().any(|path| unmerged(path).is_some()) {
        for (folder, name) in merged.map(|path| split(path)) {
            git(folder, &["add", "--", &name])?;
        }
        note!("Both are staged. Next: git commit, or git rebase --continue");
    }
    Ok(Status::Done)
}

const NO_MERGE: &str = "the decisions have conflict markers, but git is not in the middle of merging them; \
    take the three versions from its history, and give them to `review-db merge BASE OURS THEIRS`";

fn has_markers(path: &Path) -> bool {
    let text = files::read(path, files::MAX_JSON_BYTES)
        .and_then(|bytes| files::parse_json(path, &bytes, |_| Ok(())));
    matches!(text, Err(StoreError::Decode { error: DecodeError::ConflictMarkers { .. }, .. }))
}

/// The base, ours and theirs of a file that git is waiting to have merged.
fn unmerged(path: &Path) -> Option<[Revision; 3]> {
    let (folder, name) = split(path);
    git(folder, &["ls-files", "--unmerged", "--", &name]).ok().filter(|stages| !stages.is_empty())?;
    Some([(1, "the base"), (2, "our branch"), (3, "their branch")].map(|(stage, side)| Revision {
        name: format!("{} in {side}", path.display()).into(),
        bytes: git(folder, &["cat-file", "--filters", &format!(":{stage}:./{name}")]).unwrap_or_default(),
    }))
}

fn split(path: &Path) -> (&Path, std::borrow::Cow<'_, str>) {
    (path.parent().unwrap_or(path), path.file_name().unwrap_or_default().to_string_lossy())
}

fn git(folder: &Path, arguments: &[&str]) -> anyhow::Result<Vec<u8>> {
    let output = Command::new("git").arg("-C").arg(folder).args(arguments).output();
    let output = output.context("cannot run git; install it, or put it on the PATH")?;
    anyhow::ensure!(output.status.success(), "git: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}

fn set_up(root: &Path) -> anyhow::Result<Status> {
    // Git gives the command to a shell, at the top of the repository, after filling in each `%`.
    let quoted = |text: &str| format!("'{}'", text.replace('\'', r"'\''").replace('%', "%%"));
    let inside = git(root, &["rev-parse", "--show-prefix"])?;
    let inside = quoted(&format!("./{}", String::from_utf8_lossy(&inside).trim_end_matches('\n')));
    let program = quoted(&std::env::current_exe()?.to_string_lossy());
    let commands = [
        format!("{program} merge --root {inside} %O %A %B"),
        "echo 'chests.json is not merged: run build-db afterwards, and commit it' >&2".to_owned(),
    ];
    for (driver, command) in MERGE_DRIVERS.iter().zip(commands) {
        git(root, &["config", &format!("merge.{driver}.driver"), &command])?;
    }
    let path = root.join(".gitattributes");
    if files::add_lines(&path, &git_attributes())? {
        note!("Next: commit {}", path.display());
    }
    say!("Git now merges the decisions of this clone row by row");
    Ok(Status::Done)
}
