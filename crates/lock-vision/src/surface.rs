//! The picture, measured at places of the lattice.
//!
//! In these units a hole reaches 0.28 columns and 0.19 rows from its middle, and a plate's top 0.26 rows. In
//! front of the top is the plate's side, down to -0.5, and then a dark gap.

use crate::geometry::Point;
use crate::homography::Homography;
use crate::picture::{Colour, LONGEST_SIDE, Picture};

/// Added to a tone before dividing by it, so that noise in the black is not taken for contrast.
pub(crate) const NOISE: f32 = 4.0;

#[derive(Clone, Copy)]
pub(crate) struct Surface<'a> {
    picture: Picture<'a>,
    to_picture: Homography,
    /// In pixels.
    pub(crate) pitch: f32,
    /// The side of the square that one sample takes the mean of.
    sample_side: usize,
}

/// What is at one place of the lattice.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    /// The tone of its middle.
    pub(crate) tone: f32,
    /// The metal to its left and right.
    pub(crate) rim: Colour,
    /// How much darker the middle is than the darker side of the rim: 0 for flat metal, 1 for a black hole.
    pub(crate) depth: f32,
    /// How much yellower the middle is than the rim, as a share of the rim's tone.
    pub(crate) brass: f32,
}

impl<'a> Surface<'a> {
    pub(crate) fn new(picture: Picture<'a>, to_picture: Homography, pitch: f32) -> Self {
        Self {
            picture,
            to_picture,
            pitch,
            sample_side: ((pitch / 8.0 + 0.25) as usize).clamp(1, LONGEST_SIDE),
        }
    }

    pub(crate) fn with(&self, to_picture: Homography) -> Self {
        Self { to_picture, ..*self }
    }

    pub(crate) fn counted_from(&self, place: Point) -> Self {
        self.with(self.to_picture.counted_from(place))
    }

    pub(crate) fn point(&self, column: f32, row: f32) -> Point {
        self.to_picture.apply(Point::new(column, row))
    }

    /// None past the picture's edge, here and below.
    pub(crate) fn colour(&self, column: f32, row: f32) -> Option<Colour> {
        self.picture.mean(self.point(column, row), self.sample_side)
    }

    pub(crate) fn tone(&self, column: f32, row: f32) -> Option<f32> {
        Some(self.colour(column, row)?.tone)
    }

    /// The mean of a short line across a plate's top.
    pub(crate) fn across(&self, column: f32, row: f32) -> Option<Colour> {
        Some(Colour::mean(&[self.colour(column, row - 0.07)?, self.colour(column, row + 0.07)?]))
    }

    pub(crate) fn cell(&self, column: f32, row: f32) -> Option<Cell> {
        let middle = Colour::mean(&[self.across(column - 0.09, row)?, self.across(column + 0.09, row)?]);
        let (left, right) = (self.across(column - 0.5, row)?, self.across(column + 0.5, row)?);
        let rim = Colour::mean(&[left, right]);
        let darker_side = left.tone.min(right.tone);

        // A cast of colour grows with the tone, but compression smears it evenly. Brass stands out from both.
        let cast = rim.yellowness() * middle.tone / (rim.tone + NOISE);
        Some(Cell {
            tone: middle.tone,
            rim,
            depth: (darker_side - middle.tone) / (darker_side + NOISE),
            brass: (middle.yellowness() - cast.max(rim.yellowness())) / (rim.tone + NOISE),
        })
    }
}

/// The upper of the two middle values, if their number is even. Zero for none.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
