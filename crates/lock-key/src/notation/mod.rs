//! The notations, and telling which one a text is in.

mod bits;
mod byte_array;
mod dotted;
mod gothic;
mod json;
mod names;
mod other_solvers;
mod plates;

use std::fmt;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

pub use names::{MAX_NOTATION_BYTES, Notation};

use crate::{Key, Lock, LockError};

/// A lock that a notation has no way to write.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the {notation} notation cannot hold this lock: it needs {needs}; use json")]
pub struct CannotHold {
    pub notation: Notation,
    needs: &'static str,
}

impl Notation {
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
}

/// The gothic notation, or the key of a lock that it cannot hold. Both parse back.
impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Notation::Gothic.write(self).as_deref().unwrap_or(self.key().as_str()))
    }
}

/// Reads any notation, a canonical key, or a whole link: one with `?lock=` or `#v1.` in it, or another solver's.
impl FromStr for Lock {
    type Err = LockError;

    fn from_str(text: &str) -> Result<Self, LockError> {
        if text.len() > MAX_NOTATION_BYTES {
            return Err(LockError::TooLong);
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'`<>".contains(c));
        if let Some(code) = field_of_link(text, "lock=") {
            return detect(code.trim());
        }
        if let Some(notation) = field_of_link(text, "notation=") {
            return other_solvers::read_rychorus(&notation);
        }

        let fragment = text.split_once('#').map_or("", |(_, fragment)| fragment);
        if fragment.starts_with("v1.") {
            detect(&percent_decode_str(fragment).decode_utf8_lossy())
        } else if let Some(code) = fragment.strip_prefix("l=") {
            other_solvers::read_murzav(code)
        } else if other_solvers::is_dsazz(fragment) {
            other_solvers::read_dsazz(fragment)
        } else {
            detect(text)
        }
    }
}

/// The decoded value after `label`, such as `lock=`, in the query or the fragment of `link`.
pub fn field_of_link(link: &str, label: &str) -> Option<String> {
    // A page's source writes `&` as `&amp;`.
    let mut fields = link.split(['?', '&', '#']).map(|field| field.trim_start_matches("amp;"));
    let value = fields.find_map(|field| field.strip_prefix(label))?;
    Some(percent_decode_str(value).decode_utf8_lossy().into_owned())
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
