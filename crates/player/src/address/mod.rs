//! From an address to a screen, and back. An address is given from the host's root, with no `/` in front.
//!
//! | | The site | `review-db` |
//! |---|---|---|
//! | The solver | `LANG/` | `solve` |
//! | The list | `LANG/locks/`, `LANG/region/NAME/` | `locks` |
//! | A chest | `LANG/chest/NAME/` | `lock?id=ID` |
//! | An item | `LANG/item/NAME/` | `loot?id=ID` |
//! | The others | `LANG/map/`, `LANG/progress/` | `map`, `progress` |

mod browse;
mod filter;
mod map;
mod path;
mod play;
mod probe;
mod reports;
mod screen;
mod setup;
mod walk;

pub(crate) use path::{Located, locate, root_from};
pub(crate) use screen::{Fault, of_every_page, query_of, read, read_solver, write};
pub(crate) use walk::{chest_or_lock_query, counting_name, start_query};
