//! The search that takes any lock: breadth-first on bit sets.
//!
//! One word holds every position of the first plates (two of them, at seven holes), and the other plates choose
//! the word, so a press moves up to 64 states with a mask and a shift. A first pass finds how many presses each
//! state is from the goal. A second goes out from the start by whole steps, along presses that get nearer.

use crate::space::{PerPlate, Space};
use crate::{Direction, Step};

/// Some states that share a word.
#[derive(Clone, Copy)]
struct States {
    word: usize,
    bits: u64,
}

struct Press {
    plate: usize,
    direction: Direction,
    /// The positions of the first plates from which this press is legal.
    legal_bits: u64,
    rotation: u32,
    word_offset: isize,
}

struct Board {
    /// Both directions of each plate, so `index ^ 1` undoes press `index`.
    presses: Vec<Press>,
    /// For each word, a bit for each press that the other plates allow.
    legal_presses: Vec<u16>,
    bits_per_word: usize,
}

impl Board {
    fn new(space: &Space) -> Self {
        let inner = (u64::BITS.ilog(space.holes as u32) as usize).min(space.plates);
        let effects: Vec<(usize, Direction, PerPlate)> = (0..space.plates)
            .flat_map(|plate| Direction::BOTH.map(|direction| (plate, direction)))
            .map(|(plate, way)| (plate, way, space.effects[plate].map(|shift| shift * i64::from(way.sign()))))
            .collect();
        let legal_over = |plates: std::ops::Range<usize>| {
            plates.fold(vec![u16::MAX], |lower, plate| {
                let legal_at = |pin: i64| {
                    let fits =
                        effects.iter().map(|(.., effect)| (0..space.holes).contains(&(pin + effect[plate])));
                    fits.rev().fold(0, |mask, fits| mask << 1 | u16::from(fits))
                };
                (0..space.holes).map(legal_at).flat_map(|mask| lower.iter().map(move |l| l & mask)).collect()
            })
        };
        let legal_by_bit = legal_over(0..inner);
        let press = |(index, &(plate, direction, effect)): (usize, &(usize, Direction, PerPlate))| Press {
            plate,
            direction,
            legal_bits: legal_by_bit
                .iter()
                .rev()
                .fold(0, |bits, mask| bits << 1 | u64::from(mask >> index & 1)),
            rotation: space.index(&effect[..inner]).rem_euclid(64) as u32,
            word_offset: space.index(&effect[inner..]) as isize,
        };
        Self {
            presses: effects.iter().enumerate().map(press).collect(),
            legal_presses: legal_over(inner..space.plates),
            bits_per_word: legal_by_bit.len(),
        }
    }

    fn state(&self, index: i64) -> States {
        States { word: index as usize / self.bits_per_word, bits: 1 << (index as usize % self.bits_per_word) }
    }

    /// Where press `index` takes those of `from` that allow it.
    fn after(&self, from: States, index: usize) -> Option<States> {
        let press = &self.presses[index];
        let bits = (from.bits & press.legal_bits).rotate_left(press.rotation);
        (self.legal_presses[from.word] >> index & 1 != 0 && bits != 0)
            .then(|| States { word: from.word.wrapping_add_signed(press.word_offset), bits })
    }
}

/// The states that a breadth-first search has seen, and those that are new in the layer being built.
struct Frontier {
    seen: Vec<u64>,
    new: Vec<u64>,
    touched: Vec<usize>,
}

impl Frontier {
    fn starting_at(first: States, words: usize) -> Self {
        let mut frontier = Self { seen: vec![0; words], new: vec![0; words], touched: Vec::new() };
        frontier.reach(first);
        frontier
    }

    fn reach(&mut self, States { word, bits }: States) {
        let fresh = bits & !self.seen[word];
        if fresh != 0 && self.new[word] == 0 {
            self.touched.push(word);
        }
        self.new[word] |= fresh;
    }

