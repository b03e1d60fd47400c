use std::fmt;

use serde::{Deserialize, Serialize};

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

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = if self.direction == Direction::Left { 'A' } else { 'D' };
        let count = if self.presses == 1 { String::new() } else { self.presses.to_string() };
        f.pad(&format!("{}{key}{count}", self.plate + 1))
    }
}

/// The steps that open a lock. A lock that is already open has none.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution(Vec<Step>);

impl Solution {
    pub(crate) fn new(steps: Vec<Step>) -> Self {
        Self(steps)
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn presses(&self) -> u32 {
        self.0.iter().map(|step| step.presses).sum()
    }

    pub fn moves(&self) -> Vec<String> {
        self.0.iter().map(Step::to_string).collect()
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
