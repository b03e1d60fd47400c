//! Reading whatever a player pastes: a chat message, a link, a game id, a block of the ini.

mod written;

use lock_key::{GAME_HOLES, Link, Lock, LockError, MAX_NOTATION_BYTES, Notation, parse_pins};

pub(crate) use written::written_lock;
use written::{Written, digit_runs};

use crate::{Catalogue, Chest, Skill};

/// Among words, fewer digits than this are a chapter or a count.
const PINS_IN_A_SENTENCE: usize = 4;

/// What a pasted text holds.
#[derive(Debug, Clone)]
pub enum Pasted<'a> {
    Lock(Lock),
    /// A chest by its game id or the link to its page, and the skill if the text names one.
    Chest {
        chest: &'a Chest,
        skill: Option<Skill>,
    },
    /// Pins alone, as they were written. They may count from 0 or from 1.
    Pins(Vec<u16>),
    /// Rules with no pins.
    Links(Vec<Link>),
    /// Plainly meant as a lock, but with a fault that the player can mend.
    Faulty(LockError),
    NoLock,
}

impl Catalogue {
    /// The first lock in `text`, wherever it stands and however it is written. A lock that is written out counts
    /// before an id beside it, as it may be the player's correction.
    pub fn read_pasted(&self, text: &str) -> Pasted<'_> {
        if text.len() > MAX_NOTATION_BYTES {
            return Pasted::Faulty(LockError::TooLong);
        }
        let written = written_lock(text).map(|written| self.counted(written?));
        // Each reader can take a piece of the other's notation for a whole lock, which then lacks links.
        let fullness = |read: &Result<Pasted<'_>, LockError>| match read {
            Ok(Pasted::Lock(lock)) => 2 * lock.links().len(),
            _ => 1,
        };
        let coded = coded_lock(text).map(|lock| lock.map(Pasted::Lock));
        let read = written.into_iter().chain(coded).max_by_key(fullness);
        match (read, self.named_chest(text)) {
            (Some(Ok(lock @ Pasted::Lock(_))), _) => lock,
            (_, Some(chest)) => Pasted::Chest { chest, skill: named_skill(text) },
            (Some(read), None) => read.unwrap_or_else(Pasted::Faulty),
            (None, None) => bare_pins(text).map_or(Pasted::NoLock, Pasted::Pins),
        }
    }

    /// Pins beside rules count from 0, unless only counting from 1 makes them a lock, or one that we know.
    fn counted(&self, Written { digits, links }: Written) -> Result<Pasted<'_>, LockError> {
        if digits.is_empty() {
            return Ok(Pasted::Links(links));
        }
        let lowered: Option<Vec<u16>> = digits.iter().map(|digit| digit.checked_sub(1)).collect();
        let from_one = lowered.and_then(|pins| Lock::new(pins, links.iter().copied()).ok());
        let is_known = |lock: &Lock| self.by_key(lock.key()).is_some();
        let lock = match (Lock::new(digits, links), from_one) {
            (Ok(from_zero), Some(from_one)) if !is_known(&from_zero) && is_known(&from_one) => from_one,
            (Err(_), Some(from_one)) => from_one,
            (from_zero, _) => from_zero?,
        };
        Ok(Pasted::Lock(lock))
    }

    fn named_chest(&self, text: &str) -> Option<&Chest> {
        // The ModKit's class has a `U` before the id.
        let chest = |id: &str| self.chest(id).or_else(|| self.chest(id.strip_prefix('U')?));
        let linked = |after: &str| {
            let slug = after.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next()?;
            self.chest(self.id_of_slug(slug)?)
        };
        let by_id = identifiers(text).filter(|word| word.contains('_')).find_map(chest);
        by_id.or_else(|| text.split("/chest/").skip(1).find_map(linked))
    }
}

/// If `text` has rules beside pins that may count from 0 or from 1, its lock by each count.
pub fn written_readings(text: &str) -> Option<[Lock; 2]> {
    let Written { digits, links } = written_lock(text)?.ok()?;
    let lowered = digits.iter().map(|digit| digit.checked_sub(1)).collect::<Option<_>>()?;
    Some([Lock::new(digits, links.iter().copied()).ok()?, Lock::new(lowered, links).ok()?])
}

fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').map(|word| word.trim_matches('_'))
}

fn named_skill(text: &str) -> Option<Skill> {
    identifiers(text)
        .find_map(|word| Skill::ALL.into_iter().find(|skill| skill.name().eq_ignore_ascii_case(word)))
}

/// A lock in one of the dense notations, alone or in a link. A fault counts only where the text says it is a lock.
fn coded_lock(text: &str) -> Option<Result<Lock, LockError>> {
    if text.contains("\"currentPos\"") {
        return Some(text.get(text.find('[')?..=text.rfind(']')?)?.parse());
    }
    let mut fault = None;
    for token in text.split(|c: char| c.is_whitespace() || "()[]{}\"'`«»“”„‘’".contains(c)) {
        let token = token.trim_matches(|c: char| "<>.,;:!?…*\u{feff}".contains(c));
        let is_announced = token.contains("lock=") || token.split('#').any(|part| part.starts_with("v1."));
        let could_be_code = is_announced || token.contains('|') || !(token.contains(':') || is_plain(token));
        match could_be_code.then(|| token.parse::<Lock>()) {
            Some(Ok(lock)) => return Some(Ok(lock)),
            Some(Err(error)) if is_announced && !is_no_code(&error) => fault = fault.or(Some(error)),
            _ => {}
        }
    }
    fault.map(Err)
}

/// Any run of letters is tried as a byte array, so that notation's complaint says nothing to the player.
fn is_no_code(error: &LockError) -> bool {
    matches!(error, LockError::UnknownNotation | LockError::Malformed { notation: Notation::ByteArray, .. })
}

/// Words and numbers, some of which would pass for a byte array by chance.
fn is_plain(token: &str) -> bool {
    let is_word = |part: &str| {
        let letters = part.trim_end_matches(|c: char| c.is_ascii_digit());
        letters.chars().skip(1).all(char::is_lowercase) || letters.chars().all(char::is_uppercase)
    };
    !token.contains(char::is_alphabetic) || token.split(['-', '_']).all(is_word)
}

fn bare_pins(text: &str) -> Option<Vec<u16>> {
    let among_words = || {
        let runs = digit_runs(text).into_iter().filter(|_| !text.contains("://"));
        runs.map(|(_, digits)| digits).find(|digits| digits.len() >= PINS_IN_A_SENTENCE)
    };
    let are_pins = |digits: &Vec<u16>| {
        digits.len() <= lock_key::MAX_PLATES && digits.iter().all(|&digit| digit <= GAME_HOLES)
    };
    parse_pins(text).ok().or_else(among_words).filter(are_pins)
}
