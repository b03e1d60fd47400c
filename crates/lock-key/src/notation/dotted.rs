//! `PLATES.PINS.PAIRS`, and unlockmyloot's older `v1.` code, which has the same shape.

use super::plates::{counted_from_zero, links_from, pairs};
use crate::{GAME_HOLES, Link, Lock, LockError, Notation, parse_pins};

pub(super) fn read(text: &str) -> Result<Lock, LockError> {
    let (pins, links) = fields(text, 'a')?;
    Lock::new(pins, links)
}

/// `text` is what follows `v1.`. The flag at its end only flips the site's drawing.
pub(super) fn read_v1(text: &str) -> Result<Lock, LockError> {
    let text = text.strip_suffix(".f0").or(text.strip_suffix(".f1")).unwrap_or(text);
    let (pins, links) = fields(text, '-')?;
    Lock::new(counted_from_zero(pins, GAME_HOLES)?, links)
}

fn fields(text: &str, unlinked: char) -> Result<(Vec<u16>, Vec<Link>), LockError> {
    let malformed = |problem: String| Notation::Dotted.malformed(problem);
    let [count, pins, symbols] = text.split('.').collect::<Vec<_>>()[..] else {
        return Err(malformed("it has three parts, like 3.531.saaoaa".into()));
    };
    let pins = parse_pins(pins)?;
    let plates = pins.len();
    if count.parse() != Ok(plates) {
        return Err(malformed(format!("it starts with {count}, and has {plates} pins")));
    }
    let shift = |symbol: char| match symbol.to_ascii_lowercase() {
        's' => Ok(1),
        'o' => Ok(-1),
        other if other == unlinked => Ok(0),
        _ => Err(malformed(format!("`{symbol}` is not one of s, o and {unlinked}"))),
    };
    let shifts = symbols.chars().map(shift).collect::<Result<Vec<_>, _>>()?;
    let expected = plates * (plates - 1);
    if shifts.len() != expected {
        let problem = format!("{plates} plates need {expected} letters, and it has {}", shifts.len());
        return Err(if shifts.len() < expected { LockError::CutOff(problem) } else { malformed(problem) });
    }
    Ok((pins, links_from(plates, shifts).collect()))
}

pub(super) fn write(lock: &Lock) -> String {
    let symbol = |(from, to)| match lock.shift(from, to) {
        0 => 'a',
        1 => 's',
        _ => 'o',
    };
    let symbols: String = pairs(lock.plates()).map(symbol).collect();
    format!("{}.{}.{symbols}", lock.plates(), lock.pin_digits())
}
