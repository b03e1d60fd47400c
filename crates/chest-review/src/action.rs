use std::fmt;
use std::sync::Arc;

use chest_db::{Editor, Patch};
use chest_model::Entry;
use lock_key::{Key, Lock};

use crate::Glossary;

type Step = dyn Fn(&mut Editor<'_>, &Glossary) + Send + Sync;

/// What a verdict on an item does. It works on the entries as the editor has them, not as the queue saw them.
#[derive(Clone)]
pub(crate) enum Action {
    /// Takes the item's cause away.
    Mend(Arc<Step>),
    /// Leaves its cause in place, so that only a record of the verdict keeps the item away.
    Settle(Arc<Step>),
    /// Gives a lock's records the lock that they were meant to have.
    Correct {
        from: Key,
        to: Lock,
        /// Whether the two differ so much that the records may be another chest's after all.
        is_far: bool,
    },
}

impl fmt::Debug for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Action")
    }
}

impl Action {
    pub(crate) fn mend(step: impl Fn(&mut Editor<'_>, &Glossary) + Send + Sync + 'static) -> Self {
        Self::Mend(Arc::new(step))
    }

    pub(crate) fn settle(step: impl Fn(&mut Editor<'_>, &Glossary) + Send + Sync + 'static) -> Self {
        Self::Settle(Arc::new(step))
    }

    /// Changes nothing, and remembers that.
    pub(crate) fn leave() -> Self {
        Self::settle(|_, _| {})
    }

    pub(crate) fn apply(&self, editor: &mut Editor<'_>, glossary: &Glossary) {
        match self {
            Self::Mend(step) | Self::Settle(step) => step(editor, glossary),
            Self::Correct { from, to, is_far } => {
                if *is_far {
                    protect_names(editor, from, to.key());
                }
                editor.correct(from, to);
            }
        }
    }

    pub(crate) fn needs_settling(&self) -> bool {
        matches!(self, Self::Settle(_))
    }
}

/// A chest at `to` that has a real name keeps it. The names of the records of `from` only become its aliases.
fn protect_names(editor: &mut Editor<'_>, from: &Key, to: &Key) {
    for chest in editor.build().chests_at(to) {
        if !chest.real_name().is_empty() {
            for record in editor.entries(from) {
                editor.keep_name_as_alias(chest, &record);
            }
        }
    }
}

/// Changes the present texts of what the queue saw as `seen`: its chest if it has one, or else the entry itself.
pub(crate) fn update(editor: &mut Editor<'_>, seen: &Entry, change: impl FnOnce(&Entry) -> Entry) {
    match editor.build().chest_of(seen) {
        Some(chest) => {
            let texts = editor.chest_texts(chest);
            editor.patch_chest(chest, &Patch::between(&texts, &change(&texts)));
        }
        None => update_entry(editor, seen, change),
    }
}

/// Changes an entry's own texts, whatever its chest shows.
pub(crate) fn update_entry(editor: &mut Editor<'_>, seen: &Entry, change: impl FnOnce(&Entry) -> Entry) {
    if let Some(present) = editor.entries(seen.key()).into_iter().find(|entry| entry.id == seen.id) {
        editor.patch(seen.key(), &seen.id, &Patch::between(&present, &change(&present)));
    }
}
