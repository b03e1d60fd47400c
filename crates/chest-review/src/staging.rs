//! Translations that wait for their checks before they may reach the database.

use std::sync::Arc;

use chest_db::{Act, Build, Editor, Entry, Provenance, Slot, Stage, Translation};
use chest_text::{Lang, Language, fingerprint};
use lock_key::Key;
use rayon::prelude::*;

use crate::checks::check_translation;
use crate::gaps::{Gap, best_source};
use crate::verdict::Decided;
use crate::{Flag, Glossary};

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
        let (mut text, mut about) = (self.text.clone(), self.about.clone());
        match remedy {
            Remedy::Edit(edited) => (text, about.approved) = (edited, false),
            Remedy::Approve => about.approved = true,
            Remedy::Dismiss(codes) => about.dismissed.extend(codes),
            Remedy::Discard => text.clear(),
        }
        editor.translate(
            Stage::Pending,
            &self.key,
            &self.slot,
            (!text.trim().is_empty()).then_some((&text, about)),
        );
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
    let group = build.group(key);
    let entries: Vec<&Entry> = group.iter().map(|built| &*built.entry).collect();
    let check = |(slot, text, about): (Slot, &str, Provenance)| {
        let lang = slot.code.parse::<Language>().ok();
        let source = translation.recipients(&slot, &about, &entries).first().and_then(|&at| {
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
        let flags = source
            .as_ref()
            .zip(lang)
            .map(|(gap, lang)| check_translation(&gap.source, gap.from.parse().ok(), text, lang, glossary));
        let flags =
            flags.into_iter().flatten().filter(|flag| !about.dismissed.contains(&flag.code())).collect();
        Staged { key: key.clone(), slot, text: text.to_owned(), source, flags, about }
    };
    translation.texts().into_iter().map(check).collect()
}

/// Stages a translation into `lang` for each gap. One that is staged already keeps its approval.
pub fn import<'a>(build: &'a Build, lang: Lang, translated: &[(Gap, String)]) -> Decided<'a> {
    let mut editor = Editor::new(build);
    for (gap, text) in translated {
        let slot = Slot { id: Some(gap.entry.id.clone()), field: gap.field, code: lang.code().to_owned() };
        let about = Provenance::of_source(&gap.from, &gap.source);
        let pending = build.decisions.translations_pending.get(gap.entry.key()).map(Translation::texts);
        if !pending
            .into_iter()
            .flatten()
            .any(|old| old.0 == slot && old.1 == text && old.2.hash == about.hash)
        {
            editor.translate(Stage::Pending, gap.entry.key(), &slot, Some((text, about)));
        }
    }
    Decided { editor, act: Act::Import, subject: format!("{lang} × {}", translated.len()) }
}

/// Moves the texts that are [ready](Staged::is_ready) to the translations.
pub fn finalize<'a>(build: &'a Build, staged: &[Staged]) -> Decided<'a> {
    let mut editor = Editor::new(build);
    let ready: Vec<&Staged> = staged.iter().filter(|staged| staged.is_ready()).collect();
    for Staged { key, slot, text, source, .. } in &ready {
        let about =
            source.iter().map(|gap| Provenance::of_source(&gap.from, &gap.source)).next().unwrap_or_default();
        editor.translate(Stage::Pending, key, slot, None);
        editor.translate(Stage::Final, key, slot, Some((text, about)));
    }
    Decided { editor, act: Act::Finalize, subject: format!("translations × {}", ready.len()) }
}
