//! All the chests, and which of them each record speaks to.

use std::collections::{HashMap, HashSet};

use chest_ini::slug;
use chest_model::{Configuration, GameLock, Skill, TextField};
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;

use super::chest::{BuiltChest, blank, keys_of};
use super::claim::{Claim, likely_owner};
use super::from_records::{Material, complete};
use crate::decisions::{ChestRow, Decisions};
use crate::entries::{Built, Entries};
use crate::patch::agree;
use crate::skill_notes::without_skill;

/// Each puzzle of some game locks, with the ids of those that have it.
type Puzzles = IndexMap<Key, Configuration>;

#[derive(Debug, Default)]
pub(crate) struct Chests {
    /// Those in the game by id, and then the retired.
    pub(crate) all: Vec<BuiltChest>,
    by_id: HashMap<String, usize>,
    by_row_name: HashMap<String, usize>,
    /// Those that have the puzzle now come before those that had it.
    holders: HashMap<Key, Vec<usize>>,
}

/// The id of an entry that no record has named.
pub(crate) fn derived_id(chest_id: &str, skill: Skill) -> String {
    format!("{}-{skill}", slug(&chest_id.replace("_Lock", "")))
}

impl Chests {
    pub(crate) fn new(decisions: &Decisions, entries: &Entries, puzzles: &Puzzles) -> Self {
        let mut chests = Self::default();
        let mut in_game: Vec<(&String, &GameLock)> = decisions.game_locks.iter().collect();
        in_game.sort_unstable_by_key(|(id, _)| *id);
        for (id, lock) in in_game {
            let row_name = lock.chest.as_ref().unwrap_or(id);
            let mut row = whole_row(decisions.chests.get(row_name), id, lock, decisions, entries, puzzles);
            row.retired = None;
            chests.by_id.insert(id.clone(), chests.all.len());
            chests.push(BuiltChest::new(row_name, id, lock, row, decisions.game_facts.get(id).cloned()));
        }
        for (row_name, row) in &decisions.chests {
            if let Some(retired) = &row.retired
                && !chests.by_row_name.contains_key(row_name)
            {
                chests.push(BuiltChest::new(row_name, &retired.id, &retired.lock, row.clone(), None));
            }
        }

        for (key, holders) in &mut chests.holders {
            holders.sort_by_key(|&at| chests.all[at].is_retired() || !chests.all[at].keys.contains(key));
        }
        for at in 0..chests.all.len() {
            chests.hear_records(at, decisions, entries);
        }
        chests
    }

    fn push(&mut self, chest: BuiltChest) {
        self.by_row_name.entry(chest.row_name.clone()).or_insert(self.all.len());
        for key in &chest.all_keys {
            self.holders.entry(key.clone()).or_default().push(self.all.len());
        }
        self.all.push(chest);
    }

    pub(crate) fn by_id(&self, id: &str) -> Option<&BuiltChest> {
        self.by_id.get(id).map(|&at| &self.all[at])
    }

    pub(crate) fn by_row_name(&self, name: &str) -> Option<&BuiltChest> {
        self.by_row_name.get(name).map(|&at| &self.all[at])
    }

