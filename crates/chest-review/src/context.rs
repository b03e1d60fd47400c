use chest_db::{Build, Built};
use chest_model::{Configuration, GameLock, configurations};
use chest_text::Language;
use indexmap::IndexMap;
use lock_key::Key;

use crate::nearest::Nearest;
use crate::submissions::Submission;
use crate::{Candidate, Dated, GameSnapshot, Glossary, Role, Snapshots, WorldSnapshot};

/// Everything that the queue is derived from.
pub struct Context<'a> {
    pub build: &'a Build,
    pub snapshots: &'a Snapshots,
    pub glossary: &'a Glossary,
    /// The puzzles of the game's locks, both the accepted and the last synced.
    pub(crate) puzzles: IndexMap<Key, Configuration>,
    /// The game's snapshots, unless they are outdated.
    pub(crate) game: Option<&'a GameSnapshot>,
    pub(crate) world: Option<&'a WorldSnapshot>,
    /// Whether a snapshot of the game is older than what has been accepted, and so is left out of the queue.
    pub has_outdated_snapshot: bool,
    pub(crate) submissions: &'a [Submission],
    pub(crate) languages: Vec<Language>,
}

impl<'a> Context<'a> {
    pub fn new(build: &'a Build, snapshots: &'a Snapshots, glossary: &'a Glossary) -> Self {
        let mut known: IndexMap<String, GameLock> = build.decisions.game_locks.clone();
        let game = snapshots.game.as_deref().filter(|game| !game.is_outdated(&build.decisions));
        if let Some(game) = game {
            known.extend(game.locks.clone());
        }
        let languages = build.decisions.languages();
        Self {
            build,
            snapshots,
            glossary,
            puzzles: configurations(&known),
            game,
            world: None,
            has_outdated_snapshot: game.is_none() && snapshots.game.is_some(),
            submissions: &[],
            languages,
        }
    }

    pub fn with_world(self, world: Option<&'a WorldSnapshot>) -> Self {
        if self.has_outdated_snapshot || world.is_some_and(|world| world.is_outdated(&self.build.decisions)) {
            return Self { has_outdated_snapshot: true, ..self };
        }
        Self { world, ..self }
    }

    pub fn with_submissions(self, submissions: &'a [Submission]) -> Self {
        Self { submissions, ..self }
    }

    /// One of the build's [text owners](Build::text_owners) as a candidate.
    pub(crate) fn candidate(&self, owner: &Built) -> Candidate {
        let is_chest = self.build.chest_of(&owner.translated).is_some();
        Candidate { role: if is_chest { Role::Chest } else { Role::Ours(owner.origin) }, ..owner.into() }
    }

    /// Finds the puzzle that a mistyped lock was meant to be. Of equally near ones, that of the lowest skill.
    pub(crate) fn nearest_puzzle(&self) -> Nearest<'_> {
        let mut puzzles: Vec<&Configuration> = self.puzzles.values().collect();
        puzzles.sort_by_key(|puzzle| puzzle.skill);
        Nearest::new(puzzles.into_iter().map(|puzzle| &puzzle.lock))
    }

    pub(crate) fn ours(&self, key: &Key) -> Vec<Candidate> {
        self.build.group(key).into_iter().map(Candidate::from).collect()
    }
}
