//! `review-db setup`: from a starter or a migrated folder to the whole game, and from there through each patch.

use std::path::Path;

use chest_cli::{counted, note, print_changes, say};
use chest_db::{Act, Editor};
use chest_review::verdict::{Decided, VerdictError};
use chest_review::{Dated, Kind};
use chest_store::{Store, StoreError, Tally};

use crate::commands::{accept_kind, counts};

/// Their proposals come from the game or lose no text. In this order each sees what the one before made.
const SAFE: [Kind; 6] = [Kind::Game, Kind::Retired, Kind::Fix, Kind::Dedup, Kind::Text, Kind::Chest];
/// A name that a chest takes may need mending, and a mended one may be another chest's. That soon ends.
const MOST_ROUNDS: usize = 5;

/// Gives the number of verdicts made.
fn accept_what_is_safe(store: &Store) -> Result<usize, StoreError> {
    let mut accepted = SAFE.map(|kind| (kind, 0));
    let mut verdicts = 0;
    for _ in 0..MOST_ROUNDS {
        let before = verdicts;
        for (kind, total) in &mut accepted {
            let (count, is_saved) = accept_kind(store, *kind, |item| !item.is_submitted())?;
            if is_saved {
                *total += count;
                verdicts += 1;
            }
        }
        if verdicts == before {
            break;
        }
    }
    for (kind, total) in accepted.into_iter().filter(|&(_, total)| total > 0) {
        say!("Accepted {}", counted(total, &format!("{kind} item"), &format!("{kind} items")));
    }
    Ok(verdicts)
}

/// Whether an earlier release had left chests that still followed their records.
fn complete_chests(store: &Store) -> Result<bool, StoreError> {
    store.decide(|state| {
        let mut editor = Editor::new(&state.build);
        editor.complete_chests();
        Ok(Decided { editor, act: Act::Import, subject: "chests".to_owned() })
    })
}

pub(crate) fn run(
    store: &Store,
    from: Option<&str>,
    names: Option<&Path>,
    force: bool,
) -> anyhow::Result<()> {
    // A database that would not build afterwards must be mended before any verdict is made.
    store.guard(&store.plan()?)?;
    let synced = chest_modkit::sync(store, from.unwrap_or(chest_modkit::OFFICIAL), names, force)?;
    chest_modkit::report(store, &synced);
    let decisions = &store.build()?.decisions;
    if synced.game.is_outdated(decisions) || synced.world.is_some_and(|world| world.is_outdated(decisions)) {
        return Err(VerdictError::OutdatedSnapshot.into());
    }

    let verdicts = accept_what_is_safe(store)? + usize::from(complete_chests(store)?);
    let rebuild = store.rebuild(false)?;
    print_changes(&rebuild);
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
