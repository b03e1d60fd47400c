//! The selected plate, which is tinted blue.

use crate::rows::Row;
use crate::surface::{NOISE, Surface, median};

/// How much bluer than the others it must be when they are all alike, as a share of its tone.
const LEAST_TINT: f32 = 0.012;

/// The plate's number from 1, if one stands out by far more than the others differ.
pub(crate) fn find(surface: &Surface, rows: &[Row]) -> Option<u8> {
    let mut tints: Vec<(u8, f32)> = (1..).zip(rows).map(|(plate, row)| (plate, tint(surface, row))).collect();
    tints.sort_unstable_by(|(_, a), (_, b)| b.total_cmp(a));
    let [(plate, bluest), (_, next), .., (_, least)] = tints[..] else { return None };

    let (lead, spread) = (bluest - next, next - least);
    if lead > LEAST_TINT + spread { Some(plate) } else { None }
}

/// Glare turns a top white, so its front edge counts too. The median leaves out a pointer.
fn tint(surface: &Surface, row: &Row) -> f32 {
    let tint_along = |offset: f32| {
        let colours = row.holes().filter_map(|column| surface.across(column + 0.5, row.number + offset));
        median(colours.map(|colour| -colour.yellowness() / (colour.tone.max(colour.blue) + NOISE)))
    };
    tint_along(0.0).midpoint(tint_along(-0.28))
}
