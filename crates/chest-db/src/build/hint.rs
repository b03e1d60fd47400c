//! A chest that its name does not place gets the way to it from the nearest landmark. In a database with no
//! landmarks, the way is from a chest that a player can find.

use chest_model::{Landmark, Offset, Position, spaced};
use chest_text::{Language, Texts, words};

use crate::chests::BuiltChest;

/// A name with fewer words than this, such as "Old Camp, chest", places nothing.
const WORDS_THAT_PLACE: usize = 4;
/// Farther than this, in metres, a chest of another region is no help.
const NEARBY: f64 = 60.0;

/// A chest with a position, and how well it can be found.
pub(super) struct Placed<'a> {
    chest: &'a BuiltChest,
    at: Position,
    /// Whether a player has said where it is.
    is_described: bool,
    /// Whether its id names a person or a room.
    has_telling_id: bool,
}

impl<'a> Placed<'a> {
    pub(super) fn new(chest: &'a BuiltChest) -> Option<Self> {
        let at = chest.facts.as_ref()?.at?;
        let name_places_it = chest.real_name().values().any(|name| words(name).count() >= WORDS_THAT_PLACE);
        let is_described = name_places_it || !chest.texts().desc.is_empty();
        Some(Self { chest, at, is_described, has_telling_id: is_telling(&chest.row_name) })
    }

    /// A chest that a player has named needs a hint only if its id is a mere number, as a digger's is.
    pub(super) fn hint(&self, landmarks: &[Landmark], all: &[Self], languages: &[Language]) -> Option<Texts> {
        if !self.chest.texts().desc.is_empty() || (self.is_described && self.has_telling_id) {
            return None;
        }

        if let Some(landmark) = Landmark::nearest(landmarks, self.at) {
            return Some(
                languages
                    .iter()
                    .map(|&language| (language.into(), landmark.way_to(self.at, language)))
                    .collect(),
            );
        }

        let mut starts: Vec<(&Self, Offset)> = Vec::new();
        for other in all.iter().filter(|other| other.chest.id() != self.chest.id()) {
            // Two chests that have nothing but a telling id would each be placed by the other.
            if other.is_described || (other.has_telling_id && !self.has_telling_id) {
                starts.push((other, Offset::between(other.at, self.at)));
            }
        }
        let nearer = |a: &&(&Self, Offset), b: &&(&Self, Offset)| a.1.distance().total_cmp(&b.1.distance());
        let mut best = starts.iter().filter(|(other, way)| self.is_helped_by(other, *way)).min_by(nearer);
        if best.is_none() && !self.is_described {
            best = starts.iter().min_by(nearer);
        }

        let (start, way) = best?;
        let line = |language: Language| way.from_place(start.chest.published.title(language), language);
        Some(languages.iter().map(|&language| (language.into(), line(language))).collect())
    }

    fn is_helped_by(&self, other: &Self, way: Offset) -> bool {
        if self.is_described {
            // It gains nothing from a chest that is as vague as itself.
            way.distance() < NEARBY && other.has_telling_id
        } else {
            way.distance() < NEARBY || other.chest.region() == self.chest.region()
        }
    }
}

fn is_telling(id: &str) -> bool {
    let id = spaced(id);
    let rest: Vec<&str> =
        words(&id).skip(1).filter(|word| !["Chest", "Door", "Lock"].contains(word)).collect();
    // Three digits number a nameless person, and two the chests of one place.
    let is_number = |word: &&str| word.starts_with(char::is_numeric);
    !rest.iter().all(is_number) && !rest.iter().any(|word| is_number(word) && word.len() > 2)
}
