use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use lock_key::{Key, Lock};
use lock_solver::{Solution, SolveError, solve};

/// A replayed solution, or why there is none.
pub type Solved = Arc<Result<Solution, SolveError>>;

/// Solves each lock once, for a process that builds again and again. Clones share what they know.
#[derive(Debug, Clone, Default)]
pub struct Solutions(Arc<RwLock<HashMap<Key, Solved>>>);

impl Solutions {
    pub fn of(&self, lock: &Lock) -> Solved {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(lock.key()).cloned();
        known.unwrap_or_else(|| {
            let outcome = Arc::new(solve(lock));
            self.0
                .write()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(lock.key().clone(), outcome.clone());
            outcome
        })
    }
}
