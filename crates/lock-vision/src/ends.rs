//! Makes sure that the rows that were read are all the lock's plates.
//!
//! A lock whose first or last row is cut off, covered or sliding looks like a good lock with fewer plates. So
//! this looks for any trace of one more plate, at each end.

use crate::doubt::Doubt;
use crate::layout::MOST_PLATES;
use crate::picture::Colour;
use crate::rows::Row;
use crate::surface::{NOISE, Surface, median};

/// The middle of the bolt, the cylinder above the plates' left ends, and how far it reaches to each side.
const BOLT_COLUMN: f32 = -10.5;
const BOLT_RADIUS: f32 = 1.5;

/// The bolt's side is seen from this row on, and ends this many rows behind the last plate.
const BOLT_START: f32 = 3.2;
const BOLT_OVERHANG: f32 = 4.0;

/// How many rows nearer the bolt's end is for each column to the right.
const BOLT_END_SLANT: f32 = 0.42;

/// The row at which the slot for the pick is seen, on the face of the nearest plate.
const SLOT_ROW: f32 = -2.4;

/// What a slot adds at least to the sum of the steps in tone across it, at the 68 places that are measured.
const LEAST_SLOT_EDGES: f32 = 68.0;

/// Where a plate's top curves down at its right end, from its first hole.
const SHOULDER: [(f32, f32); 3] = [(9.3, -0.1), (9.7, -0.22), (10.1, -0.38)];

pub(crate) fn check(surface: &Surface, rows: &[Row]) -> Result<(), Doubt> {
    let (Some(nearest), Some(furthest)) = (rows.first(), rows.last()) else { return Err(Doubt::NoLock) };

    // Another plate would have its pin in the next row, and two holes on one side of it.
    for next in [nearest.number - 1.0, furthest.number + 1.0] {
        if surface.cell(-2.0, next).is_none() || surface.cell(2.0, next).is_none() {
            return Err(Doubt::Cut);
        }
    }

    let has_more_holes = has_holes_beyond(surface, nearest, -1.0) || has_holes_beyond(surface, furthest, 1.0);

    // The scene can mimic the fainter signs, so they are not asked for where no lock has more plates.
    if has_more_holes || (rows.len() < MOST_PLATES && has_faint_signs(surface, nearest, furthest)) {
        return Err(Doubt::HiddenPlate { seen: rows.len() });
    }
    Ok(())
}

/// `outwards` is the step from the plate to the row beyond it.
fn has_holes_beyond(surface: &Surface, plate: &Row, outwards: f32) -> bool {
    let next = plate.number + outwards;

    // Further out the lattice is less exact, so those rows are tried at several places.
    has_holes(surface, next, plate, 2)
        || quarters(0.75, 2.25).any(|by| has_holes(surface, next + by * outwards, plate, 4))
}

/// What shows of a plate whose holes are covered.
fn has_faint_signs(surface: &Surface, nearest: &Row, furthest: &Row) -> bool {
    for (plate, outwards) in [(nearest, -1.0), (furthest, 1.0)] {
        if has_top(surface, plate.number + outwards, plate)
            || has_both_ends(surface, plate, outwards)
            || is_clipped(surface, plate)
        {
            return true;
        }
    }
    face_is_barred(surface, nearest)
        || slot_is_further_in_front(surface) == Some(true)
        || bolt_goes_on(surface, furthest) == Some(true)
}

/// Whether this could be the same steel, which the light varies a good deal, or the selected plate's.
fn is_like_metal(colour: Colour, metal: Colour) -> bool {
    let share = |part: f32, of: Colour| part / (of.tone + NOISE);
    let redder = share(colour.redness, colour) - share(metal.redness, metal);
    let bluer = share(metal.yellowness(), metal) - share(colour.yellowness(), colour);

    // At a low gamma the selected plate is far darker than the others.
    let darkest = if bluer > 0.2 { 0.12 } else { 0.4 };
    (darkest..2.5).contains(&share(colour.tone, metal)) && redder.abs() < 0.15
}

/// Whether the row has this many holes side by side, on or off their places.
fn has_holes(surface: &Surface, row: f32, like: &Row, count: u8) -> bool {
    let is_hole = |column: f32| {
        let metal = surface.colour(column + 0.5, row);
        metal.is_some_and(|metal| is_like_metal(metal, like.metal))
            && surface.cell(column, row).is_some_and(|cell| cell.depth > 0.6 * like.depth)
    };

    // Of four holes, a pin may be one.
    let is_run = |first: f32| {
        (0..count).filter(|&hole| is_hole(first + f32::from(hole))).count() >= count.min(3).into()
    };
    quarters(-6.0, 5.0).any(|first| is_hole(first) && is_run(first))
}

