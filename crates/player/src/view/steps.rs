//! A step, as the player's own hands make it.

use askama::Template;
use lock_solver::{Direction, Fewest, Solution, SolveError, Step};

use super::context::View;
use super::icons::icon;
use super::markup::{Html, html};
use crate::words::Words;

pub(super) struct Move {
    /// Counts from 1.
    plate: usize,
    /// `left` or `right`, as the player's controls have it.
    side: &'static str,
    presses: usize,
    /// In the notation, which is the same for everyone.
    code: String,
    pub(super) words: String,
}

#[derive(Template)]
#[template(path = "move.html")]
struct Large<'a> {
    t: Words<'a>,
    step: Move,
    /// Each run of one key: its direction, its letter and how often.
    keys: Vec<(&'static str, char, usize)>,
    has_controller: bool,
}

#[derive(Template)]
#[template(path = "moves.html")]
struct Small {
    steps: Vec<Move>,
    /// The steps behind the player, if they can be tapped.
    done: Option<usize>,
}

impl View<'_> {
    pub(super) fn move_of(&self, step: &Step) -> Move {
        let is_left = (step.direction == Direction::Left) != self.profile.is_swapped;
        let (side, key) = if is_left { ("left", "step-left") } else { ("right", "step-right") };
        let (plate, presses) = (step.plate + 1, step.presses as usize);
        let words = format!("{}, {}", self.t.count(key, plate), self.t.count("times", presses));
        Move { plate, side, presses, code: step.to_string(), words }
    }

    /// `chosen` is the plate that the player has chosen in the game, if that is known.
    pub(super) fn large_step(&self, step: &Step, chosen: Option<usize>) -> Html {
        let from = chosen.unwrap_or(step.plate);
        let (way, letter) = if step.plate > from { ("up", 'W') } else { ("down", 'S') };
        let shown = self.move_of(step);
        let mut keys = vec![
            (way, letter, step.plate.abs_diff(from)),
            (shown.side, if shown.side == "left" { 'A' } else { 'D' }, shown.presses),
        ];
        keys.retain(|&(.., times)| times > 0);
        html(Large { t: self.t, step: shown, keys, has_controller: self.profile.has_controller })
    }

    pub(super) fn small_steps(&self, steps: &[Step], done: Option<usize>) -> Html {
        html(Small { steps: steps.iter().map(|step| self.move_of(step)).collect(), done })
    }

    /// How long a solution is, or why there is none.
    pub(super) fn length(&self, outcome: Result<&Solution, &SolveError>, fewest: Fewest) -> String {
        match outcome {
            Ok(solution) if fewest == Fewest::Keys && !solution.steps().is_empty() => {
                format!("{} · {}", self.t.count("keys", solution.keys() as usize), self.t.outcome(outcome))
            }
            _ => self.t.outcome(outcome),
        }
    }
}
