use chest_db::Act;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// In the order of the queue. An orphan comes first: its records would otherwise be merged as if they were new.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Orphan,
    Dedup,
    Changed,
    Unsolvable,
    Enrich,
    Conflict,
    Add,
    Game,
    Retired,
    Fix,
    Unknown,
    Text,
    Chest,
}

impl Kind {
    pub const ALL: [Self; 13] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// A verdict that an item can be given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Offer {
    Accept,
    /// Give all the lock's entries other pins or links.
    Correct,
    /// Leave things as they are.
    Reject,
    /// They are different chests.
    Distinct,
    /// The finding is wrong.
    Dismiss,
    /// Queue each of the many things that the item stands for.
    Split,
    Drop,
    /// Delete decisions that match nothing.
    Forget,
}

impl Offer {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Which of accept, correct, reject and drop it is a way to do. An item offers one way at most to do each.
    pub fn verb(self) -> Self {
        match self {
            Self::Distinct | Self::Dismiss | Self::Split => Self::Reject,
            Self::Forget => Self::Drop,
            verb => verb,
        }
    }

    pub(crate) fn act(self) -> Act {
        match self {
            Self::Accept => Act::Accept,
            Self::Correct => Act::Correct,
            Self::Reject | Self::Dismiss | Self::Split => Act::Reject,
            Self::Distinct => Act::Distinct,
            Self::Drop | Self::Forget => Act::Drop,
        }
    }
}
