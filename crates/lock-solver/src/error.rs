use crate::replay::ReplayError;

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
