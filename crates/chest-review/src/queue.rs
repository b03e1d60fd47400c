use std::collections::HashSet;

use rayon::prelude::*;

use crate::{Context, Item, Kind, kinds};

/// The items that have no verdict yet, by kind.
#[derive(Debug, Default)]
pub struct Queue(Vec<Item>);

impl Queue {
    pub fn derive(context: &Context<'_>) -> Self {
        let mut items: Vec<Item> = kinds::ALL.par_iter().flat_map_iter(|find| find(context)).collect();
        let mut ids = HashSet::new();
        items.retain(|item| !item.is_settled(context.build) && ids.insert(item.id.clone()));
        items.sort_by_key(|item| item.kind);
        Self(items.into_iter().map(|item| item.named_after_its_chest(context.build)).collect())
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
        Self::version_of(self.of_kind(kind))
    }

    pub fn version_of<'i>(items: impl IntoIterator<Item = &'i Item>) -> String {
        let items: Vec<&Item> = items.into_iter().collect();
        chest_text::fingerprint(items.into_par_iter().map(Item::version).collect::<Vec<_>>())
    }
}
