//! Chooses the search that suits a lock, and replays what it finds.

use lock_key::Lock;

use crate::algebra::{self, NetPresses};
use crate::board::Board;
use crate::space::Space;
use crate::{Fewest, Solution, SolveError, order, replay, route, sweep};

/// Refuses a lock past [`MAX_STATES`](crate::MAX_STATES), as [`solve`] would, with no search.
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
    let steps = without_detour.or_else(|| sweep::solve(&Board::of_pins(&space)));
    steps.map(Solution::new).ok_or(SolveError::Blocked)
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
