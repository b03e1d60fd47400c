//! The forms that the pages post.

use std::str::FromStr;

use chest_review::form::{Field, Typed};
use chest_review::{Candidate, Offer, Role};
use serde::Deserialize;

pub(crate) const MAX_REQUEST_BYTES: usize = 1 << 20;

/// The form of an item, an entry or a chest.
#[derive(Debug, Default, Deserialize)]
pub(crate) struct SheetForm {
    /// Of what the page showed.
    #[serde(default)]
    pub(crate) version: String,
    pub(crate) verdict: Option<Pressed>,
    pub(crate) take: Option<Take>,
    /// A chest's aliases, one a line, as typed and as they were shown.
    pub(crate) aliases: Option<String>,
    #[serde(default, rename = "was.aliases")]
    pub(crate) aliases_shown: String,
    #[serde(flatten)]
    pub(crate) typed: Typed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pressed {
    Save,
    #[serde(untagged)]
    Offer(Offer),
}

/// Copying from a candidate, for a browser with no script: `2`, or `2 name.en` for one field.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Take {
    number: usize,
    only: Option<Field>,
}

impl TryFrom<String> for Take {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (number, field) = text.split_once(' ').unwrap_or((&text, ""));
        Ok(Self { number: number.parse()?, only: Field::from_str(field).ok() })
    }
}

/// Only our own entries have an id worth taking.
pub(crate) fn can_take(field: &Field, candidate: &Candidate) -> bool {
    !field.is_identity() || (*field == Field::Id && matches!(candidate.role, Role::Ours(_)))
}

impl SheetForm {
    /// What was typed, with what was taken.
    pub(crate) fn typed_with(&self, candidates: &[Candidate]) -> Typed {
        let mut typed = self.typed.clone();
        let Some(Take { number, only }) = &self.take else { return typed };
        let Some(giver) = number.checked_sub(1).and_then(|at| candidates.get(at)) else { return typed };
        for (field, text) in &mut typed.now {
            let offered = field.read(&giver.entry);
            // Taking all leaves what the candidate has nothing to put in place of.
            let is_wanted = only.as_ref().map_or(!offered.is_empty(), |only| only == field);
            if can_take(field, giver) && is_wanted {
                *text = offered;
            }
        }
        typed
    }
}

/// A form that only says what its page showed.
#[derive(Debug, Deserialize)]
pub(crate) struct Confirmation {
    #[serde(default)]
    pub(crate) version: String,
    /// The page to come back to, in place of an item that returns.
    pub(crate) stay: Option<String>,
    /// What that page was filtered by.
    #[serde(default)]
    pub(crate) filter: String,
}
