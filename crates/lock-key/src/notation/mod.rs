//! The notations, and telling which one a text is in.

mod byte_array;
mod dotted;
mod gothic;
mod json;

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::{Key, Link, Lock, LockError, plate_letter};

/// The longest text that is tried as a lock.
pub const MAX_NOTATION_BYTES: usize = 64 * 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Notation {
    /// `040615 A:B-,C+;D:E-`
    Gothic,
    /// `3.531.saaoaa`
    Dotted,
    /// unlockmyloot's code, such as `HU1Cg`.
    ByteArray,
    /// An array of plates. The only one with any number of holes and links of several steps.
    Json,
}

/// A lock that a notation has no way to write.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the {notation} notation cannot hold this lock: it needs {needs}; use json")]
pub struct CannotHold {
    pub notation: Notation,
    needs: &'static str,
}

impl Notation {
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Writes `lock` on one line. Equal locks give equal text.
    pub fn write(self, lock: &Lock) -> Result<String, CannotHold> {
        let refuse = |needs| Err(CannotHold { notation: self, needs });
        match self {
            Self::Json => Ok(json::write(lock)),
            _ if !lock.is_standard() => refuse("7 holes and links of one step"),
            Self::Gothic => Ok(gothic::write(lock)),
            Self::Dotted => Ok(dotted::write(lock)),
            Self::ByteArray if lock.plates() < byte_array::MIN_PLATES => refuse("3 plates or more"),
            Self::ByteArray => Ok(byte_array::write(lock)),
        }
    }

    fn malformed(self, problem: impl fmt::Display) -> LockError {
        LockError::Malformed { notation: self, problem: problem.to_string() }
    }
}

/// Reads any notation, a canonical key, or a whole link with `?lock=` or `#v1.` in it.
impl FromStr for Lock {
    type Err = LockError;

    fn from_str(text: &str) -> Result<Self, LockError> {
        if text.len() > MAX_NOTATION_BYTES {
            return Err(LockError::TooLong);
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'`<>".contains(c));
        // A page's source writes `&` as `&amp;`.
        let value = |part| str::trim_start_matches(part, "amp;").strip_prefix("lock=");
        let older = || text.split_once('#').map(|(_, code)| code).filter(|code| code.starts_with("v1."));
        match text.split(['?', '&', '#']).find_map(value).or_else(older) {
            Some(code) => detect(percent_decode_str(code).decode_utf8_lossy().trim()),
            None => detect(text),
        }
    }
}

fn detect(text: &str) -> Result<Lock, LockError> {
    let starts_with_digit = text.starts_with(|c: char| c.is_ascii_digit());
    if text.starts_with('[') && text.contains('{') {
        json::read(text)
    } else if let Some(rest) = text.strip_prefix("v1.") {
        dotted::read_v1(rest)
    } else if text.contains('|') {
        text.parse::<Key>()?.to_lock()
    } else if text.contains("://") {
        Err(LockError::UnknownNotation)
    } else if text.contains(':') || (starts_with_digit && !text.contains(char::is_alphabetic)) {
        gothic::read(text)
    } else if starts_with_digit && text.contains('.') {
        dotted::read(text)
    } else if !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_=".contains(c)) {
        byte_array::read(text.trim_end_matches('='))
    } else {
        Err(LockError::UnknownNotation)
    }
}

/// Every ordered pair of different plates, in the order that the dense notations list them.
fn pairs(plates: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..plates).flat_map(move |from| (0..plates).filter(move |&to| to != from).map(move |to| (from, to)))
}

/// The links that `shifts` gives, one shift for each of [`pairs`].
fn links_from(plates: usize, shifts: Vec<i32>) -> impl Iterator<Item = Link> {
    pairs(plates).zip(shifts).filter(|&(_, shift)| shift != 0).map(|((from, to), shift)| Link {
        from,
        to,
        shift,
    })
}

fn counted_from_zero(
    pins_from_one: impl IntoIterator<Item = u16>,
    holes: u16,
) -> Result<Vec<u16>, LockError> {
    let lower = |(plate, pin): (usize, u16)| {
        let out =
            LockError::PinOutOfRange { plate: plate_letter(plate), pin: pin.into(), first: 1, last: holes };
        pin.checked_sub(1).filter(|&pin| pin < holes).ok_or(out)
    };
    pins_from_one.into_iter().enumerate().map(lower).collect()
}
