//! `sync-game`: takes a snapshot of what the game's ModKit says of its locks, from which the queue offers work.

use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::{RootArg, Status, counted, note, say};
use chest_review::Kind;
use chest_review::verdict::VerdictError;
use chest_store::Store;

/// Reads the game's locks, with their tiers, keys, loot and places, and queues what is new, changed or wrong.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Examples:
  sync-game                              read the official ModKit on GitHub
  sync-game --from G1R-Modkit            read a ModKit folder
  sync-game --from LockPickGeneric.as    read the locks alone
Then: review-db accept game, and build-db

The ModKit is under THQ Nordic's modding policy (its LICENSE.txt): for personal, non-commercial use by owners
of the PC game, with no game content passed on by itself. Read it before you publish what you sync."
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    /// The ModKit's folder or address, or its lock script alone
    #[arg(long, value_name = "FILE_FOLDER_OR_URL", default_value = chest_modkit::OFFICIAL)]
    from: String,
    /// Exact item names, in JSON like {"itfo_cheese": {"en": "Cheese"}}. They stay until the next --names
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Save even if over a tenth of the locks, chests, doors or positions are gone, or locks are undefined; count it as the newest
    #[arg(long)]
    force: bool,
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(Args { root, from, names, force }: Args) -> anyhow::Result<Status> {
    let store = Store::new(root.find()?);
    let synced = chest_modkit::sync(&store, &from, names.as_deref(), force)?;
    chest_modkit::report(&store, &synced);

    let state = store.load()?;
    let retired = state.queue().of_kind(Kind::Retired).len();
    if retired > 0 {
        say!(Warning: "Not in this script, and kept until a verdict: {}", counted(retired, "accepted lock", "accepted locks"));
    }
    if state.context().has_outdated_snapshot {
        say!(Warning: "{}", VerdictError::OutdatedSnapshot);
    }
    let [game, fix, unknown] =
        [Kind::Game, Kind::Fix, Kind::Unknown].map(|kind| state.queue().of_kind(kind).len());
    say!("In the queue: {game} game, {fix} fix, {unknown} unknown, {retired} retired");
    if game + fix + unknown > 0 {
        note!(
            "Look through them with `review-db`, or take all the game's locks with `review-db accept game`"
        );
    }
    Ok(Status::Done)
}
