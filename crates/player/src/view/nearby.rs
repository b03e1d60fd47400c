//! The chests around one, and the way to each.

use chest_model::{Chest, Offset};

use super::cards::Card;
use super::context::View;
use crate::order::sorted_by;
use crate::words::Words;

/// The other chests that have a place, the nearest to `chest` first.
pub(super) fn around<'a>(v: &View<'a>, chest: &Chest) -> impl Iterator<Item = (&'a Chest, Offset)> + use<'a> {
    let offset = |other: &'a Chest| Some((other, Offset::between(chest.facts().at?, other.facts().at?)));
    let others = v.catalogue.chests().iter().filter(|other| other.id() != chest.id());
    sorted_by(others.filter_map(offset), |(_, offset)| (offset.distance() * 100.0) as u64).into_iter()
}

pub(super) fn neighbour(v: &View<'_>, (chest, offset): (&Chest, Offset)) -> Card {
    Card::listed(v, chest).described(way(v.t, offset))
}

/// `12 m north, 3 m higher`.
pub(super) fn way(t: Words<'_>, offset: Offset) -> String {
    let flat = Offset { up: 0.0, ..offset }.distance().round() as usize;
    let along = t.with("way-along", vec![("n", flat.into()), ("what", offset.direction(t.language).into())]);
    match offset.up as isize {
        up @ 2.. => format!("{along}, {}", t.count("way-higher", up.unsigned_abs())),
        up @ ..=-2 => format!("{along}, {}", t.count("way-lower", up.unsigned_abs())),
        _ => along,
    }
}
