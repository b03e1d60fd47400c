//! Gathers the changes of one verdict.

mod chests;
mod draft;
mod entries;
mod game;
mod moving;
mod moving_texts;
mod overlay;
mod save;
mod texts;

use chest_model::{Entry, Facts, GameItem, GameLock, Stored};
use chest_text::Language;
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;
use serde_json::Value;

use crate::decisions::{LANGUAGES, Section};
use crate::{Build, ChestRow, Orphaned, Provenance, Recipients, Slot, Translation};
use draft::LockDraft;
pub use game::ChestInGame;
pub use moving_texts::Movable;
use overlay::Overlay;

/// Where translations are kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Pending,
    Final,
}

/// Changes to a build's entries, chests and decisions. Each change sees those before it, so many can make one verdict.
///
/// It holds entries as they are stored, with no translation, label or skill, and applies [patches](crate::Patch) to
/// them. Which rows of the file that takes is worked out when the verdict is [finished](Self::finish).
#[derive(Clone)]
pub struct Editor<'a> {
    build: &'a Build,
    drafts: IndexMap<Key, LockDraft>,
    /// `true` to drop a key, `false` to forget its drop.
    drops: IndexMap<Key, bool>,
    forgotten_overrides: IndexSet<usize>,
    invalid_additions: Vec<Stored>,
    translations: [Overlay<'a, Key, Translation>; 2],
    corrections: Overlay<'a, Key, Key>,
    game_locks: Overlay<'a, String, GameLock>,
    game_facts: Overlay<'a, String, Facts>,
    game_items: Overlay<'a, String, GameItem>,
    chests: Overlay<'a, String, ChestRow>,
    distinct: Overlay<'a, Key, Vec<String>>,
    settled: Overlay<'a, String, String>,
    settings: Overlay<'a, String, Value>,
}

impl<'a> Editor<'a> {
    pub fn new(build: &'a Build) -> Self {
        let decisions = &*build.decisions;
        Self {
            build,
            drafts: IndexMap::new(),
            drops: IndexMap::new(),
            forgotten_overrides: IndexSet::new(),
            invalid_additions: Vec::new(),
            translations: [
                Overlay::new(Section::TranslationsPending, &decisions.translations_pending),
                Overlay::new(Section::Translations, &decisions.translations),
            ],
            corrections: Overlay::new(Section::Corrections, &decisions.corrections),
            game_locks: Overlay::new(Section::GameLocks, &decisions.game_locks),
            game_facts: Overlay::new(Section::GameFacts, &decisions.game_facts),
            game_items: Overlay::new(Section::GameItems, &decisions.game_items),
            chests: Overlay::new(Section::Chests, &decisions.chests),
            distinct: Overlay::new(Section::Distinct, &decisions.distinct),
            settled: Overlay::new(Section::Settled, &decisions.settled),
            settings: Overlay::new(Section::Settings, &decisions.settings),
        }
    }

    /// The build that the changes are made to.
    pub fn build(&self) -> &'a Build {
        self.build
    }

    /// Deletes one kind of decision about `key` that matches nothing.
    pub fn forget(&mut self, key: &Key, decision: Orphaned) {
        match decision {
            Orphaned::Override => self.forgotten_overrides.extend(self.build.override_at.get(key)),
            Orphaned::Drop => {
                self.drops.insert(key.clone(), false);
            }
            Orphaned::Correction => self.corrections.set(key, None),
            Orphaned::Distinct => self.distinct.set(key, None),
            Orphaned::Translations => self.forget_translations(key),
        }
    }

    fn forget_translations(&mut self, key: &Key) {
        let entries = self.entries(key);
        let entries: Vec<&Entry> = entries.iter().map(AsRef::as_ref).collect();
        for stage in [Stage::Pending, Stage::Final] {
            let all = self.translations[stage as usize].get(key).cloned().unwrap_or_default();
            let recipients = Recipients::new(&all, &entries);
            for (slot, _, about) in all.texts() {
                if recipients.of(&slot, &about).is_empty() {
                    self.translate(stage, key, &slot, None);
                }
            }
        }
    }

    /// Keeps away every queue item that is `about` the same thing. The note is for whoever reads the file.
    pub fn settle(&mut self, about: &str, note: &str) {
        self.settled.set(&about.to_owned(), Some(note.to_owned()));
    }

    /// Notes that the maintainer typed this name, so that it wins over the names of its entry's duplicates.
    pub fn mark_name_as_typed(&mut self, name: &str) {
        self.settle(&crate::decisions::typed_mark(name), &format!("typed: {name}"));
    }

    /// Sets a translated text, or with `None` removes it. A chest's goes into its row once it is final.
    pub fn translate(&mut self, stage: Stage, key: &Key, slot: &Slot, text: Option<(&str, Provenance)>) {
        if let (Stage::Final, Some((text, about))) = (stage, &text)
            && self.translate_chest(key, slot, text, about)
        {
            return;
        }
        self.change_translation(stage, key, |translation| translation.set(slot, text));
    }

    /// Says that a translation still fits its source, which was reworded.
    pub fn confirm_translation(&mut self, key: &Key, slot: &Slot) {
        self.change_translation(Stage::Final, key, |translation| translation.mark_to_check(slot, None));
    }

    fn change_translation(&mut self, stage: Stage, key: &Key, change: impl FnOnce(&mut Translation)) {
        let stage = &mut self.translations[stage as usize];
        let mut translation = stage.remove(key).unwrap_or_default();
        change(&mut translation);
        stage.set(key, if translation.is_empty() { None } else { Some(translation) });
    }

    /// Makes `language` one that every text should be in.
    pub fn add_language(&mut self, language: Language) {
        let name = LANGUAGES.to_owned();
        let mut added = self.settings.get(&name).and_then(Value::as_array).cloned().unwrap_or_default();
        if !self.build.decisions.languages().contains(&language) {
            added.push(language.code().into());
            self.settings.set(&name, Some(added.into()));
        }
    }

    pub(crate) fn set_setting(&mut self, name: &str, value: Option<Value>) {
        self.settings.set(&name.to_owned(), value);
    }

    /// Keeps an entry whose lock is not valid, for the maintainer to mend.
    pub(crate) fn keep_invalid(&mut self, entry: Stored) {
        self.invalid_additions.push(entry);
    }

    fn is_dropped(&self, key: &Key) -> bool {
        self.drops.get(key).copied().unwrap_or_else(|| self.build.dropped.contains(key))
    }
}
