//! `db-decisions.json`: what it says, and changing it a row at a time.

mod change;
mod chest;
mod document;
mod fields;
mod fill;
mod history;
mod merge;
mod recipients;
mod row;
mod section;
mod splice;
mod taken;
mod translation;
mod undo;
mod unread;

use chest_ini::Record;
use chest_model::json::{self, JsonError, Version, or_empty, unique};
use chest_model::{Backdrop, Facts, GameItem, GameLock, Landmark, Stored};
use chest_text::{Language, Texts};
use indexmap::IndexMap;
use lock_key::Key;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use change::Change;
pub use chest::ChestRow;
pub(crate) use chest::{Original, Retired};
pub(crate) use fill::{Filling, Used, translate};
pub use history::{Act, Verdict};
pub use merge::{Branch, CONFLICTS_NOTED, Conflict, MergeError, merge};
pub use recipients::Recipients;
pub use section::Section;
pub(crate) use splice::Splice;
pub use taken::{Synced, Taken};
pub use translation::{Provenance, Slot, Translation};
pub use undo::UndoError;

/// The decisions, along with the text that they were read from. Changes go through an [`Editor`](crate::Editor).
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "an object of decisions")]
pub struct Decisions {
    /// Chiefly here to refuse a newer format.
    pub v: Version,
    #[serde(deserialize_with = "or_empty")]
    pub drops: Vec<Key>,
    #[serde(deserialize_with = "or_empty")]
    pub overrides: Vec<Override>,
    #[serde(deserialize_with = "or_empty")]
    pub additions: Vec<Stored>,
    #[serde(deserialize_with = "unique")]
    pub translations: IndexMap<Key, Translation>,
    #[serde(deserialize_with = "unique")]
    pub translations_pending: IndexMap<Key, Translation>,
    /// From the key that the ini has to the true one.
    #[serde(deserialize_with = "unique")]
    pub corrections: IndexMap<Key, Key>,
    #[serde(deserialize_with = "unique")]
    pub game_locks: IndexMap<String, GameLock>,
    #[serde(deserialize_with = "unique")]
    pub game_facts: IndexMap<String, Facts>,
    #[serde(deserialize_with = "unique")]
    pub game_items: IndexMap<String, GameItem>,
    /// By the first id that each chest had.
    #[serde(deserialize_with = "unique")]
    pub chests: IndexMap<String, ChestRow>,
    /// Locks of `chests.json` that a verdict or an undo took out, and that the next build may therefore lose.
    #[serde(deserialize_with = "or_empty")]
    pub withdrawn: Vec<Key>,
    /// The ids of different chests that share a key.
    #[serde(deserialize_with = "unique")]
    pub distinct: IndexMap<Key, Vec<String>>,
    /// Fingerprints of what settled queue items were about, each with a note.
    #[serde(deserialize_with = "unique")]
    pub settled: IndexMap<String, String>,
    #[serde(deserialize_with = "unique")]
    pub(crate) settings: IndexMap<String, Value>,
    /// What a merge has left for a verdict to settle.
    #[serde(deserialize_with = "or_empty")]
    pub conflicts: Vec<Conflict>,
    /// Sections that this release keeps but does not read.
    #[serde(skip)]
    pub unknown_sections: Vec<String>,
    #[serde(skip)]
    text: String,
}

/// Entries that stand in for the ini's records of one lock.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "an override")]
pub struct Override {
    pub key: Key,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    pub entries: Vec<Stored>,
    /// What the records said when this was decided. The Node toolchain did not keep that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<Vec<RecordTexts>>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

const PICTURES_SEEN: &str = "replacesImg";

impl Override {
    /// The pictures that the records had when this was decided.
    pub(crate) fn pictures_seen(&self) -> impl Iterator<Item = &str> {
        self.extra
            .get(PICTURES_SEEN)
            .and_then(Value::as_array)
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
    }

    pub(crate) fn set_pictures_seen(&mut self, pictures: &[String]) {
        match pictures {
            [] => self.extra.shift_remove(PICTURES_SEEN),
            _ => self.extra.insert(PICTURES_SEEN.to_owned(), pictures.into()),
        };
    }

    /// Whether `record` is, by its id or its name, one that this was made for, whatever its lock is now.
    pub fn stands_for(&self, record: &Record) -> bool {
        let names = self.entries.iter().filter_map(Stored::valid).map(|entry| &entry.name);
        let mut names =
            names.chain(self.replaces.iter().flatten().map(|old| &old.name)).flat_map(Texts::values);
        self.entries.iter().any(|entry| entry.id() == record.id)
            || names.any(|name| record.name.values().any(|own| own == name))
    }
}

/// The texts of an ini record.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RecordTexts {
    pub name: Texts,
    #[serde(skip_serializing_if = "Texts::is_empty")]
    pub desc: Texts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
}

impl RecordTexts {
    pub fn is_of(&self, record: &Record) -> bool {
        (&self.name, &self.desc, &self.tags) == (&record.name, &record.desc, &record.tags)
    }
}

