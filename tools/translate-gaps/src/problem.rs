/// Why a translated file, or one line of it, is not imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error(
        "line {0}: stale: it is from an earlier export, or one for another language; translate the new export"
    )]
    OtherExport(usize),
    #[error("line {0}: stale: its source text has changed since the export; export and translate it again")]
    SourceChanged(usize),
    #[error("the file is empty; save or download it again")]
    EmptyFile,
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
    #[error("line {0}: an earlier message has the same msgctxt and msgid; keep one")]
    RepeatedMessage(usize),
    #[error("the file is for the language `{0}`; import it as that")]
    OtherLanguage(String),
    #[error("line {0}: {1}")]
    BadText(usize, chest_text::TextFault),
    #[error(
        "line {line}: left out: `{id}` is no entry here; if build-db rejects its record, mend that and export again"
    )]
    NoSuchEntry { line: usize, id: String },
    #[error(
        "line {0}: left out: another message translates its source too; to give it to one entry, \
         write a msgctxt like \"name of ID\""
    )]
    NoPlaceLeft(usize),
}
