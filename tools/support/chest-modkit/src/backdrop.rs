//! The map's backdrop: how many spots lie in each cell of a grid.

use std::ops::RangeInclusive;

use chest_model::{Backdrop, Position};

/// Along the longer side. The valley's cells are then about 9 m wide, which shows a path.
const CELLS: i64 = 160;
const METRE: i64 = 100;

/// Where the valley is along one axis: all but the outer fiftieth at each end, and a quarter more on each side.
/// The few spots far beyond that would shrink the valley to a corner of the map.
fn valley(spots: &[Position], axis: usize) -> Option<RangeInclusive<i64>> {
    let mut along: Vec<i64> = spots.iter().map(|spot| spot[axis].into()).collect();
    along.sort_unstable();
    let outer = along.len() / 50;
    let (low, high) = (*along.get(outer)?, *along.iter().nth_back(outer)?);
    let margin = (high - low) / 4;
    Some(low - margin..=high + margin)
}

pub(crate) fn of(spots: &[Position]) -> Option<Backdrop> {
    let (xs, ys) = (valley(spots, 0)?, valley(spots, 1)?);
    let inside = || spots.iter().filter(|[x, y, _]| xs.contains(&(*x).into()) && ys.contains(&(*y).into()));
    let corner = [inside().map(|spot| spot[0]).max()?, inside().map(|spot| spot[1]).max()?];
    let offsets = || inside().map(|spot| [0, 1].map(|axis| i64::from(corner[axis]) - i64::from(spot[axis])));
    let cell = (offsets().flatten().max()? / (CELLS * METRE) + 1) * METRE;

    let mut counts: Vec<Vec<u32>> = Vec::new();
    for [column, row] in offsets().map(|offset| offset.map(|along| (along / cell) as usize)) {
        counts.resize(counts.len().max(row + 1), Vec::new());
        let row = &mut counts[row];
        row.resize(row.len().max(column + 1), 0);
        row[column] += 1;
    }
    // Each digit stands for twice the spots of the one before.
    let digit = |count: &u32| char::from(b'0' + count.checked_ilog2().map_or(0, |log| log.min(8) as u8 + 1));
    let rows = counts.iter().map(|row| row.iter().map(digit).collect()).collect();
    Some(Backdrop { corner, cell: cell.try_into().ok()?, rows })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn north_is_up_west_is_left_and_an_outlier_is_left_out() {
        let camp = [[1000, 500, 0]; 64];
        let path = [[800, 500, 0], [700, 300, 9], [700, 300, -9]];
        let backdrop = of(&[&camp[..], &path, &[[900_000, -900_000, 0]]].concat()).unwrap();
        assert_eq!((backdrop.corner, backdrop.cell), ([1000, 500], 100));
        assert_eq!(backdrop.rows, ["701", "", "0002"]);
        assert_eq!(of(&[]), None);
        assert_eq!(of(&[[i32::MIN; 3], [i32::MAX; 3]]).unwrap().rows.len(), 160);
    }
}
