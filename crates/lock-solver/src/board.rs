//! Every state of a lock, laid out as bits.
//!
//! One word holds every position of the first plates (two of them, at seven holes). The other plates choose the
//! word, with the chosen plate where that counts. So a key moves up to 64 states with a mask and a shift.

use std::ops::Range;

use crate::space::{PerPlate, Space};
use crate::{Direction, Step};

/// Some states that share a word.
#[derive(Clone, Copy)]
pub(crate) struct States {
    pub(crate) word: usize,
    pub(crate) bits: u64,
}

/// What one key does to a word.
pub(crate) struct Shift {
    /// The positions of the first plates from which the key is legal.
    legal_bits: u64,
    pub(crate) rotation: u32,
    word_offset: isize,
}

impl Shift {
    /// For a word in which the key is legal.
    pub(crate) fn apply(&self, from: States) -> States {
        let bits = (from.bits & self.legal_bits).rotate_left(self.rotation);
        States { word: from.word.wrapping_add_signed(self.word_offset), bits }
    }
}

pub(crate) struct Board {
    plates: usize,
    /// Both directions of each plate, then any that change plate. Key `index ^ 1` undoes key `index`.
    pub(crate) keys: Vec<Shift>,
    /// For each word, a bit for each key that is legal there.
    pub(crate) legal_keys: Vec<u32>,
    pub(crate) start: States,
    pub(crate) goals: Vec<States>,
}

impl Board {
    /// Any plate can be pressed at any time.
    pub(crate) fn of_pins(space: &Space) -> Self {
        let plates_in_a_word = (u64::BITS.ilog(space.holes as u32) as usize).min(space.plates);
        let mut effects: Vec<PerPlate> = Vec::new();
        for effect in &space.effects[..space.plates] {
            for direction in Direction::BOTH {
                effects.push(effect.map(|shift| shift * i64::from(direction.sign())));
            }
        }

        let legal_by_bit = legal_keys(space, &effects, 0..plates_in_a_word);
        let mut keys = Vec::new();
        for (key, effect) in effects.iter().enumerate() {
            let mut legal_bits = 0;
            for (bit, legal) in legal_by_bit.iter().enumerate() {
                legal_bits |= u64::from(legal >> key & 1) << bit;
            }
            keys.push(Shift {
                legal_bits,
                rotation: space.index(&effect[..plates_in_a_word]).rem_euclid(64) as u32,
                word_offset: space.index(&effect[plates_in_a_word..]) as isize,
            });
        }

        let state = |pins: &PerPlate| States {
            word: space.index(&pins[plates_in_a_word..]) as usize,
            bits: 1 << space.index(&pins[..plates_in_a_word]),
        };
        Self {
            plates: space.plates,
            keys,
            legal_keys: legal_keys(space, &effects, plates_in_a_word..space.plates),
            start: state(&space.start),
            goals: vec![state(&space.goal)],
        }
    }

    /// Only the chosen plate can be pressed, and two more keys change it. Each word becomes one for each plate.
    pub(crate) fn of_pins_and_plate(space: &Space, first_plate: usize) -> Self {
        let Self { plates, mut keys, legal_keys: legal_presses, start, goals } = Self::of_pins(space);
        for key in &mut keys {
            key.word_offset *= plates as isize;
        }
        for word_offset in [1, -1] {
            keys.push(Shift { legal_bits: u64::MAX, rotation: 0, word_offset });
        }

        let mut legal_keys = Vec::with_capacity(legal_presses.len() * plates);
        for presses in legal_presses {
            for plate in 0..plates {
                let own_presses = presses & (0b11 << (2 * plate));
                let to_next_plate = u32::from(plate + 1 < plates) << (2 * plates);
                let to_previous_plate = u32::from(plate > 0) << (2 * plates + 1);
                legal_keys.push(own_presses | to_next_plate | to_previous_plate);
            }
        }

        let on = |states: States, plate: usize| States { word: states.word * plates + plate, ..states };
        let goals = (0..plates).map(|plate| on(goals[0], plate)).collect();
        Self { plates, keys, legal_keys, start: on(start, first_plate), goals }
    }

    /// Where key `index` takes those of `from` that allow it.
    pub(crate) fn after(&self, from: States, index: usize) -> Option<States> {
        if self.legal_keys[from.word] >> index & 1 == 0 {
            return None;
        }
        let next = self.keys[index].apply(from);
        if next.bits == 0 { None } else { Some(next) }
    }

    /// A run of key `index` as a step, unless it only changes plate.
    pub(crate) fn step(&self, index: usize, presses: u32) -> Option<Step> {
        let (plate, direction) = (index / 2, Direction::BOTH[index % 2]);
        if plate < self.plates { Some(Step { plate, direction, presses }) } else { None }
    }
}

/// For each position of `plates`, in the order of [`Space::index`], a bit for each of `effects` that keeps their pins
/// in range.
fn legal_keys(space: &Space, effects: &[PerPlate], plates: Range<usize>) -> Vec<u32> {
    let every_key = (1 << effects.len()) - 1;
    let mut legal = vec![every_key];
    for plate in plates {
        let mut with_this_plate = Vec::with_capacity(legal.len() * space.holes as usize);
        for pin in 0..space.holes {
            let mut fitting = 0;
            for (key, effect) in effects.iter().enumerate() {
                if (0..space.holes).contains(&(pin + effect[plate])) {
                    fitting |= 1 << key;
                }
            }
            with_this_plate.extend(legal.iter().map(|keys| keys & fitting));
        }
        legal = with_this_plate;
    }
    legal
}
