//! The player: every page that someone at a chest sees, and everything that their taps do.
//!
//! It is one pure function, [`Player::respond`]. The whole state of play is in the page's address, and all that the
//! device remembers is a [`Profile`]. An [`Event`] turns those two into the next two and the page that shows them. So a
//! reload, Back, another language and a second tab need no code of their own, and the script only passes events on and
//! draws what comes back. The static site runs that function as WebAssembly, and `review-db` behind a route.
//!
//! The modules are layers, and each imports only those before it. A screen has a file of its name in each folder.
//!
//! | Layer | Job |
//! |---|---|
//! | `order`, `query`, `words` | Tools that know no screen |
//! | `state`, `event` | The screens, the profile and what the player can do, as plain data |
//! | `environment` | What a turn reads and never changes: the chests, the host and the language |
//! | `derived` | What follows from a state in an environment, such as the chests that fit some pins |
//! | `address` | From an address to a screen, and back |
//! | `update` | From a screen and an event to the next screen |
//! | `view` | From a screen to its page. It alone puts anything into words |
//! | `respond`, `assets`, `bundle` | What a host calls |
//!
//! ```
//! use player::{Host, Player, Request};
//!
//! let player = Player::new(Default::default(), Host::Review, Default::default());
//! let reply = player.respond(Request::open("solve?lock=3.531.saaoaa&solve"));
//! assert!(reply.html.contains("Step 1 of"));
//! ```

mod address;
mod assets;
mod bundle;
mod derived;
mod environment;
mod event;
mod query;
mod respond;
mod state;
mod update;
mod view;
mod words;

pub use assets::{Asset, assets, media_type};
pub use bundle::Bundle;
pub use environment::{Host, Site};
pub use event::Event;
pub use query::address_code;
pub use respond::{Player, Reply, Request, Resources};
pub use state::{Profile, Theme};
pub use view::Credits;
pub use words::{Phrasebook, Words};
