//! Reading whatever a player pastes: a chat message, a link, a game id, a block of the ini.

mod coded;
mod named;
mod pins;
mod written;

use coded::coded_lock;
use lock_key::{Link, Lock, LockError, MAX_NOTATION_BYTES};
use named::{links, named_chest, named_skill, unknown_id};
pub(crate) use pins::FROM_CENTRE;
pub use pins::WrittenPins;
use pins::bare_pins;
use written::Written;
pub(crate) use written::written_lock;

use crate::{Catalogue, Chest, Skill};

/// What a pasted text holds.
#[derive(Debug, Clone)]
pub enum Pasted<'a> {
    Lock(Lock),
    /// A chest by its game id or the link to its page, and the skill if the text names one.
    Chest {
        chest: &'a Chest,
        skill: Option<Skill>,
    },
    /// Pins with no rules.
    Pins(WrittenPins),
    /// Rules with no pins.
    Links(Vec<Link>),
    /// Plainly meant as a lock, but with a fault that the player can mend.
    Faulty(LockError),
    /// A game id that no chest has.
    UnknownChest(String),
    /// A web address that holds no lock, and is no page that we know.
    UnknownLink,
    NoLock,
}

impl Catalogue {
    /// The first lock in `text`, wherever it stands and however it is written. A lock that is written out counts
    /// before an id beside it, as it may be the player's correction.
    pub fn read_pasted(&self, text: &str) -> Pasted<'_> {
        if text.len() > MAX_NOTATION_BYTES {
            return Pasted::Faulty(LockError::TooLong);
        }
        let lock = self.lock_in(text);
        if let Some(Pasted::Lock(lock)) = lock {
            return Pasted::Lock(lock);
        }
        if let Some(chest) = named_chest(self, text) {
            return Pasted::Chest { chest, skill: named_skill(text) };
        }
        if let Some(id) = unknown_id(self, text) {
            return Pasted::UnknownChest(id.to_owned());
        }
        if let Some(part_of_a_lock) = lock {
            return part_of_a_lock;
        }

        let has_link = links(text).next().is_some();
        match bare_pins(text, has_link) {
            Some(pins) => Pasted::Pins(pins),
            None if has_link => Pasted::UnknownLink,
            None => Pasted::NoLock,
        }
    }

    /// A lock, rules with no pins, or a fault.
    fn lock_in(&self, text: &str) -> Option<Pasted<'_>> {
        let written =
            written_lock(text).map(|written| written.map_or_else(Pasted::Faulty, |it| self.counted(it)));
        let coded = coded_lock(text).map(|lock| lock.map_or_else(Pasted::Faulty, Pasted::Lock));
        // Each reader can take a piece of the other's notation for a whole lock, which then lacks links.
        let fullness = |read: &Pasted<'_>| match read {
            Pasted::Lock(lock) => 2 * lock.links().len(),
            _ => 1,
        };
        written.into_iter().chain(coded).max_by_key(fullness)
    }

    /// Pins beside rules count from 0, unless only another way of counting makes them a lock, or one that we know.
    fn counted(&self, written: Written) -> Pasted<'_> {
        if written.pins.numbers.is_empty() {
            return Pasted::Links(written.links);
        }
        let each_way = written.pins.first_holes.iter().filter_map(|&first| written.counted_from(first));
        let doubt = |lock: &Result<Lock, LockError>| match lock {
            Ok(lock) if self.by_key(lock.key()).is_some() => 0,
            Ok(_) => 1,
            Err(_) => 2,
        };
        match each_way.min_by_key(doubt) {
            Some(Ok(lock)) => Pasted::Lock(lock),
            Some(Err(fault)) => Pasted::Faulty(fault),
            None => Pasted::Links(written.links),
        }
    }
}

/// If `text` has rules beside pins that may count from 0 or from 1, its lock by each count.
pub fn written_readings(text: &str) -> Option<[Lock; 2]> {
    let written = written_lock(text)?.ok()?;
    Some([written.counted_from(0)?.ok()?, written.counted_from(1)?.ok()?])
}
