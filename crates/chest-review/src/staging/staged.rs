//! A staged text, and what the checks find in it.

use std::collections::BTreeMap;

use chest_db::{Build, Built, Provenance, Recipients, Slot, Translation};
use chest_model::Entry;
use chest_text::{Language, fingerprint};
use indexmap::IndexMap;
use lock_key::Key;
use rayon::prelude::*;

use crate::checks::check_translation;
use crate::gaps::{Gap, best_source};
use crate::{Flag, Glossary};

/// Stands between a flag's code and its number, where a text has that flag more than once.
pub(super) const NUMBER_SIGN: &str = " #";

#[derive(Debug, Clone)]
pub struct Staged {
    pub key: Key,
    pub slot: Slot,
    pub text: String,
    /// What it translates. `None` once that has changed or gone, which makes the translation stale.
    pub source: Option<Gap>,
    /// Another text that has filled its gap since. A translation never replaces a text, so that one stays.
    pub filled_with: Option<String>,
    /// The findings that are not dismissed, by name. A name is the flag's [code](Flag::code), with a number after it
    /// if the text has that flag more than once.
    pub flags: IndexMap<String, Flag>,
    pub(super) about: Provenance,
}

impl Staged {
    pub fn is_approved(&self) -> bool {
        self.about.approved
    }

    /// Whether there is still a gap for it to fill.
    pub fn has_a_place(&self) -> bool {
        self.source.is_some() && self.filled_with.is_none()
    }

    pub fn is_ready(&self) -> bool {
        self.has_a_place() && (self.flags.is_empty() || self.is_approved())
    }

    /// Names its place, whatever its text.
    pub fn id(&self) -> String {
        let Slot { id, field, code } = &self.slot;
        fingerprint([self.key.as_str(), id.as_deref().unwrap_or_default(), &field.place(code)])
    }

    /// Changes whenever its text does.
    pub fn version(&self) -> String {
        fingerprint([&self.text])
    }

    /// The findings that `text` would have in its place, by name, dismissed or not.
    pub(super) fn check(&self, text: &str, glossary: &Glossary) -> IndexMap<String, Flag> {
        let (Some(gap), Ok(language)) = (&self.source, self.slot.code.parse()) else {
            return IndexMap::new();
        };
        let flags = check_translation(&gap.source, gap.from.parse().ok(), text, language, glossary);
        let codes: Vec<String> = flags.iter().map(Flag::code).collect();

        let mut named = IndexMap::new();
        for (at, flag) in flags.into_iter().enumerate() {
            let code = &codes[at];
            let times_in = |codes: &[String]| codes.iter().filter(|other| *other == code).count();
            if times_in(&codes) == 1 {
                named.insert(code.clone(), flag);
            } else {
                named.insert(format!("{code}{NUMBER_SIGN}{}", times_in(&codes[..=at])), flag);
            }
        }
        named
    }
}

/// Every staged text, checked.
pub fn staged(build: &Build, glossary: &Glossary) -> Vec<Staged> {
    let pending: Vec<_> = build.decisions.translations_pending.iter().collect();
    pending
        .into_par_iter()
        .flat_map_iter(|(key, translation)| staged_for(build, glossary, key, translation))
        .collect()
}

fn staged_for(build: &Build, glossary: &Glossary, key: &Key, translation: &Translation) -> Vec<Staged> {
    let group = build.text_owners_at(key);
    let entries: Vec<&Entry> = group.iter().map(|built| &*built.published).collect();
    let recipients = Recipients::new(translation, &entries);

    let mut all = Vec::new();
    for (slot, text, about) in translation.texts() {
        let places = recipients.of(&slot, &about);
        let source = places.first().and_then(|&at| source_in(group[at], &slot, &about));
        let meant_for = recipients.owner(&slot).filter(|at| places.contains(at)).or(places.first().copied());
        let filled_with = meant_for.and_then(|at| untranslated_text(group[at], &slot));

        let mut staged = Staged {
            key: key.clone(),
            filled_with: filled_with.filter(|other| *other != text).map(str::to_owned),
            slot,
            text: text.to_owned(),
            source,
            flags: IndexMap::new(),
            about,
        };
        if staged.has_a_place() {
            let dismissed = &staged.about.dismissed;
            let mut flags = staged.check(text, glossary);
            flags.retain(|name, flag| !dismissed.contains(name) && !dismissed.contains(&flag.code()));
            staged.flags = flags;
        }
        all.push(staged);
    }
    all
}

/// The text of `built` that a translation was made from. One of the Node toolchain's does not say, and gets the best.
fn source_in(built: &Built, slot: &Slot, about: &Provenance) -> Option<Gap> {
    let (from, source) = match &about.from {
        Some(from) => (from.as_str(), built.published.text(slot.field, from)?),
        None => best_source(built, slot.field, slot.code.parse().unwrap_or(Language::EN))?,
    };
    Some(Gap {
        entry: built.published.clone(),
        field: slot.field,
        from: from.to_owned(),
        source: source.to_owned(),
    })
}

/// What `built` has in the place of `slot`, unless that is an earlier translation, which a new one may replace.
fn untranslated_text<'a>(built: &'a Built, slot: &Slot) -> Option<&'a str> {
    let is_translated = built.filled.iter().any(|used| used.field == slot.field && used.code == slot.code);
    if is_translated { None } else { built.published.text(slot.field, &slot.code) }
}

/// Names the fact that the maintainer edited or discarded `text` as the translation of `gap`.
pub(super) fn replacement(gap: &Gap, code: &str, text: &str) -> String {
    fingerprint(["replaced", gap.entry.key().as_str(), &gap.field.place(code), &gap.source, text])
}

/// What the history calls a verdict on `texts`. It reads the same in every language.
pub(super) fn title(texts: &[&Staged]) -> String {
    if let [only] = texts {
        return format!("{}: {}", only.slot.code, only.text.chars().take(80).collect::<String>());
    }
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for text in texts {
        *counts.entry(&text.slot.code).or_default() += 1;
    }
    counts.iter().map(|(code, count)| format!("{code} × {count}")).collect::<Vec<_>>().join(", ")
}
