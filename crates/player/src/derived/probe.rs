//! What follows from the wizard's state.

use game_model::Game;

use crate::environment::Environment;
use crate::state::Probe;

impl Probe {
    /// The model before any report.
    pub(crate) fn game_at_start<'a>(&self, env: Environment<'a>) -> Game<'a> {
        Game::probing(&self.start, self.play.choices, env.solutions)
    }

    pub(crate) fn game<'a>(&self, env: Environment<'a>) -> Game<'a> {
        self.game_at_start(env).after(&self.play.reports)
    }
}
