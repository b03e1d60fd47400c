//! A submission as it is stored, and what can become of one.

use chest_model::Skill;
use chest_text::{TextFault, Texts};
use lock_key::{Key, LockError};
use serde::{Deserialize, Serialize};

use crate::{Kind, Mistake};

/// The most pieces that one text may hold.
pub(super) const MAX_SUBMISSIONS: usize = 10_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Submission {
    /// Where it was read.
    pub from: String,
    /// Its lock, or the two that it may be.
    pub readings: Vec<Reading>,
    /// The game id of the chest that it offers a better name for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chest: Option<String>,
    /// The row of the chest that it was about when it came in. A game patch may give that chest's id or lock to another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    #[serde(skip_serializing_if = "Texts::is_empty")]
    pub name: Texts,
    #[serde(skip_serializing_if = "Texts::is_empty")]
    pub desc: Texts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The chat message that it stood in, which often says where the chest is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<String>,
    /// Whether a text goes on with what may be no part of it: the next line, or a comment.
    #[serde(rename = "joined", skip_serializing_if = "std::ops::Not::not")]
    pub is_joined_on_a_guess: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub lock: Key,
    /// The number of the first hole, if that is a guess.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counted_from: Option<u8>,
}

/// What a submission has that the database lacks.
#[derive(Debug, Clone, PartialEq)]
pub enum News {
    Lock,
    /// A lock whose pins may count from 0 or from 1.
    UnsureLock,
    /// A lock whose name is missing, or a guess.
    UnnamedLock,
    /// Nearly a lock of the game.
    NearMiss {
        ids: Vec<String>,
        skill: Skill,
        mistake: Mistake,
    },
    Texts,
}

/// What became of one piece of a text.
#[derive(Debug, Clone, PartialEq)]
pub enum Fate {
    Queued(Kind),
    /// The database has all that it says, under this id.
    Known(String),
    /// The maintainer has dropped its lock.
    Dropped,
    /// It was sent before, from there.
    Repeated(String),
    Unreadable(Fault),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Fault {
    NoLock,
    NoLinks,
    NoPins,
    /// Its links stop where more must follow.
    CutShort,
    /// It is from a mail's source, in which `=` is written `=3D`.
    MailSource,
    Lock(LockError),
    /// A block of the ini, for some other cause than its lock's notation.
    Record(chest_ini::Cause),
    NotStandard,
    Unsolvable,
    Text(TextFault),
}

#[derive(Debug, Clone)]
pub struct Receipt {
    pub line: usize,
    /// How the piece starts.
    pub excerpt: String,
    pub fate: Fate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the text has more than the limit of {MAX_SUBMISSIONS} submissions; send it in parts")]
pub struct TooMany;

impl Submission {
    /// Whether `other` says nothing that this does not. An `other` that is surer of its pins does.
    pub(super) fn covers(&self, other: &Self) -> bool {
        let has = |own: &Texts, texts: &Texts| texts.iter().all(|(code, text)| own.get(code) == Some(text));
        self.readings.iter().all(|own| other.readings.iter().any(|reading| reading.lock == own.lock))
            && (other.chest.is_none() || other.chest == self.chest)
            && has(&self.name, &other.name)
            && has(&self.desc, &other.desc)
            && other.tags.iter().all(|tag| self.tags.contains(tag))
    }
}
