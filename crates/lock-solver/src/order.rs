//! Puts known net presses in the order that takes the fewest steps.
//!
//! The search is best-first over whole steps. A plate with `r` presses to go needs at least `ceil(r / longest
//! run)` more steps, and a step either lowers that bound by one or is wasted. So the search tries every order
//! with no wasted step, then those with one, and so on.

use lock_key::MAX_PLATES;

use crate::space::{MAX_PACKED_HOLES, PerPlate, Space, pack};
use crate::{Direction, Step};

/// Past this many nodes the sweep is the quicker way, and needs less memory.
const MAX_NODES: usize = 400_000;

/// One press of one plate, in the direction that it has to go.
#[derive(Clone, Copy, Default)]
struct Press {
    /// What it adds to the [packed](pack) pins, and to the state's [index](Space::index).
    packed: u64,
    index: u32,
    longest_run: u8,
}

/// The lock after some whole steps.
#[derive(Clone, Copy)]
struct Node {
    pins: u64,
    to_go: [u8; MAX_PLATES],
    index: u32,
    parent: u32,
}

/// The search has passed [`MAX_NODES`], or a plate has too many presses for a node to hold.
struct Overgrown;

/// The fewest steps that do any one of `candidates`. `None` leaves the lock to the sweep.
pub(crate) fn fewest_steps(space: &Space, candidates: &[PerPlate]) -> Option<Vec<Step>> {
    if space.holes > MAX_PACKED_HOLES {
        return None;
    }
    let orders: Result<Vec<_>, Overgrown> = candidates.iter().map(|net| search(space, net)).collect();
    orders.ok()?.into_iter().flatten().min_by_key(Vec::len)
}

fn search(space: &Space, net: &PerPlate) -> Result<Option<Vec<Step>>, Overgrown> {
    let mut presses = [Press::default(); MAX_PLATES];
    let mut to_go = [0; MAX_PLATES];
    for plate in 0..space.plates {
        let effect = space.effects[plate].map(|shift| shift * net[plate].signum());
        let longest_run = (space.holes - 1) / effect.iter().fold(1, |widest, shift| shift.abs().max(widest));
        presses[plate] = Press {
            packed: pack(&effect),
            index: space.index(&effect) as u32,
            longest_run: longest_run as u8,
        };
        to_go[plate] = u8::try_from(net[plate].abs()).map_err(|_| Overgrown)?;
    }

    let mut seen = vec![0_u64; space.states.div_ceil(64)];
    let mut expanded: Vec<Node> = Vec::with_capacity(256);
    let mut wasteful: Vec<Node> = Vec::with_capacity(256);
    let mut open: Vec<Node> = Vec::with_capacity(256);
    open.push(Node { pins: pack(&space.start), to_go, index: space.index(&space.start) as u32, parent: 0 });
    loop {
        if open.is_empty() {
            // No order with this many wasted steps works, so allow one more.
            std::mem::swap(&mut open, &mut wasteful);
        }
        let Some(node) = open.pop() else { return Ok(None) };

        let (word, bit) = (node.index as usize / 64, 1 << (node.index % 64));
        if seen[word] & bit != 0 {
            continue;
        }
        seen[word] |= bit;
        if node.to_go == [0; MAX_PLATES] {
            return Ok(Some(steps_to(node, &expanded, net)));
        }
        if expanded.len() + open.len() + wasteful.len() > MAX_NODES {
            return Err(Overgrown);
        }

        let parent = expanded.len() as u32;
        expanded.push(node);
        for (plate, press) in presses[..space.plates].iter().enumerate() {
            let mut next = Node { parent, ..node };
            for run in 1..=node.to_go[plate] {
                next.pins = next.pins.wrapping_add(press.packed);
                if !space.holds(next.pins) {
                    break;
                }
                next.index = next.index.wrapping_add(press.index);
                next.to_go[plate] -= 1;
                let lowers_bound = run > (node.to_go[plate] - 1) % press.longest_run;
                if lowers_bound {
                    open.push(next);
                } else {
                    wasteful.push(next);
                }
            }
        }
    }
}

fn steps_to(mut node: Node, expanded: &[Node], net: &PerPlate) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(&parent) = expanded.get(node.parent as usize)
        && let Some(plate) = (0..MAX_PLATES).find(|&plate| parent.to_go[plate] != node.to_go[plate])
    {
        let direction = if net[plate] > 0 { Direction::Left } else { Direction::Right };
        steps.push(Step { plate, direction, presses: (parent.to_go[plate] - node.to_go[plate]).into() });
        node = parent;
    }
    steps.reverse();
    steps
}
