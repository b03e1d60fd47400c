//! The state, as plain data: the screen that an address holds, and the profile that a device keeps.

mod browse;
mod filter;
mod map;
mod notice;
mod play;
mod probe;
mod profile;
mod screen;
mod seeing;
mod setup;
mod walk;

pub(crate) use browse::{Browse, Sort};
pub(crate) use filter::{Filter, Wanted};
pub(crate) use map::Map;
pub(crate) use notice::Notice;
pub(crate) use play::{Aside, PinForm, Play};
pub(crate) use probe::{Correction, Probe};
pub(crate) use profile::{PACES, or_new};
pub use profile::{Profile, Theme};
pub(crate) use screen::{ChestPage, Screen, typed_name};
pub(crate) use seeing::{Before, Doubt, Failure, Outcome, Saw, Sighting, Source, Watch};
pub(crate) use setup::{Setup, USUAL_PLATES};
pub(crate) use walk::{ChestOrLock, Walk};
