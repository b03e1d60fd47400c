//! One chest of a build.

use std::sync::Arc;

use chest_model::{ChestKind, Entry, Facts, GameLock, InGame, Region, Skill, TextField};
use chest_text::{Language, Texts, fingerprint};
use indexmap::IndexSet;
use lock_key::Key;

use super::claim::{Claim, without_skill_notes};
use crate::decisions::{ChestRow, Slot};
use crate::entries::{Built, Home, Origin};

/// An object of the game with its lock, its facts and its texts.
#[derive(Debug, Clone)]
pub struct BuiltChest {
    /// Names it for good, whatever the game calls its lock. It is the first id that it had.
    pub row_name: String,
    pub lock: GameLock,
    /// Its puzzle at each skill.
    pub keys: [Key; 3],
    /// `None` if the game's objects were never synced.
    pub facts: Option<Facts>,
    /// The texts that people gave it. They are shaped as an entry, with its game id and its untrained lock, so that
    /// checks and translations treat every text owner alike.
    pub given_texts: Built,
    /// Those texts, with the name composed from its id in each language that has no other.
    pub published: Arc<Entry>,
    /// What its records say, and it does not, that no verdict has shown.
    pub unseen: Vec<Claim>,
    /// Whether some of that may as well be about another chest, which has or had the same lock.
    pub is_disputed: bool,
    /// Always whole, though the file's may not be.
    pub(crate) row: ChestRow,
    /// The puzzles that it has now, and then those that it had.
    pub(crate) all_keys: IndexSet<Key>,
    /// All that the records of those puzzles say.
    pub(crate) claims: Vec<Claim>,
}

/// A translation whose source has been reworded since.
pub struct Reworded<'a> {
    pub slot: &'a Slot,
    /// What the source said then.
    pub was: &'a str,
}

pub(super) fn keys_of(lock: &GameLock) -> [Key; 3] {
    Skill::ALL.map(|skill| lock.at(skill).key().clone())
}

/// A chest as an entry with no texts.
pub(crate) fn blank(id: &str, lock: &GameLock) -> Entry {
    let mut blank = Entry::new(id.to_owned(), lock.lock.sorted());
    blank.in_game = Some(InGame { ids: vec![id.to_owned()], skill: Skill::Untrained });
    blank
}

impl BuiltChest {
    pub(super) fn new(
        row_name: &str,
        id: &str,
        lock: &GameLock,
        row: ChestRow,
        facts: Option<Facts>,
    ) -> Self {
        let mut texts = blank(id, lock);
        row.lay_over(&mut texts);

        let mut published = texts.clone();
        for (code, name) in &lock.name {
            if texts.text(TextField::Name, code).is_none() {
                published.name.insert(code.clone(), name.clone());
            }
        }
        if published.name.is_empty() {
            published.name.insert(Language::EN.into(), id.to_owned());
        }

        let mut filled = Vec::new();
        for (field, code, _) in texts.all_texts() {
            if row.translated.contains_key(&field.place(code)) {
                filled.push(Slot { id: Some(id.to_owned()), field, code: code.to_owned() });
            }
        }

        let keys = keys_of(lock);
        let mut all_keys = IndexSet::from(keys.clone());
        all_keys.extend(row.earlier_locks.iter().rev().flat_map(keys_of));
        Self {
            row_name: row_name.to_owned(),
            lock: lock.clone(),
            keys,
            facts,
            given_texts: Built { filled, ..Built::new(texts.into(), Origin::Derived, Home::Game) },
            published: published.into(),
            unseen: Vec::new(),
            is_disputed: false,
            row,
            all_keys,
            claims: Vec::new(),
        }
    }

    /// The id of its lock.
    pub fn id(&self) -> &str {
        &self.published.id
    }

    pub fn has_had_id(&self, id: &str) -> bool {
        self.id() == id || self.row.former_ids.iter().any(|former| former == id)
    }

    /// The texts that people gave it.
    pub fn texts(&self) -> &Entry {
        &self.given_texts.stored
    }

    /// Its object stays where it is, so its first id tells this, and not the id of whatever lock it has now.
    pub fn region(&self) -> Region {
        Region::of(&self.row_name)
    }

    pub fn is_retired(&self) -> bool {
        self.row.retired.is_some()
    }

    /// Whether the game defines its lock, but puts it on nothing.
    pub fn is_unused(&self) -> bool {
        self.facts.as_ref().is_some_and(|facts| facts.kind == Some(ChestKind::Unused))
    }

    /// The facts of its object or, while it is on none, of the last one.
    pub fn last_object(&self) -> Option<&Facts> {
        self.row.last_facts.as_ref().or(self.facts.as_ref())
    }

    /// Its name, in the languages where that is not just the composed one written down.
    pub fn real_name(&self) -> Texts {
        let mut name = self.texts().name.clone();
        name.retain(|code, text| self.lock.name.get(code) != Some(text));
        name
    }

    /// The other names that it is found by.
    pub fn aliases(&self) -> Vec<&str> {
        let mut aliases: IndexSet<&str> = self.row.aliases.iter().map(String::as_str).collect();
        aliases.retain(|alias| alias.contains(char::is_alphabetic));
        aliases.retain(|alias| self.published.name.values().all(|name| name != alias));
        aliases.into_iter().collect()
    }

    /// Whether a field is still as a record gave it, so that a better record may replace it.
    pub fn is_provisional(&self, field: TextField) -> bool {
        self.row.provisional.contains(&field)
    }

    /// Whether a verdict has shown this text of a record, and chosen another.
    pub fn has_passed_over(&self, text: &str) -> bool {
        self.row.seen.contains(&fingerprint([text]))
    }

    /// Whether `record` has a text of this field that waits for a verdict.
    pub fn has_not_seen(&self, record: &Entry, field: TextField) -> bool {
        without_skill_notes(record).texts(field).iter().any(|(code, text)| {
            self.unseen.contains(&Claim::Text { field, code: code.clone(), text: text.clone() })
        })
    }

    pub fn reworded(&self) -> Vec<Reworded<'_>> {
        let mut reworded = Vec::new();
        for slot in &self.given_texts.filled {
            let Some(original) = self.row.translated.get(&slot.field.place(&slot.code)) else { continue };
            if self.texts().text(slot.field, &original.from).is_some_and(|now| now != original.text) {
                reworded.push(Reworded { slot, was: &original.text });
            }
        }
        reworded
    }
}
