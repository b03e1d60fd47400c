//! What the sync tools last saw outside. None of it reaches the database without a verdict.

use std::sync::Arc;

use chest_model::json::Version;
use chest_model::{Backdrop, Entry, Facts, GameItem, GameLock, TextField};
use chest_text::Texts;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

/// How the source of a text from a sample page starts.
pub const SAMPLE_SOURCE: &str = "sample:";

#[derive(Debug, Clone, Default)]
pub struct Snapshots {
    pub game: Option<Arc<GameSnapshot>>,
    pub unlockmyloot: Option<Arc<UmlSnapshot>>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct GameSnapshot {
    pub v: Version,
    pub locks: IndexMap<String, GameLock>,
}

/// What the ModKit says besides the locks. A sync of the lock script alone leaves it as it is.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WorldSnapshot {
    pub v: Version,
    /// By the lock's id as the [`GameSnapshot`] spells it.
    pub facts: IndexMap<String, Facts>,
    /// Every item that the facts name, spelt as they spell it. Its names are only the exact ones that were given.
    pub items: IndexMap<String, GameItem>,
    pub backdrop: Option<Backdrop>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct UmlSnapshot {
    pub v: Version,
    pub locks: Vec<UmlLock>,
}

impl UmlSnapshot {
    /// The address of each page that was read, with the lock that it shows.
    pub fn pages(&self) -> Vec<(String, lock_key::Key)> {
        let mut pages = Vec::new();
        for theirs in &self.locks {
            pages.extend(theirs.sources.values().map(|address| (address.clone(), theirs.lock.key().clone())));
        }
        pages
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct UmlLock {
    /// The page's name or, for a lock with no page, its code.
    pub slug: String,
    #[serde(with = "chest_model::ordered_lock")]
    pub lock: lock_key::Lock,
    pub name: Texts,
    pub desc: Texts,
    /// Where the texts of each language were read.
    pub sources: Texts,
}

impl UmlLock {
    pub fn is_sample(&self) -> bool {
        self.sources.values().any(|source| source.starts_with(SAMPLE_SOURCE))
    }
}

impl From<&UmlLock> for Entry {
    fn from(lock: &UmlLock) -> Self {
        let mut entry = Self::new(chest_ini::slug(&lock.slug), lock.lock.clone());
        for (field, texts) in [(TextField::Name, &lock.name), (TextField::Desc, &lock.desc)] {
            for (code, text) in texts {
                entry.set_text(field, code, text, lock.sources.get(code).map(String::as_str));
            }
        }
        entry
    }
}
