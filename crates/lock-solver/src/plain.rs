//! The yardsticks for tests and benchmarks: breadth-first searches in dense arrays, on nothing but the [`Lock`].

use std::cmp::Ordering;
use std::collections::VecDeque;

use lock_key::{Lock, MAX_PLATES};

use crate::{SolveError, check_size};

/// The pins as one number, with a digit for each plate.
struct Numbering {
    holes: u32,
    plates: usize,
    states: usize,
    start: usize,
    goal: usize,
    /// For each plate, what pressing it to the left adds to the number, and to each pin that it moves.
    presses: Vec<(i64, Vec<(usize, i64)>)>,
}

impl Numbering {
    fn of(lock: &Lock) -> Result<Self, SolveError> {
        check_size(lock)?;
        let (holes, plates) = (lock.holes(), lock.plates());
        let number = |digit: &dyn Fn(usize) -> i64| {
            (0..plates).rfold(0, |number, plate| number * i64::from(holes) + digit(plate))
        };
        let press = |pressed: usize| {
            let shift = |plate: usize| i64::from(lock.shift(pressed, plate));
            let moved = (0..plates).map(|plate| (plate, shift(plate))).filter(|&(_, shift)| shift != 0);
            (number(&shift), moved.collect())
        };
        Ok(Self {
            holes: holes.into(),
            plates,
            states: usize::from(holes).pow(plates as u32),
            start: number(&|plate| lock.pins()[plate].into()) as usize,
            goal: number(&|_| lock.centre().into()) as usize,
            presses: (0..plates).map(press).collect(),
        })
    }

    fn pins(&self, state: usize) -> [i64; MAX_PLATES] {
        let (mut pins, mut rest) = ([0; MAX_PLATES], state as u32);
        for pin in &mut pins[..self.plates] {
            *pin = i64::from(rest % self.holes);
            rest /= self.holes;
        }
        pins
    }

    /// Where a press of `plate` can lead.
    fn after(&self, state: usize, pins: &[i64], plate: usize) -> impl Iterator<Item = usize> {
        let (offset, moved) = &self.presses[plate];
        let fits = |pin: i64| (0..i64::from(self.holes)).contains(&pin);
        let is_legal = move |sign: &i64| moved.iter().all(|&(other, shift)| fits(pins[other] + sign * shift));
        [1, -1].into_iter().filter(is_legal).map(move |sign| (state as i64 + sign * offset) as usize)
    }
}

/// The best way found to a node.
#[derive(Clone, Copy)]
struct Best {
    length: u32,
    steps: u32,
    /// A bit for each plate whose press such a way can end with.
    last_plates: u8,
}

struct Search {
    best: Vec<Best>,
    queue: VecDeque<u32>,
}

impl Search {
    fn new(nodes: usize, start: usize) -> Self {
        let mut best = vec![Best { length: u32::MAX, steps: 0, last_plates: 0 }; nodes];
        best[start].length = 0;
        Self { best, queue: VecDeque::from([start as u32]) }
    }

    fn pop(&mut self) -> Option<(usize, Best)> {
        self.queue.pop_front().map(|node| (node as usize, self.best[node as usize]))
    }

    /// `pressed` is the bit of the plate that is pressed on the way, or 0 for a change of plate.
    fn go(&mut self, here: Best, next: usize, pressed: u8) {
        let steps = here.steps + u32::from(pressed & !here.last_plates != 0);
        let there = &mut self.best[next];
        if there.length == u32::MAX {
            self.queue.push_back(next as u32);
        }
        match (here.length + 1, steps).cmp(&(there.length, there.steps)) {
            Ordering::Less => *there = Best { length: here.length + 1, steps, last_plates: pressed },
            Ordering::Equal => there.last_plates |= pressed,
            Ordering::Greater => {}
        }
    }
}

/// The presses and steps of the solution with the fewest presses, from a search of every state.
pub fn optimum(lock: &Lock) -> Result<(u32, usize), SolveError> {
    let numbering = Numbering::of(lock)?;
    let mut search = Search::new(numbering.states, numbering.start);
    while let Some((state, here)) = search.pop() {
        let pins = numbering.pins(state);
        for plate in 0..lock.plates() {
            for next in numbering.after(state, &pins, plate) {
                search.go(here, next, 1 << plate);
            }
        }
    }
    let goal = search.best[numbering.goal];
    if goal.length == u32::MAX { Err(SolveError::Blocked) } else { Ok((goal.length, goal.steps as usize)) }
}

/// The keys and steps of the solution with the fewest keys, from a search over (pins, plate) as far as the goal.
pub fn fewest_keys(lock: &Lock, first_plate: usize) -> Result<(u32, usize), SolveError> {
    let (numbering, plates) = (Numbering::of(lock)?, lock.plates());
    let node = |state: usize, plate: usize| state * plates + plate;
    let mut search =
        Search::new(numbering.states * plates, node(numbering.start, first_plate.min(plates - 1)));
    while let Some((at, here)) = search.pop() {
        let (state, plate) = (at / plates, at % plates);
        if state == numbering.goal {
            let ends = search.best[node(state, 0)..][..plates].iter();
            return ends.map(|end| (end.length, end.steps as usize)).min().ok_or(SolveError::Blocked);
        }
        for next in numbering.after(state, &numbering.pins(state), plate) {
            search.go(here, node(next, plate), 1 << plate);
        }
        for to in [plate.wrapping_sub(1), plate + 1].into_iter().filter(|&to| to < plates) {
            search.go(here, node(state, to), 0);
        }
    }
    Err(SolveError::Blocked)
}
