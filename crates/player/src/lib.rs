//! The player: every page that someone at a chest sees, and everything that their taps do.
//!
//! It is one pure function, [`Player::respond`]. The whole state of play is in the page's address, and all that the
//! device remembers is a [`Profile`]. An [`Event`] turns those two into the next two and the page that shows them. So a
//! reload, Back, another language and a second tab need no code of their own, and the script only passes events on and
//! draws what comes back. The static site runs that function as WebAssembly, and `review-db` behind a route.
//!
//! ```
//! use player::{Host, Player, Request};
//!
//! let player = Player::new(Default::default(), Host::Review, Default::default());
//! let reply = player.respond(Request::open("solve?lock=3.531.saaoaa&solve"));
//! assert!(reply.html.contains("Step 1 of"));
//! ```

mod address;
pub mod api;
mod assets;
mod bundle;
mod event;
mod order;
mod profile;
mod query;
mod respond;
mod screen;
mod solutions;
mod view;
mod words;

use std::sync::Arc;

use chest_model::Catalogue;
use chest_text::Language;

pub use address::{Host, Site, address_code};
pub use assets::{Asset, assets, media_type};
pub use bundle::Bundle;
pub use event::Event;
pub use profile::{Profile, Theme};
pub use respond::{Reply, Request};
pub use words::{Phrasebook, Words};

/// What outlives a catalogue: the messages, and the solutions found so far.
pub struct Resources {
    pub(crate) phrasebook: Phrasebook,
    pub(crate) solutions: solutions::Solutions,
}

impl Resources {
    pub fn new(phrasebook: Phrasebook) -> Self {
        Self { phrasebook, solutions: Default::default() }
    }
}

impl Default for Resources {
    fn default() -> Self {
        Self::new(Phrasebook::new(Phrasebook::built_in()))
    }
}

/// The player for one database, at one host.
pub struct Player {
    catalogue: Arc<Catalogue>,
    host: Host,
    resources: Arc<Resources>,
    /// The language of its bundle, if that is a [brief](Bundle::brief) one.
    brief_in: Option<Language>,
}

impl Player {
    pub fn new(catalogue: Arc<Catalogue>, host: Host, resources: Arc<Resources>) -> Self {
        Self { catalogue, host, resources, brief_in: None }
    }
}
