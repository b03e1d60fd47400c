//! A *round* is an order of visits to some chests. It is planned in straight lines, since we know no paths or walls.

use chest_model::{Chest, Offset, Position, sorted_by};

use super::here::{Here, nearness};
use crate::environment::Environment;
use crate::state::Profile;

/// More than the game has. Planning takes the square of this.
const MOST_STOPS: usize = 400;
const MOST_PASSES: usize = 20;
/// In metres. A smaller gain could be a rounding error, and be undone by the next.
const LEAST_GAIN: f64 = 0.01;

/// The player's round, as it stands.
pub(crate) struct Round<'a> {
    /// The chests that are still shut, in order, each with its place.
    pub(crate) left: Vec<(&'a Chest, Position)>,
    pub(crate) opened: usize,
}

impl<'a> Round<'a> {
    /// `None` if none is planned.
    pub(crate) fn of(profile: &Profile, env: Environment<'a>) -> Option<Self> {
        let mut round = Self { left: Vec::new(), opened: 0 };
        for chest in profile.progress.round.iter().filter_map(|id| env.chest(id)) {
            if profile.progress.opened.contains(chest.id()) {
                round.opened += 1;
            } else if let Some(at) = chest.facts().at {
                round.left.push((chest, at));
            }
        }
        (round.opened + round.left.len() > 0).then_some(round)
    }

    pub(crate) fn next_chest(profile: &Profile, env: Environment<'a>) -> Option<&'a Chest> {
        Some(Self::of(profile, env)?.left.first()?.0)
    }

    /// The places that are still to be passed, from `here` if that is known.
    pub(crate) fn path(&self, here: Option<Here<'_>>) -> Vec<Position> {
        here.iter().map(|here| here.at).chain(self.left.iter().map(|&(_, at)| at)).collect()
    }
}

/// Those of `chests` that a round can visit: they are still shut, and their place is known.
pub(crate) fn possible_stops<'a>(mut chests: Vec<&'a Chest>, profile: &Profile) -> Vec<&'a Chest> {
    chests.retain(|chest| chest.facts().at.is_some() && !profile.progress.opened.contains(chest.id()));
    chests
}

/// The ids of the [`possible_stops`] among `chests`, in a short order from where the player is, or else from the first.
pub(crate) fn plan_round(chests: Vec<&Chest>, env: Environment<'_>, profile: &Profile) -> Vec<String> {
    let stops = possible_stops(chests, profile);
    let first_stop = stops.first().and_then(|chest| chest.facts().at);
    let Some(start) = Here::of(profile, env).map(|here| here.at).or(first_stop) else { return Vec::new() };
    let mut stops = sorted_by(stops, |chest| nearness(start, chest));
    stops.truncate(MOST_STOPS);

    let mut places = vec![start];
    places.extend(stops.iter().filter_map(|chest| chest.facts().at));
    short_order(&places).into_iter().skip(1).map(|place| stops[place - 1].id().to_owned()).collect()
}

/// An order of `places` that starts at the first and ends anywhere. It goes to the nearest place each time, and then
/// makes small changes for as long as they shorten the way.
fn short_order(places: &[Position]) -> Vec<usize> {
    let mut way = Way { places, order: (0..places.len()).collect() };
    way.take_the_nearest_each_time();
    for _ in 0..MOST_PASSES {
        let has_reversed = way.reverse_stretches();
        let has_moved = way.move_stops();
        if !has_reversed && !has_moved {
            break;
        }
    }
    way.order
}

/// A *stop* is a place in `order`.
struct Way<'a> {
    places: &'a [Position],
    order: Vec<usize>,
}

impl Way<'_> {
    /// Zero past the last stop, since a round does not come back.
    fn metres(&self, from: usize, to: usize) -> f64 {
        let (Some(&from), Some(&to)) = (self.order.get(from), self.order.get(to)) else { return 0.0 };
        Offset::between(self.places[from], self.places[to]).distance()
    }

    fn take_the_nearest_each_time(&mut self) {
        for next in 1..self.order.len() {
            for other in next + 1..self.order.len() {
                if self.metres(next - 1, other) < self.metres(next - 1, next) {
                    self.order.swap(next, other);
                }
            }
        }
    }

    /// Undoes the crossings. Says whether there were any.
    fn reverse_stretches(&mut self) -> bool {
        let mut has_gained = false;
        for first in 1..self.order.len() {
            for last in first + 1..self.order.len() {
                let old = self.metres(first - 1, first) + self.metres(last, last + 1);
                let new = self.metres(first - 1, last) + self.metres(first, last + 1);
                if old - new > LEAST_GAIN {
                    self.order[first..=last].reverse();
                    has_gained = true;
                }
            }
        }
        has_gained
    }

    /// Picks up a chest on the way past it, and not on a trip back. Says whether any stop moved.
    fn move_stops(&mut self) -> bool {
        let mut has_gained = false;
        for stop in 1..self.order.len() {
            for after in 0..self.order.len() {
                if after == stop || after + 1 == stop {
                    continue;
                }
                if self.detour(stop - 1, stop, stop + 1) - self.detour(after, stop, after + 1) > LEAST_GAIN {
                    let place = self.order.remove(stop);
                    self.order.insert(if after < stop { after + 1 } else { after }, place);
                    has_gained = true;
                }
            }
        }
        has_gained
    }

    fn detour(&self, from: usize, by: usize, to: usize) -> f64 {
        self.metres(from, by) + self.metres(by, to) - self.metres(from, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_does_not_run_past_a_chest_that_it_must_come_back_for() {
        // Going to the nearest each time would take 0, 1, 3, 7 and then all the way back to -2.
        let places = [0, 100, 300, 700, -200].map(|x| [x, 0, 0]);
        assert_eq!(short_order(&places), [0, 4, 1, 2, 3]);
        assert_eq!(short_order(&places[..1]), [0]);
    }
}
