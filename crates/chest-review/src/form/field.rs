use std::fmt;
use std::str::FromStr;

use chest_model::{Entry, TextField};
use chest_text::Language;
use indexmap::IndexSet;
use serde_json::Value;

/// One input of the form for an entry or a chest.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Field {
    Text(TextField, String),
    Tags,
    Pictures,
    Id,
    Pins,
    Rules,
}

impl Field {
    /// The fields besides the lock, in `languages` and any other that one of `entries` has.
    pub fn all<'a>(languages: &[Language], entries: impl Iterator<Item = &'a Entry> + Clone) -> Vec<Self> {
        let texts = |field: TextField| {
            let present = entries.clone().flat_map(|entry| entry.texts(field).keys().cloned());
            let codes: IndexSet<String> = languages.iter().map(Language::to_string).chain(present).collect();
            codes.into_iter().map(move |code| Self::Text(field, code))
        };
        let last = [Self::Pictures, Self::Id];
        texts(TextField::Name).chain([Self::Tags]).chain(texts(TextField::Desc)).chain(last).collect()
    }

    /// Whether it says which entry and lock this is, and so is no part of a chest.
    pub fn is_identity(&self) -> bool {
        matches!(self, Self::Id | Self::Pins | Self::Rules)
    }

    pub fn read(&self, entry: &Entry) -> String {
        match self {
            Self::Text(field, code) => entry.text(*field, code).unwrap_or_default().to_owned(),
            Self::Tags => entry.tags.join("\n"),
            Self::Pictures => entry.img.iter().map(picture_line).collect::<Vec<_>>().join("\n"),
            Self::Id => entry.id.clone(),
            Self::Pins => entry.lock().pin_digits(),
            Self::Rules => entry.rules(),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(field, code) => f.write_str(&field.place(code)),
            Self::Tags => f.write_str("tags"),
            Self::Pictures => f.write_str("img"),
            Self::Id => f.write_str("id"),
            Self::Pins => f.write_str("pins"),
            Self::Rules => f.write_str("rules"),
        }
    }
}

impl FromStr for Field {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match name.split_once('.') {
            Some((_, code)) if code.is_empty() || code.ends_with('.') => Err(()),
            Some(("name", code)) => Ok(Self::Text(TextField::Name, code.to_owned())),
            Some(("desc", code)) => Ok(Self::Text(TextField::Desc, code.to_owned())),
            _ => {
                let plain = [Self::Tags, Self::Pictures, Self::Id, Self::Pins, Self::Rules];
                plain.into_iter().find(|field| field.to_string() == name).ok_or(())
            }
        }
    }
}

/// A picture is most often an address. One that is more is shown as JSON.
pub(super) fn picture_line(picture: &Value) -> String {
    picture.as_str().map_or_else(|| picture.to_string(), str::to_owned)
}

/// A field that someone else changed while it was being edited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clash {
    pub field: Field,
    /// What it is now.
    pub saved: String,
}
