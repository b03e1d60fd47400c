//! Locks and names that players send in.
//!
//! [`take`] reads them out of whatever was pasted together, and keeps those that say something new. What each means
//! for the database is worked out with the queue, so it follows the database as that changes.

mod cut;
pub(crate) mod judge;
mod read;

use std::collections::HashMap;

use chest_model::{Catalogue, Skill};
use chest_text::{TextFault, Texts};
use lock_key::{Key, LockError};
use serde::{Deserialize, Serialize};

use crate::{Context, Kind, Mistake};
use judge::Judge;

/// The most pieces that one text may hold.
pub const MAX_SUBMISSIONS: usize = 10_000;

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
    #[serde(skip_serializing_if = "Texts::is_empty")]
    pub name: Texts,
    #[serde(skip_serializing_if = "Texts::is_empty")]
    pub desc: Texts,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    /// The chat message that it stood in, which often says where the chest is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<String>,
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
    /// Nearly a lock of the game.
    Slip {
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
    fn covers(&self, other: &Self) -> bool {
        let has = |own: &Texts, texts: &Texts| texts.iter().all(|(code, text)| own.get(code) == Some(text));
        self.readings.iter().all(|own| other.readings.iter().any(|reading| reading.lock == own.lock))
            && (other.chest.is_none() || other.chest == self.chest)
            && has(&self.name, &other.name)
            && has(&self.desc, &other.desc)
            && other.tags.iter().all(|tag| self.tags.contains(tag))
    }
}

/// A receipt for each piece of `text`, and the submissions to keep. `source` says where the text is from.
pub fn take(
    context: &Context<'_>,
    catalogue: &Catalogue,
    text: &str,
    source: &str,
) -> Result<(Vec<Receipt>, Vec<Submission>), TooMany> {
    let (judge, mut receipts, mut kept) = (Judge::new(context), Vec::new(), Vec::new());
    let mut earlier: HashMap<Key, Vec<Submission>> = HashMap::new();
    let note = |earlier: &mut HashMap<Key, Vec<Submission>>, one: &Submission| {
        one.readings
            .first()
            .inspect(|first| earlier.entry(first.lock.clone()).or_default().push(one.clone()));
    };
    context.submissions.iter().for_each(|one| note(&mut earlier, one));
    for piece in cut::pieces(catalogue, text)? {
        let from = format!("{}:{}", excerpt(source), piece.line);
        let mut queue = |read: Submission| {
            let submission =
                judge.narrowed(Submission { from: from.clone(), ..read }).map_err(Fate::Unreadable)?;
            let kind = judge.judge(&submission)?.kind;
            let mut same_lock =
                submission.readings.iter().filter_map(|reading| earlier.get(&reading.lock)).flatten();
            if let Some(first) = same_lock.find(|one| one.covers(&submission)) {
                return Err(Fate::Repeated(first.from.clone()));
            }
            note(&mut earlier, &submission);
            kept.push(submission);
            Ok(Fate::Queued(kind))
        };
        for read in read::read(catalogue, &piece) {
            let fate = read.and_then(&mut queue).unwrap_or_else(|fate| fate);
            receipts.push(Receipt { line: piece.line, excerpt: excerpt(&piece.text), fate });
        }
    }
    Ok((receipts, kept))
}

fn excerpt(text: &str) -> String {
    one_line(text).chars().take(80).collect()
}

fn one_line(text: &str) -> String {
    chest_text::printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}
