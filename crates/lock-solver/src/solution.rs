use std::fmt;
use std::iter::{once, repeat_n};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What a solution has the fewest of. Among equals, it has the fewest steps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[derive(IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Fewest {
    /// Presses, and the keys that change plate: one for each plate passed, with no wrapping.
    #[default]
    Keys,
    Presses,
}

impl Fewest {
    pub const ALL: [Self; 2] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One key, as the player strikes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Keystroke {
    /// `W`: to the plate with the next number.
    NextPlate,
    /// `S`: back towards plate 1.
    PreviousPlate,
    Press(Direction),
}

impl Keystroke {
    pub fn letter(self) -> char {
        match self {
            Self::NextPlate => 'W',
            Self::PreviousPlate => 'S',
            Self::Press(Direction::Left) => 'A',
            Self::Press(Direction::Right) => 'D',
        }
    }
}

/// Which way a plate is pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// The `A` key. The plate goes left, which raises its pin's number.
    #[serde(rename = "A")]
    Left,
    /// The `D` key. The plate goes right, which lowers its pin's number.
    #[serde(rename = "D")]
    Right,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// What one press adds to the pressed plate's pin.
    pub fn sign(self) -> i32 {
        match self {
            Self::Left => 1,
            Self::Right => -1,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A run of presses on one plate, written like `3A6`. `plate` counts from 0, and its notation from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub plate: usize,
    pub direction: Direction,
    pub presses: u32,
}

impl Step {
    /// The keys that do this step, for a player who has plate `chosen`.
    pub fn keystrokes(self, chosen: usize) -> impl Iterator<Item = Keystroke> {
        let travel = if self.plate > chosen { Keystroke::NextPlate } else { Keystroke::PreviousPlate };
        repeat_n(travel, self.plate.abs_diff(chosen))
            .chain(repeat_n(Keystroke::Press(self.direction), self.presses as usize))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = Keystroke::Press(self.direction).letter();
        let count = if self.presses == 1 { String::new() } else { self.presses.to_string() };
        f.pad(&format!("{}{key}{count}", self.plate + 1))
    }
}

/// The steps that open a lock. A lock that is already open has none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    steps: Vec<Step>,
    first_plate: usize,
}

impl Solution {
    pub(crate) fn new(steps: Vec<Step>) -> Self {
        Self { steps, first_plate: 0 }
    }

    pub(crate) fn starting_on(self, first_plate: usize) -> Self {
        Self { first_plate, ..self }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn presses(&self) -> u32 {
        self.steps.iter().map(|step| step.presses).sum()
    }

    /// Every key in turn, those that change plate among them.
    pub fn keystrokes(&self) -> impl Iterator<Item = Keystroke> {
        let chosen = once(self.first_plate).chain(self.steps.iter().map(|step| step.plate));
        self.steps.iter().zip(chosen).flat_map(|(step, chosen)| step.keystrokes(chosen))
    }

    pub fn keys(&self) -> u32 {
        self.keystrokes().count() as u32
    }

    /// The letters of [`Self::keystrokes`], as in `WWAAASD`.
    pub fn sequence(&self) -> String {
        self.keystrokes().map(Keystroke::letter).collect()
    }

    pub fn moves(&self) -> Vec<String> {
        self.steps.iter().map(Step::to_string).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.moves().join(" "))
    }
}

/// A solution as the commands print it in JSON: all nulls where there is none.
#[derive(Debug, Serialize)]
pub struct Summary {
    presses: Option<u32>,
    steps: Option<usize>,
    moves: Option<Vec<String>>,
}

impl From<Option<&Solution>> for Summary {
    fn from(solution: Option<&Solution>) -> Self {
        Self {
            presses: solution.map(Solution::presses),
            steps: solution.map(|solution| solution.steps().len()),
            moves: solution.map(Solution::moves),
        }
    }
}
