//! `review-db`: the queue in a browser or on the command line, and the pages that find and solve a lock.
//!
//! The server keeps no state of its own. Every request loads the store, which notices changed files, and every
//! form says what it showed, so nothing is saved over what its sender has not seen. The review pages are
//! plain forms; their scripts only make them quicker.

mod api;
mod app;
mod assets;
mod commands;
mod failure;
mod frame;
mod guard;
mod labels;
mod last_verdict;
mod mail;
mod merge;
mod notes;
mod pages;
mod player;
mod posted;
mod preferences;
mod receipts;
mod refusals;
mod server;
mod setup;
mod shrink;
mod submit;
mod view;
mod visit;
mod words;

use std::path::PathBuf;
use std::process::ExitCode;

use chest_cli::{RootArg, Status, one_of};
use chest_review::Kind;
use chest_store::{Paths, Store, StoreError};

/// Serves the review queue, the lock browser and the solver on this computer.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Examples:
  review-db                  serve on http://localhost:3210
  review-db setup            sync the game, accept what is safe, and build
  review-db list             print the queue
  review-db accept dedup     merge all the duplicates as proposed
  review-db undo             take back the last verdict"
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    /// [default: db/chests.ini]
    #[arg(long, global = true, value_name = "FILE")]
    ini: Option<PathBuf>,
    /// [default: db/db-decisions.json]
    #[arg(long, global = true, value_name = "FILE")]
    decisions: Option<PathBuf>,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 3210)]
    port: u16,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the queue
    #[command(after_help = "Examples:\n  review-db list\n  review-db list fix --json")]
    List {
        /// Only the items of this kind
        #[arg(value_parser = one_of(Kind::ALL, Kind::name))]
        kind: Option<Kind>,
        /// Print [{"id", "kind", "key", "note", "proposed"}]
        #[arg(long)]
        json: bool,
    },
    /// Accept every proposal of one kind, as one verdict
    #[command(after_help = "Example:\n  review-db accept game")]
    Accept {
        #[arg(value_parser = one_of(Kind::ALL, Kind::name))]
        kind: Kind,
        /// Accept even so many orphans that the ini seems to be cut off
        #[arg(long)]
        force: bool,
    },
    /// Take in the whole game, or a patch of it: sync, accept what is safe, and build
    #[command(after_help = "Examples:\n  review-db setup\n  review-db setup --from path/to/ModKit")]
    Setup {
        /// The ModKit: a folder, a base URL or just its lock script [default: the official repository]
        #[arg(long, value_name = "FILE_FOLDER_OR_URL")]
        from: Option<String>,
        /// Exact item names, as JSON like {"itfo_cheese": {"en": "Cheese"}}
        #[arg(long, value_name = "FILE")]
        names: Option<PathBuf>,
        /// Sync as `sync-game --force` does
        #[arg(long)]
        force: bool,
    },
    /// Queue the locks and names that players have sent: ini blocks, links and chat messages
    #[command(
        after_help = "Exits 1 if nothing in it can be read.\n\nExamples:\n  review-db submit chat.txt\n  review-db submit -"
    )]
    Submit {
        /// The text, or - for the standard input
        file: PathBuf,
    },
    /// Take back the last verdict
    #[command(after_help = "Example:\n  review-db undo")]
    Undo,
    /// Finish a git merge: merge the decisions row by row, rebuild and stage. Exits 1 while a conflict is left
    #[command(
        after_help = "Examples:\n  review-db merge --set-up\n  review-db merge\n  review-db merge --keep theirs --only 2"
    )]
    Merge(merge::Args),
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(Args { root, ini, decisions, port, command }: Args) -> anyhow::Result<Status> {
    let store = Store::new(match (root.find_with(ini, decisions), &command) {
        (Err(StoreError::NoRoot(_)), Some(Command::Merge(args))) if args.is_driver() => {
            Paths::at("".as_ref())
        }
        (found, _) => found?,
    });
    match command {
        None => server::serve(store, port)?,
        Some(Command::List { kind, json }) => commands::list(&store, kind, json)?,
        Some(Command::Accept { kind, force }) => commands::accept(&store, kind, force)?,
        Some(Command::Setup { from, names, force }) => {
            setup::run(&store, from.as_deref(), names.as_deref(), force)?
        }
        Some(Command::Merge(args)) => return merge::run(&store, args),
        Some(Command::Submit { file }) => return submit::run(&store, &file),
        Some(Command::Undo) => commands::undo(&store)?,
    }
    Ok(Status::Done)
}
