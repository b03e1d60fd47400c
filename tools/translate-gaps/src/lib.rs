//! The files that go to a translator and come back, for the `translate-gaps` command.
//!
//! A translation is tied to a fingerprint of its source text, never to a place in a file or to an id. So it reaches
//! exactly the entries that still have that text, or none.

pub mod manifest;
pub mod marked;
mod plain;
mod plurals;
pub mod po;
pub mod resolve;

use chest_review::gaps::Gap;
use chest_text::fingerprint;
use indexmap::IndexMap;

pub use plain::{one_line, plain};

/// Gaps by the fingerprint of their source, so that equal texts are translated once.
pub fn by_source(gaps: Vec<Gap>) -> IndexMap<String, Vec<Gap>> {
    let mut grouped: IndexMap<String, Vec<Gap>> = IndexMap::new();
    gaps.into_iter().for_each(|gap| grouped.entry(fingerprint([&gap.source])).or_default().push(gap));
    grouped
}

/// Something that stops an import.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(
        "line {0}: stale: it is from an earlier export, or one for another language; translate the new export"
    )]
    OtherExport(usize),
    #[error("line {0}: stale: its source text has changed since the export; export and translate again")]
    SourceChanged(usize),
    #[error("line {0}: it has no marker; join it to the line that it belongs to, or remove it")]
    NoMarker(usize),
    #[error("line {0}: the export has no such marker; correct it")]
    UnknownMarker(usize),
    #[error(
        "line {0}: it has a marker in its middle, as when two lines are merged; split it there, and check both texts"
    )]
    Merged(usize),
    #[error("line {0}: its marker is on an earlier line too; keep one")]
    Repeated(usize),
    #[error("line {0}: it has no text; translate it")]
    Empty(usize),
    #[error("line {line} of the export, [{marker}], is missing; translate it and add it")]
    Missing { line: usize, marker: String },
    #[error(
        "the file has no markers, and {found} lines for the export's {expected}; keep the markers, or the lines one to one"
    )]
    LineCount { found: usize, expected: usize },
    #[error("line {0}: this is not PO syntax; `msgfmt --check` can say more")]
    PoSyntax(usize),
    #[error("this is not a PO file: {0}")]
    Po(String),
    #[error("the file is for the language `{0}`; import it as that")]
    OtherLanguage(String),
    #[error("line {0}: {1}")]
    BadText(usize, chest_text::TextFault),
    #[error(
        "line {line}: left out: `{id}` is no entry here; if build-db rejects its record, mend that and export again"
    )]
    NoSuchEntry { line: usize, id: String },
}
