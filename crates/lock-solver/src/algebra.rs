//! Each plate's net number of presses, from `effects · presses = goal − start` over the integers.

use lock_key::MAX_PLATES;

use crate::space::{PerPlate, Space};

pub(crate) enum NetPresses {
    /// The equations have no whole solution, so the lock has none.
    Impossible,
    Known(Nets),
    /// The solutions have more than one degree of freedom, or numbers too large to be worth following.
    Unknown,
}

/// Every solution of the equations. A *net* is one: for each plate, its presses to the left less those to the right.
pub(crate) struct Nets {
    /// One with the least total of presses.
    cheapest: PerPlate,
    /// Where the lock is singular, presses that move nothing. Any multiple of them may be added.
    idle: Option<PerPlate>,
}

impl Nets {
    pub(crate) fn least_presses(&self) -> i64 {
        total(&self.cheapest)
    }

    pub(crate) fn is_single(&self) -> bool {
        self.idle.is_none()
    }

    /// Those of at most `presses` in all. The total is convex along the line, so they lie together.
    pub(crate) fn within(&self, presses: i64) -> Vec<PerPlate> {
        let mut found = vec![self.cheapest];
        if let Some(idle) = &self.idle {
            for way in [-1, 1] {
                let line = (1..).map(|times| plus(&self.cheapest, idle, way * times));
                found.extend(line.take_while(|net| total(net) <= presses));
            }
        }
        found
    }
}

fn total(net: &PerPlate) -> i64 {
    net.iter().map(|count| count.abs()).sum()
}

fn plus(net: &PerPlate, idle: &PerPlate, times: i64) -> PerPlate {
    std::array::from_fn(|plate| net[plate] + times * idle[plate])
}

/// Keeps every product and sum in this module far inside an `i64`.
const LARGEST: i64 = 1 << 24;

/// A number has passed [`LARGEST`].
struct TooLarge;

/// Some presses of each plate, and what they add to the pins.
#[derive(Clone, Copy, Default)]
struct Combination {
    presses: PerPlate,
    effect: PerPlate,
}

impl Combination {
    fn add(&mut self, other: &Self, times: i64) -> Result<(), TooLarge> {
        let mut size = 0;
        for plate in 0..MAX_PLATES {
            self.presses[plate] += times * other.presses[plate];
            self.effect[plate] += times * other.effect[plate];
            size |= self.presses[plate].abs() | self.effect[plate].abs();
        }
        if size < LARGEST { Ok(()) } else { Err(TooLarge) }
    }
}

pub(crate) fn net_presses(space: &Space) -> NetPresses {
    eliminate(space).unwrap_or(NetPresses::Unknown)
}

/// Pin by pin, Euclid's algorithm leaves one free combination that moves the pin. That one must centre it, and
/// is then used up. The combinations that are left at the end move nothing.
fn eliminate(space: &Space) -> Result<NetPresses, TooLarge> {
    let mut combinations = [Combination::default(); MAX_PLATES];
    for (plate, combination) in combinations.iter_mut().enumerate() {
        combination.presses[plate] = 1;
        combination.effect = space.effects[plate];
    }

    let mut free = &mut combinations[..space.plates];
    let mut sum = Combination::default();
    for pin in 0..space.plates {
        let missing = space.goal[pin] - space.start[pin] - sum.effect[pin];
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
                sum.add(mover, missing / stride)?;
                free = &mut free[1..];
            }
            _ => return Ok(NetPresses::Impossible),
        }
    }

    let nets = match free {
        [] => Nets { cheapest: sum.presses, idle: None },
        [idle] => Nets { cheapest: downhill(sum.presses, &idle.presses), idle: Some(idle.presses) },
        _ => return Ok(NetPresses::Unknown),
    };
    Ok(NetPresses::Known(nets))
}

/// The cheapest of `net + k · idle`.
fn downhill(mut net: PerPlate, idle: &PerPlate) -> PerPlate {
    for way in [-1, 1] {
        while total(&plus(&net, idle, way)) < total(&net) {
            net = plus(&net, idle, way);
        }
    }
    net
}
