//! Two branches that have accepted different game patches.
//!
//! What the game says is one whole. Merged row by row, two states of it make a third that never was: a chest that came
//! back stays away, and one that was renamed twice is there twice. So after the usual merge, one more verdict makes the
//! game that of the branch with the newer snapshot. The texts of both branches stay.

use std::collections::{HashMap, HashSet};

use chest_model::GameLock;
use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::conflict::Conflict;
use super::values::Versions;
use crate::decisions::taken::Synced;
use crate::decisions::{BACKDROP, ChestRow, Decisions, GAME_SIZE, LANDMARKS, Retired, Section, Splice};

const GAME_SETTINGS: [&str; 5] =
    [GAME_SIZE, LANDMARKS, BACKDROP, Synced::Locks.setting(), Synced::World.setting()];

pub(super) struct Patches<'a> {
    older: &'a Decisions,
    newer: &'a Decisions,
}

/// Each chest in the game, by its row's name: its id and its lock.
fn chests_in_game(decisions: &Decisions) -> HashMap<&String, (&String, &GameLock)> {
    let mut chests = HashMap::new();
    for (id, lock) in &decisions.game_locks {
        chests.insert(lock.chest.as_ref().unwrap_or(id), (id, lock));
    }
    chests
}

impl<'a> Patches<'a> {
    /// `None` unless each branch has accepted a snapshot of its own, and one of them is the later.
    pub(super) fn of(decisions: Versions<&'a Decisions>) -> Option<Self> {
        let stamps = decisions.map(|decisions| Synced::BOTH.map(|synced| decisions.taken(synced)));
        let contents = stamps.as_ref().map(|both| both.clone().map(|stamp| Some(stamp?.fingerprint)));
        if stamps.ours == stamps.base || stamps.theirs == stamps.base || contents.ours == contents.theirs {
            return None;
        }

        let Versions { ours, theirs, .. } = decisions;
        match ours.last_taken().cmp(&theirs.last_taken()) {
            std::cmp::Ordering::Less => Some(Self { older: ours, newer: theirs }),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(Self { older: theirs, newer: ours }),
        }
    }

    /// Whether the newer patch settles a conflict, so that nobody need be asked.
    pub(super) fn settle(conflict: &Conflict) -> bool {
        let field = conflict.path.split('/').nth(1);
        match conflict.section {
            Section::GameLocks | Section::GameFacts => true,
            Section::GameItems => field != Some("name"),
            Section::Settings => GAME_SETTINGS.contains(&conflict.row.as_str()),
            Section::Chests => matches!(field, Some("retired" | "lastFacts")),
            _ => false,
        }
    }

    /// What gives `merged` the newer game.
    pub(super) fn splices(&self, merged: &Decisions) -> Vec<Splice> {
        let (mut locks, mut facts) = (self.newer.game_locks.clone(), self.newer.game_facts.clone());
        let older_chests = chests_in_game(self.older);
        // A name may have been composed in a language that only the older branch has added.
        for (id, lock) in &mut locks {
            let Some((_, older)) = older_chests.get(lock.chest.as_ref().unwrap_or(id)) else { continue };
            for (code, name) in &older.name {
                lock.name.entry(code.clone()).or_insert_with(|| name.clone());
            }
        }
        let kept = self.chests_not_yet_decided();
        for &id in &kept {
            locks.insert(id.clone(), self.older.game_locks[id].clone());
            facts.extend(self.older.game_facts.get(id).map(|own| (id.clone(), own.clone())));
        }

        let mut items = merged.game_items.clone();
        for (id, item) in &mut items {
            let Some(newer) = self.newer.game_items.get(id) else { continue };
            let merged_name = std::mem::replace(item, newer.clone()).name;
            item.name = merged_name;
        }

        let mut settings = merged.settings.clone();
        for name in GAME_SETTINGS {
            settings.extend(self.newer.settings.get(name).map(|value| (name.to_owned(), value.clone())));
        }

        let mut splices = differences(Section::GameLocks, &merged.game_locks, &locks);
        splices.extend(differences(Section::GameFacts, &merged.game_facts, &facts));
        splices.extend(differences(Section::GameItems, &merged.game_items, &items));
        splices.extend(differences(Section::Settings, &merged.settings, &settings));
        splices.extend(differences(Section::Chests, &merged.chests, &self.chest_rows(merged, &kept)));
        splices
    }

    /// The ids of the older branch's chests that the newer one knows nothing of, by row, id or object. They may still be
    /// waiting in its queue, so they stay until a sync says that they are gone.
    fn chests_not_yet_decided(&self) -> IndexSet<&'a String> {
        let newer_chests = chests_in_game(self.newer);
        let newer_objects: HashSet<&String> =
            self.newer.game_facts.values().filter_map(|facts| facts.object.as_ref()).collect();

        let mut ids = IndexSet::new();
        for (id, lock) in &self.older.game_locks {
            let row_name = lock.chest.as_ref().unwrap_or(id);
            let object = self.older.game_facts.get(id).and_then(|facts| facts.object.as_ref());
            let is_known = newer_chests.contains_key(row_name)
                || self.newer.chests.contains_key(row_name)
                || self.newer.game_locks.contains_key(id)
                || object.is_some_and(|object| newer_objects.contains(object));
            if !is_known {
                ids.insert(id);
            }
        }
        ids
    }

    /// The merged rows, each in or out of the game as the newer branch has it. `kept` are the ids that stay besides.
    fn chest_rows(&self, merged: &Decisions, kept: &IndexSet<&String>) -> IndexMap<String, ChestRow> {
        let (older_chests, newer_chests) = (chests_in_game(self.older), chests_in_game(self.newer));
        let mut rows = merged.chests.clone();
        for (row_name, row) in &mut rows {
            let (older, newer) = (older_chests.get(row_name), newer_chests.get(row_name));
            let newer_row = self.newer.chests.get(row_name);
            if newer.is_some() || newer_row.is_some() {
                row.retired = newer_row.and_then(|newer| newer.retired.clone());
                row.last_facts = newer_row.and_then(|newer| newer.last_facts.clone());
            } else if let Some(&(id, lock)) = older
                && !kept.contains(id)
            {
                // The newer branch has given its id or its object to another row.
                row.retired = Some(Retired { id: id.clone(), lock: lock.clone() });
            }

            // The older branch may have been published, so its id must still lead to the chest.
            if let (Some(&(older_id, _)), Some(&(newer_id, _))) = (older, newer)
                && older_id != newer_id
                && !row.former_ids.contains(older_id)
            {
                row.former_ids.push(older_id.clone());
            }
        }
        rows
    }
}

/// What turns the rows `present` of a section into `wanted`.
pub(super) fn differences<V: Serialize + PartialEq>(
    section: Section,
    present: &IndexMap<String, V>,
    wanted: &IndexMap<String, V>,
) -> Vec<Splice> {
    let names: IndexSet<&String> = present.keys().chain(wanted.keys()).collect();
    let mut splices = Vec::new();
    for name in names {
        if present.get(name) != wanted.get(name) {
            let splice = Splice::new(section, present.get_index_of(name), wanted.get(name));
            let old_row = present.get_full(name).map(|(at, _, row)| (at, row));
            splices.push(Splice { name: Some(name.clone()), ..splice }.inheriting(old_row));
        }
    }
    splices
}
