use std::fmt;
use std::sync::Arc;

use chest_db::{Act, Editor, Patch};
use chest_model::Entry;
use lock_key::{Key, Lock};

use crate::{Glossary, Item};

type Step = dyn Fn(&mut Editor<'_>, &Glossary) + Send + Sync;

/// What a verdict on an item does. It works on the entries as the editor has them, not as the queue saw them.
#[derive(Clone)]
pub(crate) enum Action {
    /// Takes the item's cause away.
    Mend(Arc<Step>),
    /// Leaves its cause in place, so that only a record of the verdict keeps the item away.
    Settle(Arc<Step>),
    Correct {
        from: Key,
        to: Lock,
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
            Self::Correct { from, to } => editor.correct(from, to),
        }
    }

    /// [`apply`](Self::apply), and settle `item` if that takes it.
    pub(crate) fn apply_to(&self, item: &Item, act: Act, editor: &mut Editor<'_>, glossary: &Glossary) {
        self.apply(editor, glossary);
        if self.needs_settling() {
            item.settle(editor, act);
        }
    }

    pub(crate) fn needs_settling(&self) -> bool {
        matches!(self, Self::Settle(_))
    }
}

/// Changes the present texts of what the queue saw as `seen`: its chest if it has one, or else the entry itself.
pub(crate) fn update(editor: &mut Editor<'_>, seen: &Entry, change: impl FnOnce(&Entry) -> Entry) {
    match editor.build().chest_of(seen) {
        Some(chest) => {
            let face = editor.face(chest);
            editor.patch_chest(chest, &Patch::between(&face, &change(&face)));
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
