//! The game's own locks, and the three puzzles that each of them is.

use std::collections::BTreeMap;
use std::fmt;

use chest_text::{Lang, Texts};
use indexmap::IndexMap;
use lock_key::{Key, Lock};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    #[default]
    Untrained,
    Trained,
    Master,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Untrained, Self::Trained, Self::Master];

    /// How many of a lock's first links this skill takes away.
    pub fn links_removed(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        self.word(Lang::En)
    }

    /// The skill as a derived entry's name says it. Model-labelled.
    pub fn word(self, lang: Lang) -> &'static str {
        let words = match lang {
            Lang::En => ["untrained", "trained", "master"],
            Lang::Ru => ["без навыка", "обучен", "мастер"],
            Lang::De => ["ungeübt", "geübt", "Meister"],
            Lang::Uk => ["без навички", "навчений", "майстер"],
        };
        words[self as usize]
    }

    /// `name` without the skill that a derived entry has at its end.
    pub fn strip_from(name: &str, lang: Lang) -> &str {
        let strip = |skill: Self| name.strip_suffix(')')?.strip_suffix(skill.word(lang))?.strip_suffix(" (");
        Self::ALL.into_iter().find_map(strip).unwrap_or(name)
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A lock as the game defines it. The order of its links matters.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GameLock {
    #[serde(with = "ordered_lock")]
    pub lock: Lock,
    /// The name for entries that have no sibling to borrow one from.
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    pub name: Texts,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

impl GameLock {
    pub fn new(lock: Lock) -> Self {
        Self { lock, name: Texts::new(), extra: Map::new() }
    }

    pub fn at(&self, skill: Skill) -> Lock {
        self.lock.without_first_links(skill.links_removed())
    }

    /// Whether the two are the same puzzle at every skill.
    pub fn plays_like(&self, other: &Self) -> bool {
        Skill::ALL.into_iter().all(|skill| self.at(skill) == other.at(skill))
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

/// A part of the game's world, by its English name, which the glossary translates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Region(&'static str);

impl Region {
    pub const ELSEWHERE: Self = Self("elsewhere");

    /// The region that a game id's prefix stands for.
    pub fn of(game_id: &str) -> Self {
        Self(match game_id.split('_').next().unwrap_or_default() {
            "AM" | "AMR" => "monastery ruins",
            "BC" => "bandits' camp",
            "BT" => "broken tower",
            "CR" => "castle ruins",
            "CV" => "Cavalorn's surroundings",
            "EF" => "east forest",
            "EZ" => "exchange zone",
            "FM" | "FME" => "Free Mine",
            "IWML" => "weed mixers",
            "MF" => "mountain fortress",
            "NC" => "New Camp",
            "OA" => "orc arena",
            "OC" | "OCS" => "Old Camp",
            "OG" => "orc graveyard",
            "OM" => "Old Mine",
            "Otown" | "OTT" => "orc enclave",
            "SC" => "Swamp Camp",
            "SNT" => "sunken tower",
            "SW" => "shipwreck",
            "TST" => "Sleeper's temple",
            "XT" => "Xardas' tower",
            _ => return Self::ELSEWHERE,
        })
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}
