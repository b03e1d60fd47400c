//! Each plate's net number of presses, from `effects · presses = goal − start` over the integers.

use lock_key::MAX_PLATES;

use crate::space::{PerPlate, Space};

pub(crate) enum NetPresses {
    /// The equations have no whole solution, so the lock has none.
    Impossible,
    /// The only solution. Left is positive.
    Only(PerPlate),
    /// Every solution with the least total of presses, where there is a line of them.
    Cheapest(Vec<PerPlate>),
    /// The solutions have more than one degree of freedom, or numbers too large to be worth following.
    Unknown,
}

/// Keeps every product and sum in this module far inside an `i64`.
const LARGEST: i64 = 1 << 24;

/// Some presses of each plate, and what they add to the pins.
#[derive(Clone, Copy, Default)]
struct Combination {
    presses: PerPlate,
    effect: PerPlate,
}

impl Combination {
    fn add(&mut self, other: &Self, times: i64) -> Option<()> {
        let mut size = 0;
        for plate in 0..MAX_PLATES {
            self.presses[plate] += times * other.presses[plate];
            self.effect[plate] += times * other.effect[plate];
            size |= self.presses[plate].abs() | self.effect[plate].abs();
        }
        (size < LARGEST).then_some(())
    }
}

pub(crate) fn net_presses(space: &Space) -> NetPresses {
    eliminate(space).unwrap_or(NetPresses::Unknown)
}

/// Pin by pin, Euclid's algorithm leaves one free combination that moves the pin. That one must centre it, and
/// is then used up. The combinations that are left at the end move nothing.
fn eliminate(space: &Space) -> Option<NetPresses> {
    let mut combinations = [Combination::default(); MAX_PLATES];
    for (plate, combination) in combinations.iter_mut().enumerate() {
        combination.presses[plate] = 1;
        combination.effect = space.effects[plate];
    }
    let mut free = &mut combinations[..space.plates];
    let mut total = Combination::default();
    for pin in 0..space.plates {
        let missing = space.goal[pin] - space.start[pin] - total.effect[pin];
        let Some((mover, others)) = free.split_first_mut() else { break };
        for other in others.iter_mut() {
            while other.effect[pin] != 0 {
                if mover.effect[pin] != 0 {
                    other.add(mover, -(other.effect[pin] / mover.effect[pin]))?;
                }
                if other.effect[pin] != 0 {
                    std::mem::swap(mover, other);
                }
            }
        }
        match mover.effect[pin] {
            0 if missing == 0 => {}
            stride if stride != 0 && missing % stride == 0 => {
                total.add(mover, missing / stride)?;
                free = &mut free[1..];
            }
            _ => return Some(NetPresses::Impossible),
        }
    }
    match free {
        [] => Some(NetPresses::Only(total.presses)),
        [idle] => cheapest_along(total, idle).map(NetPresses::Cheapest),
        _ => None,
    }
}

/// The cheapest of `solution + k · idle`. The cost is convex in `k`, so walking downhill finds them all.
fn cheapest_along(mut solution: Combination, idle: &Combination) -> Option<Vec<PerPlate>> {
    let cost = |combination: &Combination| combination.presses.iter().map(|count| count.abs()).sum::<i64>();
    let mut cheapest = vec![solution.presses];
    for way in [-1, 1] {
        cheapest = vec![solution.presses];
        loop {
            let mut next = solution;
            next.add(idle, way)?;
            match cost(&next).cmp(&cost(&solution)) {
                std::cmp::Ordering::Greater => break,
                std::cmp::Ordering::Less => cheapest.clear(),
                std::cmp::Ordering::Equal => {}
            }
            cheapest.push(next.presses);
            solution = next;
        }
    }
    Some(cheapest)
}
