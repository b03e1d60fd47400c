use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use lock_key::{Key, Lock};
use lock_solver::{Fewest, Solution, SolveError, solve_for};

/// Twice the game, at each objective.
const MOST_KEPT: usize = 4096;

type Solved = Result<Solution, SolveError>;

/// Every tap in a solution asks for it again, and the hardest locks take a while.
#[derive(Default)]
pub(crate) struct Solutions(Mutex<HashMap<(Key, &'static str), Solved>>);

impl Solutions {
    pub(crate) fn of(&self, lock: &Lock, fewest: Fewest) -> Solved {
        let all = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (lock.key().clone(), fewest.name());
        let known = all().get(&key).cloned();
        known.unwrap_or_else(|| {
            let outcome = solve_for(lock, fewest);
            let mut all = all();
            if all.len() >= MOST_KEPT {
                all.clear();
            }
            all.insert(key, outcome.clone());
            outcome
        })
    }
}
