//! What follows from a walk's state: its chest, and the model of the game.

use chest_model::{Chest, Skill};
use game_model::{Game, Start};
use lock_key::Lock;

use crate::environment::Environment;
use crate::state::{Aside, ChestOrLock, Profile, Walk};

impl Walk {
    /// A lock that the database has is its chest, at the skill that meets just these links. If that is not the
    /// player's own, they are asked.
    pub(crate) fn of_lock(lock: Lock, env: Environment<'_>, profile: &Profile) -> Self {
        let Some((chest, _)) = env.catalogue.by_key(lock.key()) else {
            return Self::new(ChestOrLock::Own(lock), profile);
        };

        let mut walk = Self::of_chest(chest, profile);
        let meets_it = |skill: &Skill| chest.at(*skill).is_some_and(|entry| *entry.lock() == lock);
        if let Some(skill) = profile.skill.into_iter().chain(Skill::ALL).find(meets_it)
            && profile.skill != Some(skill)
        {
            walk.play.choices.skill = Some(skill);
            walk.play.aside = Some(Aside::Arrival);
        }
        walk
    }

    /// The chest that the player chose. The model may come to think that it is another.
    pub(crate) fn chest<'a>(&self, env: Environment<'a>) -> Option<&'a Chest> {
        match &self.chest_or_lock {
            ChestOrLock::Chest(id) => env.chest(id),
            ChestOrLock::Own(_) => None,
        }
    }

    /// Whether its links depend on the player's skill.
    pub(crate) fn is_of_game(&self, env: Environment<'_>) -> bool {
        self.chest(env).is_some_and(|chest| chest.region().is_some())
    }

    /// Whether a question comes before any step.
    pub(crate) fn is_asking(&self, env: Environment<'_>) -> bool {
        self.play.aside == Some(Aside::Arrival) || (self.play.choices.skill.is_none() && self.is_of_game(env))
    }

    /// The player's skill, if the chest has no solution at it.
    pub(crate) fn lacking_skill(&self, game: &Game<'_>, env: Environment<'_>) -> Option<Skill> {
        let skill = game.choices().skill?;
        if self.is_of_game(env) && self.chest(env)?.at(skill).is_none() { Some(skill) } else { None }
    }

    /// The model before any report. `None` if the chest is not there.
    pub(crate) fn game_at_start<'a>(&self, env: Environment<'a>) -> Option<Game<'a>> {
        let chest_or_lock = match &self.chest_or_lock {
            ChestOrLock::Chest(id) => game_model::ChestOrLock::Chest(env.chest(id)?),
            ChestOrLock::Own(lock) => game_model::ChestOrLock::Lock(lock.clone()),
        };
        let start = Start {
            chest_or_lock,
            choices: self.play.choices,
            counting: self.counting,
            from: self.from.clone(),
        };
        Some(Game::opening(&start, env.catalogue, env.solutions))
    }

    pub(crate) fn game<'a>(&self, env: Environment<'a>) -> Option<Game<'a>> {
        Some(self.game_at_start(env)?.after(&self.play.reports))
    }
}
