//! The search that takes any lock: breadth-first on the bit sets of a [`Board`].
//!
//! A first pass finds how many keys each state is from the goal. A second goes out from the start by whole runs
//! of one key, along keys that get nearer. Where changing plate counts, runs of presses and runs of `W` or `S`
//! take turns, so the fewest runs are still the fewest steps.

use crate::Step;
use crate::board::{Board, States};

/// The places of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The states that a breadth-first search has seen, and those that the layer being built has reached.
struct Frontier {
    seen: Vec<u64>,
    reached: Vec<u64>,
    /// A bit for each word that was reached. It gives layers in the order of memory, which the cache likes.
    touched: Vec<u64>,
}

impl Frontier {
    fn starting_at(first: &[States], words: usize) -> Self {
        let touched = vec![0; words.div_ceil(64)];
        let mut frontier = Self { seen: vec![0; words], reached: vec![0; words], touched };
        for &states in first {
            frontier.reach(states);
        }
        frontier
    }

    fn reach(&mut self, States { word, bits }: States) {
        self.reached[word] |= bits;
        self.touched[word / 64] |= 1 << (word % 64);
    }

    /// Ends the layer and gives its new states, or `None` if it has none.
    fn next_layer(&mut self) -> Option<Vec<States>> {
        let mut layer = Vec::new();
        for (group, touched) in self.touched.iter_mut().enumerate() {
            for word in ones(std::mem::take(touched)).map(|bit| group * 64 + bit) {
                let bits = std::mem::take(&mut self.reached[word]) & !self.seen[word];
                self.seen[word] |= bits;
                if bits != 0 {
                    layer.push(States { word, bits });
                }
            }
        }
        if layer.is_empty() { None } else { Some(layer) }
    }

    fn has_seen(&self, state: States) -> bool {
        self.seen[state.word] & state.bits != 0
    }
}

/// For each word, its states by their distance from the goal modulo 3. A key changes the distance by at most
/// one, so that is enough to tell which keys get nearer.
type Distances = Vec<[u64; 3]>;

pub(crate) fn solve(board: &Board) -> Option<Vec<Step>> {
    let distances = distances_to_goal(board)?;
    let (layers, mut state) = layers_of_runs(board, &distances)?;
    let mut steps = Vec::with_capacity(layers.len());
    for layer in layers.iter().rev() {
        let (earlier, key, count) = run_into(state, layer, board, &distances)?;
        if let Some(step) = board.step(key, count) {
            steps.push(step);
        }
        state = earlier;
    }
    steps.reverse();
    Some(steps)
}

fn distances_to_goal(board: &Board) -> Option<Distances> {
    let mut distances = vec![[0; 3]; board.legal_keys.len()];
    let mut frontier = Frontier::starting_at(&board.goals, distances.len());
    for class in (0..3).cycle() {
        let layer = frontier.next_layer()?;
        for states in &layer {
            distances[states.word][class] |= states.bits;
        }
        if frontier.has_seen(board.start) {
            break;
        }
        // The hottest loop. A key that no state allows adds nothing, which is cheaper than asking.
        for &from in &layer {
            for index in ones(board.legal_keys[from.word].into()) {
                frontier.reach(board.keys[index].apply(from));
            }
        }
    }
    Some(distances)
}

/// What a key adds, modulo 3, to the distance from the goal.
const FARTHER: usize = 1;
const NEARER: usize = 2;

/// The states that repeating key `index` passes, for as long as every stroke gets [`NEARER`] or [`FARTHER`].
fn run<'a>(
    from: States,
    index: usize,
    way: usize,
    board: &'a Board,
    distances: &'a Distances,
) -> impl Iterator<Item = States> + 'a {
    let advance = move |&from: &States| {
        let (key, next) = (&board.keys[index], board.after(from, index)?);
        let (here, there) = (&distances[from.word], &distances[next.word]);
        let moved =
            |class: usize| (from.bits & here[class]).rotate_left(key.rotation) & there[(class + way) % 3];
        let bits = next.bits & (moved(0) | moved(1) | moved(2));
        if bits == 0 { None } else { Some(States { bits, ..next }) }
    };
    std::iter::successors(advance(&from), advance)
}

/// The states first reached after 0, 1, 2... runs, up to the layer before a goal's, and that goal.
fn layers_of_runs(board: &Board, distances: &Distances) -> Option<(Vec<Vec<States>>, States)> {
    let mut frontier = Frontier::starting_at(&[board.start], distances.len());
    let mut layers = Vec::new();
    loop {
        let layer = frontier.next_layer()?;
        if let Some(&goal) = board.goals.iter().find(|&&goal| frontier.has_seen(goal)) {
            return Some((layers, goal));
        }
        for &states in &layer {
            for index in ones(board.legal_keys[states.word].into()) {
                for next in run(states, index, NEARER, board, distances) {
                    frontier.reach(next);
                }
            }
        }
        layers.push(layer);
    }
}

/// A state of `layer`, and the key and the length of the run that leads from it to `state`.
fn run_into(
    state: States,
    layer: &[States],
    board: &Board,
    distances: &Distances,
) -> Option<(States, usize, u32)> {
    let in_layer = |one: &States| {
        let place = layer.binary_search_by_key(&one.word, |states| states.word);
        place.is_ok_and(|place| layer[place].bits & one.bits != 0)
    };
    for index in 0..board.keys.len() {
        let backwards = run(state, index ^ 1, FARTHER, board, distances);
        for (count, earlier) in (1..).zip(backwards) {
            if in_layer(&earlier) {
                return Some((earlier, index, count));
            }
        }
    }
    None
}
