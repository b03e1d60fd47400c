//! `InteractionSpots.json`: the named places of the game's world.

use std::collections::BTreeMap;

use chest_model::Position;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(from = "SpotsFile")]
pub(crate) struct Spots {
    /// Of every spot that has one, named or not.
    pub(crate) positions: Vec<Position>,
    /// By the name in lower case. Of two spots with one name, the first counts.
    by_name: BTreeMap<String, Position>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "the ModKit's spots")]
struct SpotsFile {
    interaction_spots: Vec<Spot>,
}

#[derive(Deserialize)]
struct Spot {
    name: Option<String>,
    location: Option<Location>,
}

#[derive(Deserialize)]
struct Location {
    x: f64,
    y: f64,
    z: f64,
}

impl From<SpotsFile> for Spots {
    fn from(file: SpotsFile) -> Self {
        let mut spots = Self { positions: Vec::new(), by_name: BTreeMap::new() };
        for Spot { name, location } in file.interaction_spots {
            let Some(Location { x, y, z }) = location else { continue };
            let position = [x, y, z].map(|along| along.round_ties_even() as i32);
            spots.positions.push(position);
            if let Some(name) = name {
                spots.by_name.entry(name.to_lowercase()).or_insert(position);
            }
        }
        spots
    }
}

impl Spots {
    /// In any letter case.
    pub(crate) fn position_of(&self, name: &str) -> Option<Position> {
        self.by_name.get(&name.to_lowercase()).copied()
    }

    /// The first spot whose name is `start`, or that and then something other than a letter.
    pub(crate) fn first_named_after(&self, start: &str) -> Option<Position> {
        let start = start.to_lowercase();
        for (name, &position) in self.by_name.range(start.clone()..) {
            if !name.strip_prefix(&start)?.starts_with(char::is_alphabetic) {
                return Some(position);
            }
        }
        None
    }
}
