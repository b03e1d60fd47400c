//! The one lookup behind the search box, the pins' screen, the routes and `lockpick find`.

mod by_pins;
mod by_words;
mod found;
mod look_up;

pub use found::{Found, Reading};
