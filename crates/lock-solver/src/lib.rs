//! The best solution of a lock: the [`Fewest`] presses, or keys, and among those the fewest steps.
//!
//! Presses commute, so linear algebra gives each plate's net number of presses before any search, and most
//! locks only need those put in order. A lock on which that search gives up, or that leaves the algebra too much
//! freedom, goes to a sweep of all its states on bit sets. Every way is exact, and [`replay`], which shares no
//! code with them, checks the result.
//!
//! The crate also holds what else needs only a lock's mechanics: [`random`] locks and the link [`wizard`].
//!
//! ```
//! let lock = "040615 A:C-;B:C+,D-;D:E-,C+;E:F-;F:E+,B-".parse()?;
//! let solution = lock_solver::solve(&lock)?;
//! assert_eq!((solution.presses(), solution.steps().len()), (41, 11));
//! lock_solver::replay(&lock, solution.steps())?;
//!
//! let by_keys = lock_solver::solve_for(&lock, lock_solver::Fewest::Keys)?;
//! assert!(by_keys.keys() <= solution.keys());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod algebra;
mod board;
mod order;
pub mod plain;
pub mod random;
mod replay;
mod route;
mod solution;
mod space;
mod sweep;
mod travel;
pub mod wizard;

use lock_key::Lock;

pub use replay::{ReplayError, press, replay};
pub use solution::{Direction, Fewest, Keystroke, Solution, Step, Summary};

use algebra::NetPresses;
use board::Board;
use space::Space;

/// The most states, `holes` to the power of `plates`, that the solver takes. Eight plates of seven holes fit.
pub const MAX_STATES: usize = 6_000_000;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("no solution: no whole number of presses of each plate centres all the pins at once")]
    NoCombination,
    #[error("no solution: in any order, a pin hits the end of its plate before the lock opens")]
    Blocked,
    #[error(
        "{plates} plates of {holes} holes are over the limit of {MAX_STATES} states; use fewer of either"
    )]
    TooManyStates { plates: usize, holes: u16 },
    #[error("the solution failed its replay, which is a fault in the solver; please report this lock: {0}")]
    Replay(#[from] ReplayError),
}

impl SolveError {
    /// Whether the lock is proved to have no solution, as opposed to not tried.
    pub fn is_unsolvable(&self) -> bool {
        matches!(self, Self::NoCombination | Self::Blocked)
    }
}

/// Refuses a lock past [`MAX_STATES`], as [`solve`] would, with no search.
pub fn check_size(lock: &Lock) -> Result<(), SolveError> {
    Space::of(lock).map(drop)
}

/// Finds the solution with the fewest presses, and replays it. Equal locks give the same one.
pub fn solve(lock: &Lock) -> Result<Solution, SolveError> {
    solve_for(lock, Fewest::Presses)
}

fn fewest_presses(lock: &Lock) -> Result<Solution, SolveError> {
    let space = Space::of(lock)?;
    let without_detour = match algebra::net_presses(&space) {
        NetPresses::Impossible => return Err(SolveError::NoCombination),
        NetPresses::Known(nets) => order::fewest_steps(&space, &nets.within(nets.least_presses())),
        NetPresses::Unknown => None,
    };
    without_detour
        .or_else(|| sweep::solve(&Board::of_pins(&space)))
        .map(Solution::new)
        .ok_or(SolveError::Blocked)
}

/// Finds the best solution and replays it.
pub fn solve_for(lock: &Lock, fewest: Fewest) -> Result<Solution, SolveError> {
    solve_from(lock, fewest, 0)
}

/// As [`solve_for`], for a player who has `plate` chosen and not the first. A plate past the last is the last.
pub fn solve_from(lock: &Lock, fewest: Fewest, plate: usize) -> Result<Solution, SolveError> {
    let first_plate = plate.min(lock.plates() - 1);
    let solution = match fewest {
        Fewest::Presses => fewest_presses(lock)?,
        Fewest::Keys => fewest_keys(lock, first_plate)?,
    };
    replay(lock, solution.steps())?;
    Ok(solution.starting_on(first_plate))
}

fn fewest_keys(lock: &Lock, first_plate: usize) -> Result<Solution, SolveError> {
    let space = Space::of(lock)?;
    let guided = match algebra::net_presses(&space) {
        NetPresses::Impossible => return Err(SolveError::NoCombination),
        NetPresses::Known(nets) if lock.is_standard() => route::fewest_keys(&space, &nets, first_plate),
        _ => None,
    };
    let swept = || sweep::solve(&Board::of_pins_and_plate(&space, first_plate));
    guided.or_else(swept).map(Solution::new).ok_or(SolveError::Blocked)
}
