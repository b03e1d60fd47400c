//! What the keys do to the pins. One report is played through thousands of times, so nothing here allocates.

use std::ops::{Deref, DerefMut};

use lock_key::{Lock, MAX_PLATES};
use lock_solver::{Direction, Step};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Pins {
    places: [u16; MAX_PLATES],
    plates: usize,
}

impl Pins {
    pub(crate) fn of(pins: &[u16]) -> Self {
        let plates = pins.len().min(MAX_PLATES);
        let mut places = [0; MAX_PLATES];
        places[..plates].copy_from_slice(&pins[..plates]);
        Self { places, plates }
    }
}

impl Deref for Pins {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.places[..self.plates]
    }
}

impl DerefMut for Pins {
    fn deref_mut(&mut self) -> &mut [u16] {
        &mut self.places[..self.plates]
    }
}

/// A lock's links, as one player's keys work them. A [`Direction`] here is the key that is struck.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Mechanism {
    pub(crate) holes: u16,
    /// How far the left key, on each plate, moves each pin.
    shifts: [[i32; MAX_PLATES]; MAX_PLATES],
}

/// Where some steps leave the pins.
pub(crate) struct Run {
    pub(crate) pins: Pins,
    /// Whether they were cut short by a jam.
    pub(crate) has_jammed: bool,
}

impl Mechanism {
    pub(crate) fn new(lock: &Lock, is_swapped: bool) -> Self {
        let sign = if is_swapped { -1 } else { 1 };
        let mut shifts = [[0; MAX_PLATES]; MAX_PLATES];
        for (plate, row) in shifts.iter_mut().enumerate() {
            row[plate] = sign;
        }
        for link in lock.links() {
            shifts[link.from][link.to] = sign * link.shift;
        }
        Self { holes: lock.holes(), shifts }
    }

    /// `None` for a jam.
    pub(crate) fn press(&self, mut pins: Pins, plate: usize, key: Direction) -> Option<Pins> {
        for (pin, shift) in pins.iter_mut().zip(&self.shifts[plate]) {
            let moved = i32::from(*pin) + key.sign() * shift;
            if moved < 0 || moved >= i32::from(self.holes) {
                return None;
            }
            *pin = moved as u16;
        }
        Some(pins)
    }

    pub(crate) fn run(&self, mut pins: Pins, steps: &[Step]) -> Run {
        for step in steps {
            for _ in 0..step.presses {
                match self.press(pins, step.plate, step.direction) {
                    Some(moved) => pins = moved,
                    None => return Run { pins, has_jammed: true },
                }
            }
        }
        Run { pins, has_jammed: false }
    }

    /// Whether pressing one plate, one way, any number of times leads from `from` to `to`.
    pub(crate) fn is_one_run(&self, from: Pins, to: Pins) -> bool {
        for plate in 0..from.len() {
            for key in Direction::BOTH {
                let mut pins = Some(from);
                while let Some(now) = pins {
                    if now == to {
                        return true;
                    }
                    pins = self.press(now, plate, key);
                }
            }
        }
        false
    }

    pub(crate) fn is_open(&self, pins: Pins) -> bool {
        pins.iter().all(|&pin| pin == self.holes / 2)
    }
}

/// From a step in the notation to its keys, or back.
pub(crate) fn with_sides(step: Step, is_swapped: bool) -> Step {
    if is_swapped { Step { direction: step.direction.opposite(), ..step } } else { step }
}
