//! The chests of a database, joined with their entries and items.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use chest_text::Language;
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;

use crate::order::sorted_by;
use crate::slugs::Slugs;
use crate::words::Index;
use crate::{Backdrop, Chest, Database, Entry, GameItem, Holder, Landmark, Loot};

/// The chests of a database, ready to search.
#[derive(Debug, Default)]
pub struct Catalogue {
    chests: Vec<Chest>,
    unused: Vec<Chest>,
    /// The chests as they were before each patch that changed their locks.
    earlier: Vec<Chest>,
    /// The key of every entry of a listed chest, duplicates included, by its id.
    key_of: HashMap<String, Key>,
    items: IndexMap<String, GameItem>,
    landmarks: Vec<Landmark>,
    backdrop: Option<Backdrop>,
    added_languages: Vec<Language>,
    /// The lock that each page of another site shows, by its address, where a sync has read it.
    pub(crate) pages: Vec<(String, Key)>,
    pub(crate) word_index: OnceLock<Index>,
    slugs: OnceLock<Slugs>,
    item_slugs: OnceLock<Slugs>,
}

impl Catalogue {
    pub fn of(database: &Database) -> Self {
        let by_id: HashMap<&str, &Arc<Entry>> =
            database.valid_entries().map(|entry| (entry.id.as_str(), entry)).collect();
        let mut catalogue = Self {
            items: database.items.clone(),
            landmarks: database.landmarks.clone(),
            backdrop: database.backdrop.clone(),
            added_languages: database.added_languages.clone(),
            ..Self::default()
        };

        // By key, since a duplicate of a chest's entry is no other chest.
        let mut listed: HashSet<Key> = HashSet::new();
        for about in &database.chests {
            let Some(chest) = Chest::of(about, |id| by_id.get(id).copied()) else { continue };
            listed.extend(chest.entries().iter().map(|entry| entry.key().clone()));
            if chest.is_unused() {
                catalogue.unused.push(chest);
            } else {
                catalogue.earlier.extend(chest.earlier_versions());
                catalogue.chests.push(chest);
            }
        }

        let mut unlisted = Vec::new();
        for entry in database.valid_entries() {
            if listed.contains(entry.key()) {
                catalogue.key_of.insert(entry.id.clone(), entry.key().clone());
            } else {
                unlisted.push(entry);
            }
        }
        catalogue.chests.extend(Self::new(unlisted.into_iter()).chests);
        catalogue
    }

    /// From entries alone, grouped by their game ids. It knows no facts, and takes twins for one chest.
    pub fn new<'a>(entries: impl Iterator<Item = &'a Arc<Entry>>) -> Self {
        let mut groups: Vec<Vec<Arc<Entry>>> = Vec::new();
        let mut group_of: HashMap<&str, usize> = HashMap::new();
        for entry in entries {
            let group = match entry.in_game.as_ref().and_then(|label| label.ids.first()) {
                Some(game_id) => *group_of.entry(game_id).or_insert(groups.len()),
                None => groups.len(),
            };
            match groups.get_mut(group) {
                Some(group) => group.push(entry.clone()),
                None => groups.push(vec![entry.clone()]),
            }
        }
        Self { chests: groups.into_iter().filter_map(Chest::of_entries).collect(), ..Self::default() }
    }

    /// This catalogue, knowing which lock each of another site's `pages` shows, so that a link to one finds its chest.
    pub fn with_pages(self, pages: Vec<(String, Key)>) -> Self {
        Self { pages, ..self }
    }

    /// The chests that a player can meet.
    pub fn chests(&self) -> &[Chest] {
        &self.chests
    }

    /// The locks that the game puts on nothing. Only a look-up by id or key finds them.
    pub fn unused(&self) -> &[Chest] {
        &self.unused
    }

    /// What a player on an older version of the game meets. No list has them, but their locks find them.
    pub fn earlier(&self) -> &[Chest] {
        &self.earlier
    }

    /// The ids that chests had before a patch, and that none has now.
    pub fn former_ids(&self) -> Vec<&str> {
        let mut ids: IndexSet<&str> = IndexSet::new();
        for chest in &self.chests {
            ids.extend(chest.about().former_ids.iter().map(String::as_str));
        }
        ids.retain(|id| self.chest(id).is_some_and(|chest| !chest.id().eq_ignore_ascii_case(id)));
        ids.into_iter().collect()
    }

    pub fn languages(&self) -> Vec<Language> {
        Language::all_with(self.added_languages.iter().copied())
    }

    pub fn backdrop(&self) -> Option<&Backdrop> {
        self.backdrop.as_ref()
    }

    /// The chest with this [id](Chest::id), in any letter case, or else the one that had it before a patch.
    pub fn chest(&self, id: &str) -> Option<&Chest> {
        let mut all = self.chests.iter().chain(&self.unused).chain(&self.earlier);
        let once_had_it =
            |chest: &&Chest| chest.about().former_ids.iter().any(|former| former.eq_ignore_ascii_case(id));
        all.find(|chest| chest.id().eq_ignore_ascii_case(id)).or_else(|| self.chests.iter().find(once_had_it))
    }

    pub fn landmarks(&self) -> &[Landmark] {
        &self.landmarks
    }

    /// Every item that is a key or loot, by its id.
    pub fn items(&self) -> &IndexMap<String, GameItem> {
        &self.items
    }

    /// What all of one line of loot is worth in ore, if its value is known.
    pub fn worth_of(&self, loot: &Loot) -> Option<u64> {
        Some(u64::from(self.item(&loot.item)?.value?) * u64::from(loot.count))
    }

    /// What the loot of `chest` is worth in ore, as far as its values are known.
    pub fn worth(&self, chest: &Chest) -> u64 {
        chest.facts().loot.iter().filter_map(|loot| self.worth_of(loot)).fold(0, u64::saturating_add)
    }

    /// The loot of `chest`, the most valuable first.
    pub fn best_loot<'a>(&self, chest: &'a Chest) -> Vec<&'a Loot> {
        sorted_by(&chest.facts().loot, |loot| std::cmp::Reverse(self.worth_of(loot)))
    }

    pub fn item(&self, id: &str) -> Option<&GameItem> {
        self.items.get(id)
    }

    /// The name of an item, or else its id.
    pub fn item_name<'a>(&'a self, id: &'a str, language: Language) -> &'a str {
        self.item(id).and_then(|item| language.pick(&item.name)).unwrap_or(id)
    }

    /// What to call the chest, corpse or character that has an item.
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

    /// The name in addresses of the chest with this [id](Chest::id). No two chests share one, and an earlier
    /// version has that of its chest.
    pub fn slug_of(&self, id: &str) -> Option<&str> {
        self.slugs().slug_of(id).or_else(|| self.slugs().slug_of(Chest::present_id(id)))
    }

    pub fn id_of_slug(&self, slug: &str) -> Option<&str> {
        self.slugs().id_of(slug)
    }

    /// The names in addresses of the items.
    pub fn item_slugs(&self) -> &Slugs {
        self.item_slugs.get_or_init(|| Slugs::of(&mut self.items.keys().map(String::as_str)))
    }

    fn slugs(&self) -> &Slugs {
        self.slugs.get_or_init(|| {
            let ids = self.chests.iter().chain(&self.unused).map(Chest::id);
            Slugs::of(&mut ids.chain(self.former_ids()))
        })
    }

    fn entries(&self) -> impl Iterator<Item = (&Chest, &Arc<Entry>)> {
        let all = self.chests.iter().chain(&self.unused).chain(&self.earlier);
        all.flat_map(|chest| chest.entries().iter().map(move |entry| (chest, entry)))
    }
}
