use lock_key::{Lock, MAX_PLATES};

use crate::{MAX_STATES, SolveError};

/// A number for each plate. Places past the lock's last plate hold 0.
pub(crate) type PerPlate = [i64; MAX_PLATES];

/// The most holes that [`pack`] takes: the top bit of each byte stays free to show that a pin has left its plate.
pub(crate) const MAX_PACKED_HOLES: i64 = 63;

/// Pins, or what a press adds to them, a byte each.
pub(crate) fn pack(bytes: &PerPlate) -> u64 {
    bytes.iter().rev().fold(0, |packed: u64, &byte| (packed << 8).wrapping_add_signed(byte))
}

/// A lock as the searches see it: a box of states, and a vector for each plate that moves through it.
pub(crate) struct Space {
    pub(crate) plates: usize,
    pub(crate) holes: i64,
    pub(crate) states: usize,
    pub(crate) start: PerPlate,
    pub(crate) goal: PerPlate,
    /// What pressing each plate to the left adds to the pins.
    pub(crate) effects: [PerPlate; MAX_PLATES],
}

impl Space {
    pub(crate) fn of(lock: &Lock) -> Result<Self, SolveError> {
        let (plates, holes) = (lock.plates(), i64::from(lock.holes()));
        let states = usize::from(lock.holes()).saturating_pow(plates as u32);
        if states > MAX_STATES {
            return Err(SolveError::TooManyStates { plates, holes: lock.holes() });
        }

        let mut start = PerPlate::default();
        let mut goal = PerPlate::default();
        let mut effects = [PerPlate::default(); MAX_PLATES];
        for (plate, &pin) in lock.pins().iter().enumerate() {
            start[plate] = pin.into();
            goal[plate] = lock.centre().into();
            effects[plate][plate] = 1;
        }
        for link in lock.links() {
            // A link as long as the plate always jams, and so does any longer one.
            effects[link.from][link.to] = i64::from(link.shift).clamp(-holes, holes);
        }
        Ok(Self { plates, holes, states, start, goal, effects })
    }

    /// Whether every one of the packed pins is on its plate.
    pub(crate) fn holds(&self, pins: u64) -> bool {
        const ONES: u64 = 0x0101_0101_0101_0101;
        // A pin below 0 has its top bit set already. The sum sets that of a pin past the last hole.
        (pins | pins.wrapping_add(ONES * (0x80 - self.holes as u64))) & (ONES * 0x80) == 0
    }

    /// Reads `digits` as a number in base `holes`: the index of a state, or what a press adds to an index.
    pub(crate) fn index(&self, digits: &[i64]) -> i64 {
        digits.iter().rev().fold(0, |index, digit| index * self.holes + digit)
    }
}
