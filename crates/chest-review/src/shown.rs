//! What a form shows of an entry or a chest, and which of that an edit can change.

use std::sync::Arc;

use chest_db::{Build, Built, BuiltChest, Origin};
use chest_model::Entry;
use lock_key::Key;

use crate::form::Field;

/// Names an entry or a chest, so that it can be found again in another build.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    Entry { key: Key, id: String },
    Chest(String),
}

#[derive(Debug, Clone)]
pub struct Shown {
    /// The entry, with the name that its chest has at every skill.
    pub entry: Arc<Entry>,
    pub subject: Subject,
    pub origin: Origin,
    /// The chest that its texts belong to, or both twins.
    pub chests: Vec<BuiltChest>,
}

impl Subject {
    pub fn of(entry: &Entry) -> Self {
        Self::Entry { key: entry.key().clone(), id: entry.id.clone() }
    }

    /// An entry's id or a game id.
    pub fn named(build: &Build, id: &str) -> Option<Self> {
        let entry = build.by_id(id).map(|built| Self::of(&built.entry));
        entry.or_else(|| build.chest(id).map(|_| Self::Chest(id.to_owned())))
    }

    pub fn in_build(&self, build: &Build) -> Option<Shown> {
        match self {
            Self::Chest(id) => build.chest(id).map(|chest| Shown {
                entry: chest.shown.clone(),
                subject: self.clone(),
                origin: Origin::Derived,
                chests: vec![chest.clone()],
            }),
            // One that a verdict adds is the last of its lock, and may have had to take another id.
            Self::Entry { key, id } => {
                let group = build.group(key);
                group
                    .iter()
                    .find(|built| built.entry.id == *id)
                    .or(group.last())
                    .map(|built| Shown::of(build, built))
            }
        }
    }
}

impl Shown {
    fn of(build: &Build, built: &Built) -> Self {
        let ids = built.entry.in_game.iter().flat_map(|label| &label.ids);
        let chests: Vec<BuiltChest> = ids.filter_map(|id| build.chest(id)).cloned().collect();
        let mut entry = built.entry.clone();
        if let [chest] = &chests[..] {
            Arc::make_mut(&mut entry).name.clone_from(&chest.shown.name);
        }
        Self { entry, subject: Subject::of(&built.entry), origin: built.origin, chests }
    }

    /// The game gives a derived entry its id and lock, and twins are named one at a time.
    pub fn can_change(&self, field: &Field) -> bool {
        if field.is_identity() { self.origin != Origin::Derived } else { self.chests.len() < 2 }
    }
}
