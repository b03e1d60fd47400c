//! Dark spots in a lighter ring: what may be holes.

use crate::geometry::Point;
use crate::grey::Grey;

/// How far a row of holes falls to the right in the game, in degrees.
pub(crate) const ROW_ANGLE: f32 = 30.0;

/// A spot must be this much darker than its ring, on top of an eighth of its own tone. Less is noise.
const LEAST_DEPTH: u8 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Spot {
    /// In the picture's own pixels.
    pub(crate) at: Point,
    /// How much darker it is than the metal to its left and right.
    pub(crate) depth: f32,
}

impl Spot {
    /// Whether the two could be holes of one lock, whose light is uneven.
    pub(crate) fn is_like(&self, other: &Self, factor: f32) -> bool {
        self.depth < other.depth * factor && other.depth < self.depth * factor
    }
}

/// The spots of the size that holes have at this pitch, which is in pixels of `grey`.
pub(crate) fn find(grey: &Grey, pitch: f32) -> Vec<Spot> {
    let margin = (pitch / 2.0).ceil() as usize;
    if grey.width <= 2 * margin || grey.height <= 2 * margin {
        return Vec::new();
    }

    let depths = Depths::measure(grey, pitch, margin);
    let reach = (pitch / 4.0).round() as usize;
    let mut spots = Vec::new();
    for y in margin..grey.height - margin {
        // Nearly every block is all zeros, which takes one instruction to see.
        for (block_number, block) in depths.line(y).chunks(16).enumerate() {
            if block == [0; 16] {
                continue;
            }
            for (x, &depth) in (block_number * 16..).zip(block) {
                if depth > 0 && depths.is_peak(x, y, reach) {
                    let at = depths.centre(x, y, reach) * grey.scale;
                    spots.push(Spot { at, depth: depth_along_row(grey, x, y, pitch).into() });
                }
            }
        }
    }
    spots
}

fn mean(a: u8, b: u8) -> u8 {
    (u16::from(a) + u16::from(b)).div_ceil(2) as u8
}

/// The thin rims are lost more on far plates than on near ones. Without them, a lock's holes are alike.
fn depth_along_row(grey: &Grey, x: usize, y: usize, pitch: f32) -> u8 {
    let tone = |pitches: f32| {
        let by = Point::new(pitches * pitch, 0.0).turned(ROW_ANGLE).rounded();
        grey.line(y.saturating_add_signed(by.y as isize))[x.saturating_add_signed(by.x as isize)]
    };
    mean(tone(-0.5), tone(0.5)).saturating_sub(mean(tone(0.0), mean(tone(-0.15), tone(0.15))))
}

/// For each pixel, how much darker it is than its ring. Zero in the margin.
struct Depths {
    values: Vec<u8>,
    width: usize,
}

impl Depths {
    fn measure(grey: &Grey, pitch: f32, margin: usize) -> Self {
        // The metal between two holes is wide. The rims in front and behind are thin, so each has two tries.
        let along = Point::new(0.5 * pitch, 0.0).turned(ROW_ANGLE);
        let inside = along * 0.3;
        let near_rim = Point::new(0.0, 0.25 * pitch).turned(ROW_ANGLE);
        let far_rim = Point::new(0.0, 0.35 * pitch).turned(ROW_ANGLE);

        let [along, inside, near_rim, far_rim] =
            [along, inside, near_rim, far_rim].map(|by| (by.x.round() as isize, by.y.round() as isize));

        let inner_width = grey.width - 2 * margin;
        let mut values = vec![0; grey.width * grey.height];
        for y in margin..grey.height - margin {
            let shifted = |right: isize, down: isize| {
                &grey.line(y.saturating_add_signed(down))[margin.saturating_add_signed(right)..]
                    [..inner_width]
            };
            let both_ways = |(right, down): (isize, isize)| (shifted(right, down), shifted(-right, -down));
            let centre = shifted(0, 0);
            let (inside_right, inside_left) = both_ways(inside);
            let (right, left) = both_ways(along);
            let (near_front, near_back) = both_ways(near_rim);
            let (far_front, far_back) = both_ways(far_rim);

            let depths = &mut values[y * grey.width + margin..][..inner_width];
            for x in 0..inner_width {
                let middle = mean(centre[x], mean(inside_left[x], inside_right[x]));
                let (front, back) = (near_front[x].max(far_front[x]), near_back[x].max(far_back[x]));

                // Blur dims a thin rim, so less is asked of those.
                let ring = left[x].min(right[x]).min(mean(front, back).saturating_add(middle / 8));

                // The metal is alike on both sides of a hole, and seldom so around a chance patch of dark.
                let doubt = left[x].abs_diff(right[x]) / 4 + middle / 8 + LEAST_DEPTH;
                depths[x] = ring.saturating_sub(middle).saturating_sub(doubt);
            }
        }

        Self { values, width: grey.width }
    }

    fn line(&self, y: usize) -> &[u8] {
        &self.values[y * self.width..][..self.width]
    }

    /// Whether nothing within reach is deeper. Of equals, the first in reading order counts.
    fn is_peak(&self, x: usize, y: usize, reach: usize) -> bool {
        let depth = self.line(y)[x];
        if self.line(y)[x - 1] >= depth || self.line(y)[x + 1] > depth {
            return false;
        }

        for other_y in y - reach..=y + reach {
            for (other_x, &other) in (x - reach..).zip(&self.line(other_y)[x - reach..=x + reach]) {
                if other > depth || (other == depth && (other_y, other_x) < (y, x)) {
                    return false;
                }
            }
        }
        true
    }

    /// The centre of gravity around a peak, to a fraction of a pixel.
    fn centre(&self, x: usize, y: usize, reach: usize) -> Point {
        let mut moment = Point::default();
        let mut weight = 0.0;
        for other_y in y - reach..=y + reach {
            for (other_x, &depth) in (x - reach..).zip(&self.line(other_y)[x - reach..=x + reach]) {
                moment = moment + Point::new(other_x as f32 + 0.5, other_y as f32 + 0.5) * f32::from(depth);
                weight += f32::from(depth);
            }
        }
        moment * weight.recip()
    }
}
