//! The fewest keys for a lock of the game's shape whose net presses are known: A* over visits to plates.
//!
//! The presses to go are one part of the bound, and the changes of plate are the other. Take the gap between two
//! neighbouring plates, and any pin. Whenever the player crosses the gap, that pin is within 3 holes of the centre,
//! where it ends. So `c` crossings let the plates beyond the gap move it by at most `3c` in all, and the net
//! presses say how far they must. That holds with any detour, and one key changes the bound by at most one, so the
//! first way found to a state is the best.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lock_key::{GAME_HOLES, MAX_PLATES};
use rustc_hash::FxHashSet;

use crate::space::{PerPlate, Space, pack};
use crate::{Direction, Step};

/// How far a pin can be from the centre.
const REACH: u16 = GAME_HOLES / 2;
const LONGEST_RUN: u16 = GAME_HOLES - 1;
/// Longer solutions are left to the sweep, which keeps every sum here inside 16 bits.
const MAX_KEYS: u16 = 2000;

/// A number for each plate, narrow enough for all of them to be added in one instruction.
type Lanes = [i16; MAX_PLATES];

/// The player has just come to `plate`.
#[derive(Clone, Copy)]
struct Visit {
    pins: u64,
    /// The net presses to go. Left is positive.
    to_go: Lanes,
    plate: u8,
    keys: u16,
    steps: u16,
    parent: u32,
}

/// `None` leaves the lock to the sweep.
pub(crate) fn fewest_keys(space: &Space, net: &PerPlate, first_plate: usize) -> Option<Vec<Step>> {
    if net.iter().map(|count| count.abs()).sum::<i64>() > MAX_KEYS.into() {
        return None;
    }
    // By this many visits, the search has taken about as long as a sweep would.
    let max_visits = (space.states / 8).clamp(2000, 400_000);
    let effects = space.effects.map(|effect| effect.map(|shift| shift as i16));
    let effects = &effects[..space.plates];
    let (pins, to_go) = (pack(&space.start), net.map(|count| count as i16));
    let mut visits = Vec::with_capacity(512);
    visits.push(Visit { pins, to_go, plate: first_plate as u8, keys: 0, steps: 0, parent: 0 });
    // The least keys, then the least steps, then the latest visit.
    let mut open = BinaryHeap::with_capacity(512);
    open.push(rank(0, 0, 0));
    let mut seen = FxHashSet::with_capacity_and_hasher(128, Default::default());
    while let Some(Reverse(ranked)) = open.pop() {
        let parent = !(ranked as u32);
        let visit = visits[parent as usize];
        let plate = usize::from(visit.plate);
        // A pin needs three bits of its byte, which leaves room for the plate.
        if !seen.insert(visit.pins | u64::from(visit.plate) << 4) {
            continue;
        }
        if visit.to_go == [0; MAX_PLATES] {
            return Some(steps_to(visit, &visits));
        }
        if visits.len() > max_visits || visit.keys > MAX_KEYS {
            return None;
        }
        let press = pack(&space.effects[plate]);
        let mut leave = |run: i16, pins: u64| {
            let mut next = visit;
            (next.pins, next.parent) = (pins, parent);
            next.to_go[plate] -= run;
            next.steps += u16::from(run != 0);
            let presses: u16 = next.to_go.iter().map(|count| count.unsigned_abs()).sum();
            let steps: u16 = next.to_go.iter().map(|count| count.unsigned_abs().div_ceil(LONGEST_RUN)).sum();
            next.keys += run.unsigned_abs() + u16::from(presses != 0);
            for to in [plate.wrapping_sub(1), plate + 1].into_iter().filter(|&to| to < space.plates) {
                if !seen.contains(&(pins | (to as u64) << 4)) {
                    let keys = next.keys + presses + least_travel(effects, &next.to_go, to);
                    open.push(rank(keys, next.steps + steps, visits.len()));
                    visits.push(Visit { plate: to as u8, ..next });
                }
            }
        };
        leave(0, visit.pins);
        for (way, press) in [(1, press), (-1, press.wrapping_neg())] {
            let (mut run, mut pins) = (way, visit.pins.wrapping_add(press));
            while space.holds(pins) {
                leave(run, pins);
                (run, pins) = (run + way, pins.wrapping_add(press));
            }
        }
    }
    None
}

fn rank(keys: u16, steps: u16, visit: usize) -> Reverse<u64> {
    Reverse(u64::from(keys) << 48 | u64::from(steps) << 32 | u64::from(!(visit as u32)))
}

/// The fewest changes of plate that can do `to_go`, starting on `plate`.
fn least_travel(effects: &[Lanes], to_go: &Lanes, plate: usize) -> u16 {
    let plates = effects.iter().zip(to_go);
    let (below, saved_below) = crossings(plates.clone().take(plate));
    let (above, saved_above) = crossings(plates.skip(plate + 1).rev());
    below + above - saved_below.max(saved_above)
}

/// For the plates on one side of the player, the farthest first: the crossings if the player ends by coming back,
/// and the most that ending on that side can save. A gap is crossed an odd number of times just if the end is beyond.
fn crossings<'a>(side: impl Iterator<Item = (&'a Lanes, &'a i16)>) -> (u16, u16) {
    let (mut moved, mut total, mut saved) = (Lanes::default(), 0, 0_u16);
    for (effect, count) in side {
        for (moved, shift) in moved.iter_mut().zip(effect) {
            *moved += shift * count;
        }
        let farthest = moved.iter().fold(0, |farthest, holes| holes.abs().max(farthest));
        let least = farthest.unsigned_abs().div_ceil(REACH);
        total += least + least % 2;
        saved = if least % 2 == 1 { saved + 1 } else { saved.saturating_sub(1) };
    }
    (total, saved)
}

fn steps_to(mut visit: Visit, visits: &[Visit]) -> Vec<Step> {
    let mut steps = Vec::with_capacity(visit.steps.into());
    while visit.steps > 0 {
        let parent = visits[visit.parent as usize];
        let plate = usize::from(parent.plate);
        let run = parent.to_go[plate] - visit.to_go[plate];
        let direction = if run > 0 { Direction::Left } else { Direction::Right };
        steps.extend((run != 0).then_some(Step { plate, direction, presses: run.unsigned_abs().into() }));
        visit = parent;
    }
    steps.reverse();
    steps
}
