use std::collections::BTreeMap;
use std::sync::Arc;

use chest_text::{Language, Texts};
use indexmap::IndexMap;
use lock_key::Link;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::order::sorted_by;
use crate::phrases::phrase;
use crate::{ChestKind, Entry, Facts, GameLock, InGame, Region, Skill};

/// Stands between a chest's id and the number of one of its earlier locks.
const VERSION_SIGN: char = '@';

/// A row of `chests`: a game lock with the object that carries it, which may be a door.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, expecting = "a chest")]
pub struct GameChest {
    pub id: String,
    /// The English name of its [`Region`].
    pub region: String,
    pub name: Texts,
    pub desc: Texts,
    /// A derived line that helps to find a chest whose name does not.
    #[serde(skip_serializing_if = "Texts::is_empty")]
    pub hint: Texts,
    /// Other names that it has gone by.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub aliases: Vec<String>,
    pub tags: Vec<String>,
    pub img: Vec<Value>,
    /// The id of its entry at each skill at which it has a solution.
    pub entries: BTreeMap<Skill, String>,
    #[serde(flatten)]
    pub facts: Facts,
    /// The ids that it had before a patch renamed or replaced its lock, the oldest first.
    #[serde(rename = "formerIds", skip_serializing_if = "Vec::is_empty")]
    pub former_ids: Vec<String>,
    /// The locks that it had in earlier versions of the game, the oldest first.
    #[serde(rename = "earlierLocks", skip_serializing_if = "Vec::is_empty")]
    pub earlier_locks: Vec<GameLock>,
    /// Where a text that came from outside was taken from, by its place, such as `desc.en`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub sources: IndexMap<String, String>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

/// One place in the game, with its entries. An entry that is no known game lock is a chest of its own.
#[derive(Debug)]
pub struct Chest {
    about: Arc<GameChest>,
    /// By skill, and never empty.
    entries: Vec<Arc<Entry>>,
}

impl Chest {
    /// `None` if `entry` finds none of its entries.
    pub(crate) fn of<'a>(
        about: &Arc<GameChest>,
        entry: impl Fn(&str) -> Option<&'a Arc<Entry>>,
    ) -> Option<Self> {
        let mut entries: Vec<Arc<Entry>> =
            about.entries.values().filter_map(|id| entry(id)).cloned().collect();
        entries.dedup_by(|a, b| a.id == b.id);
        (!entries.is_empty()).then(|| Self { about: about.clone(), entries })
    }

    /// For entries that no row of `chests` names. The one for the lowest skill lends its texts.
    pub(crate) fn of_entries(entries: Vec<Arc<Entry>>) -> Option<Self> {
        let entries = sorted_by(entries, |entry| entry.in_game.as_ref().map(|label| label.skill));
        let first = entries.first()?;
        let game_id = first.in_game.as_ref().and_then(|label| label.ids.first());
        let unmarked = |(code, name): (&String, &String)| {
            (code.clone(), Skill::unmark(name, code.parse().unwrap_or(Language::EN)).to_owned())
        };
        let by_skill = |entry: &Arc<Entry>| Some((entry.in_game.as_ref()?.skill, entry.id.clone()));
        let about = GameChest {
            id: game_id.unwrap_or(&first.id).clone(),
            region: game_id.map(|id| Region::of(id).name().to_owned()).unwrap_or_default(),
            name: first.name.iter().map(unmarked).collect(),
            desc: first.desc.clone(),
            tags: first.tags.clone(),
            img: first.img.clone(),
            entries: entries.iter().rev().filter_map(by_skill).collect(),
            sources: first.sources.clone(),
            ..GameChest::default()
        };
        Some(Self { about: about.into(), entries })
    }

    /// This chest with each lock that it had before a patch, the latest first. The name of each says so.
    pub(crate) fn earlier_versions(&self) -> Vec<Self> {
        let mut versions = Vec::new();
        for (at, lock) in self.about.earlier_locks.iter().enumerate().rev() {
            let mut about = GameChest::clone(&self.about);
            about.id = format!("{}{VERSION_SIGN}{}", self.id(), at + 1);
            about.earlier_locks.clear();
            for (code, name) in &mut about.name {
                *name =
                    format!("{name} ({})", phrase("before a patch", code.parse().unwrap_or(Language::EN)));
            }

            let mut entries: Vec<Arc<Entry>> = Vec::new();
            for skill in Skill::ALL {
                let mut entry = Entry::new(format!("{}-{skill}", about.id), lock.at(skill).sorted());
                entry.in_game = Some(InGame { ids: vec![about.id.clone()], skill });
                entry.name.clone_from(&about.name);
                // A lock with few links is the same puzzle at two skills.
                if entries.last().is_none_or(|last| last.key() != entry.key()) {
                    entries.push(entry.into());
                }
                about.entries.extend(entries.last().map(|last| (skill, last.id.clone())));
            }
            versions.push(Self { about: about.into(), entries });
        }
        versions
    }

    /// The id of the chest that `id` is an earlier version of, or else `id`.
    pub fn present_id(id: &str) -> &str {
        match id.rsplit_once(VERSION_SIGN) {
            Some((present, version)) if version.parse::<usize>().is_ok() => present,
            _ => id,
        }
    }

    /// Its game id or, if it is no known game lock, its entry's id.
    pub fn id(&self) -> &str {
        &self.about.id
    }

    /// Its texts, tags, pictures and facts.
    pub fn about(&self) -> &GameChest {
        &self.about
    }

    pub fn facts(&self) -> &Facts {
        &self.about.facts
    }

    pub fn is_unused(&self) -> bool {
        self.facts().kind == Some(ChestKind::Unused)
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    pub fn first(&self) -> &Arc<Entry> {
        &self.entries[0]
    }

    /// `None` at a skill that has no solution or no entry, and for a chest that is no known game lock.
    pub fn at(&self, skill: Skill) -> Option<&Arc<Entry>> {
        let id = self.about.entries.get(&skill)?;
        self.entries.iter().find(|entry| entry.id == *id)
    }

    /// The entry for `skill`, or else the first.
    pub fn nearest_to(&self, skill: Skill) -> &Arc<Entry> {
        self.at(skill).unwrap_or(self.first())
    }

    pub fn title(&self, language: Language) -> &str {
        language.pick(&self.about.name).unwrap_or(&self.first().id)
    }

    pub fn desc(&self, language: Language) -> Option<&str> {
        language.pick(&self.about.desc)
    }

    pub fn hint(&self, language: Language) -> Option<&str> {
        language.pick(&self.about.hint)
    }

    /// Its own game id, and those of its twins.
    pub fn game_ids(&self) -> &[String] {
        self.first().in_game.as_ref().map_or(&[], |label| &label.ids)
    }

    pub fn region(&self) -> Option<Region> {
        // A patch may give its object another region's lock, so its first id tells where it stands.
        let first_id = self.about.former_ids.first().unwrap_or(&self.about.id);
        self.first().in_game.as_ref().map(|_| Region::of(first_id))
    }

    /// The links that the lock has at the lowest skill and `entry` lacks.
    pub fn links_removed(&self, entry: &Entry) -> Vec<Link> {
        let all = self.first().lock().links().iter();
        all.filter(|link| !entry.lock().links().contains(link)).copied().collect()
    }
}
