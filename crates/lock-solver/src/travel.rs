//! A lower bound on the changes of plate that a lock of the game's shape still needs.
//!
//! Take the gap between two neighbouring plates, and any pin. Whenever the player crosses the gap, that pin is
//! within 3 holes of the centre, where it ends. So `c` crossings let the plates beyond the gap move it by at most
//! `3c` in all, and their net presses say how far they must. That holds with any detour, and one key changes the
//! bound by at most one.

use lock_key::{GAME_HOLES, MAX_PLATES};

/// A number for each plate, narrow enough for all of them to be added in one instruction.
pub(crate) type Lanes = [i16; MAX_PLATES];

/// The plates on one side of the player, taken from the farthest inwards.
#[derive(Clone, Copy, Default)]
pub(crate) struct Side {
    /// What their net presses add to each pin.
    moved: Lanes,
    /// The crossings of their gaps, if the player ends by coming back.
    crossings: u16,
    /// The most that ending on this side saves: the gaps on the way to the end are crossed an odd number of times.
    saving: u16,
}

impl Side {
    /// With the next plate too, which has this `effect` on the pins and is to be pressed `net` times.
    pub(crate) fn with(mut self, effect: &Lanes, net: i16) -> Self {
        for (moved, shift) in self.moved.iter_mut().zip(effect) {
            *moved = moved.wrapping_add(shift.wrapping_mul(net));
        }
        let farthest = self.moved.iter().fold(0, |farthest, holes| holes.wrapping_abs().max(farthest));
        let least = farthest.unsigned_abs().div_ceil(GAME_HOLES / 2);
        self.crossings += least + least % 2;
        self.saving = if least % 2 == 1 { self.saving + 1 } else { self.saving.saturating_sub(1) };
        self
    }
}

/// The fewest changes of plate for a player who is between these two sides.
pub(crate) fn least_travel(one: &Side, other: &Side) -> u16 {
    one.crossings + other.crossings - one.saving.max(other.saving)
}
