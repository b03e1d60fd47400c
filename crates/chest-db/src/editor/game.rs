//! Changes to what the game says: chests that come, change and go, and their items.
//!
//! None of this touches a text or a record. A chest's row stays where it is, and `gameLocks` says which id leads to it.

use chest_model::{Backdrop, Configuration, Facts, GameItem, GameLock, Landmark};
use indexmap::IndexMap;
use lock_key::Key;

use super::Editor;
use crate::chests::BuiltChest;
use crate::decisions::{BACKDROP, ChestRow, GAME_SIZE, LANDMARKS, Retired, Synced, Taken};

/// A chest as the game has it now.
#[derive(Debug, Clone)]
pub struct ChestInGame {
    /// That of the chest which it already is, or a free one.
    pub row_name: String,
    pub id: String,
    pub lock: GameLock,
    pub facts: Option<Facts>,
}

fn is_on_an_object(facts: &Facts) -> bool {
    facts.object.is_some() || facts.at.is_some()
}

impl Editor<'_> {
    /// Makes a chest, or gives a known one its present id, lock and facts. `puzzles` are all those of the game.
    ///
    /// If another chest has the id, the same verdict must move or retire that one.
    pub fn accept_chest(&mut self, now: &ChestInGame, puzzles: &IndexMap<Key, Configuration>) {
        let build = self.build;
        let row = match build.chest_of_row(&now.row_name) {
            Some(known) => {
                self.release_id(known);
                row_after_patch(self.chest_row(known), known, now)
            }
            None => {
                let stored = (&*build.decisions, &build.entries);
                build.chests.starting_row(&now.row_name, &now.id, &now.lock, stored, puzzles)
            }
        };
        self.put_chest(now, row);
    }

    pub(crate) fn put_chest(&mut self, now: &ChestInGame, row: ChestRow) {
        let chest = if now.row_name == now.id { None } else { Some(now.row_name.clone()) };
        self.game_locks.set(&now.id, Some(GameLock { chest, ..now.lock.clone() }));
        self.game_facts.set(&now.id, now.facts.clone());
        self.chests.set(&now.row_name, Some(row));
    }

    /// Takes a chest out of the database. Its row keeps all that is needed if the game brings it back.
    pub fn retire_chest(&mut self, chest: &BuiltChest) {
        let mut row = self.chest_row(chest);
        row.retired = Some(Retired { id: chest.id().to_owned(), lock: chest.lock.clone() });
        row.last_facts = chest.last_object().cloned();
        self.chests.set(&chest.row_name, Some(row));
        self.release_id(chest);
    }

    /// Takes away the lock and the facts under a chest's id, unless this verdict has given the id to another chest.
    fn release_id(&mut self, chest: &BuiltChest) {
        let id = chest.id().to_owned();
        let holder = self.game_locks.get(&id).map(|lock| lock.chest.as_ref().unwrap_or(&id));
        if holder == Some(&chest.row_name) {
            self.game_locks.take(&id);
            self.game_facts.take(&id);
        }
    }

    pub fn accept_item(&mut self, id: &str, item: GameItem) {
        self.game_items.set(&id.to_owned(), Some(item));
    }

    pub fn accept_landmarks(&mut self, landmarks: &[Landmark]) {
        self.set_setting(LANDMARKS, Some(serde_json::json!(landmarks)));
    }

    pub fn accept_backdrop(&mut self, backdrop: &Backdrop) {
        self.set_setting(BACKDROP, Some(serde_json::json!(backdrop)));
    }

    /// Notes how many locks the game has, which tells when all of them are accepted.
    pub fn accept_game_size(&mut self, locks: usize) {
        self.set_setting(GAME_SIZE, Some(locks.into()));
    }

    /// Notes which snapshot the verdict rests on, so that an older one cannot undo it.
    pub fn accept_taken(&mut self, synced: Synced, taken: &Taken) {
        if self.build.decisions.taken(synced).is_none_or(|known| known.fingerprint != taken.fingerprint) {
            self.set_setting(synced.setting(), Some(taken.to_string().into()));
        }
    }
}

fn row_after_patch(mut row: ChestRow, known: &BuiltChest, now: &ChestInGame) -> ChestRow {
    row.retired = None;
    if known.id() != now.id && !row.former_ids.iter().any(|former| former == known.id()) {
        row.former_ids.push(known.id().to_owned());
    }

    let earlier = GameLock::new(known.lock.lock.clone());
    row.earlier_locks.retain(|lock| !lock.plays_like(&earlier));
    row.earlier_locks.push(earlier);
    row.earlier_locks.retain(|lock| !lock.plays_like(&now.lock));

    row.last_facts = match &now.facts {
        Some(facts) if is_on_an_object(facts) => None,
        _ => known.last_object().filter(|facts| is_on_an_object(facts)).cloned(),
    };
    row
}
