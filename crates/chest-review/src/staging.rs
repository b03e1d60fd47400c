//! Translations that wait for their checks before they may reach the database.
//!
//! Two things outlive a staged text, as fingerprints among the settled decisions: that an imported text was edited or
//! discarded, so that importing it again does not undo that; and that a finding on it was dismissed.

mod answer;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use chest_db::{Act, Build, Editor, Provenance, Recipients, Slot, Stage, Translation};
use chest_model::Entry;
use chest_text::{Language, fingerprint};
use lock_key::Key;
use rayon::prelude::*;

use crate::checks::{check_translation, dismissal};
use crate::gaps::{Gap, best_source};
use crate::verdict::Decided;
use crate::{Flag, Glossary};

pub use answer::{Answer, Refusal, Reply, answer};

#[derive(Debug, Clone)]
pub struct Staged {
    pub key: Key,
    pub slot: Slot,
    pub text: String,
    /// What it translates. `None` once that has changed or gone, which makes the translation stale.
    pub source: Option<Gap>,
    /// The findings that are not dismissed.
    pub flags: Vec<Flag>,
    about: Provenance,
}

/// What the maintainer does with a staged text.
pub enum Remedy {
    Edit(String),
    /// Let it through whatever its flags.
    Approve,
    /// Wave away the flags with these codes.
    Dismiss(Vec<String>),
    Discard,
}

impl Staged {
    pub fn is_approved(&self) -> bool {
        self.about.approved
    }

    pub fn is_ready(&self) -> bool {
        self.source.is_some() && (self.flags.is_empty() || self.is_approved())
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

    pub fn apply(&self, editor: &mut Editor<'_>, remedy: Remedy) {
        self.apply_all(editor, vec![remedy]);
    }

    fn apply_all(&self, editor: &mut Editor<'_>, remedies: Vec<Remedy>) {
        let (mut text, mut about) = (self.text.clone(), self.about.clone());
        for remedy in remedies {
            match remedy {
                Remedy::Edit(edited) => (text, about.approved) = (edited, false),
                Remedy::Approve => about.approved = true,
                Remedy::Dismiss(codes) => about.dismissed.extend(codes),
                Remedy::Discard => text.clear(),
            }
        }
        if let Some(gap) = self.source.as_ref().filter(|_| text != self.text) {
            let note = format!("replaced in staging: {}", subject(&[self]));
            editor.settle(&replacement(gap, &self.slot.code, &self.text), &note);
        }
        editor.translate(
            Stage::Pending,
            &self.key,
            &self.slot,
            (!text.trim().is_empty()).then_some((&text, about)),
        );
    }

    /// The findings that `text` would have in its place, dismissed or not.
    fn check(&self, text: &str, glossary: &Glossary) -> Vec<Flag> {
        let (Some(gap), Ok(language)) = (&self.source, self.slot.code.parse()) else { return Vec::new() };
        check_translation(&gap.source, gap.from.parse().ok(), text, language, glossary)
    }
}

/// Names the fact that the maintainer edited or discarded `text` as the translation of `gap`.
fn replacement(gap: &Gap, code: &str, text: &str) -> String {
    fingerprint(["replaced", gap.entry.key().as_str(), &gap.field.place(code), &gap.source, text])
}

/// What the history calls a verdict on `texts`. It reads the same in every language.
fn subject(texts: &[&Staged]) -> String {
    if let [only] = texts {
        return format!("{}: {}", only.slot.code, only.text.chars().take(80).collect::<String>());
    }
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    texts.iter().for_each(|text| *counts.entry(&text.slot.code).or_default() += 1);
    counts.iter().map(|(code, count)| format!("{code} × {count}")).collect::<Vec<_>>().join(", ")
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
    let group = build.subjects_of(key);
    let entries: Vec<&Entry> = group.iter().map(|built| &*built.entry).collect();
    let recipients = Recipients::new(translation, &entries);
    let check = |(slot, text, about): (Slot, &str, Provenance)| {
        let lang = slot.code.parse::<Language>().ok();
        let source = recipients.of(&slot, &about).first().and_then(|&at| {
            let entry: &Arc<Entry> = &group[at].entry;
            let (from, source) = match &about.from {
                Some(from) => (from.as_str(), entry.text(slot.field, from)?),
                None => best_source(group[at], slot.field, lang.unwrap_or(Language::EN))?,
            };
            Some(Gap {
                entry: entry.clone(),
                field: slot.field,
                from: from.to_owned(),
                source: source.to_owned(),
            })
        });
        let mut staged =
            Staged { key: key.clone(), slot, text: text.to_owned(), source, flags: Vec::new(), about };
        staged.flags = staged.check(text, glossary);
        staged.flags.retain(|flag| !staged.about.dismissed.contains(&flag.code()));
        staged
    };
    translation.texts().into_iter().map(check).collect()
}

/// Whether the maintainer has edited or discarded `text` as the translation of `gap`, so that it is not staged again.
pub fn is_replaced(build: &Build, language: Language, gap: &Gap, text: &str) -> bool {
    build.decisions.settled.contains_key(&replacement(gap, language.code(), text))
}

/// Stages a translation into `language` for each gap. Whatever was decided on the same text before stays decided.
pub fn import<'a>(build: &'a Build, language: Language, translated: &[(Gap, String)]) -> Decided<'a> {
    let mut editor = Editor::new(build);
    let pending = build.decisions.translations_pending.iter().flat_map(|(key, translation)| {
        translation.texts().into_iter().map(move |(slot, text, about)| (key, slot, text, about.hash))
    });
    let (pending, mut count): (HashSet<_>, usize) = (pending.collect(), 0);
    for (gap, text) in translated.iter().filter(|(gap, text)| !is_replaced(build, language, gap, text)) {
        let slot = Slot { id: Some(gap.entry.id.clone()), field: gap.field, code: language.into() };
        let about = Provenance::of_source(&gap.from, &gap.source);
        if !pending.contains(&(gap.entry.key(), slot.clone(), text.as_str(), about.hash.clone())) {
            editor.translate(Stage::Pending, gap.entry.key(), &slot, Some((text, about)));
            count += 1;
        }
    }
    Decided { editor, act: Act::Import, subject: format!("{language} × {count}") }
}

/// Moves those of `staged` that are [ready](Staged::is_ready) to the translations.
pub fn finalize<'a>(build: &'a Build, staged: &[Staged]) -> Decided<'a> {
    let mut editor = Editor::new(build);
    let ready: Vec<&Staged> = staged.iter().filter(|staged| staged.is_ready()).collect();
    for &staged in &ready {
        let Staged { key, slot, text, source, flags, about } = staged;
        // A ready text has flags only if it was approved in spite of them.
        for finding in flags.iter().map(Flag::code).chain(about.dismissed.clone()) {
            editor.settle(
                &dismissal(&finding, &slot.code, text),
                &format!("{finding}: {}", subject(&[staged])),
            );
        }
        let about =
            source.as_ref().map(|gap| Provenance::of_source(&gap.from, &gap.source)).unwrap_or_default();
        editor.translate(Stage::Final, key, slot, Some((text, about)));
    }
    // Taken from the end, no row has to move up.
    ready.iter().rev().for_each(|staged| editor.translate(Stage::Pending, &staged.key, &staged.slot, None));
    Decided { editor, act: Act::Finalize, subject: subject(&ready) }
}
