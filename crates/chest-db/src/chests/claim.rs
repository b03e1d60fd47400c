//! What a record says of a chest. A record never changes a chest: what it says waits for a verdict.

use chest_model::{Entry, TextField, spaced};
use chest_text::{Texts, fingerprint, fold, words};
use indexmap::IndexSet;

use crate::skill_notes::{tag_without_skill, without_skill};

/// One thing that a record, or a translation that is filed under the chest's lock, says.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Claim {
    Text {
        field: TextField,
        code: String,
        text: String,
    },
    /// It only offers to fill a gap, so any text in its place will do instead.
    Translation {
        field: TextField,
        code: String,
        text: String,
    },
    Tag(String),
    Picture(serde_json::Value),
}

impl Claim {
    pub(crate) fn all_in(record: &Entry) -> Vec<Self> {
        let entry = without_skill_notes(record);
        let mut claims = Vec::new();
        for (field, code, text) in entry.all_texts() {
            claims.push(Self::Text { field, code: code.to_owned(), text: text.to_owned() });
        }
        claims.extend(entry.tags.into_iter().map(Self::Tag));
        claims.extend(entry.img.into_iter().map(Self::Picture));
        claims
    }

    pub(crate) fn is_made_by(&self, texts: &Entry) -> bool {
        match self {
            Self::Text { field: TextField::Name, code, text } => texts.name.get(code) == Some(text),
            Self::Text { code, text, .. } => texts.desc.get(code).is_some_and(|desc| desc.contains(text)),
            Self::Translation { field, code, .. } => texts.text(*field, code).is_some(),
            Self::Tag(tag) => has_tag(texts, tag),
            Self::Picture(picture) => texts.img.contains(picture),
        }
    }

    /// For a name, the same with whatever note on skill `record` has after it.
    pub(super) fn as_written_in(&self, record: &Entry) -> Option<Self> {
        let Self::Text { field: TextField::Name, code, .. } = self else { return None };
        Some(Self::Text { field: TextField::Name, code: code.clone(), text: record.name.get(code)?.clone() })
    }

    pub(crate) fn name(&self) -> Option<&str> {
        if let Self::Text { field: TextField::Name, text, .. } = self { Some(text) } else { None }
    }

    pub fn fingerprint(&self) -> String {
        match self {
            Self::Text { text, .. } | Self::Translation { text, .. } | Self::Tag(text) => fingerprint([text]),
            Self::Picture(picture) => fingerprint([picture.to_string()]),
        }
    }
}

/// `entry` as a chest would have it, which has one name at every skill.
pub fn without_skill_notes(entry: &Entry) -> Entry {
    let mut plain = entry.clone();
    for (code, name) in &entry.name {
        plain.set_text(TextField::Name, code, without_skill(name, code), entry.source(TextField::Name, code));
    }
    plain.tags = entry.tags.iter().filter_map(|tag| tag_without_skill(tag)).map(str::to_owned).collect();
    plain
}

/// Whether a name is more than digits.
pub fn says_something(name: &Texts) -> bool {
    name.values().any(|text| text.contains(char::is_alphabetic))
}

fn has_tag(entry: &Entry, tag: &str) -> bool {
    entry.tags.iter().any(|own| own == tag || own.to_lowercase() == tag.to_lowercase())
}

/// Adds to `texts` the descriptions, tags and pictures of `other` that it lacks.
pub(crate) fn gather(texts: &mut Entry, other: &Entry) {
    for (code, text) in &other.desc {
        if text.trim().is_empty() {
            continue;
        }
        match texts.desc.get_mut(code) {
            None => texts.set_text(TextField::Desc, code, text, other.source(TextField::Desc, code)),
            Some(desc) if desc.contains(text) => {}
            Some(desc) => *desc = format!("{desc}\n\n{text}"),
        }
    }

    let mut known: IndexSet<String> = texts.tags.iter().map(|tag| tag.to_lowercase()).collect();
    for tag in &other.tags {
        if known.insert(tag.to_lowercase()) {
            texts.tags.push(tag.clone());
        }
    }

    let known = texts.img.clone();
    texts.img.extend(other.img.iter().filter(|picture| !known.contains(picture)).cloned());
}

/// Which of the chests that have had its lock a record is about: the only one, or the one whose id it names best.
///
/// This is a guess, so it only says to which chest a text is proposed.
pub(crate) fn likely_owner<'a>(record: &Entry, ids: &[&'a str]) -> Option<&'a str> {
    if let [only] = ids {
        return Some(only);
    }
    let word_set = |text: &str| words(&fold(text)).map(str::to_owned).collect::<IndexSet<_>>();
    let said: IndexSet<String> = record.all_texts().flat_map(|(.., text)| word_set(text)).collect();
    let fit = |id: &str| word_set(&spaced(id)).intersection(&said).count();

    let best = ids.iter().copied().max_by_key(|id| fit(id))?;
    let is_tied = ids.iter().any(|&other| other != best && fit(other) == fit(best));
    if is_tied { None } else { Some(best) }
}
