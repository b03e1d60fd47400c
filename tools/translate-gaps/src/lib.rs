//! The files that go to a translator and come back, for the `translate-gaps` command.
//!
//! A translation is tied to a fingerprint of its source text, never to a place in a file or to an id. So it reaches
//! exactly the entries that still have that text, or none.

pub mod manifest;
pub mod marked;
mod marker;
mod plain;
pub mod po;
mod problem;
pub mod resolve;

use chest_review::gaps::Gap;
use chest_text::fingerprint;
use indexmap::IndexMap;

pub use plain::one_line;
pub use problem::Problem;

/// Gaps by the fingerprint of their source, so that equal texts are translated once.
pub fn by_source(gaps: Vec<Gap>) -> IndexMap<String, Vec<Gap>> {
    let mut grouped: IndexMap<String, Vec<Gap>> = IndexMap::new();
    for gap in gaps {
        grouped.entry(fingerprint([&gap.source])).or_default().push(gap);
    }
    grouped
}
