//! A chest's texts: what its entries say, under what has been decided, with its translations.

use chest_model::{Entry, TextField};
use chest_text::{Texts, fingerprint};
use indexmap::IndexSet;

use super::{Built, Home, Origin};
use crate::decisions::translate;
use crate::patch::agree;
use crate::skill_notes::{tag_without_skill, without_skill};
use crate::{ChestTexts, Translation};

/// Something that one of a chest's entries says.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Claim {
    Text { field: TextField, code: String, text: String },
    Tag(String),
    Picture(serde_json::Value),
}

impl Claim {
    /// A translation is no claim of its own: it goes where its source goes.
    pub(super) fn all_in(written: &Entry) -> Vec<Self> {
        let entry = as_chest_would_have(written);
        let text =
            |(field, code, text): (_, &str, &str)| Self::Text { field, code: code.into(), text: text.into() };
        let others =
            entry.tags.iter().cloned().map(Self::Tag).chain(entry.img.iter().cloned().map(Self::Picture));
        entry.all_texts().map(text).chain(others).collect()
    }

    pub(crate) fn is_made_by(&self, face: &Entry) -> bool {
        match self {
            Self::Text { field: TextField::Name, code, text } => face.name.get(code) == Some(text),
            Self::Text { code, text, .. } => face.desc.get(code).is_some_and(|desc| desc.contains(text)),
            Self::Tag(tag) => face.tags.iter().any(|own| own.to_lowercase() == tag.to_lowercase()),
            Self::Picture(picture) => face.img.contains(picture),
        }
    }

    pub fn fingerprint(&self) -> String {
        match self {
            Self::Text { text, .. } | Self::Tag(text) => fingerprint([text]),
            Self::Picture(picture) => fingerprint([picture.to_string()]),
        }
    }
}

/// `entry` without its notes on skill.
pub fn as_chest_would_have(entry: &Entry) -> Entry {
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

/// Adds to `face` the descriptions, tags and pictures of `other` that it lacks.
pub(super) fn gather(face: &mut Entry, other: &Entry) {
    for (code, text) in other.desc.iter().filter(|(_, text)| !text.trim().is_empty()) {
        match face.desc.get_mut(code) {
            None => face.set_text(TextField::Desc, code, text, other.source(TextField::Desc, code)),
            Some(desc) if desc.contains(text) => {}
            Some(desc) => *desc = format!("{desc}\n\n{text}"),
        }
    }
    let mut known: IndexSet<String> = face.tags.iter().map(|tag| tag.to_lowercase()).collect();
    face.tags.extend(other.tags.iter().filter(|tag| known.insert(tag.to_lowercase())).cloned());
    let new: Vec<_> = other.img.iter().filter(|picture| !face.img.contains(picture)).cloned().collect();
    face.img.extend(new);
}

/// `blank` with the texts of a chest. Of `namers`, the first with a name lends it in all its languages, since names
/// of different origin often describe different spots.
pub(super) fn face(
    blank: Entry,
    members: &[&Built],
    namers: &[&Built],
    decided: Option<&ChestTexts>,
    translations: &[&Translation],
) -> Built {
    let mut offered = blank;
    for other in namers.iter().map(|built| as_chest_would_have(&built.own)) {
        if says_something(&other.name) && (offered.name.is_empty() || agree(&offered.name, &other.name)) {
            for (code, name) in other.name.iter().filter(|(_, name)| name.contains(char::is_alphabetic)) {
                offered.set_text(TextField::Name, code, name, other.source(TextField::Name, code));
            }
        }
    }
    members.iter().for_each(|built| gather(&mut offered, &as_chest_would_have(&built.own)));

    // A text that the translations would give again stays a translation, and so goes stale with its source.
    let mut written = offered.clone();
    for slot in members.iter().flat_map(|built| &built.translated) {
        written.texts_mut(slot.field).shift_remove(&slot.code);
    }
    let mut refilled = [written.clone()];
    translate(translations, &mut refilled, true);
    for (field, code, text) in
        offered.all_texts().filter(|&(f, c, text)| refilled[0].text(f, c) != Some(text))
    {
        written.texts_mut(field).insert(code.to_owned(), text.to_owned());
    }
    decided.inspect(|decided| decided.lay_over(&mut written));

    let mut own = [written.clone()];
    let translated = translate(translations, &mut own, true).into_iter().map(|used| used.slot).collect();
    let own = std::sync::Arc::new(own[0].clone());
    Built { entry: own.clone(), own, translated, ..Built::new(written.into(), Origin::Derived, Home::Game) }
}
