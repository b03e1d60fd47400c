//! The maintainer's work: the [`Queue`], verdicts on it, and the checks on texts and translations.
//!
//! The queue is derived from the present state and never stored, so a proposal cannot be out of date. A proposal is
//! an action on whatever its entries are when it is accepted, so many of them add up to one verdict. Each kind of
//! item is one file under `kinds/`.

mod action;
mod checks;
mod chest_names;
mod chest_proposal;
mod choice;
mod context;
mod coverage;
pub mod form;
pub mod gaps;
mod glossary;
mod item;
mod kind;
mod kinds;
pub mod limits;
mod merge;
mod nearest;
mod note;
mod pairing;
mod pattern;
mod queue;
mod shown;
mod snapshots;
pub mod staging;
pub mod submissions;
pub mod tags;
pub mod verdict;

pub use checks::{Check, Flag};
pub use choice::{Candidate, Choice, Pick, Role};
pub use context::Context;
pub use coverage::{Coverage, coverage};
pub use glossary::{BUILT_IN_GLOSSARY, EMPTY_GLOSSARY, Glossary, Term};
pub use item::Item;
pub use kind::{Kind, Offer};
pub use kinds::{UmlMatch, doubtful, match_uml};
pub use nearest::{Difference, Mistake};
pub use note::{ChestTrouble, Note, Side};
pub use queue::Queue;
pub use shown::{Shown, Target};
pub use snapshots::{Dated, GameSnapshot, SAMPLE_SOURCE, Snapshots, UmlLock, UmlSnapshot, WorldSnapshot};
