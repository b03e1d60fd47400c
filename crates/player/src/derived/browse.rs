use chest_model::{Found, Pasted};

use crate::environment::{Environment, region_of};
use crate::order::sorted_by;
use crate::state::Browse;

impl Browse {
    /// The best first, or else by name.
    pub(crate) fn found<'a>(&self, env: Environment<'a>) -> Vec<Found<'a>> {
        // The pieces of a damaged code would pass for words.
        let is_damaged = matches!(env.catalogue.read_pasted(&self.text), Pasted::Faulty(_));
        let mut all = if is_damaged { Vec::new() } else { env.catalogue.look_up(&self.text) };
        all.retain(|Found { chest, .. }| {
            self.region.is_none_or(|region| region == region_of(chest))
                && self.skill.is_none_or(|skill| chest.at(skill).is_some())
        });
        if self.text.trim().is_empty() {
            return sorted_by(all, |found| found.chest.title(env.language));
        }
        all
    }
}
