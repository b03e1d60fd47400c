//! unlockmyloot's code: 3 bits of plates less three, a flip bit, 3 bits a pin, 2 bits a pair.
//!
//! The code ends on any 6-bit character, while base64 proper ends on a byte. So both directions go through
//! whole groups of four characters: decoding leniently would lose the last links.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::bits::Bits;
use super::plates::{links_from, pairs};
use crate::{Lock, LockError, MAX_PLATES, Notation};

pub(super) const MIN_PLATES: usize = 3;

fn code_length(plates: usize) -> usize {
    (4 + 3 * plates + 2 * plates * (plates - 1)).div_ceil(6)
}

pub(super) fn read(code: &str) -> Result<Lock, LockError> {
    let malformed = |problem: &str| Notation::ByteArray.malformed(problem);
    let mut bits = Bits::decode(code).map_err(|error| malformed(&error.to_string()))?;
    let plates = usize::from(bits.take(3)) + MIN_PLATES;
    if plates > MAX_PLATES {
        return Err(LockError::UnknownNotation);
    }

    let lock = unpack(bits, plates);
    let (expected, found) = (code_length(plates), code.len());
    if found == expected {
        return lock;
    }
    // Most words go wrong within a few letters, while the start of a real code is sound as far as it goes.
    let problem = format!("a byte-array code of {plates} plates has {expected} characters, not {found}");
    Err(if found < expected && lock.is_ok() { LockError::CutOff(problem) } else { malformed(&problem) })
}

/// Reads what follows the number of plates.
fn unpack(mut bits: Bits, plates: usize) -> Result<Lock, LockError> {
    let _flip = bits.take(1);
    let pins = (0..plates).map(|_| bits.take(3)).collect();

    let mut shifts = Vec::new();
    for _ in pairs(plates) {
        shifts.push(match bits.take(2) {
            0 => 0,
            1 => 1,
            2 => -1,
            _ => return Err(Notation::ByteArray.malformed("a link has the value 3")),
        });
    }
    if !bits.rest_is_zero() {
        return Err(Notation::ByteArray.malformed("the bits after the last link are not zero"));
    }
    Lock::new(pins, links_from(plates, shifts))
}

pub(super) fn write(lock: &Lock) -> String {
    let header = [((lock.plates() - MIN_PLATES) as u16, 3), (0, 1)];
    let pins = lock.pins().iter().map(|&pin| (pin, 3));
    let links = pairs(lock.plates()).map(|(from, to)| (lock.shift(from, to).rem_euclid(3) as u16, 2));
    let fields = header.into_iter().chain(pins).chain(links);
    let mut bits: Vec<u8> =
        fields.flat_map(|(value, width)| (0..width).rev().map(move |bit| (value >> bit & 1) as u8)).collect();
    bits.resize(bits.len().next_multiple_of(24), 0);
    let bytes: Vec<u8> =
        bits.chunks(8).map(|byte| byte.iter().fold(0, |value, bit| value << 1 | bit)).collect();
    let mut code = URL_SAFE_NO_PAD.encode(bytes);
    code.truncate(code_length(lock.plates()));
    code
}
