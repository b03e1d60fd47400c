//! The solutions found so far. Every tap in a solution asks for it again, and the hardest locks take a while.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use lock_key::{Key, Lock};
use lock_solver::{Fewest, Solution, SolveError, solve_from};

/// Twice the game, at each objective.
const MOST_KEPT: usize = 4096;

type Solved = Result<Solution, SolveError>;
/// By the lock, the objective and the plate that is selected at first.
type Kept = HashMap<(Key, Fewest, usize), Solved>;

#[derive(Default)]
pub struct Solutions(Mutex<Kept>);

impl Solutions {
    /// From plate 1, which is selected when a lock opens.
    pub fn of(&self, lock: &Lock, fewest: Fewest) -> Solved {
        self.starting_on(lock, fewest, 0)
    }

    pub(crate) fn starting_on(&self, lock: &Lock, fewest: Fewest, plate: usize) -> Solved {
        let question = (lock.key().clone(), fewest, plate);
        if let Some(known) = self.kept().get(&question) {
            return known.clone();
        }

        // Other requests go on while this one is solved.
        let solved = solve_from(lock, fewest, plate);
        let mut kept = self.kept();
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(question, solved.clone());
        solved
    }

    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
