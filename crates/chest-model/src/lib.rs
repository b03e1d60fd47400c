//! What a reader of `chests.json` needs, and nothing of how it is made.
//!
//! An [`Entry`] is one puzzle. A [`Chest`] is what a player stands in front of: one name, one place, one set of loot,
//! and an entry for each [`Skill`]. A [`Catalogue`] joins the two, and finds a chest.

mod catalogue;
mod category;
mod chest;
mod database;
mod entry;
mod facts;
mod game;
mod ids;
pub mod json;
mod offset;
mod order;
mod paste;
mod phrases;
mod picture;
mod region;
mod search;
mod skill;
mod slugs;
mod words;

pub use catalogue::Catalogue;
pub use category::Category;
pub use chest::{Chest, GameChest};
pub use database::Database;
pub use entry::{BadEntry, Entry, InGame, Stored, TextField};
pub use facts::{Backdrop, ChestKind, Facts, GameItem, Holder, HolderKind, Landmark, Loot, Position};
pub use game::{Configuration, GameLock, configurations, ordered_lock};
pub use ids::spaced;
pub use offset::Offset;
pub use order::{distinct, sorted_by};
pub use paste::{Pasted, WrittenPins, written_readings};
pub use picture::{PICTURES_FOLDER, stored_picture};
pub use region::Region;
pub use search::{Found, Reading};
pub use skill::Skill;
pub use slugs::{Slugs, ascii_slug};

/// The version of `chests.json` and of the decisions file. A newer one is refused.
const FORMAT: u32 = 1;
