use chest_model::Chest;

use crate::environment::Environment;
use crate::state::{Map, Profile};

impl Map {
    /// The chests that pass its filter and have a place.
    pub(crate) fn chests<'a>(&self, env: Environment<'a>, profile: &Profile) -> Vec<&'a Chest> {
        let mut chests = self.filter.chests(env, profile);
        chests.retain(|chest| chest.facts().at.is_some());
        chests
    }
}
