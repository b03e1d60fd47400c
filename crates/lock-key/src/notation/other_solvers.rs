//! The links that three other solvers share. They are read, and never written.

use super::bits::Bits;
use super::plates::{counted_from_zero, links_from, pairs};
use crate::{GAME_HOLES, Link, Lock, LockError, MAX_PLATES, parse_pins};

fn damaged(problem: &'static str) -> LockError {
    LockError::DamagedLink(problem)
}

/// What follows `#l=` at Murzav/gothic-lockpick-solver: 4 bits of version, 2 of plates less four, 1 that changes no
/// link, 3 for each pin and 2 for each pair.
pub(super) fn read_murzav(code: &str) -> Result<Lock, LockError> {
    let mut bits = Bits::decode(code).map_err(|_| damaged("its code is not base64"))?;
    if bits.take(4) != 1 {
        return Err(damaged("its code is not of version 1"));
    }
    let plates = usize::from(bits.take(2)) + 4;
    let _convention = bits.take(1);

    let bytes = (7 + 3 * plates + 2 * plates * (plates - 1)).div_ceil(8);
    let expected = (8 * bytes).div_ceil(6);
    if code.len() < expected {
        return Err(LockError::CutOff(format!("it needs {expected} characters, and has {}", code.len())));
    }

    let pins = (0..plates).map(|_| bits.take(3)).collect();
    let mut shifts = Vec::new();
    for _ in pairs(plates) {
        match bits.take(2) {
            3 => return Err(damaged("a link has the value 3")),
            value => shifts.push(i32::from(value) - 1),
        }
    }
    if !bits.rest_is_zero() {
        return Err(damaged("its code goes on after the last link"));
    }
    Lock::new(pins, links_from(plates, shifts))
}

/// Whether `fragment` starts as those of Dsazz/gothic-remake-lockbreaker do: `4.0110…`.
pub(super) fn is_dsazz(fragment: &str) -> bool {
    matches!(fragment.as_bytes(), [b'2'..=b'8', b'.', b'0', b'0'..=b'2', b'0'..=b'2', b'0'..=b'2', ..])
}

/// `PLATES.MATRIX.PINS`. A row of the matrix is the plate that reacts. Two parts may follow: the player's skill,
/// and a second matrix with a 1 for each link that the skill took away.
pub(super) fn read_dsazz(fragment: &str) -> Result<Lock, LockError> {
    let mut parts = fragment.split('.');
    let mut next_part = || parts.next().unwrap_or_default();
    let plates: usize = next_part().parse().map_err(|_| damaged("it does not start with the plates"))?;
    let (matrix, pins) = (next_part().as_bytes(), next_part());
    let (_skill, removed) = (next_part(), next_part().as_bytes());
    if pins.len() < plates {
        return Err(LockError::CutOff(format!("it needs {plates} pins at its end, and has {}", pins.len())));
    }
    if matrix.len() != plates * plates || pins.len() != plates || ![0, matrix.len()].contains(&removed.len())
    {
        return Err(damaged("its parts are not for the same number of plates"));
    }

    let mut shifts = Vec::new();
    for (pressed, reacting) in pairs(plates) {
        let cell = reacting * plates + pressed;
        shifts.push(match matrix[cell] {
            _ if removed.get(cell) == Some(&b'1') => 0,
            b'0' => 0,
            b'1' => 1,
            b'2' => -1,
            _ => return Err(damaged("a link is not 0, 1 or 2")),
        });
    }
    Lock::new(parse_pins(pins)?, links_from(plates, shifts))
}

/// The decoded `?notation=` of rychorus/gothiclock: `P2=5 P1=7`, and then `P2> P1>P2-`. Pins count from 1, and a link
/// with no sign goes the same way.
pub(super) fn read_rychorus(text: &str) -> Result<Lock, LockError> {
    let mut pins = [None; MAX_PLATES];
    let mut links = Vec::new();
    // The address may have `+` for each space.
    for word in text.split(|c: char| c.is_whitespace() || c == '+').filter(|word| !word.is_empty()) {
        if let Some((plate, pin)) = word.split_once('=') {
            pins[plate_named(plate)?] = Some(pin.parse().map_err(|_| damaged("a pin is not a number"))?);
            continue;
        }
        let (pressed, targets) = word.split_once('>').ok_or(damaged("a part is neither a pin nor links"))?;
        for target in targets.split(',').filter(|target| !target.is_empty()) {
            let (target, shift) = target.strip_suffix('-').map_or((target, 1), |target| (target, -1));
            links.push(Link { from: plate_named(pressed)?, to: plate_named(target)?, shift });
        }
    }

    let given: Vec<u16> = pins.iter().map_while(|pin| *pin).collect();
    if given.len() != pins.iter().flatten().count() {
        return Err(LockError::CutOff(format!("it has no pin for P{}", given.len() + 1)));
    }
    Lock::new(counted_from_zero(given, GAME_HOLES)?, links)
}

/// `P1` is plate 0.
fn plate_named(name: &str) -> Result<usize, LockError> {
    match name.strip_prefix(['P', 'p']).map(str::parse) {
        Some(Ok(number @ 1..=MAX_PLATES)) => Ok(number - 1),
        _ => Err(damaged("a plate is not one of P1 to P8")),
    }
}
