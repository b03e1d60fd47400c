//! A step, as the player's own hands make it.

use askama::Template;
use game_model::Instruction;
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

/// One key, struck some times in a row.
pub(super) struct KeyRun {
    letter: char,
    /// The icon of its direction on a controller.
    way: &'static str,
    pub(super) times: usize,
}

impl KeyRun {
    pub(super) fn reset() -> Self {
        Self { letter: 'R', way: "again", times: 1 }
    }

    /// Enough to select plate 1 from any other.
    pub(super) fn to_first_plate(plates: usize) -> Self {
        Self { letter: 'S', way: "down", times: plates - 1 }
    }

    /// With no `W` or `S` if the selected plate is not known.
    pub(super) fn of(instruction: &Instruction) -> Vec<Self> {
        let step = instruction.step;
        let mut runs = Vec::new();
        if let Some(from) = instruction.from
            && from != step.plate
        {
            let goes_away = (step.plate > from) != instruction.is_reversed;
            let (letter, way) = if goes_away { ('W', "up") } else { ('S', "down") };
            runs.push(Self { letter, way, times: step.plate.abs_diff(from) });
        }
        let (letter, way) =
            if is_left(step, instruction.is_swapped) { ('A', "left") } else { ('D', "right") };
        runs.push(Self { letter, way, times: step.presses as usize });
        runs
    }
}

#[derive(Template)]
#[template(path = "keystrokes.html")]
struct Keys<'a> {
    t: Words<'a>,
    runs: &'a [KeyRun],
    has_controller: bool,
}

#[derive(Template)]
#[template(path = "move.html")]
struct Large<'a> {
    t: Words<'a>,
    step: Move,
    /// Whether the player has to find the plate themselves.
    must_select: bool,
    keys: Option<Html>,
}

#[derive(Template)]
#[template(path = "select-first.html")]
struct SelectFirst<'a> {
    t: Words<'a>,
    keys: Html,
}

#[derive(Template)]
#[template(path = "moves.html")]
struct Small {
    steps: Vec<Move>,
    /// The steps behind the player, if they can be tapped.
    done: Option<usize>,
}

fn is_left(step: Step, is_swapped: bool) -> bool {
    (step.direction == Direction::Left) != is_swapped
}

impl View<'_> {
    pub(super) fn move_of(&self, step: Step, is_swapped: bool) -> Move {
        let (side, key) =
            if is_left(step, is_swapped) { ("left", "step-left") } else { ("right", "step-right") };
        let (plate, presses) = (step.plate + 1, step.presses as usize);
        let words = format!("{}, {}", self.t.count(key, plate), self.t.count("times", presses));
        Move { plate, side, presses, code: step.to_string(), words }
    }

    pub(super) fn keys(&self, runs: &[KeyRun]) -> Html {
        html(Keys { t: self.t, runs, has_controller: self.profile.has_controller })
    }

    pub(super) fn large_step(&self, instruction: &Instruction) -> Html {
        html(Large {
            t: self.t,
            step: self.move_of(instruction.step, instruction.is_swapped),
            must_select: instruction.from.is_none(),
            keys: Some(self.keys(&KeyRun::of(instruction))),
        })
    }

    /// The keys that select plate 1 from anywhere, in place of a step.
    pub(super) fn select_first(&self, plates: usize) -> Html {
        html(SelectFirst { t: self.t, keys: self.keys(&[KeyRun::to_first_plate(plates)]) })
    }

    /// A step that has been made, so with no keys.
    pub(super) fn past_step(&self, instruction: &Instruction) -> Html {
        let step = self.move_of(instruction.step, instruction.is_swapped);
        html(Large { t: self.t, step, must_select: false, keys: None })
    }

    /// With the sides that the device has saved.
    pub(super) fn small_steps(&self, steps: &[Step], done: Option<usize>) -> Html {
        self.small_steps_with_sides(steps, done, self.profile.is_swapped)
    }

    pub(super) fn small_steps_with_sides(
        &self,
        steps: &[Step],
        done: Option<usize>,
        is_swapped: bool,
    ) -> Html {
        html(Small { steps: steps.iter().map(|&step| self.move_of(step, is_swapped)).collect(), done })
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
