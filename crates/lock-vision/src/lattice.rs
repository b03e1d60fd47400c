//! Grows a seed into all the spots that lie on one lattice with it.

use crate::geometry::Point;
use crate::homography::Homography;
use crate::nearby::Nearby;
use crate::seeds::Seed;
use crate::spots::Spot;
use crate::surface::median;

/// How far a spot may be from its place, in columns and in rows.
const TOLERANCE: Point = Point::new(0.2, 0.13);

/// No two holes of a lock are further apart than this, in pitches.
const LOCK_SIZE: f32 = 17.0;

/// A lock has 42 holes at most. What has many more is a grille.
const MOST_SPOTS: usize = 70;

/// A row with fewer spots is more likely the background, a keyhole or a notch.
const LEAST_IN_A_ROW: usize = 3;

/// Spots that lie on a lattice by chance are scattered. Of a lock's, at least this many have a neighbour.
const LEAST_SIDE_BY_SIDE: usize = 14;

/// Such spots also lie anywhere within the tolerance, while holes are mostly this near their places.
const MOST_USUAL_ERROR: f32 = 0.075;

pub(crate) struct Lattice {
    /// Row 0 is the nearest. Which column is 0 means nothing yet.
    pub(crate) to_picture: Homography,
    pub(crate) rows: usize,
    /// Spots by index, each with its place.
    pub(crate) members: Vec<(usize, Point)>,
}

pub(crate) fn grow(seed: &Seed, spots: &[Spot], nearby: &Nearby, pitch: f32) -> Option<Lattice> {
    let fit = |members: &[(usize, Point)]| {
        let pairs: Vec<_> = members.iter().map(|&(spot, place)| (place, spots[spot].at)).collect();
        Homography::fit(&pairs, pitch)
    };
    let first = &spots[seed[1].0];
    let least_depth = median(seed.map(|(spot, _)| spots[spot].depth)) / 3.5;
    let mut candidates: Vec<usize> = nearby.within(first.at, LOCK_SIZE * pitch).collect();
    candidates.retain(|&spot| spots[spot].depth > least_depth);
    candidates.sort_by(|&a, &b| spots[b].depth.total_cmp(&spots[a].depth));

    // Each round reaches one plate further. All are placed anew, so that an early mistake does not stay.
    let mut members = seed.to_vec();
    for _ in 0..10 {
        let to_lattice = fit(&members)?.inverse();
        let mut grown: Vec<(usize, Point)> = Vec::new();
        for &spot in &candidates {
            let exact = to_lattice.apply(spots[spot].at);
            let place = exact.rounded();
            let fits = (exact.x - place.x).abs() < TOLERANCE.x && (exact.y - place.y).abs() < TOLERANCE.y;
            if fits
                && members.iter().any(|&(_, member)| are_neighbours(member, place))
                && grown.iter().all(|&(_, taken)| taken != place)
            {
                grown.push((spot, place));
            }
        }

        if grown.len() > MOST_SPOTS {
            return None;
        }
        if grown == members {
            break;
        }
        members = grown;
    }

    let (nearest, rows) = full_rows(&members);
    let origin = Point::new(0.0, nearest);
    members = members.into_iter().map(|(spot, place)| (spot, place - origin)).collect();
    members.retain(|(_, place)| (0.0..rows as f32).contains(&place.y));

    // A spot at the end of a row, with none beside it, is a notch and would bend the fit.
    let all = members.clone();
    members
        .retain(|(_, place)| all.iter().any(|(_, other)| (1.0..=2.0).contains(&along_row(*place, *other))));

    let side_by_side =
        |(_, place): &&(usize, Point)| all.iter().any(|(_, other)| along_row(*place, *other) == 1.0);
    if rows < 3 || members.iter().filter(side_by_side).count() < LEAST_SIDE_BY_SIDE {
        return None;
    }

    let to_picture = fit(&members)?;
    let to_lattice = to_picture.inverse();
    let error =
        median(members.iter().map(|&(spot, place)| (to_lattice.apply(spots[spot].at) - place).length()));
    if error < MOST_USUAL_ERROR { Some(Lattice { to_picture, rows, members }) } else { None }
}

/// The holes of two plates can be two columns apart, when their pins are at opposite ends.
fn are_neighbours(a: Point, b: Point) -> bool {
    (a.x - b.x).abs() <= 2.0 && (a.y - b.y).abs() <= 1.0
}

/// How many columns lie between two places of one row. Infinite for two rows.
fn along_row(a: Point, b: Point) -> f32 {
    if a.y == b.y { (a.x - b.x).abs() } else { f32::INFINITY }
}

/// The nearest of the well-filled rows that adjoin the seed's row, and their number.
fn full_rows(members: &[(usize, Point)]) -> (f32, usize) {
    let is_full = |row: f32| members.iter().filter(|(_, place)| place.y == row).count() >= LEAST_IN_A_ROW;

    let mut nearest = 0.0;
    while is_full(nearest - 1.0) {
        nearest -= 1.0;
    }
    let mut rows = 0;
    while is_full(nearest + rows as f32) {
        rows += 1;
    }
    (nearest, rows)
}
