//! Where a lattice may start: a *run* of three spots in a line, and another run on the next plate.
//!
//! Wherever its pin is, every plate has three holes side by side.

use std::cmp::Reverse;

use crate::geometry::Point;
use crate::nearby::Nearby;
use crate::spots::{ROW_ANGLE, Spot};

/// In the game, the step to the next plate is the step to the next hole, turned and lengthened by this much.
const NEXT_PLATE_TURN: f32 = -62.0;
const NEXT_PLATE_LENGTH: f32 = 1.5;

/// Six spots, by index, each with its place on the lattice.
pub(crate) type Seed = [(usize, Point); 6];

struct Run {
    spots: [usize; 3],
    middle: Spot,
    /// From one spot to the next.
    step: Point,
}

/// The seeds, starting with the one that has most runs around it. The pitch is in the picture's pixels.
pub(crate) fn find(spots: &[Spot], nearby: &Nearby, pitch: f32) -> Vec<Seed> {
    let runs = runs(spots, nearby, pitch);
    let nearby_runs = Nearby::new(runs.iter().map(|run| run.middle.at), 4.0 * pitch);

    let mut seeds = Vec::new();
    for run in &runs {
        let next_plate = run.step.turned(NEXT_PLATE_TURN) * NEXT_PLATE_LENGTH;
        let mut support = 0;
        let mut partner: Option<(&Run, Point)> = None;
        for other in nearby_runs.within(run.middle.at, 7.0 * pitch).map(|index| &runs[index]) {
            let place = (other.middle.at - run.middle.at).in_steps_of(run.step, next_plate);
            let parallel = (other.step - run.step).length() < 0.15 * run.step.length();
            let on_next_plate = (place.y.abs() - 1.0).abs() < 0.3;
            if !parallel || !on_next_plate || !other.middle.is_like(&run.middle, 3.0) {
                continue;
            }

            support += 1;
            if partner.is_none_or(|(_, nearest)| place.x.abs() < nearest.x.abs()) {
                partner = Some((other, place));
            }
        }

        if let Some((other, place)) = partner {
            let ([a, b, c], [d, e, f]) = (run.placed(Point::default()), other.placed(place.rounded()));
            seeds.push((support, [a, b, c, d, e, f]));
        }
    }

    seeds.sort_by_key(|&(support, _)| Reverse(support));
    seeds.into_iter().map(|(_, seed)| seed).collect()
}

impl Run {
    fn placed(&self, middle: Point) -> [(usize, Point); 3] {
        let column = Point::new(1.0, 0.0);
        [(self.spots[0], middle - column), (self.spots[1], middle), (self.spots[2], middle + column)]
    }
}

fn runs(spots: &[Spot], nearby: &Nearby, pitch: f32) -> Vec<Run> {
    let usual_step = Point::new(pitch, 0.0).turned(ROW_ANGLE);

    let mut runs = Vec::new();
    for (index, middle) in spots.iter().enumerate() {
        for right in nearby.within(middle.at + usual_step, 0.45 * pitch) {
            if !spots[right].is_like(middle, 2.2) {
                continue;
            }

            let step = spots[right].at - middle.at;
            for left in nearby.within(middle.at - step, 0.2 * pitch) {
                if spots[left].is_like(middle, 2.2) {
                    let step = (spots[right].at - spots[left].at) * 0.5;
                    runs.push(Run { spots: [left, index, right], middle: *middle, step });
                }
            }
        }
    }
    runs
}