impl From<&Record> for RecordTexts {
    fn from(record: &Record) -> Self {
        Self { name: record.name.clone(), desc: record.desc.clone(), tags: record.tags.clone() }
    }
}

pub(crate) const WITHOUT_INI: &str = "withoutIni";
pub(crate) const LANGUAGES: &str = "languages";
pub(crate) const LANDMARKS: &str = "landmarks";
pub(crate) const BACKDROP: &str = "backdrop";
pub(crate) const GAME_SIZE: &str = "gameSize";
/// The locks of the game as released, for decisions that do not say how many it has.
const RELEASED_GAME_SIZE: u64 = 346;
pub(crate) const ORDER: &str = "order";

pub(crate) fn typed_mark(name: &str) -> String {
    format!("typed-{}", chest_text::fingerprint([name]))
}

const EMPTY: &str = "{\n  \"v\": 1,\n  \"drops\": [],\n  \"overrides\": [],\n  \"additions\": [],\n  \"translations\": {}\n}\n";

impl Decisions {
    pub fn parse(text: String) -> Result<Self, JsonError> {
        let decisions: Self = json::parse(&text)?;
        let sections = document::Document::parse(&text)?;
        let (known, unknown_sections): (Vec<String>, Vec<String>) = sections
            .names()
            .filter(|&name| name != "v")
            .map(str::to_owned)
            .partition(|name| Section::named(name).is_some());
        // Every section is optional, so a mistyped path to some other JSON file would pass for no decisions.
        if known.is_empty() && !unknown_sections.is_empty() {
            let problem =
                "this is not a decisions file: it has no drops, overrides or translations".to_owned();
            return Err(JsonError::Invalid { line: 1, column: 1, problem });
        }
        Ok(Self { text, unknown_sections, ..decisions })
    }

    /// The file's contents.
    pub fn text(&self) -> &str {
        if self.text.is_empty() { EMPTY } else { &self.text }
    }

    /// Whether these decisions hold the whole database, so that a build needs no ini.
    pub fn need_no_ini(&self) -> bool {
        self.settings.get(WITHOUT_INI) == Some(&Value::Bool(true))
    }

    /// The languages that every text should be in.
    pub fn languages(&self) -> Vec<Language> {
        Language::all_with(self.added_languages())
    }

    pub(crate) fn added_languages(&self) -> impl Iterator<Item = Language> {
        let codes = self.settings.get(LANGUAGES).and_then(Value::as_array).into_iter().flatten();
        codes.filter_map(|code| code.as_str()?.parse().ok())
    }

    /// Whether every lock of the game is accepted, so that an entry which is none of them is in doubt.
    pub fn have_the_whole_game(&self) -> bool {
        let size = self.settings.get(GAME_SIZE).and_then(Value::as_u64).unwrap_or(RELEASED_GAME_SIZE);
        self.game_locks.len() as u64 >= size.max(1)
    }

    /// The snapshot that the last verdict on the game rested on. Earlier releases did not keep that.
    pub fn taken(&self, synced: Synced) -> Option<Taken> {
        self.settings.get(synced.setting())?.as_str().map(Taken::parse)
    }

    /// The snapshots that were accepted before the present one, as far as the history has them.
    pub fn taken_earlier(&self, synced: Synced) -> Vec<Taken> {
        let mut earlier = Vec::new();
        for change in self.brief_history().unwrap_or_default().iter().flat_map(|verdict| &verdict.changes) {
            if change.section == Section::Settings
                && change.name.as_deref() == Some(synced.setting())
                && let Some(Value::String(before)) = change.before()
            {
                earlier.push(Taken::parse(&before));
            }
        }
        earlier
    }

    /// The time of the later of the two snapshots that were accepted.
    pub fn last_taken(&self) -> Option<String> {
        Synced::BOTH.into_iter().filter_map(|synced| Some(self.taken(synced)?.at)).max()
    }

    /// Whether the maintainer typed this name while correcting its entry, so that it wins over its duplicates' names.
    pub fn was_typed(&self, name: &str) -> bool {
        self.settled.contains_key(&typed_mark(name))
    }

    pub fn landmarks(&self) -> Vec<Landmark> {
        self.settings.get(LANDMARKS).and_then(|all| Vec::deserialize(all).ok()).unwrap_or_default()
    }

    pub fn backdrop(&self) -> Option<Backdrop> {
        Backdrop::deserialize(self.settings.get(BACKDROP)?).ok()
    }

    /// The text with these as its [`withdrawn`](Self::withdrawn). That is bookkeeping, and no part of a verdict.
    pub fn with_withdrawn(&self, keys: &[Key]) -> Result<String, JsonError> {
        let mut document = document::Document::parse(self.text())?;
        document.rewrite(Section::Withdrawn, keys.iter().map(|key| document.new_row(None, key)).collect());
        Ok(document.render())
    }

    /// The order of ids that a bootstrap asked for, if the ini's is not it.
    pub(crate) fn order(&self) -> impl Iterator<Item = &str> {
        self.settings.get(ORDER).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
    }
}
