//! Lays the lock on a lattice: which rows are plates, which column has the pins, and how each plate stands.
//!
//! This is the best fit, and may still be a poor one. `rows` and `ends` decide whether to believe it.

use crate::doubt::Doubt;
use crate::geometry::Point;
use crate::homography::Homography;
use crate::lattice::Lattice;
use crate::surface::{Cell, Surface, median};

/// The game's locks have this many plates.
const FEWEST_PLATES: usize = 4;
pub(crate) const MOST_PLATES: usize = 7;

/// The seed's holes are around column 0, and no two holes of a lock are more columns apart than this.
const REACH: i8 = 12;

/// For the column of pins, a brass of 0.2 counts as much as a hole does for the others.
const BRASS_WEIGHT: f32 = 5.0;

/// By how many holes a row the best column for the pins must beat the next.
const LEAST_LEAD: f32 = 0.15;

pub(crate) struct Layout<'a> {
    /// Column 0 has the pins, and row 0 is the nearest plate.
    pub(crate) surface: Surface<'a>,
    pub(crate) pins: Vec<u8>,
    /// The place of each hole, and the point where its middle was seen.
    holes: Vec<(Point, Point)>,
}

impl<'a> Layout<'a> {
    /// The lattice as the other plates alone would have it.
    pub(crate) fn fitted_without(&self, row: f32) -> Option<Surface<'a>> {
        let mut holes = self.holes.clone();
        holes.retain(|(place, _)| place.y != row);
        Some(self.surface.with(Homography::fit(&holes, self.surface.pitch)?))
    }
}

/// The columns of the open holes, when the pin has this many to its left.
pub(crate) fn holes_for(pin: u8) -> impl Iterator<Item = i8> {
    let first = -(pin as i8);
    (first..=first + 6).filter(|&column| column != 0)
}

pub(crate) fn find<'a>(surface: Surface<'a>, lattice: &Lattice) -> Result<Layout<'a>, Doubt> {
    let plates = plates(&surface, lattice)?;
    let column = pin_column(&plates)?;
    let pins: Vec<u8> = plates.iter().map(|plate| plate.best_pin(column).0).collect();

    let mut surface = surface.counted_from(Point::new(column.into(), plates[0].row.into()));
    // The lattice is fitted again to the holes alone, since a few of the spots are pins or notches.
    let mut holes = Vec::new();
    for _ in 0..3 {
        holes = middles_of_holes(&surface, &pins);
        surface = surface.with(Homography::fit(&holes, surface.pitch).ok_or(Doubt::Cut)?);
    }
    Ok(Layout { surface, pins, holes })
}

/// The cells of one row of the lattice, from `-REACH` to `REACH`.
struct Strip {
    row: i8,
    cells: Vec<Option<Cell>>,
    /// How much each cell is like a hole of this lock, from 0 to 1.
    likeness: Vec<f32>,
}

impl Strip {
    fn measure(surface: &Surface, row: i8, usual_tone: f32, usual_depth: f32) -> Self {
        let cells: Vec<_> = (-REACH..=REACH).map(|column| surface.cell(column.into(), row.into())).collect();
        let likeness = |cell: &Option<Cell>| match cell {
            Some(cell) if cell.rim.tone > 0.3 * usual_tone => (cell.depth / usual_depth).clamp(0.0, 1.0),
            _ => 0.0,
        };
        Self { row, likeness: cells.iter().map(likeness).collect(), cells }
    }

    fn is_a_plate(&self) -> bool {
        self.likeness.windows(7).any(|cells| cells.iter().filter(|&&likeness| likeness > 0.55).count() >= 5)
    }

    /// If the pins are in this column: the pin that explains most holes, and how well it does.
    fn best_pin(&self, column: i8) -> (u8, f32) {
        let index = |from_pin: i8| (column + from_pin + REACH) as usize;
        let brass = self.cells[index(0)].map_or(0.0, |cell| cell.brass.clamp(0.0, 0.2));
        let fit = |pin: u8| holes_for(pin).map(|hole| self.likeness[index(hole)]).sum::<f32>();
        let pin = (0..=6).max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or(0);
        (pin, fit(pin) + BRASS_WEIGHT * brass)
    }
}

/// The rows that have holes, nearest first. The spots may have missed one, or have made one of the background.
fn plates(surface: &Surface, lattice: &Lattice) -> Result<Vec<Strip>, Doubt> {
    let cells: Vec<Cell> = lattice.members.iter().filter_map(|(_, at)| surface.cell(at.x, at.y)).collect();
    let usual_tone = median(cells.iter().map(|cell| cell.rim.tone));
    let usual_depth = median(cells.iter().map(|cell| cell.depth)).max(0.1);
    let plate =
        |row: i8| Some(Strip::measure(surface, row, usual_tone, usual_depth)).filter(Strip::is_a_plate);

    let rows = lattice.rows as i8;
    let mut plates: Vec<Strip> = (0..rows).filter_map(plate).collect();
    if plates.len() < 3 {
        return Err(Doubt::NoLock);
    }
    plates.extend((-3..0).chain(rows..rows + 3).filter_map(plate));
    plates.sort_by_key(|plate| plate.row);

    let has_gap = plates.windows(2).any(|pair| pair[1].row != pair[0].row + 1);
    if has_gap || !(FEWEST_PLATES..=MOST_PLATES).contains(&plates.len()) {
        return Err(Doubt::Unclear);
    }
    Ok(plates)
}

fn pin_column(plates: &[Strip]) -> Result<i8, Doubt> {
    let fit = |column: i8| plates.iter().map(|plate| plate.best_pin(column).1).sum::<f32>();
    let mut columns: Vec<(i8, f32)> = (-6..=6).map(|column| (column, fit(column))).collect();
    columns.sort_unstable_by(|(_, a), (_, b)| b.total_cmp(a));

    let lead = columns[0].1 - columns[1].1;
    if lead < LEAST_LEAD * plates.len() as f32 {
        return Err(Doubt::Unclear);
    }
    Ok(columns[0].0)
}

fn middles_of_holes(surface: &Surface, pins: &[u8]) -> Vec<(Point, Point)> {
    let mut pairs = Vec::new();
    for (row, &pin) in pins.iter().enumerate() {
        for column in holes_for(pin) {
            let place = Point::new(column.into(), row as f32);
            if let Some(middle) = middle_of_hole(surface, place) {
                pairs.push((place, surface.point(middle.x, middle.y)));
            }
        }
    }
    pairs
}

/// The centre of gravity of the dark around a place. None if it is not dark there.
fn middle_of_hole(surface: &Surface, place: Point) -> Option<Point> {
    let metal = surface.tone(place.x - 0.5, place.y)?.min(surface.tone(place.x + 0.5, place.y)?);
    if surface.tone(place.x, place.y)? > 0.85 * metal {
        return None;
    }

    let (mut moment, mut weight) = (Point::default(), 0.0);
    for right in [-0.3, -0.1, 0.1, 0.3] {
        for back in [-0.17, 0.0, 0.17] {
            let darkness = (0.9 * metal - surface.tone(place.x + right, place.y + back)?).max(0.0);
            moment = moment + Point::new(right, back) * darkness;
            weight += darkness;
        }
    }
    (weight > 0.0).then(|| place + moment * weight.recip())
}
