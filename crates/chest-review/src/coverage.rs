use std::collections::BTreeMap;

use chest_model::Region;

use crate::Context;

/// How many of some puzzles the database has.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Coverage {
    pub have: usize,
    pub of: usize,
}

/// The game's known puzzles by region and skill. One that is proved to have no solution is not counted.
pub fn coverage(context: &Context<'_>) -> BTreeMap<Region, [Coverage; 3]> {
    let mut regions: BTreeMap<Region, [Coverage; 3]> = BTreeMap::new();
    for (key, puzzle) in &context.puzzles {
        let outcome = context.build.outcome(key);
        if outcome.map_or_else(|| lock_solver::solve(&puzzle.lock).is_ok(), |outcome| outcome.is_ok()) {
            let cell = &mut regions.entry(Region::of(&puzzle.ids[0])).or_default()[puzzle.skill as usize];
            cell.have += usize::from(outcome.is_some());
            cell.of += 1;
        }
    }
    regions
}
