//! The game's own locks, and the three puzzles that each of them is.

use std::collections::BTreeMap;

use chest_text::Texts;
use indexmap::IndexMap;
use lock_key::{Key, Lock};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::Skill;

/// A lock as the game defines it. The order of its links matters.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GameLock {
    #[serde(with = "ordered_lock")]
    pub lock: Lock,
    /// The name composed from its id, for the languages in which nobody has named it.
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    pub name: Texts,
    /// In the decisions, the name of its chest's row, where that is not its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chest: Option<String>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

/// Two `Lock`s are equal whatever the order of their links, and two game locks are not.
impl PartialEq for GameLock {
    fn eq(&self, other: &Self) -> bool {
        self.plays_like(other)
            && (&self.name, &self.chest, &self.extra) == (&other.name, &other.chest, &other.extra)
    }
}

impl GameLock {
    pub fn new(lock: Lock) -> Self {
        Self { lock, name: Texts::new(), chest: None, extra: Map::new() }
    }

    pub fn at(&self, skill: Skill) -> Lock {
        self.lock.without_first_links(skill.links_removed())
    }

    /// Whether the two are the same puzzle at every skill.
    pub fn plays_like(&self, other: &Self) -> bool {
        let is_same_list = self.lock.pins() == other.lock.pins() && self.lock.links() == other.lock.links();
        is_same_list || Skill::ALL.into_iter().all(|skill| self.at(skill) == other.at(skill))
    }
}

/// Stores a lock as its pins and rules, with the links in their order.
pub mod ordered_lock {
    use lock_key::{Lock, parse_pins};
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(lock: &Lock, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(format!("{} {}", lock.pin_digits(), lock.rules()).trim_end())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Lock, D::Error> {
        let text = String::deserialize(deserializer)?;
        let (pins, rules) = text.trim().split_once(' ').unwrap_or((&text, ""));
        parse_pins(pins).and_then(|pins| Lock::from_rules(pins, rules)).map_err(serde::de::Error::custom)
    }
}

/// One puzzle that a player can meet. Twin locks share theirs.
#[derive(Debug, Clone)]
pub struct Configuration {
    pub lock: Lock,
    pub ids: Vec<String>,
    pub skill: Skill,
}

/// Every puzzle of `locks`. One that is met at two skills goes by the lower.
pub fn configurations(locks: &IndexMap<String, GameLock>) -> IndexMap<Key, Configuration> {
    let mut all: IndexMap<Key, Configuration> = IndexMap::new();
    // By id, so that a tool which reorders the file's members does not reorder the database.
    for (id, game_lock) in locks.iter().collect::<BTreeMap<_, _>>() {
        for skill in Skill::ALL {
            let lock = game_lock.at(skill).sorted();
            let known =
                all.entry(lock.key().clone()).or_insert(Configuration { lock, ids: Vec::new(), skill });
            if skill < known.skill {
                (known.ids, known.skill) = (Vec::new(), skill);
            }
            if skill == known.skill {
                known.ids.push(id.clone());
            }
        }
    }
    all
}
