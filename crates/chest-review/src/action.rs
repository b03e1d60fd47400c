use std::sync::Arc;

use chest_db::{Editor, Entry, GameLock, Orphaned};
use chest_text::Texts;
use lock_key::{Key, Lock};

use crate::checks::EntryChecker;
use crate::merge::{drop_repeated_tags, fill, merge};
use crate::{Check, Glossary};

/// What accepting a choice does. It works on the entries as the editor has them, not as the queue saw them.
#[derive(Debug, Clone)]
pub(crate) enum Action {
    Merge(Key),
    MarkDistinct(Key),
    Adopt {
        from: Key,
        to: Lock,
    },
    Forget(Key, Vec<Orphaned>),
    /// Takes in what the ini has changed, by giving the lock these entries.
    Acknowledge(Key, Vec<Arc<Entry>>),
    Correct {
        from: Key,
        to: Lock,
    },
    Fill {
        ours: Arc<Entry>,
        theirs: Arc<Entry>,
    },
    Add(Arc<Entry>),
    Game(String, GameLock),
    Mend {
        entry: Arc<Entry>,
        check: Check,
        game_name: Texts,
    },
    Retag {
        keys: Arc<[Key]>,
        spellings: Arc<[String]>,
        to: String,
    },
    /// Its steps in turn. With none, it only settles the item.
    All(Vec<Action>),
}

impl Action {
    pub(crate) fn apply(&self, editor: &mut Editor<'_>, glossary: &Glossary) {
        match self {
            Self::Merge(key) => editor.set_entries(
                key,
                merge(&editor.entries(key), editor.build()).map(Arc::new).into_iter().collect(),
            ),
            Self::MarkDistinct(key) => editor.mark_distinct(key),
            Self::Adopt { from, to } => editor.adopt(from, to),
            Self::Forget(key, decisions) => {
                decisions.iter().for_each(|&decision| editor.forget(key, decision))
            }
            Self::Acknowledge(key, entries) => {
                editor.set_entries(key, entries.clone());
                editor.acknowledge(key);
            }
            Self::Correct { from, to } => editor.correct(from, to),
            Self::Fill { ours, theirs } => update(editor, ours, |entry| fill(entry, theirs)),
            Self::Add(entry) => editor.add(Entry::clone(entry)),
            Self::Game(id, lock) => editor.accept_game_lock(id, lock.clone()),
            Self::Mend { entry, check, game_name } => {
                let checker = EntryChecker { glossary, decisions: &editor.build().decisions };
                update(editor, entry, |entry| checker.mend(entry, *check, game_name));
            }
            Self::Retag { keys, spellings, to } => {
                for entry in keys.iter().flat_map(|key| editor.entries(key)).collect::<Vec<_>>() {
                    if entry.tags.iter().any(|tag| tag != to && spellings.contains(tag)) {
                        editor.replace(entry.key(), &entry.id, retagged(&entry, spellings, to));
                    }
                }
            }
            Self::All(steps) => steps.iter().for_each(|step| step.apply(editor, glossary)),
        }
    }

    /// Whether the item's cause outlives this, so that only a record of the verdict keeps the item away.
    pub(crate) fn needs_settling(&self) -> bool {
        matches!(self, Self::Fill { .. } | Self::Add(_) | Self::All(_))
    }
}

fn retagged(entry: &Entry, spellings: &[String], to: &str) -> Entry {
    let mut entry = entry.clone();
    entry.tags.iter_mut().filter(|tag| spellings.contains(tag)).for_each(|tag| to.clone_into(tag));
    drop_repeated_tags(&mut entry);
    entry
}

/// Changes the present state of the entry that the queue saw as `seen`. A derived entry becomes a stored one.
fn update(editor: &mut Editor<'_>, seen: &Arc<Entry>, change: impl FnOnce(&Entry) -> Entry) {
    let present = editor.entries(seen.key()).into_iter().find(|entry| entry.id == seen.id);
    editor.replace(seen.key(), &seen.id, change(present.as_ref().unwrap_or(seen)));
}
