use chest_model::{Chest, Found, sorted_by};
use chest_text::sort_key;
use lock_solver::Fewest;

use super::here::{Here, nearness};
use crate::environment::Environment;
use crate::state::{Browse, Filter, Profile, Sort};

/// What a list holds.
pub(crate) struct Listing<'a> {
    pub(crate) found: Vec<Found<'a>>,
    /// How many more would fit, but for their region.
    pub(crate) elsewhere: usize,
}

impl Browse {
    pub(crate) fn listing<'a>(&self, env: Environment<'a>, profile: &Profile) -> Listing<'a> {
        let mut profile = profile.clone();
        if let Some(ticked) = self.just_ticked.as_ref().and_then(|id| env.chest(id)) {
            profile.progress.mark(ticked, false);
        }
        let profile = &profile;

        let anywhere = Filter { region: None, ..self.filter.clone() };
        let mut found = env.catalogue.look_up(&self.text);
        found.retain(|Found { chest, .. }| {
            anywhere.passes(chest, env.catalogue, profile)
                && self.skill.is_none_or(|skill| chest.at(skill).is_some())
        });
        let in_any_region = found.len();
        found.retain(|found| self.filter.passes(found.chest, env.catalogue, profile));

        Listing { elsewhere: in_any_region - found.len(), found: self.sorted(found, env, profile) }
    }

    /// Chests that are equal in the chosen order stay by fit, or by name.
    fn sorted<'a>(
        &self,
        mut found: Vec<Found<'a>>,
        env: Environment<'a>,
        profile: &Profile,
    ) -> Vec<Found<'a>> {
        if self.sort == Some(Sort::Name) || !self.is_searching() {
            found = sorted_by(found, |found| sort_key(found.chest.title(env.language), env.language));
        }
        let here = Here::of(profile, env);
        sorted_by(found, |&Found { chest, .. }| match (self.sort, here) {
            (Some(Sort::Worth), _) => u64::MAX - env.catalogue.worth(chest),
            (Some(Sort::Distance), Some(here)) => nearness(here.at, chest),
            (Some(Sort::Keys), _) => keys_to_open(chest, env, profile).map_or(u64::MAX, u64::from),
            _ => 0,
        })
    }
}

/// The fewest keystrokes at the player's skill. `None` if it has no solution at that skill.
pub(crate) fn keys_to_open(chest: &Chest, env: Environment<'_>, profile: &Profile) -> Option<u32> {
    let entry = match chest.region() {
        Some(_) => chest.at(profile.skill.unwrap_or_default())?,
        None => chest.first(),
    };
    Some(env.solutions.of(entry.lock(), Fewest::Keys).ok()?.keys())
}
