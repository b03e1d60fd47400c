//! Reading a lock, and finding it in the database.

use chest_model::{Catalogue, Chest, Entry, Skill};
use lock_key::{GAME_HOLES, Lock, LockError, Notation, parse_pins};
use serde::{Deserialize, Serialize};

use super::{Answer, Api, Figures, json};
use crate::address_code;
use crate::query::Query;
use crate::words::Words;

const MOST_FOUND: usize = 6;

/// A chest as it is at one skill.
#[derive(Serialize)]
struct Card<'a> {
    title: &'a str,
    link: String,
    lock: Figures,
    /// `None` if the game does not confirm the lock.
    skill: Option<Skill>,
    /// Its skill, and the links that this takes away.
    note: String,
    /// Whether it is not known to be the lock that a player of the wanted skill meets.
    is_doubtful: bool,
}

impl<'a> Card<'a> {
    fn new(t: Words<'_>, chest: &'a Chest, entry: &Entry, wanted: Option<Skill>) -> Self {
        let skill = entry.in_game.as_ref().map(|label| label.skill);
        let lacking = wanted.filter(|&wanted| skill.is_some_and(|skill| skill != wanted));
        let note = match (skill, lacking) {
            (None, _) => t.get("not-confirmed"),
            (Some(_), Some(wanted)) => t.about("lacking-skill", t.of("skill", wanted)),
            (Some(skill), None) => {
                let removed = t.removed_links(&chest.links_removed(entry));
                format!("{}. {}", t.of("skill", skill), removed.unwrap_or_default()).trim_end().to_owned()
            }
        };
        let link = format!("/lock{}", Query::default().with("id", Some(&entry.id)).write());
        let is_doubtful = skill.is_none() || lacking.is_some();
        Self { title: chest.title(t.language), link, lock: entry.lock().into(), skill, note, is_doubtful }
    }

    fn at(t: Words<'_>, chest: &'a Chest, skill: Skill) -> Self {
        Self::new(t, chest, chest.nearest_to(skill), Some(skill))
    }

    fn of(t: Words<'_>, catalogue: &'a Catalogue, lock: &Lock) -> Option<Self> {
        catalogue.by_key(lock.key()).map(|(chest, entry)| Self::new(t, chest, entry, None))
    }
}

#[derive(Deserialize)]
pub struct Entered {
    lock: Figures,
    #[serde(default)]
    skill: Skill,
    /// How many of the first pins have been typed, if the rest are only left over.
    typed: Option<usize>,
}

#[derive(Serialize)]
struct Description<'a> {
    address: String,
    /// Each notation's name, and the lock in it if it can hold it.
    codes: Vec<(&'static str, Option<String>)>,
    known: Option<Card<'a>>,
    /// The known chest at each skill.
    skills: Option<[Card<'a>; 3]>,
    matches: Vec<Card<'a>>,
    can_add: bool,
}

pub fn describe(api: &Api<'_>, Entered { lock, skill, typed }: Entered) -> Answer {
    let (t, lock, catalogue) = (api.t, lock.lock()?, api.catalogue);
    let chest = catalogue.by_key(lock.key()).map(|(chest, _)| chest);
    let typed =
        typed.and_then(|count| Lock::new(lock.pins().get(..count)?.to_vec(), lock.links().to_vec()).ok());
    let is_begun = lock.holes() == GAME_HOLES && lock.pins().iter().any(|&pin| pin != lock.centre());
    let is_open_question = is_begun && (chest.is_none() || lock.links().is_empty());
    let matches =
        if is_open_question { catalogue.matches(typed.as_ref().unwrap_or(&lock), skill) } else { Vec::new() };
    let description = Description {
        address: address_code(&lock),
        codes: Notation::ALL.map(|notation| (notation.name(), notation.write(&lock).ok())).into(),
        known: Card::of(t, catalogue, &lock),
        skills: chest.map(|chest| Skill::ALL.map(|skill| Card::at(t, chest, skill))),
        matches: matches.iter().map(|found| Card::at(t, found.chest, skill)).collect(),
        can_add: chest.is_none() && lock.is_standard(),
    };
    json(&description)
}

#[derive(Deserialize)]
pub struct Typed {
    text: String,
    #[serde(default)]
    skill: Skill,
    /// Given for pasted text, whose bare digits may then count from 1.
    holes: Option<u16>,
}

pub fn search(api: &Api<'_>, Typed { text, skill, .. }: Typed) -> Answer {
    let found = api.catalogue.search(&text).into_iter().take(MOST_FOUND);
    json(&found.map(|chest| Card::at(api.t, chest, skill)).collect::<Vec<_>>())
}

#[derive(Serialize)]
struct Reading<'a> {
    lock: Figures,
    /// For bare digits, what they were taken to count from.
    counted_from: Option<u16>,
    known: Option<Card<'a>>,
}

/// Bare pins as a lock with no links, and what they were counted from.
fn counted(pins: &[u16], holes: u16, first: u16) -> Option<(Lock, Option<u16>)> {
    let pins = pins.iter().map(|pin| pin.checked_sub(first)).collect::<Option<_>>()?;
    Some((Lock::with_holes(holes, pins, []).ok()?, Some(first)))
}

/// A lock in any notation or, where that fails, bare pins counted from 1.
pub(crate) fn lock_in(text: &str) -> Result<(Lock, Option<u16>), LockError> {
    let from_one = |error| parse_pins(text).ok().and_then(|pins| counted(&pins, GAME_HOLES, 1)).ok_or(error);
    text.parse().map(|lock| (lock, None)).or_else(from_one)
}

/// The locks that a text can be. Bare digits may be two, and the one counted from 1, as a player does, is first.
pub fn read(api: &Api<'_>, Typed { text, holes, .. }: Typed) -> Answer {
    let digits = parse_pins(&text).ok().zip(holes);
    let both = digits.iter().flat_map(|(pins, holes)| [1, 0].map(|first| counted(pins, *holes, first)));
    let mut locks: Vec<_> = both.flatten().collect();
    if locks.is_empty() {
        locks.push(lock_in(&text)?);
    }
    let readings = locks.iter().map(|(lock, counted_from)| Reading {
        lock: lock.into(),
        counted_from: *counted_from,
        known: Card::of(api.t, api.catalogue, lock),
    });
    json(&readings.collect::<Vec<_>>())
}
