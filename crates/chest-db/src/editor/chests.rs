//! Changes to chests: their texts, and what the game says of them.

use std::collections::HashSet;
use std::sync::Arc;

use chest_model::{Backdrop, Entry, Facts, GameItem, GameLock, Skill, TextField};
use indexmap::IndexSet;
use lock_key::Key;

use super::Editor;
use super::texts::Group;
use crate::decisions::{BACKDROP, GAME_SIZE};
use crate::skill_notes::without_skill;
use crate::{BuiltChest, ChestTexts, Patch};

/// One chest's texts as the verdict leaves them.
#[derive(Clone)]
pub(super) struct ChestDraft {
    before: BuiltChest,
    written: Entry,
    /// The fields to decide even if they are as its entries have them.
    decided: Vec<TextField>,
    is_acknowledged: bool,
    /// Whether it must do without its entries from now on.
    is_frozen: bool,
}

impl Editor<'_> {
    fn chest_draft(&mut self, chest: &BuiltChest) -> &mut ChestDraft {
        self.chest_drafts.entry(chest.id().to_owned()).or_insert_with(|| ChestDraft {
            before: chest.clone(),
            written: Entry::clone(&chest.face.written),
            decided: Vec::new(),
            is_acknowledged: false,
            is_frozen: false,
        })
    }

    fn chest_group(&self, chest: &BuiltChest) -> Group {
        let written = self.chest_drafts.get(chest.id()).map_or(&*chest.face.written, |draft| &draft.written);
        let keys: IndexSet<Key> = chest.keys.iter().cloned().collect();
        Group { keys: keys.into_iter().collect(), written: vec![written.clone()], is_chest: true }
    }

    /// The [face](BuiltChest::face) of a chest as it now stands.
    pub fn face(&self, chest: &BuiltChest) -> Entry {
        self.translated(&self.chest_group(chest)).0.swap_remove(0)
    }

    /// Changes a chest's texts. `chest` may be from a [trial](Self::trial), if the verdict itself makes it.
    pub fn patch_chest(&mut self, chest: &BuiltChest, patch: &Patch) {
        let mut patch = patch.split().0;
        for ((_, code), new) in patch.texts.iter_mut().filter(|((field, _), _)| *field == TextField::Name) {
            new.text = without_skill(&new.text, code).to_owned();
        }
        let mut group = self.chest_group(chest);
        self.patch_texts(&mut group, 0, &patch);
        let draft = self.chest_draft(chest);
        draft.written = group.written.swap_remove(0);
        draft.decided.extend(patch.texts.keys().map(|(field, _)| field));
    }

    /// Notes that all that a chest's entries say has been seen, and that its name is the one to keep.
    pub fn acknowledge_chest(&mut self, chest: &BuiltChest) {
        let draft = self.chest_draft(chest);
        draft.is_acknowledged = true;
        draft.decided.extend((!draft.written.name.is_empty()).then_some(TextField::Name));
    }

    /// Writes a chest's texts down as its own, so that it keeps them whatever becomes of its entries.
    pub fn freeze_chest(&mut self, chest: &BuiltChest) {
        let face = self.face(chest);
        let draft = self.chest_draft(chest);
        (draft.written, draft.is_frozen) = (face, true);
        self.add_aliases(chest.id(), &chest.aliases);
    }

    fn add_aliases(&mut self, id: &str, names: &[String]) {
        let row = self.chests.get(&id.to_owned()).cloned().unwrap_or_default();
        let names = names.iter().filter(|name| name.contains(char::is_alphabetic)).cloned();
        let aliases: IndexSet<String> = row.aliases.into_iter().chain(names).collect();
        self.set_chest_texts(id, ChestTexts { aliases: aliases.into_iter().collect(), ..row });
    }

    /// Keeps the names that `entries` have, and `heir` has not, as aliases of the chests that they are on.
    pub(super) fn keep_as_aliases(&mut self, entries: &[Arc<Entry>], heir: &Entry) {
        let names = entries
            .iter()
            .flat_map(|entry| &entry.name)
            .filter(|(code, name)| heir.name.get(*code) != Some(name));
        let names: Vec<String> = names.map(|(code, name)| without_skill(name, code).to_owned()).collect();
        self.build.chests_at(heir.key()).for_each(|chest| self.add_aliases(chest.id(), &names));
    }

    pub fn accept_game_lock(&mut self, id: &str, lock: GameLock) {
        self.game_locks.set(&id.to_owned(), Some(lock));
    }

    pub fn accept_facts(&mut self, id: &str, facts: Facts) {
        self.game_facts.set(&id.to_owned(), Some(facts));
    }

    pub fn accept_item(&mut self, id: &str, item: GameItem) {
        self.game_items.set(&id.to_owned(), Some(item));
    }

    pub fn accept_backdrop(&mut self, backdrop: &Backdrop) {
        self.set_setting(BACKDROP, Some(serde_json::json!(backdrop)));
    }

    /// Notes how many locks the game has, which tells when all of them are accepted.
    pub fn accept_game_size(&mut self, locks: usize) {
        self.set_setting(GAME_SIZE, Some(locks.into()));
    }

    /// The game has changed a chest's lock to `new`, or with `None` removed it. The chest keeps its texts. Its
    /// entries go with its lock, except for those that are `still_in_game` on some chest.
    pub fn retire(&mut self, chest: &BuiltChest, new: Option<&GameLock>, still_in_game: &HashSet<Key>) {
        self.freeze_chest(chest);
        for (skill, key) in
            Skill::ALL.into_iter().zip(&chest.keys).filter(|(_, k)| !still_in_game.contains(k))
        {
            let heir =
                new.map(|new| new.at(skill).sorted()).filter(|lock| self.build.solutions.of(lock).is_ok());
            match heir {
                Some(lock) => self.correct(key, &lock),
                None => {
                    self.drop_lock(key);
                    if !self.is_dropped(key) {
                        self.drop_translations(key);
                    }
                }
            }
        }
        if new.is_none() {
            self.game_locks.take(&chest.id().to_owned());
            self.game_facts.take(&chest.id().to_owned());
        }
    }

    pub(crate) fn set_chest_texts(&mut self, id: &str, texts: ChestTexts) {
        self.chests.set(&id.to_owned(), Some(texts).filter(|texts| *texts != ChestTexts::default()));
    }

    /// Turns the drafts of chests into their rows.
    pub(super) fn write_chests(&mut self) {
        for (id, draft) in self.chest_drafts.clone() {
            let (old, new, face) = (&draft.before.face.written, &draft.written, self.face(&draft.before));
            let mut row = self.chests.get(&id).cloned().unwrap_or_default();
            let keeps = |is_empty: bool| draft.is_frozen && !is_empty;
            for field in TextField::ALL {
                let texts = new.texts(field);
                if texts != old.texts(field) || draft.decided.contains(&field) || keeps(texts.is_empty()) {
                    *row.texts_mut(field) = Some(texts.clone());
                    let is_its = |place: &String| place.starts_with(&field.place(""));
                    row.sources.retain(|place, _| !is_its(place));
                    row.sources.extend(new.sources.clone().into_iter().filter(|(place, _)| is_its(place)));
                }
            }
            if new.tags != old.tags || keeps(new.tags.is_empty()) {
                row.tags = Some(new.tags.clone());
            }
            if new.img != old.img || keeps(new.img.is_empty()) {
                row.img = Some(new.img.clone());
            }
            let was_shown =
                |claim: &&crate::Claim| draft.is_acknowledged || claim.is_made_by(&draft.before.shown);
            let passed_over =
                draft.before.claims.iter().filter(was_shown).filter(|claim| !claim.is_made_by(&face));
            let seen: IndexSet<String> =
                row.seen.into_iter().chain(passed_over.map(|c| c.fingerprint())).collect();
            self.set_chest_texts(&id, ChestTexts { seen: seen.into_iter().collect(), ..row });
        }
    }
}
