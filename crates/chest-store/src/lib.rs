//! The database on disk: finding it, locking it, loading it and writing it.
//!
//! Readers take no lock, because every file is replaced whole by a rename. A writer locks the file's folder, and
//! loads under that lock, so two verdicts never start from the same state. Files are compared by content on every
//! load, which is how a long-running server notices an editor or git.

mod cache;
mod error;
pub mod files;
mod merge;
mod outputs;
mod paths;
mod pictures;
mod plan;
mod rebuild;
mod report;
mod state;
mod store;
mod submissions;

pub use error::StoreError;
pub use merge::{MERGE_DRIVERS, Revision, Unmerged, git_attributes};
pub use paths::Paths;
pub use pictures::{is_cut_off_jpeg, read_picture, save_picture};
pub use plan::Rebuild;
pub use report::Tally;
pub use state::State;
pub use store::{Store, Transaction, now, read_built, read_database, read_synced_pages};
