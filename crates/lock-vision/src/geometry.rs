//! Points and rectangles. In a picture, y grows downwards, and the first pixel covers 0 to 1.

use std::ops::{Add, Mul, Sub};

/// A point or a step, in a picture or on the lattice, where `x` is the column and `y` the row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Turned clockwise, as a picture is seen.
    pub(crate) fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// How many of each of two steps add up to this one.
    pub(crate) fn in_steps_of(self, first: Self, second: Self) -> Self {
        let cross = |a: Self, b: Self| a.x * b.y - a.y * b.x;
        Self::new(cross(self, second), cross(first, self)) * cross(first, second).recip()
    }

    pub(crate) fn rounded(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
}

impl Region {
    /// The smallest region that holds the points, as far as they are inside a picture of this size.
    pub(crate) fn around(points: &[Point], width: usize, height: usize) -> Self {
        let (mut left, mut top, mut right, mut bottom) = (width, height, 0, 0);
        for point in points {
            left = left.min(point.x as usize);
            top = top.min(point.y as usize);
            right = right.max(point.x.ceil() as usize).min(width);
            bottom = bottom.max(point.y.ceil() as usize).min(height);
        }

        Self { left, top, width: right.saturating_sub(left), height: bottom.saturating_sub(top) }
    }
}
