//! `review-db setup`: from a starter or a migrated folder to the whole game.

use std::path::Path;

use chest_cli::{counted, note, say};
use chest_review::Kind;
use chest_store::{Store, Tally};

use crate::commands::{accept_kind, counts};

/// Their proposals come from the game or lose no text. In this order each sees what the one before made.
const SAFE: [Kind; 5] = [Kind::Game, Kind::Fix, Kind::Dedup, Kind::Text, Kind::Chest];

pub(crate) fn run(store: &Store, from: Option<&str>, names: Option<&Path>) -> anyhow::Result<()> {
    // A database that would not build afterwards must be mended before any verdict is made.
    store.guard(&store.plan()?)?;
    chest_modkit::sync(store, from.unwrap_or(chest_modkit::OFFICIAL), names, false)?;
    let mut verdicts = 0;
    for kind in SAFE {
        let (count, is_saved) = accept_kind(store, kind, |item| !item.is_submitted())?;
        verdicts += usize::from(is_saved);
        if count > 0 {
            say!("Accepted {}", counted(count, &format!("{kind} item"), &format!("{kind} items")));
        }
    }
    let rebuild = store.rebuild(false)?;
    let (chests, entries) = (rebuild.new.chests.len(), Tally::from(&*rebuild.build).entries);
    let (chests, entries) = (counted(chests, "chest", "chests"), counted(entries, "entry", "entries"));
    say!(Good: "{} has {chests} and {entries}, solved and replayed", store.paths.out.display());
    match store.load()?.queue().items() {
        [] => say!("Nothing is left to decide"),
        left => say!("Left for you to decide in review-db: {}", counts(left)),
    }
    if verdicts > 0 {
        note!("`review-db undo` takes back {}, one at a time", counted(verdicts, "verdict", "verdicts"));
    }
    note!(
        "The ModKit is under THQ Nordic's modding policy: for personal, non-commercial use by owners of the PC game, \
         with no game content passed on by itself. Read its LICENSE.txt before you publish"
    );
    Ok(())
}
