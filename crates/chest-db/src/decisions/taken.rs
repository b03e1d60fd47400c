//! When the game's facts were read. A snapshot that is older than the accepted one would undo a patch.

use std::fmt;

/// The two snapshots of the game. The lock script can be synced by itself, so each has its own time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Synced {
    Locks,
    World,
}

impl Synced {
    pub(crate) const BOTH: [Self; 2] = [Self::Locks, Self::World];

    pub(crate) const fn setting(self) -> &'static str {
        match self {
            Self::Locks => "locksTaken",
            Self::World => "worldTaken",
        }
    }
}

/// It is stored as one text with the time first, so that a merge can keep the greater of two.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Taken {
    /// In ISO 8601, which sorts as text.
    pub at: String,
    /// Of what the snapshot says. One that says the same is as good, whenever it was taken.
    pub fingerprint: String,
}

impl Taken {
    pub(super) fn parse(text: &str) -> Self {
        let (at, fingerprint) = text.split_once(' ').unwrap_or((text, ""));
        Self { at: at.to_owned(), fingerprint: fingerprint.to_owned() }
    }
}

impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.at, self.fingerprint)
    }
}
