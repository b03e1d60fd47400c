//! The map's filters, and the chest that is chosen on it. Where it is panned to is the script's own affair.

use chest_model::{Chest, Region};

use super::region_of;
use crate::Event;
use crate::query::Query;
use crate::respond::Turn;

#[derive(Clone, Default)]
pub(crate) struct Map {
    pub(crate) region: Option<Region>,
    pub(crate) tier: Option<u8>,
    /// An item's id.
    pub(crate) loot: String,
    /// A chest's id.
    pub(crate) chosen: String,
}

impl Map {
    pub(super) fn read(query: &Query, turn: &Turn<'_>) -> Self {
        Self {
            region: query.choice("region", &turn.player.regions(), Region::name),
            tier: query.parse("tier"),
            loot: query.text("loot").to_owned(),
            chosen: turn.chest(query.text("chest")).map_or("", Chest::id).to_owned(),
        }
    }

    pub(super) fn query(&self) -> Query {
        let query = Query::default().with("region", self.region.map(Region::name)).with("tier", self.tier);
        query.with("loot", Some(&self.loot)).with("chest", Some(&self.chosen))
    }

    pub(super) fn update(&mut self, event: &Event, turn: &Turn<'_>) {
        match event {
            Event::Region(name) => {
                self.region = turn.player.regions().into_iter().find(|region| region.name() == name);
            }
            Event::Tier(tier) => self.tier = tier.parse().ok(),
            Event::Loot(item) => self.loot.clone_from(item),
            Event::Choose(id) => self.chosen.clone_from(id),
            _ => return,
        }
        if !turn.catalogue.chest(&self.chosen).is_some_and(|chest| self.shows(chest)) {
            self.chosen.clear();
        }
    }

    pub(crate) fn shows(&self, chest: &Chest) -> bool {
        let facts = chest.facts();
        facts.at.is_some()
            && self.region.is_none_or(|region| region == region_of(chest))
            && self.tier.is_none_or(|tier| facts.tier == Some(tier))
            && (self.loot.is_empty() || facts.loot.iter().any(|loot| loot.item == self.loot))
    }
}
