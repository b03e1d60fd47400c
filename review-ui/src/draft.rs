//! An entry as a form holds it: text that may not be valid yet.

use chest_db::{Entry, TextField};
use chest_review::{Candidate, Role};
use chest_text::Lang;
use indexmap::{IndexMap, IndexSet};
use lock_key::{Lock, LockError, parse_pins};

use crate::view::diff::is_mostly_the_same;
use crate::visit::Params;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Field {
    Text(TextField, String),
    Tags,
    Id,
}

impl Field {
    /// The four languages, and any other that one of `entries` has.
    pub(crate) fn all<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Vec<Self> {
        let texts = |field: TextField| {
            let present =
                entries.clone().flat_map(move |entry| entry.texts(field).keys().map(String::as_str));
            let codes: IndexSet<&str> = Lang::ALL.map(Lang::code).into_iter().chain(present).collect();
            codes.into_iter().map(move |code| Self::Text(field, code.to_owned()))
        };
        texts(TextField::Name).chain([Self::Tags]).chain(texts(TextField::Desc)).chain([Self::Id]).collect()
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Text(field, code) => field.place(code),
            Self::Tags => "tags".to_owned(),
            Self::Id => "id".to_owned(),
        }
    }

    pub(crate) fn read(&self, entry: &Entry) -> String {
        match self {
            Self::Text(field, code) => entry.text(*field, code).unwrap_or_default().to_owned(),
            Self::Tags => entry.tags.join("\n"),
            Self::Id => entry.id.clone(),
        }
    }

    /// Only our own entries have an id worth taking.
    pub(crate) fn can_take(&self, candidate: &Candidate) -> bool {
        *self != Self::Id || matches!(candidate.role, Role::Ours(_))
    }
}

/// What is left of a text once a browser has had it.
fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").trim().to_owned()
}

fn one_line(text: &str) -> String {
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}

pub(crate) struct Draft<'a> {
    pub(crate) base: &'a Entry,
    candidates: &'a [Candidate],
    pub(crate) values: IndexMap<Field, String>,
    pub(crate) pins: String,
    pub(crate) rules: String,
}

impl<'a> Draft<'a> {
    /// `base` with whatever `form` has. Its `take`, such as `2` or `2 name.en`, then copies from a candidate.
    pub(crate) fn new(base: &'a Entry, candidates: &'a [Candidate], form: &Params) -> Self {
        let (number, only) = form.get("take").split_once(' ').unwrap_or((form.get("take"), ""));
        let giver = number.parse::<usize>().ok().and_then(|number| candidates.get(number.checked_sub(1)?));
        let value = |field: Field| {
            let giver =
                giver.filter(|giver| field.can_take(giver) && (only.is_empty() || only == field.name()));
            let typed = || form.0.get(&field.name()).cloned().unwrap_or_else(|| field.read(base));
            (field.clone(), giver.map_or_else(typed, |giver| field.read(&giver.entry)))
        };
        let fields = Field::all(candidates.iter().map(|candidate| &*candidate.entry).chain([base]));
        Self {
            base,
            candidates,
            values: fields.into_iter().map(value).collect(),
            pins: form.0.get("pins").cloned().unwrap_or_else(|| base.lock().pin_digits()),
            rules: form.0.get("rules").cloned().unwrap_or_else(|| base.rules()),
        }
    }

    pub(crate) fn lock(&self) -> Result<Lock, LockError> {
        Lock::from_rules(parse_pins(&self.pins)?, &self.rules).map(|lock| lock.sorted())
    }

    fn edits(&self) -> impl Iterator<Item = (&Field, String)> {
        let all = self.values.iter().map(|(field, typed)| (field, tidy(typed)));
        all.filter(|(field, typed)| *typed != tidy(&field.read(self.base)))
    }

    pub(crate) fn has_edited_texts(&self) -> bool {
        self.edits().next().is_some()
    }

    /// What the form does not show, or has not changed, stays exactly as it is.
    pub(crate) fn entry(&self) -> Result<Entry, LockError> {
        let mut entry = self.base.with_lock(&self.lock()?);
        for (field, typed) in self.edits() {
            match field {
                Field::Id => entry.id = one_line(&typed),
                Field::Tags => {
                    let tags: IndexSet<&str> =
                        typed.lines().map(str::trim).filter(|tag| !tag.is_empty()).collect();
                    entry.tags = tags.into_iter().map(str::to_owned).collect();
                }
                Field::Text(field, code) => {
                    let text = if *field == TextField::Name { one_line(&typed) } else { typed };
                    entry.set_text(*field, code, &text, self.source_of(&text, *field, code));
                }
            }
        }
        Ok(entry)
    }

    /// A text that was taken from outside keeps its credit through a light edit.
    fn source_of(&self, text: &str, field: TextField, code: &str) -> Option<&'a str> {
        let known = || self.candidates.iter().map(|candidate| &*candidate.entry).chain([self.base]);
        let is_close =
            |entry: &&Entry| entry.text(field, code).is_some_and(|old| is_mostly_the_same(old, text));
        let origin =
            known().find(|entry| entry.text(field, code) == Some(text)).or_else(|| known().rfind(is_close));
        origin?.source(field, code)
    }
}

/// The texts of a posted form, to show when its subject is gone.
pub(crate) fn typed_texts(form: &Params) -> Vec<(String, String)> {
    let is_text = |name: &str| name.contains('.') || ["tags", "pins", "rules", "text"].contains(&name);
    form.0.clone().into_iter().filter(|(name, value)| is_text(name) && !value.trim().is_empty()).collect()
}
