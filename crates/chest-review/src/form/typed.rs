use std::collections::HashSet;

use chest_db::Patch;
use chest_model::{Entry, TextField};
use chest_text::{fingerprint, words};
use indexmap::{IndexMap, IndexSet};
use lock_key::{Lock, LockError, parse_pins};
use serde::Deserialize;
use serde_json::Value;

use super::field::{Clash, Field, picture_line};
use crate::verdict::VerdictError;

/// What is left of a text once a browser has had it.
fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned()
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
        let mut typed = Self::default();
        for (name, text) in inputs {
            let (side, name) = match name.strip_prefix("was.") {
                Some(name) => (&mut typed.was, name),
                None => (&mut typed.now, name.as_str()),
            };
            if let Ok(field) = name.parse() {
                side.insert(field, text);
            }
        }
        typed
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
        if is_edited { self.now[field].clone() } else { field.read(shown) }
    }

    /// The edited fields that no longer hold what the form showed.
    pub fn clashes(&self, shown: &Entry) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for (field, _) in self.edits(shown) {
            let saved = field.read(shown);
            if self.was.get(field).is_some_and(|was| tidy(was) != tidy(&saved)) {
                clashes.push(Clash { field: field.clone(), saved });
            }
        }
        clashes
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

        let known = [others, &[shown]].concat();
        let mut patch = Patch::default();
        for (field, typed) in self.edits(shown) {
            match field {
                Field::Text(field, code) => {
                    patch.set_text(*field, code, &typed, source_of(&typed, *field, code, &known));
                }
                Field::Tags => patch.tags = Some(distinct_lines(&typed).map(str::to_owned).collect()),
                Field::Pictures => {
                    patch.img = Some(distinct_lines(&typed).map(|line| picture(line, &known)).collect());
                }
                Field::Id => patch.id = Some(typed),
                Field::Pins | Field::Rules => {
                    let lock = self.lock(shown)?;
                    if lock != *shown.lock() {
                        patch.lock = Some(lock);
                    }
                }
            }
        }
        Ok(patch)
    }
}

fn distinct_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines: IndexSet<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.into_iter()
}

/// The picture that `line` shows, if one of `known` has it, or else `line` as an address.
fn picture(line: &str, known: &[&Entry]) -> Value {
    let mut pictures = known.iter().flat_map(|entry| &entry.img);
    pictures.find(|picture| picture_line(picture) == line).cloned().unwrap_or_else(|| line.into())
}

/// Changes whenever the entry does, so a form can prove that it showed the present one.
pub fn entry_version(entry: &Entry) -> String {
    fingerprint([chest_model::json::render(entry)])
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
