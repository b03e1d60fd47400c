//! What the sync tools last saw outside. None of it reaches the database without a verdict.

use std::sync::Arc;

use chest_db::{Decisions, Synced, Taken};
use chest_model::json::Version;
use chest_model::{Backdrop, Entry, Facts, GameItem, GameLock, Landmark, TextField};
use chest_text::{Texts, fingerprint};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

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
    /// When it was synced. Earlier releases did not keep that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub taken: Option<String>,
    pub locks: IndexMap<String, GameLock>,
}

/// What the ModKit says besides the locks. A sync of the lock script alone leaves it as it is.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WorldSnapshot {
    pub v: Version,
    /// As in the [`GameSnapshot`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<String>,
    /// By the lock's id as the [`GameSnapshot`] spells it.
    pub facts: IndexMap<String, Facts>,
    /// Every item that the facts name, spelt as they spell it. Its names are only the exact ones that were given.
    pub items: IndexMap<String, GameItem>,
    /// With no names, which the glossary gives.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<Landmark>,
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

/// A snapshot of the game. A colleague's may be older than the one that the decisions rest on.
pub trait Dated {
    const SYNCED: Synced;

    fn taken(&self) -> Option<&str>;

    /// The same for two syncs of one version of the game.
    fn fingerprint(&self) -> String;

    fn stamp(&self) -> Option<Taken> {
        Some(Taken { at: self.taken()?.to_owned(), fingerprint: self.fingerprint() })
    }

    /// Whether accepting it would take back a patch.
    fn is_outdated(&self, decisions: &Decisions) -> bool {
        decisions.taken(Self::SYNCED).is_some_and(|accepted| {
            self.taken().is_none_or(|at| at < accepted.at.as_str())
                && self.fingerprint() != accepted.fingerprint
        })
    }
}

impl Dated for GameSnapshot {
    const SYNCED: Synced = Synced::Locks;

    fn taken(&self) -> Option<&str> {
        self.taken.as_deref()
    }

    fn fingerprint(&self) -> String {
        fingerprint([json!(self.locks).to_string()])
    }
}

impl Dated for WorldSnapshot {
    const SYNCED: Synced = Synced::World;

    fn taken(&self) -> Option<&str> {
        self.taken.as_deref()
    }

    fn fingerprint(&self) -> String {
        // The items' names come from `--names`, and not from the game.
        let unnamed = |item: &GameItem| GameItem { name: Texts::new(), ..item.clone() };
        let items: Vec<GameItem> = self.items.values().map(unnamed).collect();
        let mut parts = vec![json!([self.facts, items]).to_string()];
        parts.extend(self.landmarks.iter().map(|landmark| json!(landmark).to_string()));
        fingerprint(parts)
    }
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
