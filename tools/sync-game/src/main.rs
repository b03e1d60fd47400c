//! `sync-game`: takes a snapshot of the game's own lock list, from which the queue offers work.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use chest_cli::{RootArg, Status, counted, note, say};
use chest_fetch::{Fetcher, Url};
use chest_review::{GameSnapshot, Kind};
use chest_store::{Store, files};

const SCRIPT: &str = "LockPickGeneric.as";
const OFFICIAL: &str = "https://raw.githubusercontent.com/AlkimiaInteractive/G1R-Modkit/HEAD/Script/Items/GenericItems/LockPickGeneric.as";

/// Reads the game's locks from the ModKit's script, and queues what is new, changed or wrong.
#[derive(clap::Parser)]
#[command(
    version,
    after_help = "Examples:
  sync-game                       read the official file on GitHub
  sync-game --from G1R-Modkit     read it from a ModKit folder
Then: review-db accept game, and build-db"
)]
struct Args {
    #[command(flatten)]
    root: RootArg,
    /// The script: a file, a ModKit folder or a URL
    #[arg(long, value_name = "FILE_OR_URL", default_value = OFFICIAL)]
    from: String,
}

fn main() -> ExitCode {
    chest_cli::main(run)
}

fn run(Args { root, from }: Args) -> anyhow::Result<Status> {
    let store = Store::new(root.find()?);
    store.build()?;
    let locks = sync_game::parse_script(&read_script(&from)?).map_err(|problems| {
        problems.iter().for_each(|problem| note!(Bad: "{from}: {problem}"));
        anyhow::anyhow!(
            "nothing was saved; check that this is the ModKit's {SCRIPT}, and mend those lines in a copy"
        )
    })?;
    let snapshot = GameSnapshot { locks, ..GameSnapshot::default() };
    store.save_game_snapshot(&snapshot)?;

    let state = store.load()?;
    say!(Strong: "Read {}", counted(snapshot.locks.len(), "lock", "locks"));
    for puzzle in chest_db::configurations(&snapshot.locks).values() {
        if store.solutions.of(&puzzle.lock).is_err() {
            say!(Warning: "{} has no solution at the skill {}, and is left out", puzzle.ids.join(", "), puzzle.skill);
        }
    }
    let absent =
        state.build.decisions.game_locks.keys().filter(|id| !snapshot.locks.contains_key(*id)).count();
    if absent > 0 {
        say!(Warning: "Not in this script, and kept: {}", counted(absent, "accepted lock", "accepted locks"));
    }
    let [game, fix, unknown] =
        [Kind::Game, Kind::Fix, Kind::Unknown].map(|kind| state.queue().of_kind(kind).len());
    say!("In the queue: {game} game, {fix} fix, {unknown} unknown");
    if game + fix + unknown > 0 {
        note!(
            "Look through them with `review-db`, or take all the game's locks with `review-db accept game`"
        );
    }
    Ok(Status::Done)
}

fn read_script(from: &str) -> anyhow::Result<String> {
    let Some(url) = Url::parse(from).ok().filter(|url| matches!(url.scheme(), "http" | "https")) else {
        return Ok(files::read_text(&locate(Path::new(from))?)?);
    };
    note!("Downloading {url}");
    let fetcher = Fetcher::new(concat!("sync-game/", env!("CARGO_PKG_VERSION")))?;
    let bytes =
        fetcher.get(&raw_file(url)).context("nothing was saved (--from also reads a downloaded copy)")?;
    Ok(chest_text::decode_lines(&bytes).with_context(|| from.to_owned())?.into_owned())
}

/// The address that a browser shows for a file on GitHub is that of a page about it.
fn raw_file(mut url: Url) -> Url {
    if url.host_str() == Some("github.com") {
        url.set_path(&url.path().replacen("/blob/", "/raw/", 1));
    }
    url
}

fn locate(path: &Path) -> anyhow::Result<PathBuf> {
    if !path.is_dir() {
        return Ok(path.to_owned());
    }
    let entries = walkdir::WalkDir::new(path).max_depth(6).sort_by_file_name().into_iter().flatten();
    let search = || {
        entries
            .map(walkdir::DirEntry::into_path)
            .find(|file| file.file_name().is_some_and(|name| name.eq_ignore_ascii_case(SCRIPT)))
    };
    let official = Some(path.join("Script/Items/GenericItems").join(SCRIPT)).filter(|file| file.is_file());
    official.or_else(search).with_context(|| {
        format!("there is no {SCRIPT} under {}; give the ModKit's folder, or the file", path.display())
    })
}
