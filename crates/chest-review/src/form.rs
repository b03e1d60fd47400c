//! What someone typed over an entry, and the patch that it means.
//!
//! Each field comes with what it showed. So only the fields that were changed are saved, and an edit clashes with
//! another only if both changed one field.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use chest_db::Patch;
use chest_model::{Entry, TextField};
use chest_text::{Language, words};
use indexmap::{IndexMap, IndexSet};
use lock_key::{Lock, LockError, parse_pins};
use serde::Deserialize;
use serde_json::Value;

use crate::verdict::VerdictError;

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
        let code = name.split_once('.').map_or("", |(_, code)| code);
        let texts = TextField::ALL.map(|field| Self::Text(field, code.to_owned()));
        let all = [Self::Tags, Self::Pictures, Self::Id, Self::Pins, Self::Rules].into_iter().chain(texts);
        all.into_iter().find(|field| field.to_string() == name && !name.ends_with('.')).ok_or(())
    }
}

/// A picture is most often an address. One that is more is shown as JSON.
fn picture_line(picture: &Value) -> String {
    picture.as_str().map_or_else(|| picture.to_string(), str::to_owned)
}

/// What is left of a text once a browser has had it.
fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned()
}

/// A field that someone else changed while it was being edited.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clash {
    pub field: Field,
    /// What it is now.
    pub saved: String,
}

/// The fields of a posted form.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(from = "IndexMap<String, String>")]
pub struct Typed {
    pub now: IndexMap<Field, String>,
    /// What each showed. One that is missing showed what the entry has now.
    pub was: IndexMap<Field, String>,
}

/// From the inputs `name.en` and `was.name.en`, and so on.
impl From<IndexMap<String, String>> for Typed {
    fn from(inputs: IndexMap<String, String>) -> Self {
        let with = |prefix: &str| {
            let field = |(name, text): (&String, &String)| {
                Some((name.strip_prefix(prefix)?.parse().ok()?, text.clone()))
            };
            inputs.iter().filter_map(field).collect()
        };
        Self { now: with(""), was: with("was.") }
    }
}

impl Typed {
    /// The fields that were changed, and that `shown` does not have already.
    pub fn edits<'a>(&'a self, shown: &'a Entry) -> impl Iterator<Item = (&'a Field, String)> {
        self.changed().filter(|(field, now)| *now != tidy(&field.read(shown)))
    }

    /// The fields that are not known to be as they were shown.
    pub fn changed(&self) -> impl Iterator<Item = (&Field, String)> {
        let all = self.now.iter().map(|(field, now)| (field, tidy(now)));
        all.filter(|(field, now)| self.was.get(*field).is_none_or(|was| tidy(was) != *now))
    }

    /// What the field should hold when the form is shown again over `shown`.
    pub fn value(&self, field: &Field, shown: &Entry) -> String {
        let is_edited = self.edits(shown).any(|(edited, _)| edited == field);
        self.now.get(field).filter(|_| is_edited).cloned().unwrap_or_else(|| field.read(shown))
    }

    pub fn clashes(&self, shown: &Entry) -> Vec<Clash> {
        let clash = |(field, _): (&Field, String)| {
            let saved = field.read(shown);
            (tidy(self.was.get(field)?) != tidy(&saved)).then(|| Clash { field: field.clone(), saved })
        };
        self.edits(shown).filter_map(clash).collect()
    }

    pub fn lock(&self, shown: &Entry) -> Result<Lock, LockError> {
        let [pins, rules] = [Field::Pins, Field::Rules].map(|field| self.value(&field, shown));
        Lock::from_rules(parse_pins(&pins)?, &rules).map(|lock| lock.sorted())
    }

    /// The edits as a patch to `shown`. A text taken from one of `others` keeps its credit.
    pub fn patch(&self, shown: &Entry, others: &[&Entry]) -> Result<Patch, VerdictError> {
        let clashes = self.clashes(shown);
        if !clashes.is_empty() {
            return Err(VerdictError::Clash(clashes));
        }
        let mut patch = Patch::default();
        for (field, typed) in self.edits(shown) {
            let lines =
                || typed.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<IndexSet<_>>();
            match field {
                Field::Text(field, code) => {
                    let known = others.iter().copied().chain([shown]).collect::<Vec<_>>();
                    patch.set_text(*field, code, &typed, source_of(&typed, *field, code, &known));
                }
                Field::Tags => patch.tags = Some(lines().into_iter().map(str::to_owned).collect()),
                Field::Pictures => {
                    let known = || others.iter().copied().chain([shown]).flat_map(|entry| &entry.img);
                    let picture = |line: &str| {
                        known().find(|old| picture_line(old) == line).cloned().unwrap_or(line.into())
                    };
                    patch.img = Some(lines().into_iter().map(picture).collect());
                }
                Field::Id => patch.id = Some(typed),
                Field::Pins | Field::Rules => {
                    patch.lock = Some(self.lock(shown)?).filter(|lock| lock != shown.lock())
                }
            }
        }
        Ok(patch)
    }
}

/// Whether the two share over half their words.
pub fn is_mostly_the_same(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| words(text).collect::<HashSet<_>>());
    old.intersection(&new).count() * 4 > old.len() + new.len()
}

/// A text that was taken from outside keeps its credit through a light edit.
fn source_of<'a>(text: &str, field: TextField, code: &str, known: &[&'a Entry]) -> Option<&'a str> {
    let is_close = |entry: &&&Entry| entry.text(field, code).is_some_and(|old| is_mostly_the_same(old, text));
    let same = known.iter().find(|entry| entry.text(field, code) == Some(text));
    same.or_else(|| known.iter().rfind(is_close))?.source(field, code)
}
