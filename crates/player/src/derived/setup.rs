//! The chests that the pins entered so far may be, by the same lookup as the search box.

use chest_model::{Catalogue, Chest, Found, Reading, sorted_by};
use game_model::Sight;
use lock_key::{GAME_HOLES, Lock};

use crate::state::{Setup, Walk};

/// No lock of the game has fewer plates.
const FEWEST_IN_GAME: usize = 4;

/// The chests that start with just these pins.
pub(crate) fn chests_starting_with<'a>(pins: &[u16], catalogue: &'a Catalogue) -> Vec<&'a Chest> {
    Setup::of_pins(pins).exact(catalogue)
}

impl Setup {
    /// All that the lookup finds, however it had to read the pins. Chests with the fewest plates are first.
    pub(crate) fn found<'a>(&self, catalogue: &'a Catalogue) -> Vec<Found<'a>> {
        if self.holes != GAME_HOLES || !self.is_begun() {
            return Vec::new();
        }

        let found = catalogue.look_up_pins(self.entered(), !self.is_counted, &self.links);
        sorted_by(found, |found| found.chest.first().lock().plates())
    }

    /// The chests that agree with every pin and link as they were entered.
    pub(crate) fn fitting<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        self.found_as(&[Reading::Exact, Reading::Partial], catalogue)
    }

    /// Those of the fitting chests that have no further pins.
    pub(crate) fn exact<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        self.found_as(&[Reading::Exact], catalogue)
    }

    /// The other chests that fit if the plates or the holes were counted from the other end.
    pub(crate) fn recounted<'a>(&self, catalogue: &'a Catalogue) -> Vec<Found<'a>> {
        if self.is_seen {
            return Vec::new();
        }
        let turned = [Reading::Reversed, Reading::Mirrored, Reading::ReversedAndMirrored];
        let mut all = self.found(catalogue);
        all.retain(|found| turned.contains(&found.reading) && found.wrong_links == 0);
        all
    }

    /// `walk`, which is at the start of `lock`. After a picture it does not take plate 1 to be selected.
    pub(crate) fn starting(&self, mut walk: Walk, lock: &Lock) -> Walk {
        if self.is_seen {
            walk.from = Some(Sight { pins: lock.pins().to_vec(), selected: None });
        }
        walk
    }

    fn found_as<'a>(&self, readings: &[Reading], catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        let mut chests = Vec::new();
        for found in self.found(catalogue) {
            if readings.contains(&found.reading) && found.wrong_links == 0 {
                chests.push(found.chest);
            }
        }
        chests
    }

    /// A shorter lock that was copied from the top row down leaves the lowest rows empty.
    pub(crate) fn without_rows_below(&self) -> &[Option<u16>] {
        let entered = self.entered();
        let empty_rows = entered.iter().take_while(|pin| pin.is_none()).count();
        let rest = &entered[empty_rows..];
        if !self.is_counted && rest.len() >= FEWEST_IN_GAME && !rest.contains(&None) { rest } else { entered }
    }

    /// The chests that fit if the player has miscounted the plates by one, or begun in the wrong row.
    pub(crate) fn with_another_count<'a>(&self, catalogue: &'a Catalogue) -> Vec<&'a Chest> {
        let entered = self.without_rows_below();
        if self.holes != GAME_HOLES || !self.links.is_empty() || entered.len() < FEWEST_IN_GAME {
            return Vec::new();
        }

        let mut found = catalogue.look_up_pins(entered, false, &[]);
        found.retain(|found| matches!(found.reading, Reading::Exact | Reading::OtherCount));
        found.into_iter().map(|found| found.chest).collect()
    }
}
