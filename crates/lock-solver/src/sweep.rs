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

impl Press {
    /// For a word in which the other plates allow it.
    fn apply(&self, from: States) -> States {
        let bits = (from.bits & self.legal_bits).rotate_left(self.rotation);
        States { word: from.word.wrapping_add_signed(self.word_offset), bits }
    }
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
            plates.fold(vec![u16::MAX >> (16 - effects.len())], |lower, plate| {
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
        let is_legal = self.legal_presses[from.word] >> index & 1 != 0;
        is_legal.then(|| self.presses[index].apply(from)).filter(|next| next.bits != 0)
    }
}

/// The places of the bits that are set.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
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
    fn starting_at(first: States, words: usize) -> Self {
        let touched = vec![0; words.div_ceil(64)];
        let mut frontier = Self { seen: vec![0; words], reached: vec![0; words], touched };
        frontier.reach(first);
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
                layer.extend((bits != 0).then_some(States { word, bits }));
            }
        }
        Some(layer).filter(|layer| !layer.is_empty())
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
        // The hottest loop. A press that no state allows adds nothing, which is cheaper than asking.
        for &from in &layer {
            for index in ones(board.legal_presses[from.word].into()) {
                frontier.reach(board.presses[index].apply(from));
            }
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
        let (press, next) = (&board.presses[index], board.after(from, index)?);
        let (here, there) = (&distances[from.word], &distances[next.word]);
        let moved =
            |class: usize| (from.bits & here[class]).rotate_left(press.rotation) & there[(class + way) % 3];
        Some(States { bits: next.bits & (moved(0) | moved(1) | moved(2)), ..next })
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
        for &states in &layer {
            for index in ones(board.legal_presses[states.word].into()) {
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
