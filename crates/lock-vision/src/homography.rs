//! The map from places on the lattice to points in the picture, as any camera sees a plane.

use crate::geometry::Point;

/// How fast things shrink along a row and from row to row, in the game's own view.
const GAME_PERSPECTIVE: [f64; 2] = [-0.009, 0.0145];

/// How firmly a fit holds to that view, in pitches squared. It matters only while there are few points.
const PERSPECTIVE_WEIGHT: f64 = 30.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography([[f32; 3]; 3]);

impl Homography {
    /// The least-squares fit to pairs of a place and a point. None if they do not fix one.
    pub(crate) fn fit(pairs: &[(Point, Point)], pitch: f32) -> Option<Self> {
        // Points are counted in pitches from the first, which keeps the equations well conditioned.
        let &(_, origin) = pairs.first()?;
        let mut equations = NormalEquations::default();
        for &(place, point) in pairs {
            let point = (point - origin) * pitch.recip();
            let [column, row, x, y] = [place.x, place.y, point.x, point.y].map(f64::from);
            equations.add([column, row, 1.0, 0.0, 0.0, 0.0, -column * x, -row * x, x]);
            equations.add([0.0, 0.0, 0.0, column, row, 1.0, -column * y, -row * y, y]);
        }
        for (unknown, usual) in (6..).zip(GAME_PERSPECTIVE) {
            equations.0[unknown][unknown] += PERSPECTIVE_WEIGHT;
            equations.0[unknown][8] += PERSPECTIVE_WEIGHT * usual;
        }

        let [a, b, c, d, e, f, g, h] = equations.solve()?;
        Some(Self([[a, b, c], [d, e, f], [g, h, 1.0]]).scaled_and_moved(pitch, origin))
    }

    pub(crate) fn apply(&self, place: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * place.x + b * place.y + c);
        Point::new(x / depth, y / depth)
    }

    pub(crate) fn inverse(&self) -> Self {
        // A homography has no scale, so the adjugate will do.
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        Self([
            [e * i - f * h, c * h - b * i, b * f - c * e],
            [f * g - d * i, a * i - c * g, c * d - a * f],
            [d * h - e * g, b * g - a * h, a * e - b * d],
        ])
    }

    /// The same map, with places counted from this one.
    pub(crate) fn counted_from(&self, place: Point) -> Self {
        Self(self.0.map(|[a, b, c]| [a, b, a * place.x + b * place.y + c]))
    }

    fn scaled_and_moved(&self, factor: f32, by: Point) -> Self {
        let [x, y, depth] = self.0;
        let line = |line: [f32; 3], by: f32| std::array::from_fn(|i| line[i] * factor + depth[i] * by);
        Self([line(x, by.x), line(y, by.y), depth])
    }
}

/// Eight equations, each with eight factors and then its right side.
#[derive(Default)]
struct NormalEquations([[f64; 9]; 8]);

impl NormalEquations {
    fn add(&mut self, observed: [f64; 9]) {
        for (equation, weight) in self.0.iter_mut().zip(observed) {
            for (sum, term) in equation.iter_mut().zip(observed) {
                *sum += weight * term;
            }
        }
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so the order of the rows can stay.
    fn solve(mut self) -> Option<[f32; 8]> {
        for unknown in 0..8 {
            let pivot = self.0[unknown][unknown];
            if pivot < 1e-9 {
                return None;
            }

            let solved = self.0[unknown].map(|term| term / pivot);
            for equation in &mut self.0 {
                let share = equation[unknown];
                for (term, solved_term) in equation.iter_mut().zip(solved) {
                    *term -= share * solved_term;
                }
            }
            self.0[unknown] = solved;
        }
        Some(self.0.map(|equation| equation[8] as f32))
    }
}
