use std::fmt;
use std::sync::Arc;

use chest_ini::{Rejection, Warning};
use chest_model::{BadEntry, Entry};
use lock_key::Key;
use lock_solver::SolveError;
use strum::IntoStaticStr;

/// Something that a build has to say.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    Rejected(Rejection),
    /// An entry in the decisions whose lock is not valid.
    Invalid(Arc<BadEntry>),
    BadCorrection {
        line: usize,
        to: Key,
    },
    Unsolvable {
        entry: Arc<Entry>,
        error: SolveError,
    },
    /// A puzzle that the game itself has no way to open. It is nobody's mistake.
    UnsolvableInGame(Arc<Entry>),
    Duplicates {
        key: Key,
        ids: Vec<String>,
    },
    Orphan {
        key: Key,
        decisions: Vec<Orphaned>,
    },
    /// An override that a later one for the same key hides.
    Shadowed(Key),
    StaleTranslation {
        key: Key,
        place: String,
    },
    /// A record that an override hides, with a text that no verdict has shown.
    Unseen {
        line: usize,
        id: String,
    },
    /// How many records differ from overrides that do not say what they replaced.
    PerhapsUnseen(usize),
    UnknownSection(String),
    Ini(Warning),
    Dropped {
        line: usize,
        key: Key,
    },
}

/// A kind of decision that can be left with nothing to apply to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Orphaned {
    Override,
    Translations,
    Drop,
    Correction,
    #[strum(serialize = "not-duplicates")]
    Distinct,
}

impl Orphaned {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Finding {
    /// The word that marks this kind of finding in the report.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Rejected(_) | Self::Invalid(_) | Self::BadCorrection { .. } => "REJECTED",
            Self::Unsolvable { .. } => "UNSOLVABLE",
            Self::UnsolvableInGame(_) => "UNSOLVABLE-IN-GAME",
            Self::Duplicates { .. } => "REVIEW-NEEDED",
            Self::Orphan { .. } => "ORPHAN",
            Self::StaleTranslation { .. } => "STALE",
            Self::Unseen { .. } | Self::PerhapsUnseen(_) => "UNSEEN",
            Self::Shadowed(_) | Self::UnknownSection(_) | Self::Ini(_) => "WARNING",
            Self::Dropped { .. } => "DROPPED",
        }
    }

    /// Whether a lock that someone entered is missing from the database, or wrong in it, because of this.
    pub fn fails_strict(&self) -> bool {
        matches!(
            self,
            Self::Rejected(_) | Self::Invalid(_) | Self::BadCorrection { .. } | Self::Unsolvable { .. }
        )
    }

    /// Whether the message starts with a line of the ini.
    pub fn is_in_ini(&self) -> bool {
        matches!(
            self,
            Self::Rejected(_)
                | Self::BadCorrection { .. }
                | Self::Ini(_)
                | Self::Dropped { .. }
                | Self::Unseen { .. }
        )
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rejected(rejection) => rejection.fmt(f),
            Self::Invalid(bad) => write!(f, "in the decisions, {bad}"),
            Self::BadCorrection { line, to } => {
                write!(f, "line {line}: its correction, {to}, is not a valid lock; mend it in the decisions")
            }
            Self::Unsolvable { entry, error } => write!(f, "{} ({}): {error}", entry.id, entry.lock()),
            Self::UnsolvableInGame(entry) => {
                let label =
                    entry.in_game.iter().map(|game| format!("{} at {}", game.ids.join(", "), game.skill));
                write!(f, "{} ({}) has no solution and is left out", label.collect::<String>(), entry.lock())
            }
            Self::Duplicates { key, ids } => {
                write!(f, "{} entries share {key}: {}", ids.len(), ids.join(", "))
            }
            Self::Orphan { key, decisions } => {
                let names: Vec<&str> = decisions.iter().map(|decision| decision.name()).collect();
                write!(f, "{key}: nothing matches its {}", names.join(", "))
            }
            Self::Shadowed(key) => write!(f, "{key} has two overrides, and the later was used; remove one"),
            Self::StaleTranslation { key, place } => write!(f, "{key}: the source of {place} has changed"),
            Self::Unseen { line, id } => {
                write!(
                    f,
                    "line {line}: [{id}] has new texts, which an override hides; see the queue's `changed`"
                )
            }
            Self::PerhapsUnseen(records) => write!(
                f,
                "records that differ from an override which does not say what it replaced: {records}; \
                 `review-db accept changed` notes what the ini says now, so that later changes are queued"
            ),
            Self::UnknownSection(name) => {
                write!(f, "the decisions' section `{name}` is unknown, and has no effect")
            }
            Self::Ini(warning) => warning.fmt(f),
            Self::Dropped { line, key } => write!(f, "line {line}: {key}"),
        }
    }
}
