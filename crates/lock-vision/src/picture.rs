//! A view of somebody else's pixels.

use crate::geometry::{Point, Region};

/// Red, green, blue and an alpha that is not looked at.
pub(crate) type Pixel = [u8; 4];

/// A picture, or a part of one.
#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pixels: &'a [Pixel],
    /// The pixels from the start of one line to the start of the next.
    stride: usize,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl<'a> Picture<'a> {
    /// Takes RGBA bytes, line by line from the top. A last line that is not whole is left out.
    pub fn new(rgba: &'a [u8], width: usize) -> Self {
        let (pixels, _) = rgba.as_chunks();
        Self { pixels, stride: width, width, height: pixels.len().checked_div(width).unwrap_or(0) }
    }

    /// The region must lie inside the picture.
    pub(crate) fn part(&self, region: Region) -> Self {
        let pixels = self.pixels.get(region.top * self.stride + region.left..).unwrap_or_default();
        Self { pixels, stride: self.stride, width: region.width, height: region.height }
    }

    pub(crate) fn line(&self, y: usize) -> &'a [Pixel] {
        &self.pixels[y * self.stride..][..self.width]
    }

    /// The mean colour of a square, in which a pixel counts by how much of it is covered. None past the edge.
    pub(crate) fn mean(&self, centre: Point, side: usize) -> Option<Colour> {
        let (left, shares_across) = span(centre.x, side, self.width)?;
        let (top, shares_down) = span(centre.y, side, self.height)?;

        let (mut red, mut green, mut blue) = (0, 0, 0);
        for (y, height) in (top..=top + side).zip(shares_down) {
            for (pixel, width) in self.line(y)[left..=left + side].iter().zip(shares_across) {
                let area = width * height;
                red += area * i32::from(pixel[0]);
                green += area * i32::from(pixel[1]);
                blue += area * i32::from(pixel[2]);
            }
        }

        let per_area = 1.0 / (side as i32 * WHOLE).pow(2) as f32;
        let (red, green, blue) = (red as f32 * per_area, green as f32 * per_area, blue as f32 * per_area);
        Some(Colour { tone: (red + green) / 2.0, blue, redness: red - green })
    }
}

/// The longest side of a square whose mean is taken.
pub(crate) const LONGEST_SIDE: usize = 7;

/// Shares of a pixel are counted in whole numbers, which is several times as quick.
const WHOLE: i32 = 16;

/// The first of the `side + 1` pixels that a side touches, and its share of each.
fn span(centre: f32, side: usize, limit: usize) -> Option<(usize, [i32; LONGEST_SIDE + 1])> {
    let start = ((centre * WHOLE as f32) as i32).checked_sub(side as i32 * WHOLE / 2)?;
    let first = usize::try_from(start).ok()? / WHOLE as usize;
    if first + side >= limit {
        return None;
    }

    let mut shares = [WHOLE; LONGEST_SIDE + 1];
    shares[0] = WHOLE - start % WHOLE;
    shares[side] = start % WHOLE;
    Some((first, shares))
}

/// A colour, in the terms that tell steel, brass and the selected plate apart. The scale is 0 to 255.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Colour {
    /// The mean of red and green. Blue is left out, so that brass is light and is not taken for a hole.
    pub(crate) tone: f32,
    pub(crate) blue: f32,
    /// Red less green.
    pub(crate) redness: f32,
}

impl Colour {
    /// Above zero for yellow, and below it for blue.
    pub(crate) fn yellowness(self) -> f32 {
        self.tone - self.blue
    }

    pub(crate) fn mean(colours: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> f32| colours.iter().map(part).sum::<f32>() / colours.len() as f32;
        Self { tone: mean(|c| c.tone), blue: mean(|c| c.blue), redness: mean(|c| c.redness) }
    }
}
