use std::fmt;
use std::sync::Arc;

use chest_db::{Built, Entry, Origin, Orphaned, Skill};
use chest_text::{Language, fingerprint};
use lock_key::Key;
use serde::{Deserialize, Serialize};

use crate::action::Action;
use crate::{Flag, Mistake};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Dedup,
    Orphan,
    Changed,
    Unsolvable,
    Enrich,
    Conflict,
    Add,
    Game,
    Fix,
    Unknown,
    Text,
}

impl Kind {
    pub const ALL: [Self; 11] = [
        Self::Dedup,
        Self::Orphan,
        Self::Changed,
        Self::Unsolvable,
        Self::Enrich,
        Self::Conflict,
        Self::Add,
        Self::Game,
        Self::Fix,
        Self::Unknown,
        Self::Text,
    ];

    pub fn name(self) -> &'static str {
        [
            "dedup",
            "orphan",
            "changed",
            "unsolvable",
            "enrich",
            "conflict",
            "add",
            "game",
            "fix",
            "unknown",
            "text",
        ][self as usize]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One thing to decide.
#[derive(Debug, Clone)]
pub struct Item {
    /// The same for as long as the item has the same subject.
    pub id: String,
    pub kind: Kind,
    pub key: Key,
    pub note: Note,
    /// What to compare. A decision about a broken record has nothing to show.
    pub candidates: Vec<Candidate>,
    /// The ways to accept it, the proposal first. An item that only a person can mend has none.
    pub choices: Vec<Choice>,
    /// What rejecting it does besides settling it.
    pub(crate) on_reject: Option<Action>,
    /// A fingerprint of what it is about. A verdict settles that, so the item returns when that changes.
    pub(crate) about: String,
}

#[derive(Debug, Clone)]
pub struct Candidate {
    pub role: Role,
    pub entry: Arc<Entry>,
}

/// Where a candidate comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ours(Origin),
    /// What the ini said when the override was made.
    IniBefore,
    IniNow,
    Orphan,
    Catalogue {
        is_sample: bool,
    },
    Game,
    /// The game's lock as it was last accepted.
    GameBefore,
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub pick: Pick,
    /// The entry that accepting gives, which the maintainer may edit first.
    pub result: Option<Arc<Entry>>,
    pub(crate) action: Action,
}

/// What tells an item's choices apart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Pick {
    Proposal,
    Keep,
    /// Keep the pins of the candidate with this number, from 1.
    Ours(usize),
    /// Give the candidate with this number their pins.
    Theirs(usize),
    Both,
    Spelling(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
    Both,
    Neither,
}

/// Why an item is in the queue.
#[derive(Debug, Clone, PartialEq)]
pub enum Note {
    Duplicates(usize),
    Orphan {
        decisions: Vec<Orphaned>,
        nearest: Option<Mistake>,
    },
    Changed,
    Unsolvable,
    /// The places that their texts would fill.
    Enrich(Vec<String>),
    /// Whom the game agrees with, if its list is at hand.
    Conflict(Option<Side>),
    Add,
    Game {
        id: String,
        is_new: bool,
    },
    Fix {
        ids: Vec<String>,
        skill: Skill,
        mistake: Mistake,
    },
    Unknown,
    Text(Vec<Flag>),
    /// Each spelling of a tag, and how many entries have it.
    Spellings(Vec<(String, usize)>),
}

impl From<&Built> for Candidate {
    fn from(built: &Built) -> Self {
        Self { role: Role::Ours(built.origin), entry: built.entry.clone() }
    }
}

impl Choice {
    pub(crate) fn new(pick: Pick, result: Option<Entry>, action: Action) -> Self {
        Self { pick, result: result.map(Arc::new), action }
    }
}

impl Item {
    /// An item with no choices, about its `subject` alone.
    pub(crate) fn new(kind: Kind, subject: &str, key: &Key, note: Note, candidates: Vec<Candidate>) -> Self {
        let id = format!("{kind}-{}", fingerprint([subject]));
        Self {
            about: id.clone(),
            id,
            kind,
            key: key.clone(),
            note,
            candidates,
            choices: Vec::new(),
            on_reject: None,
        }
    }

    pub(crate) fn about<T: AsRef<str>>(self, facts: impl IntoIterator<Item = T>) -> Self {
        Self { about: format!("{}-{}", self.kind, fingerprint(facts)), ..self }
    }

    pub(crate) fn proposing(mut self, result: Option<Entry>, action: Action) -> Self {
        self.choices.push(Choice::new(Pick::Proposal, result, action));
        self
    }

    pub fn proposed(&self) -> Option<&Arc<Entry>> {
        self.choices.first()?.result.as_ref()
    }

    /// The entry that the item goes by.
    pub fn entry(&self) -> Option<&Arc<Entry>> {
        self.proposed().or(self.candidates.first().map(|candidate| &candidate.entry))
    }

    /// What to call the item for a reader of `lang`.
    pub fn title(&self, lang: impl Into<Language>) -> &str {
        match &self.note {
            Note::Spellings(spellings) => &spellings[0].0,
            _ => self.entry().map_or(self.key.as_str(), |entry| entry.title(lang)),
        }
    }

    /// Whether the item is about a lock of ours that can be corrected or dropped.
    pub fn is_about_our_lock(&self) -> bool {
        let is_stored = |c: &Candidate| {
            matches!(c.role, Role::Ours(origin) if origin != Origin::Derived) && *c.entry.key() == self.key
        };
        !matches!(self.kind, Kind::Game | Kind::Orphan)
            && !matches!(self.note, Note::Spellings(_))
            && self.candidates.iter().any(is_stored)
    }

    /// Whether correcting the lock also saves edited texts. For the other kinds, accepting does.
    pub fn correction_saves_texts(&self) -> bool {
        matches!(self.kind, Kind::Unsolvable | Kind::Unknown)
    }

    pub fn is_from_sample(&self) -> bool {
        self.candidates.iter().any(|candidate| candidate.role == Role::Catalogue { is_sample: true })
    }

    /// Changes whenever anything that the item shows does, so a verdict can prove that it saw the present state.
    pub fn version(&self) -> String {
        let results = self.choices.iter().filter_map(|choice| choice.result.as_ref());
        let shown = self.candidates.iter().map(|candidate| &candidate.entry).chain(results);
        fingerprint(shown.map(|entry| crate::verdict::entry_version(entry)).chain([self.about.clone()]))
    }
}
