//! What a form shows of an entry or a chest, and which of that an edit can change.

use std::sync::Arc;

use chest_db::{Build, Built, BuiltChest, Origin, Patch};
use chest_model::Entry;
use lock_key::{Key, Lock};

use crate::form::Field;

/// Names an entry or a chest, so that it can be found again in another build.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    Entry { key: Key, id: String },
    Chest(String),
}

#[derive(Debug, Clone)]
pub struct Shown {
    /// The entry, with the name that its chest has at every skill.
    pub entry: Arc<Entry>,
    pub target: Target,
    pub origin: Origin,
    /// The id under which the entry is stored. Its chest may publish it under another.
    pub(crate) stored_id: String,
    /// The chest that its texts belong to, or both twins.
    pub chests: Vec<BuiltChest>,
}

impl Target {
    pub fn of(entry: &Entry) -> Self {
        Self::Entry { key: entry.key().clone(), id: entry.id.clone() }
    }

    /// An entry's id or a game id, which may be one from before a patch.
    pub fn named(build: &Build, id: &str) -> Option<Self> {
        let entry = build.by_id(id).map(|built| Self::of(&built.published));
        let chest = || build.chest(id).or_else(|| build.chests().find(|chest| chest.has_had_id(id)));
        entry.or_else(|| chest().map(|chest| Self::Chest(chest.id().to_owned())))
    }

    pub fn in_build(&self, build: &Build) -> Option<Shown> {
        match self {
            Self::Chest(id) => build.chest(id).map(|chest| Shown {
                entry: chest.published.clone(),
                target: self.clone(),
                origin: Origin::Derived,
                stored_id: id.clone(),
                chests: vec![chest.clone()],
            }),
            // One that a verdict adds is the last of its lock, and may have had to take another id.
            Self::Entry { key, id } => {
                let group = build.group(key);
                group
                    .iter()
                    .find(|built| built.published.id == *id)
                    .or(group.iter().find(|built| built.stored.id == *id))
                    .or(group.last())
                    .map(|built| Shown::of(build, built))
            }
        }
    }
}

impl Shown {
    /// An entry that the database does not have yet.
    pub fn new(entry: Entry) -> Self {
        let (target, stored_id) = (Target::of(&entry), entry.id.clone());
        Self { entry: entry.into(), target, origin: Origin::Addition, stored_id, chests: Vec::new() }
    }
    fn of(build: &Build, built: &Built) -> Self {
        let ids = built.published.in_game.iter().flat_map(|label| &label.ids);
        let chests: Vec<BuiltChest> = ids.filter_map(|id| build.chest(id)).cloned().collect();
        let mut entry = built.published.clone();
        if let [chest] = &chests[..] {
            Arc::make_mut(&mut entry).name.clone_from(&chest.published.name);
        }
        Self {
            entry,
            target: Target::of(&built.published),
            origin: built.origin,
            stored_id: built.stored.id.clone(),
            chests,
        }
    }

    /// Names what this is once `patch` is saved.
    pub fn after(&self, patch: &Patch) -> Target {
        match &self.target {
            Target::Chest(_) => self.target.clone(),
            Target::Entry { key, .. } => Target::Entry {
                key: patch.lock.as_ref().map_or(key, Lock::key).clone(),
                id: patch.id.as_ref().unwrap_or(&self.stored_id).clone(),
            },
        }
    }

    /// The game gives a derived entry its id and lock, and twins are named one at a time.
    pub fn can_change(&self, field: &Field) -> bool {
        if field.is_identity() { self.origin != Origin::Derived } else { self.chests.len() < 2 }
    }
}
