//! What follows from a screen that is at a lock, whether with its solution or with the wizard.

use game_model::Game;

use crate::environment::Environment;
use crate::state::Screen;

impl Screen {
    pub(crate) fn game<'a>(&self, env: Environment<'a>) -> Option<Game<'a>> {
        match self {
            Self::Walk(walk) => walk.game(env),
            Self::Probe(probe) => Some(probe.game(env)),
            _ => None,
        }
    }
}
