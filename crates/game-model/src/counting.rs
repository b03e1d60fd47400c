//! The ways in which a player may number the plates and the holes.

use lock_key::{Link, Lock};

use crate::mechanism::Pins;

/// Each way undoes itself, so the same functions lead from our numbers to the player's and back.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counting {
    /// Plate 1 is the farthest.
    pub is_reversed: bool,
    /// Hole 1 is on the right.
    pub is_mirrored: bool,
}

impl Counting {
    pub const OURS: Self = Self { is_reversed: false, is_mirrored: false };
    pub const REVERSED: Self = Self { is_reversed: true, is_mirrored: false };
    pub const MIRRORED: Self = Self { is_reversed: false, is_mirrored: true };
    pub const BOTH: Self = Self { is_reversed: true, is_mirrored: true };
    pub const ALL: [Self; 4] = [Self::OURS, Self::REVERSED, Self::MIRRORED, Self::BOTH];

    /// The mistakes that it takes to count this way when `expected` was meant.
    pub(crate) fn mistakes(self, expected: Self) -> u32 {
        u32::from(self.is_reversed != expected.is_reversed)
            + u32::from(self.is_mirrored != expected.is_mirrored)
    }

    pub(crate) fn plate(self, plate: usize, plates: usize) -> usize {
        if self.is_reversed { plates - 1 - plate } else { plate }
    }

    pub(crate) fn pins(self, mut pins: Pins, holes: u16) -> Pins {
        if self.is_reversed {
            pins.reverse();
        }
        if self.is_mirrored {
            for pin in pins.iter_mut() {
                *pin = holes - 1 - *pin;
            }
        }
        pins
    }

    /// Mirroring leaves the links as they are: plates that slide together do so from either side.
    pub(crate) fn lock(self, lock: &Lock) -> Lock {
        let plates = lock.plates();
        let pins = self.pins(Pins::of(lock.pins()), lock.holes());
        let renumbered = |link: &Link| Link {
            from: self.plate(link.from, plates),
            to: self.plate(link.to, plates),
            ..*link
        };
        let links = lock.links().iter().map(renumbered);
        // Other numbers for the same plates and holes make a lock as valid as the first.
        Lock::with_holes(lock.holes(), pins.to_vec(), links).unwrap_or_else(|_| lock.clone())
    }
}
