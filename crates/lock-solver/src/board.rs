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
        let inner = (u64::BITS.ilog(space.holes as u32) as usize).min(space.plates);
        let effects: Vec<PerPlate> = space.effects[..space.plates]
            .iter()
            .flat_map(|effect| Direction::BOTH.map(|way| effect.map(|shift| shift * i64::from(way.sign()))))
            .collect();
        let legal_over = |plates: Range<usize>| {
            plates.fold(vec![(1 << effects.len()) - 1], |lower: Vec<u32>, plate| {
                let legal_at = |pin: i64| {
                    let fits = effects.iter().map(|effect| (0..space.holes).contains(&(pin + effect[plate])));
                    fits.rev().fold(0, |mask, fits| mask << 1 | u32::from(fits))
                };
                (0..space.holes).map(legal_at).flat_map(|mask| lower.iter().map(move |l| l & mask)).collect()
            })
        };
        let legal_by_bit = legal_over(0..inner);
        let shift = |(index, effect): (usize, &PerPlate)| Shift {
            legal_bits: legal_by_bit.iter().rfold(0, |bits, mask| bits << 1 | u64::from(mask >> index & 1)),
            rotation: space.index(&effect[..inner]).rem_euclid(64) as u32,
            word_offset: space.index(&effect[inner..]) as isize,
        };
        let state = |pins: &PerPlate| States {
            word: space.index(&pins[inner..]) as usize,
            bits: 1 << space.index(&pins[..inner]),
        };
        Self {
            plates: space.plates,
            keys: effects.iter().enumerate().map(shift).collect(),
            legal_keys: legal_over(inner..space.plates),
            start: state(&space.start),
            goals: vec![state(&space.goal)],
        }
    }

    /// Only the chosen plate can be pressed, and two more keys change it. Each word becomes one for each plate.
    pub(crate) fn of_pins_and_plate(space: &Space, first_plate: usize) -> Self {
        let Self { plates, mut keys, legal_keys, start, goals } = Self::of_pins(space);
        keys.iter_mut().for_each(|key| key.word_offset *= plates as isize);
        keys.extend([1, -1].map(|word_offset| Shift { legal_bits: u64::MAX, rotation: 0, word_offset }));
        let legal_on = |presses: u32, plate: usize| {
            let changes = u32::from(plate + 1 < plates) | u32::from(plate > 0) << 1;
            presses & 0b11 << (2 * plate) | changes << (2 * plates)
        };
        let on = |states: States, plate: usize| States { word: states.word * plates + plate, ..states };
        Self {
            plates,
            keys,
            legal_keys: legal_keys
                .iter()
                .flat_map(|&all| (0..plates).map(move |p| legal_on(all, p)))
                .collect(),
            start: on(start, first_plate),
            goals: (0..plates).map(|plate| on(goals[0], plate)).collect(),
        }
    }

    /// Where key `index` takes those of `from` that allow it.
    pub(crate) fn after(&self, from: States, index: usize) -> Option<States> {
        let is_legal = self.legal_keys[from.word] >> index & 1 != 0;
        is_legal.then(|| self.keys[index].apply(from)).filter(|next| next.bits != 0)
    }

    /// A run of key `index` as a step, unless it only changes plate.
    pub(crate) fn step(&self, index: usize, presses: u32) -> Option<Step> {
        let (plate, direction) = (index / 2, Direction::BOTH[index % 2]);
        (plate < self.plates).then_some(Step { plate, direction, presses })
    }
}
