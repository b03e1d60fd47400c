//! What follows from a screen's state in an environment. Nothing here is stored or changes anything.

mod browse;
mod map;
mod probe;
mod setup;
mod walk;

pub(crate) use setup::chests_starting_with;
pub(crate) use walk::{Route, Stop};
