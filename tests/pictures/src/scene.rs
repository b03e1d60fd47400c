//! A picture of a lock, with what it shows and where.

use image::RgbaImage;
use lock_vision::{Point, Reading};

use crate::view::View;

pub struct Scene {
    pub image: RgbaImage,
    pub truth: Reading,
    pub(crate) view: View,
}

impl Scene {
    /// The points at some columns of every plate, counted from its first hole.
    pub(crate) fn on_each_plate(&self, holes: &[f32]) -> Vec<Point> {
        let mut points = Vec::new();
        for (row, &pin) in self.truth.pins.iter().enumerate() {
            points.extend(holes.iter().map(|hole| self.view.point(hole - f32::from(pin), row as f32)));
        }
        points
    }
}

/// The upper left and the lower right corner around some points.
pub(crate) fn corners(points: &[Point]) -> (Point, Point) {
    points.iter().fold((points[0], points[0]), |(from, to), point| {
        (
            Point::new(from.x.min(point.x), from.y.min(point.y)),
            Point::new(to.x.max(point.x), to.y.max(point.y)),
        )
    })
}
