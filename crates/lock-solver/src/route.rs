//! The fewest keys for a lock of the game's shape whose net presses are known: A* over visits to plates.
//!
//! The bound is the presses to go plus the [least travel](crate::travel). No key lowers it by more than one, so the
//! first way that the search takes to a state is the best.

use lock_key::{GAME_HOLES, MAX_PLATES};
use rustc_hash::FxHashSet;

use crate::algebra::Nets;
use crate::space::{Space, pack};
use crate::travel::{Lanes, Side, least_travel};
use crate::{Direction, Step};

const LONGEST_RUN: u16 = GAME_HOLES - 1;
/// More net presses of one plate than this are left to the sweep, so that a state fits in 64 bits.
const MAX_NET: i16 = 88;
/// Longer solutions are left to the sweep too.
const MAX_KEYS: i64 = 1000;
const MAX_STEPS: usize = 64;
/// How many keys over the least presses the search follows a singular lock for.
const SINGULAR_SLACK: i64 = 60;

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
    /// The visit under this one in its stack.
    below: u32,
}

const NONE: u32 = u32::MAX;

/// What one press to go adds to the number that tells states apart. The plate is its lowest digit.
const PLACES: [i64; MAX_PLATES] = {
    let (mut places, mut plate) = ([MAX_PLATES as i64; MAX_PLATES], 1);
    while plate < MAX_PLATES {
        places[plate] = places[plate - 1] * (2 * (MAX_NET + LONGEST_RUN as i16) as i64 + 1);
        plate += 1;
    }
    places
};

struct Search<'a> {
    space: &'a Space,
    effects: [Lanes; MAX_PLATES],
    visits: Vec<Visit>,
    /// The top of a stack of open visits for each bound, by keys over `least_keys` and then by steps.
    stacks: Vec<u32>,
    least_keys: usize,
    seen: FxHashSet<i64>,
}

/// `None` leaves the lock to the sweep.
pub(crate) fn fewest_keys(space: &Space, nets: &Nets, plate: usize) -> Option<Vec<Step>> {
    // Net presses of more than this are left out, so only a solution of no more keys is sure to be the best.
    let max_keys = if nets.is_single() { MAX_KEYS } else { nets.least_presses() + SINGULAR_SLACK };
    // A sweep costs about as much as a visit for each state.
    let max_visits = (2 * space.states).clamp(2000, 400_000);
    let mut search = Search {
        space,
        effects: space.effects.map(|effect| effect.map(|shift| shift as i16)),
        visits: Vec::with_capacity(256),
        stacks: Vec::with_capacity(32 * MAX_STEPS),
        least_keys: nets.least_presses() as usize,
        seen: FxHashSet::with_capacity_and_hasher(56, Default::default()),
    };

    for net in nets.within(max_keys) {
        if net.iter().any(|count| count.abs() > MAX_NET.into()) {
            return None;
        }
        let (pins, to_go) = (pack(&space.start), net.map(|count| count as i16));
        let start = Visit { pins, to_go, plate: plate as u8, keys: 0, steps: 0, parent: NONE, below: NONE };
        search.push(start, to_go.iter().map(|count| count.unsigned_abs()).sum(), 0);
    }

    let mut bound = 0;
    loop {
        bound += search.stacks[bound..].iter().position(|&top| top != NONE)?;
        let index = search.stacks[bound];
        let visit = search.visits[index as usize];
        search.stacks[bound] = visit.below;

        let (least_keys, least_steps) = ((search.least_keys + bound / MAX_STEPS) as i64, bound % MAX_STEPS);
        let is_in_range = visit.to_go.iter().all(|count| count.abs() <= MAX_NET);
        if least_keys > max_keys
            || least_steps == MAX_STEPS - 1
            || search.visits.len() > max_visits
            || !is_in_range
        {
            return None;
        }
        if visit.to_go == [0; MAX_PLATES] {
            return Some(search.steps_to(visit));
        }
        search.leave(visit, index);
    }
}

