//! A build as the contents of `chests.json`.

use std::collections::HashMap;
use std::sync::Arc;

use chest_model::{Database, Entry, Facts, GameChest, Skill, Stored};
use indexmap::IndexSet;
use lock_key::Key;
use serde_json::{Map, Value};

use super::Build;
use super::hint::Placed;
use crate::chests::BuiltChest;

impl Build {
    /// The contents of `chests.json`, with no date.
    pub fn database(&self) -> Database {
        let decisions = &self.decisions;
        let mut database = Database::default();
        database.added_languages = decisions.added_languages().collect();
        database.game_taken = decisions.last_taken();
        database.entries = self.published_entries().cloned().map(Stored::Valid).collect();

        database.landmarks = decisions.landmarks();
        let (placed, languages): (Vec<_>, _) =
            (self.chests().filter_map(Placed::new).collect(), decisions.languages());
        for chest in self.chests() {
            let hint = Placed::new(chest).and_then(|own| own.hint(&database.landmarks, &placed, &languages));
            database
                .chests
                .push(GameChest { hint: hint.unwrap_or_default(), ..self.game_chest(chest) }.into());
        }

        let items: IndexSet<&String> = database.chests.iter().flat_map(|chest| chest.facts.items()).collect();
        for id in items {
            if let Some(item) = decisions.game_items.get(id) {
                database.items.insert(id.clone(), item.clone());
            }
        }
        database.items.sort_unstable_keys();
        database.backdrop = decisions.backdrop();
        database
    }

    /// [`database`](Self::database) as the next version of `old`, whose fields that no source gives it keeps.
    pub fn database_after(&self, old: &Database, now: &str) -> Database {
        let mut new = self.database();
        self.keep_unknown_fields_of_entries(&mut new, old);
        for (before, at) in crate::chest_changes::pair_chests(&old.chests, &new.chests) {
            if !old.chests[before].extra.is_empty() {
                keep_unknown_fields(&mut Arc::make_mut(&mut new.chests[at]).extra, &old.chests[before].extra);
            }
        }
        for (id, item) in &mut new.items {
            if let Some(before) = old.items.get(id) {
                keep_unknown_fields(&mut item.extra, &before.extra);
            }
        }
        for landmark in &mut new.landmarks {
            if let Some(before) = old.landmarks.iter().find(|before| before.id == landmark.id) {
                keep_unknown_fields(&mut landmark.extra, &before.extra);
            }
        }
        new.extra.clone_from(&old.extra);
        new.following(old, now)
    }

    /// An entry follows the old one with its lock, and a chest's entry the old one with its id.
    fn keep_unknown_fields_of_entries(&self, new: &mut Database, old: &Database) {
        let mut by_lock: HashMap<&Key, Vec<&Entry>> = HashMap::new();
        let mut of_chests: HashMap<&str, &Entry> = HashMap::new();
        for entry in old.valid_entries() {
            by_lock.entry(entry.key()).or_default().push(entry);
            if entry.in_game.is_some() {
                of_chests.insert(&entry.id, entry);
            }
        }

        for stored in &mut new.entries {
            let Stored::Valid(entry) = stored else { continue };
            let same_lock = by_lock.get(entry.key()).map_or(&[][..], Vec::as_slice);
            let mut before = same_lock.iter().find(|old| old.id == entry.id);
            if before.is_none() && self.is_of_a_chest(entry.key()) {
                before = of_chests.get(entry.id.as_str());
            }
            if let Some(before) = before.or(same_lock.first()).filter(|before| before.has_unknown_fields()) {
                Arc::make_mut(entry).keep_unknown_fields(before);
            }
        }
    }

    fn game_chest(&self, chest: &BuiltChest) -> GameChest {
        let texts = Entry::clone(&chest.published);
        let mut published = GameChest {
            id: texts.id,
            region: chest.region().name().to_owned(),
            name: texts.name,
            desc: texts.desc,
            aliases: chest.aliases().into_iter().map(str::to_owned).collect(),
            tags: texts.tags,
            img: texts.img,
            // The object's name only serves to follow a patch.
            facts: Facts { object: None, ..chest.facts.clone().unwrap_or_default() },
            former_ids: chest.row.former_ids.clone(),
            earlier_locks: chest.row.earlier_locks.clone(),
            sources: texts.sources,
            extra: chest.row.extra.clone(),
            ..GameChest::default()
        };
        for (skill, key) in Skill::ALL.into_iter().zip(&chest.keys) {
            let group = self.group(key);
            let own = group.iter().find(|built| chest.row.entries.get(&skill) == Some(&built.published.id));
            if let Some(built) = own.or(group.first())
                && self.solves(key)
            {
                published.entries.insert(skill, built.published.id.clone());
            }
        }
        published
    }
}

fn keep_unknown_fields(new: &mut Map<String, Value>, old: &Map<String, Value>) {
    for (name, value) in old {
        new.entry(name).or_insert_with(|| value.clone());
    }
}