    /// The retired too.
    pub(crate) fn holders(&self, key: &Key) -> impl Iterator<Item = &BuiltChest> + use<'_> {
        self.holders.get(key).into_iter().flatten().map(|&at| &self.all[at])
    }

    fn owner_of(&self, record: &Built) -> Option<&str> {
        let row_names: Vec<&str> = self.holders(record.key()).map(|chest| chest.row_name.as_str()).collect();
        likely_owner(&record.translated, &row_names)
    }

    /// The records of `chest`, less those that name another holder of their lock.
    pub(crate) fn records<'e>(&self, chest: &BuiltChest, entries: &'e Entries) -> Vec<&'e Built> {
        let mut records: Vec<&Built> =
            chest.all_keys.iter().flat_map(|key| entries.stored_group(key)).collect();
        records.retain(|record| self.owner_of(record).is_none_or(|owner| owner == chest.row_name));
        records
    }

    /// Notes what the records of one chest say, and which of that is news.
    fn hear_records(&mut self, at: usize, decisions: &Decisions, entries: &Entries) {
        let chest = &self.all[at];
        let (mut claims, mut unseen, mut is_disputed) = (IndexSet::new(), IndexSet::new(), false);
        for record in chest.all_keys.iter().flat_map(|key| entries.stored_group(key)) {
            for claim in Claim::all_in(&record.stored) {
                if !self.is_known(&claim, record) {
                    let owner = self.owner_of(record);
                    is_disputed |= owner.is_none();
                    if owner.is_none_or(|owner| owner == chest.row_name) {
                        unseen.insert(claim.clone());
                    }
                }
                claims.insert(claim);
            }
        }
        for claim in translations_for(chest, decisions, entries) {
            if !claim.is_made_by(chest.texts()) && !chest.row.seen.contains(&claim.fingerprint()) {
                unseen.insert(claim.clone());
            }
            claims.insert(claim);
        }

        let chest = &mut self.all[at];
        chest.claims = claims.into_iter().collect();
        chest.unseen = unseen.into_iter().collect();
        chest.is_disputed = is_disputed;
    }

    /// What another holder of the lock has, or has passed over, was decided there. So a patch raises nothing.
    fn is_known(&self, claim: &Claim, record: &Built) -> bool {
        let is_decided = |claim: &Claim| {
            let mut holders = self.holders(record.key());
            holders.any(|chest| {
                claim.is_made_by(&chest.published) || chest.row.seen.contains(&claim.fingerprint())
            })
        };
        // An earlier release may have taken the name with its note on skill.
        is_decided(claim) || claim.as_written_in(&record.stored).is_some_and(|claim| is_decided(&claim))
    }

    /// The row that a chest starts with. It takes no record that may be another chest's. `puzzles` are the game's.
    pub(crate) fn starting_row(
        &self,
        row_name: &str,
        id: &str,
        lock: &GameLock,
        (decisions, entries): (&Decisions, &Entries),
        puzzles: &Puzzles,
    ) -> ChestRow {
        // A chest that an earlier release retired has left its texts.
        let left = decisions.chests.get(row_name).cloned().unwrap_or_default();
        if left.is_whole() {
            return left;
        }

        let keys = keys_of(lock);
        let free_keys = keys.iter().filter(|key| self.holders(key).next().is_none()).collect();
        let mut material = material(id, &free_keys, decisions, entries, puzzles);
        material.records.clone_from(&material.own_records);
        let mut row = complete(&left, blank(id, lock), &material);
        for (skill, key) in Skill::ALL.into_iter().zip(&keys) {
            let present = entries.group(key).first().map(|built| built.published.id.clone());
            // A puzzle that twins share, or that is met at two skills, has one entry.
            let first =
                puzzles.get(key).and_then(|puzzle| Some((puzzle.ids.first()?.as_str(), puzzle.skill)));
            let (first_id, first_skill) = first.unwrap_or((id, skill));
            row.entries.insert(skill, present.unwrap_or_else(|| derived_id(first_id, first_skill)));
        }
        row
    }

    /// What `row` would give the chest `known`, as [`new`](Self::new) works it out.
    pub(crate) fn with_row(
        known: &BuiltChest,
        row: Option<&ChestRow>,
        (decisions, entries): (&Decisions, &Entries),
        puzzles: &Puzzles,
    ) -> BuiltChest {
        let row = whole_row(row, known.id(), &known.lock, decisions, entries, puzzles);
        BuiltChest::new(&known.row_name, known.id(), &known.lock, row, None)
    }
}

/// A row that an earlier release left partial, or never wrote, is completed as that release did it.
fn whole_row(
    stored: Option<&ChestRow>,
    id: &str,
    lock: &GameLock,
    decisions: &Decisions,
    entries: &Entries,
    puzzles: &Puzzles,
) -> ChestRow {
    let row = stored.cloned().unwrap_or_default();
    if row.is_whole() {
        return row;
    }
    let keys = keys_of(lock);
    let material = material(id, &keys.iter().collect(), decisions, entries, puzzles);
    complete(&row, blank(id, lock), &Material { is_of_earlier_release: true, ..material })
}

fn material<'a>(
    id: &str,
    keys: &IndexSet<&Key>,
    decisions: &'a Decisions,
    entries: &'a Entries,
    puzzles: &Puzzles,
) -> Material<'a> {
    let mut material = Material::default();
    for &key in keys {
        let sharers: Vec<&str> =
            puzzles.get(key).iter().flat_map(|puzzle| &puzzle.ids).map(String::as_str).collect();
        for record in entries.stored_group(key) {
            match likely_owner(&record.translated, &sharers) {
                Some(owner) if owner == id => material.own_records.push(record),
                Some(_) => continue,
                None => {}
            }
            material.records.push(record);
        }
        material.translations.extend(decisions.translations.get(key));
    }
    let is_typed = |record: &&Built| record.stored.name.values().any(|name| decisions.was_typed(name));
    material.typed = material.own_records.iter().copied().find(is_typed);
    material
}

/// The translations of a chest's texts that are filed under its locks, as the Node toolchain and earlier releases do it.
fn translations_for(chest: &BuiltChest, decisions: &Decisions, entries: &Entries) -> Vec<Claim> {
    let mut claims = Vec::new();
    for key in &chest.all_keys {
        let Some(translation) = decisions.translations.get(key) else { continue };

        // One that does not know its source is for a record, which must then say what the chest does.
        let mut of_records = HashSet::new();
        for record in entries.stored_group(key) {
            for slot in &record.filled {
                if agree(record.stored.texts(slot.field), chest.texts().texts(slot.field)) {
                    of_records.insert(slot);
                }
            }
        }
        for (slot, text, about) in translation.texts() {
            if about.fits(chest.texts(), slot.field).unwrap_or(of_records.contains(&slot)) {
                let text = if slot.field == TextField::Name { without_skill(text, &slot.code) } else { text };
                claims.push(Claim::Translation { field: slot.field, text: text.to_owned(), code: slot.code });
            }
        }
    }
    claims
}
