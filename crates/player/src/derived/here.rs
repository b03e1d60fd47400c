//! *Here* is where the player is: at the chest that they opened last, or at a chest or landmark that they chose.

use chest_model::{Chest, Offset, Position};

use crate::environment::Environment;
use crate::state::Profile;

#[derive(Clone, Copy)]
pub(crate) struct Here<'a> {
    /// That of a chest or a landmark.
    pub(crate) id: &'a str,
    pub(crate) title: &'a str,
    pub(crate) at: Position,
}

impl<'a> Here<'a> {
    pub(crate) fn of(profile: &Profile, env: Environment<'a>) -> Option<Self> {
        let progress = &profile.progress;
        match &progress.here {
            Some(id) => Self::at_place(id, env),
            // A profile from before there was a choice still says what was opened last.
            None => {
                let mut opened = progress.recent.iter().filter(|id| progress.opened.contains(*id));
                opened.find_map(|id| Self::at_place(id, env))
            }
        }
    }

    /// `None` unless `id` is that of a landmark, or of a chest whose place is known.
    pub(crate) fn at_place(id: &str, env: Environment<'a>) -> Option<Self> {
        if let Some(landmark) = env.catalogue.landmarks().iter().find(|landmark| landmark.id == id) {
            return Some(Self { id: &landmark.id, title: landmark.title(env.language), at: landmark.at });
        }
        let chest = env.chest(id)?;
        Some(Self { id: chest.id(), title: chest.title(env.language), at: chest.facts().at? })
    }
}

/// What to sort by for the nearest first: centimetres on the map, as the player is told them. No place is last.
pub(crate) fn nearness(from: Position, chest: &Chest) -> u64 {
    chest.facts().at.map_or(u64::MAX, |to| (Offset::between(from, to).flat_distance() * 100.0) as u64)
}
