//! The best solution of a lock: the [`Fewest`] presses, or keys, and among those the fewest steps.
//!
//! Presses commute, so linear algebra gives each plate's net number of presses before any search, and most
//! locks only need those put in order. A lock on which that search gives up, or that leaves the algebra too much
//! freedom, goes to a sweep of all its states on bit sets. Every way is exact, and [`replay()`], which shares no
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
mod error;
mod order;
pub mod plain;
pub mod random;
mod replay;
mod route;
mod solution;
mod solve;
mod space;
mod sweep;
mod travel;
pub mod wizard;

pub use error::{MAX_STATES, SolveError};
pub use replay::{ReplayError, press, replay};
pub use solution::{Direction, Fewest, Keystroke, Solution, Step, Summary};
pub use solve::{check_size, solve, solve_for, solve_from};
