//! Finding a chest: by words, by its pins, or by as much of its lock as a player has entered.

mod by_lock;
mod words;

use std::sync::{Arc, OnceLock};

use chest_text::Lang;
use indexmap::IndexMap;
use lock_key::{Key, Link, Lock, parse_pins};

pub use by_lock::Match;
pub use words::spaced;

use crate::{Entry, Region, Skill};

/// One place in the game: an entry, or the entries for the skills of one game lock.
#[derive(Debug)]
pub struct Chest {
    /// By skill, and never empty.
    entries: Vec<Arc<Entry>>,
}

impl Chest {
    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    pub fn first(&self) -> &Arc<Entry> {
        &self.entries[0]
    }

    pub fn at(&self, skill: Skill) -> Option<&Arc<Entry>> {
        self.entries.iter().find(|entry| entry.in_game.as_ref().is_some_and(|label| label.skill == skill))
    }

    /// The entry for `skill`, or else the first.
    pub fn nearest_to(&self, skill: Skill) -> &Arc<Entry> {
        self.at(skill).unwrap_or(self.first())
    }

    /// The name without the skill that a derived entry adds.
    pub fn title(&self, lang: Lang) -> &str {
        Skill::strip_from(self.first().title(lang), lang)
    }

    pub fn game_ids(&self) -> &[String] {
        self.first().in_game.as_ref().map_or(&[], |label| &label.ids)
    }

    pub fn region(&self) -> Option<Region> {
        self.game_ids().first().map(|id| Region::of(id))
    }

    /// The links that the lock has at the lowest skill and `entry` lacks.
    pub fn links_removed(&self, entry: &Entry) -> Vec<Link> {
        self.first()
            .lock()
            .links()
            .iter()
            .filter(|link| !entry.lock().links().contains(link))
            .copied()
            .collect()
    }
}

/// Entries grouped into chests, ready to search.
#[derive(Debug, Default)]
pub struct Catalogue {
    chests: Vec<Chest>,
    words: OnceLock<words::Index>,
}

impl Catalogue {
    pub fn new<'a>(entries: impl Iterator<Item = &'a Arc<Entry>>) -> Self {
        let mut chests: IndexMap<Result<&str, usize>, Vec<Arc<Entry>>> = IndexMap::new();
        for (at, entry) in entries.enumerate() {
            let game_id = entry.in_game.as_ref().and_then(|label| label.ids.first());
            chests.entry(game_id.map(String::as_str).ok_or(at)).or_default().push(entry.clone());
        }
        let chest = |mut entries: Vec<Arc<Entry>>| {
            entries.sort_by_key(|entry| entry.in_game.as_ref().map(|label| label.skill));
            Chest { entries }
        };
        Self { chests: chests.into_values().map(chest).collect(), words: OnceLock::new() }
    }

    pub fn chests(&self) -> &[Chest] {
        &self.chests
    }

    pub fn by_id(&self, id: &str) -> Option<(&Chest, &Arc<Entry>)> {
        self.entries().find(|(_, entry)| entry.id == id)
    }

    pub fn by_key(&self, key: &Key) -> Option<(&Chest, &Arc<Entry>)> {
        self.entries().find(|(_, entry)| entry.key() == key)
    }

    fn entries(&self) -> impl Iterator<Item = (&Chest, &Arc<Entry>)> {
        self.chests.iter().flat_map(|chest| chest.entries.iter().map(move |entry| (chest, entry)))
    }

    /// The chests that fit `query`, the best first. It may be words, pins counted from 0 or from 1, or a whole lock.
    pub fn search(&self, query: &str) -> Vec<&Chest> {
        if query.trim().is_empty() {
            return self.chests.iter().collect();
        }
        let exact: Vec<&Chest> = match (parse_pins(query), query.parse::<Lock>()) {
            (Ok(pins), _) => {
                let from_one = pins.iter().map(|pin| pin.checked_sub(1)).collect::<Option<Vec<u16>>>();
                let with = |pins: Vec<u16>| {
                    self.chests.iter().filter(move |chest| chest.first().lock().pins() == pins)
                };
                std::iter::once(pins).chain(from_one).flat_map(with).collect()
            }
            (_, Ok(lock)) => {
                self.chests.iter().filter(|chest| chest.entries.iter().any(|e| *e.lock() == lock)).collect()
            }
            _ => Vec::new(),
        };
        if !exact.is_empty() || (query.contains([',', ';']) && !query.contains(char::is_alphabetic)) {
            return exact;
        }
        let index = self.words.get_or_init(|| words::Index::new(&self.chests));
        index.search(query).into_iter().map(|at| &self.chests[at]).collect()
    }
}