impl Search<'_> {
    fn push(&mut self, mut visit: Visit, keys_to_go: u16, steps_to_go: u16) {
        let row = (usize::from(visit.keys + keys_to_go) - self.least_keys) * MAX_STEPS;
        if row >= self.stacks.len() {
            self.stacks.resize(row + MAX_STEPS, NONE);
        }
        let top = &mut self.stacks[row + usize::from(visit.steps + steps_to_go).min(MAX_STEPS - 1)];
        visit.below = std::mem::replace(top, self.visits.len() as u32);
        self.visits.push(visit);
    }

    /// Opens every way on from `visit`: a run of presses, which may be empty, and then a neighbouring plate.
    fn leave(&mut self, visit: Visit, parent: u32) {
        let Visit { to_go, .. } = visit;
        let (plate, plates) = (usize::from(visit.plate), self.space.plates);
        let state: i64 = to_go.iter().zip(PLACES).map(|(&count, place)| i64::from(count) * place).sum();
        if !self.seen.insert(state + plate as i64) {
            return;
        }

        // Whatever this plate's run, the other plates' share of the bound is the same.
        let mut others = to_go.map(i16::unsigned_abs);
        others[plate] = 0;
        let other_presses: u16 = others.iter().sum();
        let other_steps: u16 = others.iter().map(|count| count.div_ceil(LONGEST_RUN)).sum();

        // After a move down, the plates below the new one are ahead, and those above this one are behind; and so for up.
        let (far_below, below) = self.sides(0..plate, &to_go);
        let (far_above, above) = self.sides((plate + 1..plates).rev(), &to_go);
        let exits = [(plate.wrapping_sub(1), far_below, above), (plate + 1, far_above, below)];

        let press = pack(&self.space.effects[plate]);
        for (mut run, way) in [(0, 1), (-1, -1)] {
            loop {
                let pins = visit.pins.wrapping_add(press.wrapping_mul(i64::from(run) as u64));
                if !self.space.holds(pins) {
                    break;
                }
                let remaining: i16 = to_go[plate] - run;
                let presses = other_presses + remaining.unsigned_abs();
                let steps = other_steps + remaining.unsigned_abs().div_ceil(LONGEST_RUN);
                let mut next = Visit { pins, parent, ..visit };
                next.to_go[plate] = remaining;
                // Once the lock is open, no key is spent on leaving the plate.
                next.keys += run.unsigned_abs() + u16::from(presses != 0);
                next.steps += u16::from(run != 0);

                let next_state = state - i64::from(run) * PLACES[plate];
                for (to, ahead, behind) in &exits {
                    if *to < plates && !self.seen.contains(&(next_state + *to as i64)) {
                        let travel = least_travel(ahead, &behind.with(&self.effects[plate], remaining));
                        next.plate = *to as u8;
                        self.push(next, presses + travel, steps);
                    }
                }
                run += way;
            }
        }
    }

    /// The side that `plates` make, from the farthest inwards: without the nearest of them, and with it.
    fn sides(&self, plates: impl Iterator<Item = usize>, to_go: &Lanes) -> (Side, Side) {
        let mut without_nearest = Side::default();
        let mut whole = Side::default();
        for plate in plates {
            without_nearest = whole;
            whole = whole.with(&self.effects[plate], to_go[plate]);
        }
        (without_nearest, whole)
    }

    fn steps_to(&self, mut visit: Visit) -> Vec<Step> {
        let mut steps = Vec::with_capacity(visit.steps.into());
        while visit.steps > 0 {
            let parent = self.visits[visit.parent as usize];
            let plate = usize::from(parent.plate);
            let run = parent.to_go[plate] - visit.to_go[plate];
            let direction = if run > 0 { Direction::Left } else { Direction::Right };
            if run != 0 {
                steps.push(Step { plate, direction, presses: run.unsigned_abs().into() });
            }
            visit = parent;
        }
        steps.reverse();
        steps
    }
}
