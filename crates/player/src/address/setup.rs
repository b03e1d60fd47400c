//! `lock` holds the links and the holes, and `pins` the pins where a lock cannot: some unset, or with `more` to come.

use lock_key::{GAME_HOLES, Lock, MAX_PLATES, MIN_PLATES};

use crate::query::{Query, address_code, read_pins, write_pins};
use crate::state::Setup;

/// `setup` with what `query` adds to its lock.
pub(super) fn read(mut setup: Setup, query: &Query) -> Setup {
    let pins = read_pins(query.text("pins"), setup.holes);
    if (MIN_PLATES..=MAX_PLATES).contains(&pins.len()) {
        setup.resize(pins.len());
        setup.pins = pins;
        setup.is_counted = !query.has("more");
    }

    let rows = setup.pins.len() + usize::from(!setup.is_counted);
    if let Some(row) = query.parse::<usize>("at")
        && (1..=rows).contains(&row)
    {
        setup.cursor = Some(row - 1);
    }
    setup.is_linking |= query.has("links");
    setup.is_seen = query.has("seen");
    setup
}

pub(super) fn write(setup: &Setup) -> Query {
    let mut query = Query::default();

    let needs_lock = !setup.links.is_empty() || setup.holes != GAME_HOLES;
    if needs_lock {
        let pins = setup.pins.iter().map(|pin| pin.unwrap_or(setup.holes / 2)).collect();
        let lock = Lock::with_holes(setup.holes, pins, setup.links.clone()).ok();
        query = query.with("lock", lock.as_ref().map(address_code));
    }

    let needs_pins = if needs_lock {
        !setup.is_counted || setup.pins.contains(&None)
    } else {
        setup.is_counted || setup.is_begun()
    };
    if needs_pins {
        query = query.with("pins", Some(write_pins(&setup.pins))).flag("more", !setup.is_counted);
    }
    query
        .with("at", setup.cursor.map(|plate| plate + 1))
        .flag("links", setup.is_linking && !needs_lock)
        .flag("seen", setup.is_seen)
}
