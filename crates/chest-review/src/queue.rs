use std::collections::HashSet;

use chest_db::{Build, Configuration, GameLock, configurations};
use indexmap::IndexMap;
use lock_key::Key;
use rayon::prelude::*;

use crate::{Candidate, Glossary, Item, Kind, Snapshots, kinds};

/// Everything that the queue is derived from.
pub struct Context<'a> {
    pub build: &'a Build,
    pub snapshots: &'a Snapshots,
    pub glossary: &'a Glossary,
    /// The puzzles of the game's locks, both the accepted and the last synced.
    pub(crate) puzzles: IndexMap<Key, Configuration>,
}

impl<'a> Context<'a> {
    pub fn new(build: &'a Build, snapshots: &'a Snapshots, glossary: &'a Glossary) -> Self {
        let mut known: IndexMap<String, GameLock> = build.decisions.game_locks.clone();
        known.extend(snapshots.game.iter().flat_map(|game| game.locks.clone()));
        Self { build, snapshots, glossary, puzzles: configurations(&known) }
    }

    pub(crate) fn ours(&self, key: &Key) -> Vec<Candidate> {
        self.build.group(key).into_iter().map(Candidate::from).collect()
    }
}

/// The items that have no verdict yet, by kind.
#[derive(Debug, Default)]
pub struct Queue(Vec<Item>);

impl Queue {
    pub fn derive(context: &Context<'_>) -> Self {
        let mut items: Vec<Item> = kinds::ALL.par_iter().flat_map_iter(|find| find(context)).collect();
        let mut ids = HashSet::new();
        items.retain(|item| {
            !context.build.decisions.settled.contains_key(&item.about) && ids.insert(item.id.clone())
        });
        items.sort_by_key(|item| item.kind);
        Self(items)
    }

    pub fn items(&self) -> &[Item] {
        &self.0
    }

    pub fn of_kind(&self, kind: Kind) -> &[Item] {
        &self.0[self.0.partition_point(|item| item.kind < kind)
            ..self.0.partition_point(|item| item.kind <= kind)]
    }

    pub fn get(&self, id: &str) -> Option<&Item> {
        self.0.iter().find(|item| item.id == id)
    }

    /// [`Item::version`] for all the items of a kind.
    pub fn version(&self, kind: Kind) -> String {
        chest_text::fingerprint(self.of_kind(kind).par_iter().map(Item::version).collect::<Vec<_>>())
    }
}
