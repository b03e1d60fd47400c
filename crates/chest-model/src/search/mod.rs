//! Finding a chest: by words, by its pins, or by as much of its lock as a player has entered.

mod by_lock;
mod by_pins;
mod look_up;
mod slugs;
mod spelling;
mod words;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use chest_text::Language;
use indexmap::IndexMap;
use lock_key::Key;

pub use by_lock::Match;
pub use look_up::{Found, Reading};
pub use slugs::ascii_slug;
pub use words::spaced;

use crate::{Backdrop, Chest, Database, Entry, GameItem, Holder};

/// The chests of a database, ready to search.
#[derive(Debug, Default)]
pub struct Catalogue {
    chests: Vec<Chest>,
    unused: Vec<Chest>,
    /// The key of every entry of a listed chest, duplicates included, by its id.
    key_of: HashMap<String, Key>,
    items: IndexMap<String, GameItem>,
    backdrop: Option<Backdrop>,
    added_languages: Vec<Language>,
    words: OnceLock<words::Index>,
    slugs: OnceLock<slugs::Slugs>,
}

impl Catalogue {
    pub fn of(database: &Database) -> Self {
        let by_id: HashMap<&str, &Arc<Entry>> =
            database.valid_entries().map(|entry| (entry.id.as_str(), entry)).collect();
        // By key, since a duplicate of a chest's entry is no other chest.
        let ids = database.chests.iter().flat_map(|chest| chest.entries.values());
        let listed: HashSet<&Key> =
            ids.filter_map(|id| by_id.get(id.as_str())).map(|entry| entry.key()).collect();
        let chests = database.chests.iter().filter_map(|about| Chest::of(about, |id| by_id.get(id).copied()));
        let (unused, mut chests): (Vec<Chest>, Vec<Chest>) = chests.partition(Chest::is_unused);
        chests
            .extend(Self::new(database.valid_entries().filter(|entry| !listed.contains(entry.key()))).chests);
        let of_chests = database.valid_entries().filter(|entry| listed.contains(entry.key()));
        Self {
            key_of: of_chests.map(|entry| (entry.id.clone(), entry.key().clone())).collect(),
            chests,
            unused,
            items: database.items.clone(),
            backdrop: database.backdrop.clone(),
            added_languages: database.added_languages.clone(),
            words: OnceLock::new(),
            slugs: OnceLock::new(),
        }
    }

    /// From entries alone, grouped by their game ids. It knows no facts, and takes twins for one chest.
    pub fn new<'a>(entries: impl Iterator<Item = &'a Arc<Entry>>) -> Self {
        let mut chests: IndexMap<Result<&str, usize>, Vec<Arc<Entry>>> = IndexMap::new();
        for (at, entry) in entries.enumerate() {
            let game_id = entry.in_game.as_ref().and_then(|label| label.ids.first());
            chests.entry(game_id.map(String::as_str).ok_or(at)).or_default().push(entry.clone());
        }
        Self { chests: chests.into_values().filter_map(Chest::of_entries).collect(), ..Self::default() }
    }

    /// The chests that a player can meet.
    pub fn chests(&self) -> &[Chest] {
        &self.chests
    }

    /// The locks that the game puts on nothing. Only a look-up by id or key finds them.
    pub fn unused(&self) -> &[Chest] {
        &self.unused
    }

    pub fn languages(&self) -> Vec<Language> {
        Language::all_with(self.added_languages.iter().copied())
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        self.backdrop.as_ref()
    }

    /// The chest with this [id](Chest::id), in any letter case.
    pub fn chest(&self, id: &str) -> Option<&Chest> {
        self.chests.iter().chain(&self.unused).find(|chest| chest.id().eq_ignore_ascii_case(id))
    }

    pub fn item(&self, id: &str) -> Option<&GameItem> {
        self.items.get(id)
    }

    /// The name of an item, or else its id.
    pub fn item_name<'a>(&'a self, id: &'a str, language: Language) -> &'a str {
        self.item(id).and_then(|item| language.pick(&item.name)).unwrap_or(id)
    }

    /// What to call the chest or corpse that holds a key.
    pub fn holder_name<'a>(&'a self, holder: &'a Holder, language: Language) -> &'a str {
        let chest = holder.chest.as_ref().and_then(|id| self.chest(id));
        chest.map(|chest| chest.title(language)).or(language.pick(&holder.name)).unwrap_or(&holder.id)
    }

    /// The id of a duplicate gives the entry that its chest has for that lock.
    pub fn by_id(&self, id: &str) -> Option<(&Chest, &Arc<Entry>)> {
        self.entries().find(|(_, entry)| entry.id == id).or_else(|| self.by_key(self.key_of.get(id)?))
    }

    pub fn by_key(&self, key: &Key) -> Option<(&Chest, &Arc<Entry>)> {
        self.entries().find(|(_, entry)| entry.key() == key)
    }

    fn entries(&self) -> impl Iterator<Item = (&Chest, &Arc<Entry>)> {
        let all = self.chests.iter().chain(&self.unused);
        all.flat_map(|chest| chest.entries().iter().map(move |entry| (chest, entry)))
    }
}
