//! The lock that a mistyped one was meant to be.

use lock_key::Lock;
use rustc_hash::FxHashMap;

/// The most pins and links in which a near miss differs.
const NEAR: u32 = 2;

/// How a recorded lock differs from the true one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mistake {
    /// One or two pins or links.
    Near(Vec<Difference>),
    /// The same links, and the pins from the last plate to the first.
    Reversed,
    /// The same links, and every pin one higher or one lower.
    Shifted,
    /// The same links and other pins, as when noted halfway through picking.
    OtherPins,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Difference {
    Pin {
        plate: usize,
        recorded: u16,
        right: u16,
    },
    /// A shift of 0 is no link.
    Link {
        from: usize,
        to: usize,
        recorded: i32,
        right: i32,
    },
}

impl Mistake {
    /// For two locks with the same number of plates.
    pub(crate) fn between(recorded: &Lock, right: &Lock) -> Self {
        let pins = || recorded.pins().iter().copied().zip(right.pins().iter().copied());
        let wrong_pins = pins().enumerate().filter(|(_, (a, b))| a != b);
        let mut differences: Vec<Difference> =
            wrong_pins.map(|(plate, (recorded, right))| Difference::Pin { plate, recorded, right }).collect();
        for (from, to) in (0..right.plates()).flat_map(|from| (0..right.plates()).map(move |to| (from, to))) {
            let (recorded, right) = (recorded.shift(from, to), right.shift(from, to));
            if recorded != right {
                differences.push(Difference::Link { from, to, recorded, right });
            }
        }
        if differences.len() <= NEAR as usize {
            Self::Near(differences)
        } else if recorded.pins().iter().rev().eq(right.pins()) {
            Self::Reversed
        } else if pins().all(|(a, b)| a == b + 1) || pins().all(|(a, b)| a + 1 == b) {
            Self::Shifted
        } else {
            Self::OtherPins
        }
    }
}

/// A lock of the game's shape as bits: a byte for each pin, and a bit for each pair of plates.
#[derive(Clone, Copy)]
struct Packed {
    plates: usize,
    pins: u64,
    same: u64,
    opposite: u64,
}

type Part = (usize, u64, u64, u64);

impl Packed {
    fn of(lock: &Lock) -> Self {
        let links = |sign: i32| {
            let signed = lock.links().iter().filter(|link| link.shift.signum() == sign);
            signed.fold(0, |bits, link| bits | 1 << (link.from * 8 + link.to))
        };
        let pins = lock.pins().iter().fold(0, |bits, &pin| bits << 8 | u64::from(pin));
        Self { plates: lock.plates(), pins, same: links(1), opposite: links(-1) }
    }

    /// The pins, and two halves of the links. Two differences leave one of the three whole, and so do other
    /// pins, so only the locks that share a part need comparing.
    fn parts(self) -> [Part; 3] {
        const CHEQUERED: u64 = 0x55aa_55aa_55aa_55aa;
        let links = |half: u64| (self.plates, half, self.same & half, self.opposite & half);
        [(self.plates, 0, self.pins, 0), links(CHEQUERED), links(!CHEQUERED)]
    }

    /// Near misses by their distance, then the locks with the same links.
    fn remoteness(self, other: Self) -> Option<u32> {
        let pins = (self.pins ^ other.pins).to_le_bytes().iter().filter(|&&byte| byte != 0).count() as u32;
        let links = ((self.same ^ other.same) | (self.opposite ^ other.opposite)).count_ones();
        (pins + links <= NEAR || (links == 0 && self.same | self.opposite != 0)).then_some(pins + links)
    }
}

pub(crate) struct Nearest<'a> {
    locks: Vec<(&'a Lock, Packed)>,
    by_part: FxHashMap<Part, Vec<usize>>,
}

impl<'a> Nearest<'a> {
    /// Of equally near locks, the earlier in `locks` is chosen.
    pub(crate) fn new(locks: impl Iterator<Item = &'a Lock>) -> Self {
        let locks: Vec<_> = locks.map(|lock| (lock, Packed::of(lock))).collect();
        let mut by_part: FxHashMap<_, Vec<usize>> = FxHashMap::default();
        for (at, (_, packed)) in locks.iter().enumerate() {
            for part in packed.parts() {
                by_part.entry(part).or_default().push(at);
            }
        }
        Self { locks, by_part }
    }

    pub(crate) fn to(&self, lock: &Lock) -> Option<&'a Lock> {
        let packed = Packed::of(lock);
        let candidates = packed.parts().into_iter().filter_map(|part| self.by_part.get(&part)).flatten();
        let (_, at) = candidates.filter_map(|&at| Some((packed.remoteness(self.locks[at].1)?, at))).min()?;
        Some(self.locks[at].0)
    }
}
