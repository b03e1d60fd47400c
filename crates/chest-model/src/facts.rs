//! What the game knows of a chest besides its lock.

use chest_text::{Language, Texts};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::Display;

use crate::Category;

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
    /// The object's name in the game, by which a chest is followed through a patch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<String>,
    /// The id of its lock, if another object has that lock too, and so the id.
    #[serde(rename = "sharesLock", skip_serializing_if = "Option::is_none")]
    pub shares_lock: Option<String>,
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
    /// In ore.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<u32>,
    /// The game's own type, such as `Item_Ring`.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub item_type: Option<String>,
    /// For a key, where it lies and who carries it. For anything else, who carries it, if only a few do.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub holders: Vec<Holder>,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

impl GameItem {
    pub fn category(&self) -> Option<Category> {
        Category::of(self.item_type.as_deref()?)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[derive(Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum HolderKind {
    Chest,
    Corpse,
    Character,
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
    /// For a character, where they spend the day, or else where they sleep.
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

/// A place that every player knows, such as a gate or the arena.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Landmark {
    /// The name of its spot in the game.
    pub id: String,
    #[serde(default)]
    pub name: Texts,
    pub at: Position,
    #[serde(flatten)]
    pub extra: Map<String, Value>,
}

impl Landmark {
    pub fn title(&self, language: Language) -> &str {
        language.pick(&self.name).unwrap_or(&self.id)
    }
}
