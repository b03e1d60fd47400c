use chest_model::{Catalogue, Chest, Loot};

use crate::environment::{Environment, region_of};
use crate::state::{Filter, Profile, Wanted};

impl Filter {
    pub(crate) fn passes(&self, chest: &Chest, catalogue: &Catalogue, profile: &Profile) -> bool {
        let facts = chest.facts();
        let holds = |wanted: &Wanted| facts.loot.iter().any(|loot| wanted.is(loot, catalogue));
        self.region.is_none_or(|region| region == region_of(chest))
            && self.tier.is_none_or(|tier| facts.tier == Some(tier))
            && self.loot.as_ref().is_none_or(holds)
            && !(self.is_unopened_only && profile.progress.opened.contains(chest.id()))
    }

    pub(crate) fn chests<'a>(&self, env: Environment<'a>, profile: &Profile) -> Vec<&'a Chest> {
        env.catalogue.chests().iter().filter(|chest| self.passes(chest, env.catalogue, profile)).collect()
    }
}

impl Wanted {
    pub(crate) fn is(&self, loot: &Loot, catalogue: &Catalogue) -> bool {
        match self {
            Self::Item(id) => loot.item == *id,
            Self::Category(category) => {
                catalogue.item(&loot.item).is_some_and(|item| item.category() == Some(*category))
            }
        }
    }
}
