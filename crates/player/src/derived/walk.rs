//! What follows from a walk's state: its lock, its steps, and where the pins should be.

use chest_model::{Cause, Chest, Skill};
use lock_key::Lock;
use lock_solver::{Solution, SolveError, Step, replay};

use crate::environment::Environment;
use crate::state::{Profile, Subject, Walk};

pub(crate) struct Route {
    /// With its starting pins.
    pub(crate) lock: Lock,
    pub(crate) solution: Solution,
    /// The pins before each step, and after the last.
    pub(crate) positions: Vec<Vec<u16>>,
}

/// Why there are no steps to show.
pub(crate) enum Stop {
    SkillUnasked,
    NoneAt(Skill),
    Unsolvable(SolveError),
}

impl Route {
    pub(crate) fn steps(&self) -> &[Step] {
        self.solution.steps()
    }

    pub(crate) fn length(&self) -> usize {
        self.steps().len()
    }
}

impl Walk {
    /// A lock that the database has is its chest, at the skill that meets just these links.
    pub(crate) fn of_lock(lock: Lock, env: Environment<'_>, profile: &Profile) -> Self {
        let Some((chest, _)) = env.catalogue.by_key(lock.key()) else {
            return Self::new(Subject::Own(lock), None, profile);
        };
        let meets = |skill: &Skill| chest.at(*skill).is_some_and(|entry| *entry.lock() == lock);
        Self {
            skill: profile.skill.into_iter().chain(Skill::ALL).find(meets),
            ..Self::of_chest(chest, profile)
        }
    }

    /// The same lock, solved afresh from `pins`.
    pub(crate) fn picked_up_at(&self, pins: Option<Vec<u16>>, env: Environment<'_>) -> Self {
        let from = pins.filter(|pins| self.shape(env).is_some_and(|lock| lock.pins() != pins));
        Self { from, done: 0, left: None, aside: None, is_running: false, ..self.clone() }
    }

    pub(crate) fn chest<'a>(&self, env: Environment<'a>) -> Option<&'a Chest> {
        if let Subject::Chest(id) = &self.subject { env.chest(id) } else { None }
    }

    /// The lock at its start, with the links that the player meets.
    pub(crate) fn lock(&self, env: Environment<'_>) -> Result<Lock, Stop> {
        let entry = match (self.chest(env).filter(|chest| chest.region().is_some()), self.skill) {
            (Some(chest), Some(skill)) => chest.at(skill).ok_or(Stop::NoneAt(skill))?,
            (Some(_), None) => return Err(Stop::SkillUnasked),
            // With no skill to go by, it has only the one set of links.
            (None, _) => return self.shape(env).ok_or(Stop::SkillUnasked),
        };
        Ok(entry.lock().clone())
    }

    /// The lock at its start, at whatever skill.
    pub(crate) fn shape(&self, env: Environment<'_>) -> Option<Lock> {
        match &self.subject {
            Subject::Own(lock) => Some(lock.clone()),
            Subject::Chest(_) => Some(self.chest(env)?.first().lock().clone()),
        }
    }

    pub(crate) fn route(&self, env: Environment<'_>) -> Result<Route, Stop> {
        let lock = self.lock(env)?;
        let moved = self.from.clone().and_then(|pins| lock.with_pins(pins).ok());
        let now = moved.as_ref().unwrap_or(&lock);
        let solution = env.solutions.of(now, self.fewest).map_err(Stop::Unsolvable)?;
        let mut positions = replay(now, solution.steps()).map_err(|error| Stop::Unsolvable(error.into()))?;
        positions.insert(0, now.pins().to_vec());
        Ok(Route { lock, solution, positions })
    }

    /// Where the pins should be.
    pub(crate) fn pins(&self, env: Environment<'_>) -> Vec<u16> {
        let on_route = self.route(env).ok().and_then(|route| route.positions.into_iter().nth(self.done));
        let at_start = || self.shape(env).map(|lock| lock.pins().to_vec());
        on_route.or_else(|| self.from.clone()).or_else(at_start).unwrap_or_default()
    }

    /// Why the present step may have jammed or, after the last, why the lock is still shut.
    pub(crate) fn causes<'a>(&self, env: Environment<'a>) -> Vec<Cause<'a>> {
        let Ok(route) = self.route(env) else { return Vec::new() };
        let solved = route.lock.with_pins(route.positions[0].clone());
        env.catalogue.explain_jam(solved.as_ref().unwrap_or(&route.lock), route.steps(), self.done)
    }
}
