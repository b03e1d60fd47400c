//! Random locks. The same seed gives the same lock on every machine.

use std::ops::RangeInclusive;

use fastrand::Rng;
use lock_key::{GAME_HOLES, Link, Lock};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::solve;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn plates(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 2..=6,
            Self::Medium => 5..=7,
            Self::Hard => 7..=8,
        }
    }

    /// The steps in the best solution.
    pub fn steps(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 7..=13,
            Self::Medium => 14..=20,
            Self::Hard => 21..=usize::MAX,
        }
    }
}

/// A solvable lock of the given difficulty.
pub fn generate(difficulty: Difficulty, seed: u64) -> Lock {
    let mut rng = Rng::with_seed(seed);
    loop {
        let plates = rng.u8(difficulty.plates());
        let lock = any_lock(&mut rng, plates, plates + plates / 2);
        if solve(&lock).is_ok_and(|solution| difficulty.steps().contains(&solution.steps().len())) {
            return lock;
        }
    }
}

/// A lock of the game's shape with up to `links` links, solvable or not. `plates` is brought into 2 to 8.
pub fn any_lock(rng: &mut Rng, plates: u8, links: u8) -> Lock {
    let plates = plates.clamp(2, 8);
    let pins = (0..plates).map(|_| rng.u16(..GAME_HOLES)).collect();
    let mut chosen: Vec<Link> = Vec::new();
    for _ in 0..links {
        let from = rng.u8(..plates);
        let (from, to) = (from.into(), ((from + rng.u8(1..plates)) % plates).into());
        chosen.retain(|link| (link.from, link.to) != (from, to));
        chosen.push(Link { from, to, shift: if rng.bool() { 1 } else { -1 } });
    }
    Lock::new(pins, chosen).expect("the pins and links are in range").sorted()
}
