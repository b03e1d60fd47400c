//! Why an item is in the queue. The pages put it into words.

use chest_db::Orphaned;
use chest_model::{Region, Skill};

use crate::submissions::News;
use crate::{Flag, Mistake};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Ours,
    Theirs,
    Both,
    Neither,
}

/// Why an item is in the queue.
#[derive(Debug, Clone, PartialEq)]
pub enum Note {
    Duplicates(usize),
    Orphan {
        decisions: Vec<Orphaned>,
        nearest: Option<Mistake>,
    },
    Changed,
    Unsolvable,
    /// The places that their texts would fill.
    Enrich(Vec<String>),
    /// Whom the game agrees with, if its list is at hand.
    Conflict(Option<Side>),
    Add,
    Game {
        id: String,
        is_new: bool,
    },
    Fix {
        ids: Vec<String>,
        skill: Skill,
        mistake: Mistake,
    },
    Unknown,
    Text(Vec<Flag>),
    /// Each spelling of a tag, and how many entries have it.
    Spellings(Vec<(String, usize)>),
    /// The tags that only repeat the region of their chests, and how many have each.
    RegionTags {
        region: Region,
        tags: Vec<(String, usize)>,
    },
    /// A player sent it in: where that was read, the message if it was one, and how it stands against the database.
    Submitted {
        from: String,
        said: Option<String>,
        news: News,
    },
    /// So many records differ from overrides that do not say what they replaced.
    Baseline {
        records: usize,
        overrides: usize,
    },
    /// A record has left a curated lock, and differs from it by this.
    Departed(Option<Mistake>),
    /// The lock is as accepted, and something else that the game says of it is not.
    GameFacts {
        id: String,
    },
    /// An object of the game has a lock with another id: renamed, or swapped with another object's.
    Renamed {
        from: String,
        to: String,
        /// Whether another chest has that id until now, and so changes with it.
        displaces: bool,
    },
    /// The lock is on an object of another name, in another place.
    OtherObject {
        id: String,
    },
    Retired {
        id: String,
    },
    Chest(ChestTrouble),
    /// The translations into these languages were made when the source said this.
    Reworded {
        was: String,
        languages: Vec<String>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ChestTrouble {
    Disagree,
    Junk,
    Shared,
    /// Another chest has or had the same lock, so the records' texts may be either's.
    Twin,
    /// Its name ends in a note on skill, which an earlier release missed.
    #[strum(serialize = "skill-note")]
    SkillNote,
}
