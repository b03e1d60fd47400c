//! What a lock is made of.

pub const MIN_PLATES: usize = 2;
pub const MAX_PLATES: usize = 8;
/// The holes in a plate of every lock in the game.
pub const GAME_HOLES: u16 = 7;

/// Pressing plate `from` also moves the pin of plate `to`. Plates count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    /// How many holes `to` moves: positive for the same way as `from`, negative for the other way.
    pub shift: i32,
}

impl Link {
    pub fn sign(self) -> char {
        if self.shift > 0 { '+' } else { '-' }
    }
}

/// The letter that names a plate in rules: `A` for plate 0.
pub fn plate_letter(plate: usize) -> char {
    ('A'..='Z').nth(plate).unwrap_or('?')
}
