//! Where the game puts the lock in a frame. Columns count holes from the pins, and rows plates from the nearest.

use lock_vision::Point;

#[derive(Clone, Copy)]
pub(crate) struct View {
    /// The middle of the line of pins.
    pub(crate) middle: Point,
    /// The distance from one hole to the next there, in pixels.
    pub(crate) pitch: f32,
    pub(crate) plates: usize,
}

/// The steps to the next hole and the next plate, in pitches, and how fast things shrink along each.
const COLUMN: Point = Point::new(0.887, 0.509);
const ROW: Point = Point::new(1.293, -0.793);
const SHRINK: Point = Point::new(-0.0087, 0.0138);

impl View {
    pub(crate) fn of_frame(width: u32, height: u32, plates: usize) -> Self {
        let (width, height) = (width as f32, height as f32);
        let unit = height.min(width * 9.0 / 16.0);
        let middle = Point::new(width / 2.0, height / 2.0) + Point::new(0.5423, -0.1323) * unit;
        Self { middle, pitch: 0.0213 * unit, plates }
    }

    /// The view in which the pins are at these points.
    pub(crate) fn of_pins(pins: &[Point]) -> Self {
        let plates = pins.len();
        let unit = Self { middle: Point::default(), pitch: 1.0, plates };
        let (nearest, furthest) = (unit.point(0.0, 0.0), unit.point(0.0, plates as f32 - 1.0));
        let pitch = (pins[plates - 1].x - pins[0].x) / (furthest.x - nearest.x);
        Self { middle: pins[0] - nearest * pitch, pitch, plates }
    }

    fn middle_row(&self) -> f32 {
        (self.plates as f32 - 1.0) / 2.0
    }

    pub(crate) fn point(&self, column: f32, row: f32) -> Point {
        let row = row - self.middle_row();
        let depth = 1.0 + SHRINK.x * column + SHRINK.y * row;
        self.middle + (COLUMN * column + ROW * row) * (self.pitch / depth)
    }

    /// The column and the row of a point.
    pub(crate) fn place(&self, point: Point) -> (f32, f32) {
        let point = (point - self.middle) * self.pitch.recip();
        let (column, row) = (COLUMN - point * SHRINK.x, ROW - point * SHRINK.y);
        let cross = |a: Point, b: Point| a.x * b.y - a.y * b.x;
        let area = cross(column, row);
        (cross(point, row) / area, cross(column, point) / area + self.middle_row())
    }
}
