//! `sync-uml`: takes a snapshot of unlockmyloot's catalogue, from which the queue offers work.

mod boilerplate;
mod download;
mod locks;
mod page;
mod site;

use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::{RootArg, Status, counted, note, say};
use chest_fetch::{Shrinkage, Url};
use chest_review::{Kind, Note, SAMPLE_SOURCE, Side, UmlLock, UmlMatch, UmlSnapshot, match_uml};
use chest_store::{State, Store};
use chest_text::{Language, printable};

use site::Site;

/// Reads unlockmyloot's locks, and queues what they have that we lack or dispute.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Exits 1 if a page disagrees with its own code; the other pages are still saved.

Examples:
  sync-uml                   download the site's lock pages
  sync-uml --cache           read the last download, or else the samples
  sync-uml --cache pages     read a folder of pages"
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    /// Never touch the network: read DIR, or the last download
    #[arg(long, value_name = "DIR")]
    cache: Option<Option<PathBuf>>,
    #[arg(long, value_name = "URL", default_value = "https://unlockmyloot.com/")]
    base_url: Url,
    /// Save even if over a tenth of the locks are gone, or a lock's page is not one
    #[arg(long)]
    force: bool,
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(Args { root, cache, base_url, force }: Args) -> anyhow::Result<Status> {
    let store = Store::new(root.find()?);
    // Damaged decisions should stop this before the download, and not after it.
    store.build()?;

    let downloads = store.paths.in_db("cache/unlockmyloot");
    let mut origin = format!("{}/", base_url.as_str().trim_end_matches('/'));
    let site = match &cache {
        None => download::site(&origin.parse()?)?,
        Some(Some(folder)) => Site::read(folder)?,
        Some(None) if Site::is_saved_in(&downloads) => Site::read(&downloads)?,
        Some(None) => {
            let samples = store.paths.in_db("samples/unlockmyloot");
            note!(Warning: "Nothing has been downloaded yet, so this reads the sample pages in {}", samples.display());
            origin = SAMPLE_SOURCE.to_owned();
            Site::read(&samples)?
        }
    };

    let locks::Reading { mut locks, problems } = locks::read(&site, &origin);
    for problem in &problems {
        say!(Bad: "{problem}");
    }
    anyhow::ensure!(
        force || cache.is_some() || !problems.iter().any(locks::Problem::is_other_page),
        "the site sent something else in place of a lock's page, such as a bot check, so the last snapshot and \
         download stay; try again later, or pass --force to do without that page"
    );
    anyhow::ensure!(
        !locks.is_empty(),
        "no lock could be read, so the last snapshot stays; check the folder or the address"
    );

    let last_snapshot = store.load().ok().and_then(|state| state.snapshots.unlockmyloot.clone());
    let last_locks = last_snapshot.as_ref().map_or(&[][..], |snapshot| &snapshot.locks);
    // A page that could not be read this time keeps what it said last time.
    for old in last_locks {
        if problems.iter().any(|problem| problem.slug == old.slug) {
            locks.push(old.clone());
        }
    }
    if !force {
        // A page that is renamed keeps its lock, and one that is corrected keeps its name.
        let is_kept = |old: &UmlLock| locks.iter().any(|new| new.slug == old.slug || new.lock == old.lock);
        Shrinkage::check("locks", last_locks.iter().filter(|old| !old.is_sample()).map(is_kept))?;
    }

    if cache.is_none() {
        site.save(&downloads)?;
    }
    store.save_catalogue_snapshot(&UmlSnapshot { locks, ..UmlSnapshot::default() })?;
    print_counts(&*store.load()?);
    Ok(Status::failed_if(!problems.is_empty()))
}

fn print_counts(state: &State) {
    let matches = match_uml(&state.context());
    let count = |is: fn(&UmlMatch<'_>) -> bool| matches.iter().filter(|(_, found)| is(found)).count();
    let same = count(|found| matches!(found, UmlMatch::Same(_)));
    let conflict = count(|found| matches!(found, UmlMatch::Conflict(_)));
    let new = count(|found| matches!(found, UmlMatch::New));
    let dropped = match matches.len() - same - conflict - new {
        0 => String::new(),
        dropped => format!(", {dropped} dropped by us"),
    };
    let samples = if matches.iter().any(|(lock, _)| lock.is_sample()) { " (samples)" } else { "" };
    say!(Strong: "{}{samples}: {same} match, {conflict} conflict, {new} new{dropped}", counted(matches.len(), "lock", "locks"));

    for item in state.queue().of_kind(Kind::Conflict) {
        let verdict = match item.note {
            Note::Conflict(Some(Side::Ours)) => "the game agrees with us",
            Note::Conflict(Some(Side::Theirs)) => "the game agrees with them",
            Note::Conflict(Some(Side::Both)) => "the game has both",
            Note::Conflict(Some(Side::Neither)) => "the game has neither",
            _ => "run sync-game to see who is right",
        };
        say!("  conflict: {}: {verdict}", printable(item.title(Language::EN)));
    }
    let [enrich, conflict, add] =
        [Kind::Enrich, Kind::Conflict, Kind::Add].map(|kind| state.queue().of_kind(kind).len());
    say!("In the queue: {enrich} enrich, {conflict} conflict, {add} add");
}
