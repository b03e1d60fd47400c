//! A *round* is an order of visits to some chests. It is planned in straight lines, since we know no paths or walls.

use chest_model::{Chest, Offset, Position};

use super::here::{Here, nearness};
use crate::environment::Environment;
use crate::order::sorted_by;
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
/// turns round every stretch that is shorter the other way, which undoes the crossings.
fn short_order(places: &[Position]) -> Vec<usize> {
    let between = |a: usize, b: usize| Offset::between(places[a], places[b]).distance();
    let mut order: Vec<usize> = (0..places.len()).collect();
    for next in 1..order.len() {
        for other in next + 1..order.len() {
            if between(order[next - 1], order[other]) < between(order[next - 1], order[next]) {
                order.swap(next, other);
            }
        }
    }

    for _ in 0..MOST_PASSES {
        let mut has_gained = false;
        for first in 1..order.len() {
            for last in first + 1..order.len() {
                let before = order[first - 1];
                let mut gain = between(before, order[first]) - between(before, order[last]);
                if let Some(&after) = order.get(last + 1) {
                    gain += between(order[last], after) - between(order[first], after);
                }
                if gain > LEAST_GAIN {
                    order[first..=last].reverse();
                    has_gained = true;
                }
            }
        }
        if !has_gained {
            break;
        }
    }
    order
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
