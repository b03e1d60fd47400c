//! Turns an editor's drafts into rows of the decisions file.

use std::sync::Arc;

use indexmap::IndexMap;
use lock_key::Key;
use serde::Serialize;

use super::{Editor, Stage};
use crate::decisions::{Section, Splice};
use crate::json::JsonError;
use crate::{Act, Built, Entry, Override, Provenance, Slot, Stored, Verdict};

fn splice(section: Section, at: Option<usize>, value: Option<impl Serialize>) -> Splice {
    Splice { section, at, name: None, value: value.map(|value| serde_json::json!(value)) }
}

impl Editor<'_> {
    /// The text of the decisions with these changes as one verdict, made at the time `at`. `None` if there are none.
    pub fn finish(mut self, act: Act, subject: &str, at: &str) -> Result<Option<String>, JsonError> {
        let (mut overriding, mut adding) = (IndexMap::new(), IndexMap::new());
        for key in self.drafts.keys().cloned().collect::<Vec<_>>() {
            let entries = self.explicit_entries(&key);
            let hides_records = !self.drafts[&key].written_keys.is_empty() && !self.is_dropped(&key);
            if hides_records { &mut overriding } else { &mut adding }.insert(key, entries);
        }
        let mut splices = self.override_splices(overriding, &format!("review: {}", act.name()));
        splices.extend(self.addition_splices(adding));
        splices.extend(self.drop_splices());
        splices.extend(self.translations.iter().flat_map(|stage| stage.splices()));
        splices.extend(
            self.corrections.splices().chain(self.game_locks.splices()).chain(self.distinct.splices()),
        );
        splices.extend(self.settled.splices().chain(self.settings.splices()));
        let verdict = Verdict { at: at.to_owned(), act, subject: subject.to_owned(), changes: Vec::new() };
        self.build.decisions.with_verdict(splices, verdict)
    }

    /// A draft's entries without what the replay adds, so that a translation stays one, and goes stale as one.
    fn explicit_entries(&mut self, key: &Key) -> Vec<Stored> {
        let mut entries: Vec<Entry> =
            self.drafts[key].entries.iter().map(|entry| Entry::clone(entry)).collect();
        for entry in &mut entries {
            entry.in_game.take_if(|label| label.ids.iter().any(|id| self.game_locks.get(id).is_some()));
        }
        for built in self.build.group(key) {
            for slot in &built.translated {
                let is_cleared = |entry: &Entry| {
                    entry.id == built.entry.id && entry.text(slot.field, &slot.code).is_none()
                };
                if entries.len() == 1 && is_cleared(&entries[0]) {
                    self.translate(Stage::Final, key, slot, None);
                }
            }
        }
        if let Some(translation) = self.translations[Stage::Final as usize].get(key) {
            let was_explicit = |entry: &Entry, Slot { field, code, .. }: &Slot| {
                self.build.group(key).iter().any(|built| {
                    let is_translated =
                        built.translated.iter().any(|used| (used.field, &used.code) == (*field, code));
                    !is_translated && built.entry.text(*field, code) == entry.text(*field, code)
                })
            };
            // A merge only chooses among sources, and must not lose a language by that.
            let has_new_source = |entry: &Entry, field, about: &Provenance| {
                let from = about.from.as_deref().unwrap_or_default();
                let is_known = |built: &&Built| built.entry.text(field, from) == entry.text(field, from);
                about.fits(entry, field) == Some(false) && !self.build.group(key).iter().any(is_known)
            };
            for (slot, text, about) in translation.texts() {
                for at in 0..entries.len() {
                    if entries[at].text(slot.field, &slot.code) != Some(text)
                        || was_explicit(&entries[at], &slot)
                    {
                        continue;
                    }
                    let mut without = entries.clone();
                    without[at].texts_mut(slot.field).shift_remove(&slot.code);
                    let mut refilled = without.clone();
                    translation.fill(&mut refilled);
                    if refilled[at].text(slot.field, &slot.code) == Some(text)
                        || has_new_source(&entries[at], slot.field, &about)
                    {
                        entries = without;
                    }
                }
            }
        }
        entries.into_iter().map(|entry| Stored::Valid(Arc::new(entry))).collect()
    }

    fn is_drafted(&self, entry: &Stored) -> bool {
        entry.valid().is_some_and(|entry| self.drafts.contains_key(entry.key()))
    }

    fn override_splices(&self, mut overriding: IndexMap<Key, Vec<Stored>>, note: &str) -> Vec<Splice> {
        let mut splices = Vec::new();
        let rewritten = |key: &Key, old: Option<&Override>, entries: Vec<Stored>| Override {
            key: key.clone(),
            note: old.and_then(|old| old.note.clone()).or_else(|| Some(note.to_owned())),
            entries,
            replaces: Some(self.drafts[key].replaces.clone()),
            extra: old.map(|old| old.extra.clone()).unwrap_or_default(),
        };
        for (at, old) in self.build.decisions.overrides.iter().enumerate() {
            let key = &old.key;
            if self.build.override_at.get(key) != Some(&at) {
                continue;
            }
            let was_replayed = self.build.sources.contains_key(key);
            let is_retired = self.retired_overrides.contains(key);
            // The entries that this verdict has not seen: invalid ones, those of other locks, and an orphan's.
            let unseen =
                || old.entries.iter().filter(|entry| !(was_replayed && self.is_drafted(entry))).cloned();
            let new = match overriding.swap_remove(key) {
                Some(entries) => {
                    Some(rewritten(key, Some(old), entries.into_iter().chain(unseen()).collect()))
                }
                None if is_retired => {
                    let homeless = unseen().filter(|_| was_replayed);
                    splices.extend(homeless.map(|entry| splice(Section::Additions, None, Some(entry))));
                    None
                }
                None if self.is_dropped(key) => continue,
                None if was_replayed && old.entries.iter().any(|entry| self.is_drafted(entry)) => {
                    Some(Override { entries: unseen().collect(), ..old.clone() })
                }
                None => continue,
            };
            if new.as_ref() != Some(old) {
                splices.push(splice(Section::Overrides, Some(at), new));
            }
        }
        for key in self.drafts.keys() {
            let new = overriding.swap_remove(key).map(|entries| rewritten(key, None, entries));
            splices.extend(new.map(|new| splice(Section::Overrides, None, Some(new))));
        }
        splices
    }

    /// A lock's new additions take the rows of its old ones, so the order of the database holds.
    fn addition_splices(&self, adding: IndexMap<Key, Vec<Stored>>) -> Vec<Splice> {
        let mut adding: IndexMap<Key, _> =
            adding.into_iter().map(|(key, entries)| (key, entries.into_iter())).collect();
        let old_rows = &self.build.decisions.additions;
        let mut splices = Vec::new();
        for (at, old) in old_rows.iter().enumerate().filter(|(_, old)| self.is_drafted(old)) {
            let new = old.valid().and_then(|old| adding.get_mut(old.key())?.next());
            if new.as_ref() != Some(old) {
                splices.push(splice(Section::Additions, Some(at), new));
            }
        }
        let invalid = self.invalid_additions.iter().filter(|entry| !old_rows.contains(entry)).cloned();
        let appended = adding.into_values().flatten().chain(invalid);
        splices.extend(appended.map(|entry| splice(Section::Additions, None, Some(entry))));
        splices
    }

    fn drop_splices(&self) -> impl Iterator<Item = Splice> {
        let forgotten =
            self.build.decisions.drops.iter().enumerate().filter(|(_, key)| !self.is_dropped(key));
        let new = self.drops.iter().filter(|&(key, &dropped)| dropped && !self.build.dropped.contains(key));
        let forgotten = forgotten.map(|(at, _)| splice(Section::Drops, Some(at), None::<Key>));
        forgotten.chain(new.map(|(key, _)| splice(Section::Drops, None, Some(key))))
    }
}
