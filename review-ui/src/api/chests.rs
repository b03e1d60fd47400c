//! Reading a lock, and finding it in the database by the same lookup as the pages.

use axum::Json;
use axum::response::{IntoResponse, Response};
use chest_model::{Catalogue, Chest, Entry, Skill};
use lock_key::{GAME_HOLES, Lock, LockError, Notation, parse_pins};
use player::address_code;
use serde::{Deserialize, Serialize};

use super::figures::Figures;
use crate::visit::{Visit, address};
use crate::words::Words;

const MOST_FOUND: usize = 6;
const MOST_MATCHES: usize = 3;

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
    fn new(t: Words, chest: &'a Chest, entry: &Entry, wanted: Option<Skill>) -> Self {
        let skill = entry.in_game.as_ref().map(|label| label.skill);
        let (note, is_doubtful) = match (skill, wanted) {
            (None, _) => (t.get("not-confirmed"), true),
            (Some(skill), Some(wanted)) if skill != wanted => {
                (t.with("lacking-skill", [("what", t.of("skill", wanted).into())]), true)
            }
            (Some(skill), _) => match t.removed_links(&chest.links_removed(entry)) {
                Some(removed) => (format!("{}. {removed}", t.of("skill", skill)), false),
                None => (format!("{}.", t.of("skill", skill)), false),
            },
        };
        let link = address("/lock", [("id", entry.id.as_str())]);
        Self { title: chest.title(t.0), link, lock: entry.lock().into(), skill, note, is_doubtful }
    }

    fn at_skill(t: Words, chest: &'a Chest, skill: Skill) -> Self {
        Self::new(t, chest, chest.nearest_to(skill), Some(skill))
    }

    fn of_lock(t: Words, catalogue: &'a Catalogue, lock: &Lock) -> Option<Self> {
        let (chest, entry) = catalogue.by_key(lock.key())?;
        Some(Self::new(t, chest, entry, None))
    }
}

#[derive(Deserialize)]
pub(super) struct Entered {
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

pub(super) async fn describe(visit: Visit, Json(asked): Json<Entered>) -> Response {
    let answer = move |visit: &Visit| {
        let (t, catalogue) = (visit.t, visit.catalogue().unwrap_or_default());
        let lock = asked.lock.lock()?;
        let chest = catalogue.by_key(lock.key()).map(|(chest, _)| chest);

        let mut matches = Vec::new();
        if chest.is_none() || lock.links().is_empty() {
            for near in chests_like(&lock, asked.typed, &catalogue).into_iter().take(MOST_MATCHES) {
                matches.push(Card::at_skill(t, near, asked.skill));
            }
        }
        let description = Description {
            address: address_code(&lock),
            codes: Notation::ALL.map(|notation| (notation.name(), notation.write(&lock).ok())).into(),
            known: Card::of_lock(t, &catalogue, &lock),
            skills: chest.map(|chest| Skill::ALL.map(|skill| Card::at_skill(t, chest, skill))),
            matches,
            can_add: chest.is_none() && lock.is_standard(),
        };
        Ok(Json(description).into_response())
    };
    visit.run(answer).await
}

/// The chests that a lock may be, the likeliest first.
fn chests_like<'a>(lock: &Lock, typed: Option<usize>, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
    let is_untouched = lock.pins().iter().all(|&pin| pin == lock.centre());
    if lock.holes() != GAME_HOLES || is_untouched {
        return Vec::new();
    }

    let typed_pins = typed.and_then(|count| lock.pins().get(..count));
    let begun = typed_pins.and_then(|pins| Lock::new(pins.to_vec(), lock.links().to_vec()).ok());
    let found = catalogue.matches(begun.as_ref().unwrap_or(lock));
    found.into_iter().map(|found| found.chest).collect()
}

#[derive(Deserialize)]
pub(super) struct Typed {
    text: String,
    #[serde(default)]
    skill: Skill,
    /// Given for pasted text, whose bare digits may then count from 1.
    holes: Option<u16>,
}

pub(super) async fn search(visit: Visit, Json(asked): Json<Typed>) -> Response {
    let answer = move |visit: &Visit| {
        // With no database, an empty list would pass for "nothing found".
        let catalogue = visit.catalogue()?;
        let found = catalogue.look_up(&asked.text).into_iter().take(MOST_FOUND);
        let cards: Vec<_> = found.map(|found| Card::at_skill(visit.t, found.chest, asked.skill)).collect();
        Ok(Json(cards).into_response())
    };
    visit.run(answer).await
}

#[derive(Serialize)]
struct Reading<'a> {
    lock: Figures,
    /// For bare digits, what they were taken to count from.
    counted_from: Option<u16>,
    known: Option<Card<'a>>,
}

pub(super) async fn read(visit: Visit, Json(asked): Json<Typed>) -> Response {
    let answer = move |visit: &Visit| {
        let catalogue = visit.catalogue().unwrap_or_default();
        let mut readings = Vec::new();
        for (lock, counted_from) in locks_in(&asked.text, asked.holes)? {
            let known = Card::of_lock(visit.t, &catalogue, &lock);
            readings.push(Reading { lock: Figures::from(&lock), counted_from, known });
        }
        Ok(Json(readings).into_response())
    };
    visit.run(answer).await
}

/// The locks that a text can be. Bare digits may be two, and the one counted from 1, as a player does, is first.
fn locks_in(text: &str, holes: Option<u16>) -> Result<Vec<(Lock, Option<u16>)>, LockError> {
    if let Some(holes) = holes {
        let locks: Vec<_> = [1, 0].into_iter().filter_map(|first| bare_pins(text, holes, first)).collect();
        if !locks.is_empty() {
            return Ok(locks);
        }
    }
    match text.parse() {
        Ok(lock) => Ok(vec![(lock, None)]),
        Err(error) => Ok(vec![bare_pins(text, GAME_HOLES, 1).ok_or(error)?]),
    }
}

/// Digits as a lock with no links, if the first hole has the number `first`.
fn bare_pins(text: &str, holes: u16, first: u16) -> Option<(Lock, Option<u16>)> {
    let digits = parse_pins(text).ok()?;
    let pins = digits.iter().map(|digit| digit.checked_sub(first)).collect::<Option<_>>()?;
    let lock = Lock::with_holes(holes, pins, []).ok()?;
    Some((lock, Some(first)))
}