    /// Ends the layer and gives its states, or `None` if it found none.
    fn next_layer(&mut self) -> Option<Vec<States>> {
        let take = |word: usize| {
            self.seen[word] |= self.new[word];
            States { word, bits: std::mem::take(&mut self.new[word]) }
        };
        Some(self.touched.drain(..).map(take).collect::<Vec<_>>()).filter(|layer| !layer.is_empty())
    }

    fn has_seen(&self, state: States) -> bool {
        self.seen[state.word] & state.bits != 0
    }
}

/// For each word, its states by their distance from the goal modulo 3. A press changes the distance by at most
/// one, so that is enough to tell which presses get nearer.
type Distances = Vec<[u64; 3]>;

pub(crate) fn solve(space: &Space) -> Option<Vec<Step>> {
    let board = Board::new(space);
    let (start, goal) = (board.state(space.index(&space.start)), board.state(space.index(&space.goal)));
    let distances = distances_to(goal, start, &board)?;
    let layers = layers_of_steps(start, goal, &board, &distances)?;

    let mut steps = Vec::with_capacity(layers.len());
    let mut state = goal;
    for layer in layers.iter().rev() {
        let (earlier, step) = step_into(state, layer, &board, &distances)?;
        steps.push(step);
        state = earlier;
    }
    steps.reverse();
    Some(steps)
}

fn distances_to(goal: States, start: States, board: &Board) -> Option<Distances> {
    let mut distances = vec![[0; 3]; board.legal_presses.len()];
    let mut frontier = Frontier::starting_at(goal, distances.len());
    for class in (0..3).cycle() {
        let layer = frontier.next_layer()?;
        layer.iter().for_each(|states| distances[states.word][class] |= states.bits);
        if frontier.has_seen(start) {
            break;
        }
        for index in 0..board.presses.len() {
            layer
                .iter()
                .filter_map(|&states| board.after(states, index))
                .for_each(|next| frontier.reach(next));
        }
    }
    Some(distances)
}

const FARTHER: usize = 1;
const NEARER: usize = 2;

/// The states that repeating press `index` passes, for as long as every press gets [`NEARER`] or [`FARTHER`].
fn run<'a>(
    from: States,
    index: usize,
    way: usize,
    board: &'a Board,
    distances: &'a Distances,
) -> impl Iterator<Item = States> + 'a {
    let advance = move |&from: &States| {
        let moved = |class: usize| {
            let next =
                board.after(States { bits: from.bits & distances[from.word][class], ..from }, index)?;
            Some(States { bits: next.bits & distances[next.word][(class + way) % 3], ..next })
        };
        (0..3)
            .filter_map(moved)
            .reduce(|a, b| States { bits: a.bits | b.bits, ..a })
            .filter(|all| all.bits != 0)
    };
    std::iter::successors(advance(&from), advance)
}

/// The states first reached after 0, 1, 2... steps, up to the layer before the goal's.
fn layers_of_steps(
    start: States,
    goal: States,
    board: &Board,
    distances: &Distances,
) -> Option<Vec<Vec<States>>> {
    let mut frontier = Frontier::starting_at(start, distances.len());
    let mut layers = Vec::new();
    loop {
        let layer = frontier.next_layer()?;
        if frontier.has_seen(goal) {
            return Some(layers);
        }
        for index in 0..board.presses.len() {
            for &states in &layer {
                run(states, index, NEARER, board, distances).for_each(|next| frontier.reach(next));
            }
        }
        layers.push(layer);
    }
}

/// A state of `layer`, and the step that leads from it to `state`.
fn step_into(
    state: States,
    layer: &[States],
    board: &Board,
    distances: &Distances,
) -> Option<(States, Step)> {
    let in_layer =
        |one: &States| layer.iter().any(|states| states.word == one.word && states.bits & one.bits != 0);
    board.presses.iter().enumerate().find_map(|(index, &Press { plate, direction, .. })| {
        let (earlier, presses) =
            run(state, index ^ 1, FARTHER, board, distances).zip(1..).find(|(s, _)| in_layer(s))?;
        Some((earlier, Step { plate, direction, presses }))
    })
}
