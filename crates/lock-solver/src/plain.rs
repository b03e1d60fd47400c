//! The yardstick for tests and benchmarks: a breadth-first search of every state, in dense arrays.

use lock_key::{Lock, MAX_PLATES};

use crate::SolveError;
use crate::space::Space;

/// The best way found to a state.
#[derive(Clone, Copy)]
struct Best {
    presses: u32,
    steps: u32,
    /// A bit for each plate that such a way can end on.
    last_plates: u8,
}

/// The presses and steps of the best solution.
pub fn optimum(lock: &Lock) -> Result<(u32, usize), SolveError> {
    let space = Space::of(lock)?;
    let holes = space.holes as u32;
    let offsets = space.effects.map(|effect| space.index(&effect));
    let moved: Vec<Vec<(usize, i64)>> = space.effects[..space.plates]
        .iter()
        .map(|effect| effect.iter().copied().enumerate().filter(|&(_, shift)| shift != 0).collect())
        .collect();

    let mut best = vec![Best { presses: u32::MAX, steps: 0, last_plates: 0 }; space.states];
    let mut queue = std::collections::VecDeque::from([space.index(&space.start) as u32]);
    best[queue[0] as usize].presses = 0;
    while let Some(state) = queue.pop_front() {
        let here = best[state as usize];
        let (mut pins, mut rest) = ([0; MAX_PLATES], state);
        for pin in &mut pins[..space.plates] {
            (*pin, rest) = (i64::from(rest % holes), rest / holes);
        }
        for (plate, moved) in moved.iter().enumerate() {
            for sign in [1, -1] {
                if moved
                    .iter()
                    .any(|&(other, shift)| !(0..space.holes).contains(&(pins[other] + sign * shift)))
                {
                    continue;
                }
                let next = (i64::from(state) + sign * offsets[plate]) as u32;
                let steps = here.steps + u32::from(here.last_plates >> plate & 1 == 0);
                let there = &mut best[next as usize];
                if there.presses == u32::MAX {
                    queue.push_back(next);
                }
                match (here.presses + 1, steps).cmp(&(there.presses, there.steps)) {
                    std::cmp::Ordering::Less => {
                        *there = Best { presses: here.presses + 1, steps, last_plates: 1 << plate };
                    }
                    std::cmp::Ordering::Equal => there.last_plates |= 1 << plate,
                    std::cmp::Ordering::Greater => {}
                }
            }
        }
    }
    let goal = best[space.index(&space.goal) as usize];
    if goal.presses == u32::MAX { Err(SolveError::Blocked) } else { Ok((goal.presses, goal.steps as usize)) }
}
