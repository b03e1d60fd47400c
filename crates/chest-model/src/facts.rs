//! What the game knows of a chest besides its lock.

use chest_text::{Language, Texts};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::Display;

use crate::phrases::phrase;

/// In centimetres. On the game's map x grows to the west and y to the north, and z is up.
pub type Position = [i32; 3];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[derive(Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ChestKind {
    Chest,
    Door,
    /// The game defines the lock, but puts it on nothing.
    Unused,
}

/// What is not known is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<ChestKind>,
    /// The game's own measure of difficulty, from 1 to 7.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<u8>,
    /// The ids of the items that open it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loot: Vec<Loot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Position>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub item: String,
    pub count: u32,
}

impl Facts {
    /// The ids of its keys and its loot.
    pub fn items(&self) -> impl Iterator<Item = &String> {
        self.keys.iter().chain(self.loot.iter().map(|loot| &loot.item))
    }
}

/// A key, or something that a chest holds.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameItem {
    pub name: Texts,
    /// For a key, where it lies.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holders: Vec<Holder>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HolderKind {
    Chest,
    Corpse,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holder {
    /// The object's name in the game.
    pub id: String,
    pub kind: HolderKind,
    /// The id of its lock, if it is a locked chest. It then goes by that chest's name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chest: Option<String>,
    #[serde(default, skip_serializing_if = "Texts::is_empty")]
    pub name: Texts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Position>,
}

/// How densely the game's objects lie, which outlines the camps and paths on a map.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backdrop {
    /// The x and y of the north-west corner, which are the greatest of each.
    pub corner: [i32; 2],
    /// The side of a cell, in centimetres.
    pub cell: u32,
    /// From north to south. A digit for each cell from west to east, 0 for an empty one; those at the end are left out.
    pub rows: Vec<String>,
}

/// The way from one place to another, in metres.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offset {
    pub east: f64,
    pub north: f64,
    pub up: f64,
}

impl Offset {
    /// Less than this is no way to walk, and no other floor.
    const SLIGHT: f64 = 2.0;

    pub fn between(from: Position, to: Position) -> Self {
        let along = |axis: usize| (f64::from(to[axis]) - f64::from(from[axis])) / 100.0;
        Self { east: -along(0), north: along(1), up: along(2) }
    }

    pub fn distance(self) -> f64 {
        (self.east * self.east + self.north * self.north + self.up * self.up).sqrt()
    }

    /// The nearest of the eight points of the compass.
    pub fn direction(self, language: Language) -> &'static str {
        const POINTS: [&str; 8] =
            ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
        let eighths = (self.east.atan2(self.north) / std::f64::consts::FRAC_PI_4).round() as i32;
        phrase(POINTS[eighths.rem_euclid(8) as usize], language)
    }

    /// In words, from the place called `name`: `12 m north of “Diego's chest”, 3 m higher`.
    pub fn from_place(self, name: &str, language: Language) -> String {
        let metres =
            |pattern, n: f64| phrase(pattern, language).replace("{n}", &(n.abs().round() as u64).to_string());
        let flat = Self { up: 0.0, ..self }.distance();
        let way =
            if flat < Self::SLIGHT { "Next to “{name}”" } else { "{n} m {direction} of “{name}”" };
        let way = metres(way, flat).replace("{direction}", self.direction(language)).replace("{name}", name);
        match self.up {
            up if up >= Self::SLIGHT => format!("{way}, {}", metres("{n} m higher", up)),
            up if up <= -Self::SLIGHT => format!("{way}, {}", metres("{n} m lower", up)),
            _ => way,
        }
    }
}

#[cfg(test)]
mod tests {
    use chest_text::Language;

    use super::*;

    #[test]
    fn x_grows_to_the_west_and_y_to_the_north() {
        let way = |to, lang: Language| Offset::between([1000, 1000, 0], to).from_place("Hut", lang);
        assert_eq!(way([100, 1900, 310], Language::EN), "13 m north-east of “Hut”, 3 m higher");
        assert_eq!(way([2000, 900, -100], Language::DE), "10 m westlich von „Hut“");
        assert_eq!(way([1050, 1000, -400], Language::EN), "Next to “Hut”, 4 m lower");
    }
}
