//! Telling the way to a place, and which chests are near one. Every page asks here, so they all agree.

use chest_model::{Chest, Landmark, Offset, Position, sorted_by};

use super::context::View;
use crate::derived::nearness;

impl<'a> View<'a> {
    /// From where the player is or, if that is not known, from the nearest landmark.
    pub(super) fn way_to(&self, at: Position) -> Option<String> {
        match self.here {
            Some(here) => Some(Offset::between(here.at, at).in_words(self.t.language)),
            None => self.way_from_landmark(at),
        }
    }

    pub(super) fn way_from_landmark(&self, at: Position) -> Option<String> {
        Some(Landmark::nearest(self.catalogue.landmarks(), at)?.way_to(at, self.t.language))
    }

    /// The other chests that have a place, the nearest to `chest` first.
    pub(super) fn around(&self, chest: &Chest) -> Vec<&'a Chest> {
        let Some(at) = chest.facts().at else { return Vec::new() };
        let mut others = self.nearest_to(at);
        others.retain(|other| other.id() != chest.id());
        others
    }

    /// The chests that have a place, the nearest to `at` first.
    pub(super) fn nearest_to(&self, at: Position) -> Vec<&'a Chest> {
        let placed = self.catalogue.chests().iter().filter(|chest| chest.facts().at.is_some());
        sorted_by(placed, |chest| nearness(at, chest))
    }

    /// `1250 ore`, or `12 500 ore`.
    pub(super) fn ore(&self, worth: u64) -> String {
        let mut digits = worth.to_string();
        if digits.len() > 4 {
            digits.insert(digits.len() - 3, '\u{202f}');
        }
        self.t.about("ore", digits)
    }

    /// What `chests` hold together, in words. `None` if that is nothing, or is not known.
    pub(super) fn worth_of_all(&self, chests: &[&Chest]) -> Option<String> {
        let worth = chests.iter().map(|chest| self.catalogue.worth(chest)).fold(0, u64::saturating_add);
        (worth > 0).then(|| self.ore(worth))
    }
}
