//! Finds the points near a point, without looking at all of them.

use crate::geometry::Point;

/// Points sorted into horizontal bands, and from left to right in each.
pub(crate) struct Nearby {
    band_height: f32,
    bands: Vec<Vec<(Point, usize)>>,
}

impl Nearby {
    pub(crate) fn new(points: impl Iterator<Item = Point>, band_height: f32) -> Self {
        let mut bands: Vec<Vec<(Point, usize)>> = Vec::new();
        for (index, point) in points.enumerate() {
            let band = (point.y / band_height) as usize;
            if bands.len() <= band {
                bands.resize_with(band + 1, Vec::new);
            }
            bands[band].push((point, index));
        }

        for band in &mut bands {
            band.sort_unstable_by(|(a, _), (b, _)| a.x.total_cmp(&b.x));
        }
        Self { band_height, bands }
    }

    /// The indexes of the points in the square that reaches this far from `centre`.
    pub(crate) fn within(&self, centre: Point, reach: f32) -> impl Iterator<Item = usize> {
        let first = ((centre.y - reach) / self.band_height) as usize;
        let last = ((centre.y + reach) / self.band_height) as usize;
        self.bands.iter().take(last.saturating_add(1)).skip(first).flat_map(move |band| {
            let start = band.partition_point(|(point, _)| point.x < centre.x - reach);
            band[start..]
                .iter()
                .take_while(move |(point, _)| point.x <= centre.x + reach)
                .filter(move |(point, _)| (point.y - centre.y).abs() <= reach)
                .map(|&(_, index)| index)
        })
    }
}
