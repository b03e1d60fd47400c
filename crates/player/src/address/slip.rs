use lock_key::Lock;

use crate::query::{Query, read_position, write_pins};
use crate::state::Slip;

pub(super) fn read(query: &Query, lock: &Lock) -> Option<Slip> {
    let plate = |name| query.parse::<usize>(name).unwrap_or(1).clamp(1, lock.plates()) - 1;
    Some(Slip { pins: read_position(query.text("now"), lock)?, plate: plate("at"), typed: plate("next") })
}

pub(super) fn add_to(slip: &Slip, query: Query) -> Query {
    let next = (slip.typed > 0).then_some(slip.typed + 1);
    query.with("now", Some(write_pins(&slip.pins))).with("at", Some(slip.plate + 1)).with("next", next)
}
