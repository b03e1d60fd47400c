use chest_model::Chest;

use crate::environment::region_of;
use crate::state::Map;

impl Map {
    pub(crate) fn shows(&self, chest: &Chest) -> bool {
        let facts = chest.facts();
        facts.at.is_some()
            && self.region.is_none_or(|region| region == region_of(chest))
            && self.tier.is_none_or(|tier| facts.tier == Some(tier))
            && (self.loot.is_empty() || facts.loot.iter().any(|loot| loot.item == self.loot))
    }
}
