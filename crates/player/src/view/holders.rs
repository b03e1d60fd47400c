//! Who or what has an item, and so where a chest's key is.

use chest_model::{Chest, GameItem, Holder, HolderKind, sorted_by};

use super::context::View;
use crate::state::Screen;

/// One of a chest's keys.
pub(super) struct KeyLine<'a> {
    pub(super) name: &'a str,
    pub(super) link: Option<String>,
    /// Empty if nobody is known to have it.
    pub(super) holders: Vec<HolderLine<'a>>,
}

pub(super) struct HolderLine<'a> {
    /// Whether it is carried, or lies in a chest or on a corpse.
    pub(super) how: String,
    pub(super) name: &'a str,
    pub(super) link: Option<String>,
    pub(super) way: Option<String>,
}

/// A corpse may be there only late in the story, when its owner has died.
pub(super) fn living_first(item: &GameItem) -> Vec<&Holder> {
    sorted_by(&item.holders, |holder| holder.kind != HolderKind::Character)
}

/// All that have one of the keys of `chest`.
pub(super) fn key_holders<'a>(v: &View<'a>, chest: &Chest) -> Vec<&'a Holder> {
    chest.facts().keys.iter().filter_map(|key| v.catalogue.item(key)).flat_map(|key| &key.holders).collect()
}

impl<'a> View<'a> {
    pub(super) fn key_lines(&self, chest: &'a Chest) -> Vec<KeyLine<'a>> {
        let line = |key: &'a String| {
            let holders = self.catalogue.item(key).map(living_first).unwrap_or_default();
            KeyLine {
                name: self.catalogue.item_name(key, self.t.language),
                link: self.item_link(key),
                holders: holders.into_iter().map(|holder| self.holder_line(holder)).collect(),
            }
        };
        chest.facts().keys.iter().map(line).collect()
    }

    pub(super) fn holder_line(&self, holder: &'a Holder) -> HolderLine<'a> {
        let chest = holder.chest.as_ref().and_then(|id| self.catalogue.chest(id));
        let mut way = holder.at.and_then(|at| self.way_to(at));
        if self.here.is_some() {
            // Or it would be taken for the way from the door.
            way = way.map(|way| self.t.about("way-from-you", way));
        }
        if holder.kind == HolderKind::Character {
            // People walk about.
            way = way.map(|way| self.t.about("usually", way));
        }
        HolderLine {
            how: self.t.of("holder", holder.kind),
            name: self.catalogue.holder_name(holder, self.t.language),
            link: chest.map(|chest| self.link(Screen::chest(chest))),
            way,
        }
    }

    /// `None` for an item that the database does not describe.
    pub(super) fn item_link(&self, id: &str) -> Option<String> {
        self.catalogue.item(id)?;
        Some(self.link(Screen::Item(id.to_owned())))
    }
}
