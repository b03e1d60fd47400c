use std::fmt::{self, Write};
use std::num::NonZeroU16;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::error::excerpt;
use crate::{GAME_HOLES, Link, LockError};

/// The identity of a lock: its pins, then its set of links, as in `1,2,3|1>2+;3>1-`.
///
/// A key need not be that of a valid lock, because decisions also name the broken records that they drop.
/// A link of several steps is written `1>2+3`, and a number of holes other than seven follows a second `|`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(Arc<str>);

impl Key {
    pub fn from_parts(holes: u16, pins: &[u16], links: &[Link]) -> Self {
        let mut links = links.to_vec();
        links.sort_unstable_by_key(|link| (link.from, link.to, link.shift < 0, link.shift));
        links.dedup();

        let mut text = String::with_capacity(2 * pins.len() + 5 * links.len());
        for (index, &pin) in pins.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            push_number(&mut text, pin.into());
        }
        text.push('|');
        for (index, link) in links.iter().enumerate() {
            if index > 0 {
                text.push(';');
            }
            push_number(&mut text, link.from.saturating_add(1));
            text.push('>');
            push_number(&mut text, link.to.saturating_add(1));
            text.push(link.sign());
            if link.shift.unsigned_abs() > 1 {
                push_number(&mut text, link.shift.unsigned_abs() as usize);
            }
        }
        if holes != GAME_HOLES {
            text.push('|');
            push_number(&mut text, holes.into());
        }
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Every entry has a key, and nearly every number in one is a single digit, for which `write!` is slow.
fn push_number(text: &mut String, number: usize) {
    if number < 10 {
        text.push(char::from(b'0' + number as u8));
    } else {
        let _infallible = write!(text, "{number}");
    }
}

/// The holes, pins and links that a key is written from.
pub(crate) fn parse_parts(text: &str) -> Option<(u16, Vec<u16>, Vec<Link>)> {
    let (pins, rest) = text.split_once('|')?;
    let (links, holes) = match rest.split_once('|') {
        Some((links, holes)) => (links, holes.trim().parse().ok()?),
        None => (rest, GAME_HOLES),
    };
    let pins = pins.split(',').map(|pin| pin.trim().parse().ok()).collect::<Option<_>>()?;
    let links = links.split(';').map(str::trim).filter(|text| !text.is_empty()).map(link);
    Some((holes, pins, links.collect::<Option<_>>()?))
}

fn link(text: &str) -> Option<Link> {
    let plate = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let (from, rest) = text.split_once('>')?;
    let (to, steps) = rest.split_once(['+', '-'])?;
    let steps = match steps {
        "" => 1,
        _ => i32::from(steps.parse::<NonZeroU16>().ok()?.get()),
    };
    let shift = if rest[to.len()..].starts_with('+') { steps } else { -steps };
    Some(Link { from: plate(from)?, to: plate(to)?, shift })
}

/// Takes the links in any order, so that a key typed by hand still matches.
impl FromStr for Key {
    type Err = LockError;

    fn from_str(text: &str) -> Result<Self, LockError> {
        let (holes, pins, links) = parse_parts(text).ok_or_else(|| LockError::KeySyntax(excerpt(text)))?;
        Ok(Self::from_parts(holes, &pins, &links))
    }
}

impl TryFrom<String> for Key {
    type Error = LockError;

    fn try_from(text: String) -> Result<Self, LockError> {
        text.parse()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
