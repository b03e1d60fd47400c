//! What follows from a screen's state in an environment. Nothing here is stored or changes anything.

mod browse;
mod filter;
mod here;
mod map;
mod probe;
mod round;
mod screen;
mod setup;
mod walk;

pub(crate) use browse::{Listing, keys_to_open};
pub(crate) use here::{Here, nearness};
pub(crate) use round::{Round, plan_round, possible_stops};
pub(crate) use setup::chests_starting_with;
