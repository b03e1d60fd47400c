//! A valid [`Lock`], its canonical [`Key`], and the [`Notation`]s that people share locks in.
//!
//! Every way to get a `Lock` validates it, so code that holds one never checks or parses it again.
//!
//! ```
//! use lock_key::{Lock, Notation};
//!
//! let lock: Lock = "531 b:a-; a:b+".parse()?;
//! assert_eq!(lock.key().as_str(), "5,3,1|1>2+;2>1-");
//! assert_eq!(Notation::Dotted.write(&lock)?, "3.531.saoaaa");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod key;
mod link;
mod lock;
mod notation;
mod pins;
mod rules;

pub use error::LockError;
pub use key::Key;
pub use link::{GAME_HOLES, Link, MAX_PLATES, MIN_PLATES, plate_letter};
pub use lock::Lock;
pub use notation::{CannotHold, MAX_NOTATION_BYTES, Notation, field_of_link};
pub use pins::parse_pins;
pub use rules::{parse_rules, signed_links, write_rules};
