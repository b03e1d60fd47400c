//! Into staging, and out of it into the translations.

use std::collections::HashSet;

use chest_db::{Act, Build, Editor, Provenance, Slot, Stage};
use chest_text::Language;

use super::staged::{NUMBER_SIGN, Staged, replacement, title};
use crate::checks::dismissal;
use crate::gaps::Gap;
use crate::verdict::Decided;

/// Whether the maintainer has edited or discarded `text` as the translation of `gap`, so that it is not staged again.
pub fn is_replaced(build: &Build, language: Language, gap: &Gap, text: &str) -> bool {
    build.decisions.settled.contains_key(&replacement(gap, language.code(), text))
}

/// Those of `translated` that are not staged, and that the maintainer has not replaced.
pub fn not_yet_imported<'t>(
    build: &Build,
    language: Language,
    translated: &'t [(Gap, String)],
) -> Vec<&'t (Gap, String)> {
    let mut pending = HashSet::new();
    for (key, translation) in &build.decisions.translations_pending {
        for (slot, text, about) in translation.texts() {
            pending.insert((key, slot, text, about.hash));
        }
    }

    let is_new = |(gap, text): &&(Gap, String)| {
        let source_hash = Provenance::of_source(&gap.from, &gap.source).hash;
        let is_staged =
            pending.contains(&(gap.entry.key(), slot_of(gap, language), text.as_str(), source_hash));
        !is_staged && !is_replaced(build, language, gap, text)
    };
    translated.iter().filter(is_new).collect()
}

/// Stages a translation into `language` for each gap. Whatever was decided on the same text before stays decided.
pub fn import<'a>(build: &'a Build, language: Language, translated: &[(Gap, String)]) -> Decided<'a> {
    let mut editor = Editor::new(build);
    let new = not_yet_imported(build, language, translated);
    for (gap, text) in &new {
        let about = Provenance::of_source(&gap.from, &gap.source);
        editor.translate(Stage::Pending, gap.entry.key(), &slot_of(gap, language), Some((text, about)));
    }
    Decided { editor, act: Act::Import, subject: format!("{language} × {}", new.len()) }
}

fn slot_of(gap: &Gap, language: Language) -> Slot {
    Slot { id: Some(gap.entry.id.clone()), field: gap.field, code: language.into() }
}

/// Moves those of `all` that are [ready](Staged::is_ready) to the translations.
pub fn finalize<'a>(build: &'a Build, all: &[Staged]) -> Decided<'a> {
    let mut editor = Editor::new(build);
    let ready: Vec<&Staged> = all.iter().filter(|staged| staged.is_ready()).collect();
    for &staged in &ready {
        let Staged { key, slot, text, source, flags, about, .. } = staged;
        // A ready text has flags only if it was approved in spite of them.
        for name in flags.keys().chain(&about.dismissed) {
            let code = name.rsplit_once(NUMBER_SIGN).map_or(name.as_str(), |(code, _)| code);
            editor.settle(&dismissal(code, &slot.code, text), &format!("{code}: {}", title(&[staged])));
        }
        let about = source.as_ref().map(|gap| Provenance::of_source(&gap.from, &gap.source));
        editor.translate(Stage::Final, key, slot, Some((text, about.unwrap_or_default())));
    }

    // Taken from the end, no row has to move up.
    for staged in ready.iter().rev() {
        editor.translate(Stage::Pending, &staged.key, &staged.slot, None);
    }
    Decided { editor, act: Act::Finalize, subject: title(&ready) }
}
