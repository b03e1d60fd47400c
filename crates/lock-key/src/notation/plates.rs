//! What the dense notations share: the order of the pairs of plates, and pins that count from 1.

use crate::{Link, LockError, plate_letter};

/// Every ordered pair of different plates, in the order that the dense notations list them.
pub(super) fn pairs(plates: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..plates).flat_map(move |from| (0..plates).filter(move |&to| to != from).map(move |to| (from, to)))
}

/// The links that `shifts` gives, one shift for each of [`pairs`].
pub(super) fn links_from(plates: usize, shifts: Vec<i32>) -> impl Iterator<Item = Link> {
    pairs(plates).zip(shifts).filter(|&(_, shift)| shift != 0).map(|((from, to), shift)| Link {
        from,
        to,
        shift,
    })
}

pub(super) fn counted_from_zero(
    pins_from_one: impl IntoIterator<Item = u16>,
    holes: u16,
) -> Result<Vec<u16>, LockError> {
    let lower = |(plate, pin): (usize, u16)| {
        let out =
            LockError::PinOutOfRange { plate: plate_letter(plate), pin: pin.into(), first: 1, last: holes };
        pin.checked_sub(1).filter(|&pin| pin < holes).ok_or(out)
    };
    pins_from_one.into_iter().enumerate().map(lower).collect()
}