/// Whether the two ends of a plate show in the next row, with all that is between them covered.
fn has_both_ends(surface: &Surface, plate: &Row, outwards: f32) -> bool {
    let row = plate.number + outwards;
    let around = median(quarters(-3.0, 5.0).filter_map(|column| surface.tone(column, row + 0.75 * outwards)));
    let is_plate = |column: f32, back: f32| {
        surface.colour(column, row + back).is_some_and(|colour| {
            is_like_metal(colour, plate.metal) && (colour.tone - around).abs() > 0.25 * plate.metal.tone
        })
    };

    let stands_at = |first_hole: f32| {
        let has_tooth = [-4.1, -3.8, -3.5].iter().any(|left| is_plate(first_hole + left, 0.15));
        let has_shoulder = SHOULDER.iter().all(|&(right, back)| is_plate(first_hole + right, back));
        let is_under_bolt = first_hole - 5.0 < BOLT_COLUMN + BOLT_RADIUS;
        let starts_here = is_under_bolt || (has_tooth && !is_plate(first_hole - 5.0, 0.15));
        starts_here && has_shoulder && !is_plate(first_hole + 10.5, 0.3)
    };
    quarters(-6.25, 0.25).any(stands_at)
}

/// Whether a strip of metal runs along the row, with something darker in front: a top with its holes covered.
fn has_top(surface: &Surface, row: f32, like: &Row) -> bool {
    let mut length = 0.0;
    for column in quarters(-10.0, 10.0) {
        let is_top = match (surface.across(column, row), surface.tone(column, row - 0.65)) {
            (Some(top), Some(in_front)) => is_like_metal(top, like.metal) && in_front < 0.7 * top.tone,
            _ => false,
        };

        length = if is_top { length + 0.25 } else { 0.0 };
        if length >= 2.25 {
            return true;
        }
    }
    false
}

/// Whether the plate ends too soon after its holes, as at the edge of a window or of the screen in a photo.
fn is_clipped(surface: &Surface, plate: &Row) -> bool {
    let shoulder = surface.across(plate.last_column() + 2.0, plate.number);
    shoulder.is_some_and(|shoulder| shoulder.tone < 0.4 * plate.metal.tone)
}

/// In front of the nearest top is that plate's face, which is even down to the slot.
fn face_is_barred(surface: &Surface, nearest: &Row) -> bool {
    // The face is under the holes, and straight down is to the right on the lattice.
    let tone = |row: f32| {
        let tones = nearest.holes().filter_map(|column| surface.tone(column - row, row));
        median(tones) + 0.1 * nearest.metal.tone
    };
    !(0.5..2.0).contains(&(tone(-1.0) / tone(-1.75)))
}

/// The bolt has a ring for each plate. None where it is out of the picture, or no different from the scene.
fn bolt_goes_on(surface: &Surface, furthest: &Row) -> Option<bool> {
    let tone = |right: f32, row: f32| surface.tone(BOLT_COLUMN + right, row - BOLT_END_SLANT * right);
    let end = furthest.number + BOLT_OVERHANG;
    let bolt = median(quarters(BOLT_START, end - 0.5).filter_map(|row| tone(0.0, row)));
    let beside = median(quarters(end - 1.0, end + 1.0).filter_map(|row| tone(BOLT_RADIUS + 0.8, row)));
    if (bolt - beside).abs() < 0.3 * bolt.max(beside) + NOISE {
        return None;
    }

    // A line of text crosses here, but it is too thin to fill a whole ring.
    let is_filled = |from: f32| {
        let (mut seen, mut unlike_bolt) = (0, 0);
        for right in [-0.9, -0.3, 0.3, 0.9] {
            for back in [0.3, 0.5, 0.7] {
                let Some(tone) = tone(right, from + back) else { continue };
                seen += 1;
                unlike_bolt += u8::from((tone - beside) / (bolt - beside) <= 0.6);
            }
        }
        // A crop may go through the ring.
        if seen < 3 { None } else { Some(unlike_bolt * 6 <= seen) }
    };

    // What goes on and on is a part of the scene.
    Some(is_filled(end)? && is_filled(end + 3.2) != Some(true))
}

/// The slot is the one thing with sharp edges on a plate's face. None where it is out of the picture.
fn slot_is_further_in_front(surface: &Surface) -> Option<bool> {
    let edges = |row: f32| {
        let mut sum = 0.0;
        // However the plate stands, a part of the slot is here, where the pick goes in.
        for column in quarters(2.0, 6.0) {
            for offset in [-0.3, -0.15, 0.0, 0.15] {
                sum +=
                    (surface.tone(column, row + offset)? - surface.tone(column, row + offset + 0.15)?).abs();
            }
        }
        Some(sum)
    };

    // On a face that is nearly black, both are noise.
    Some(edges(SLOT_ROW - 1.0)? > edges(SLOT_ROW)? + LEAST_SLOT_EDGES)
}

fn quarters(from: f32, to: f32) -> impl Iterator<Item = f32> {
    (0..=((to - from) * 4.0) as u16).map(move |step| from + f32::from(step) / 4.0)
}
