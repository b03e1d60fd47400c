//! Reads `chests.ini`: bytes in, records and line-numbered diagnostics out.
//!
//! The file is a spreadsheet column of pasted blocks, and rust-ini, given the whole of it, loses records without
//! a word. So the file is cut into blocks and unwrapped first, and rust-ini sees one line at a time. That way a
//! bad line can harm only its own record.

mod blocks;
mod diagnostic;
mod field;
mod fields;
mod id;
mod names;
mod record;

use chest_text::DecodeError;

pub use diagnostic::{Cause, Rejection, Warning, WarningKind};
pub use field::Field;
pub use id::{UniqueIds, slug};
pub use record::{Record, split_tags};

/// The most blocks that one file may hold.
const MAX_RECORDS: usize = 200_000;

/// Everything in an ini. Each block is a record, a rejection or a reported template.
#[derive(Debug, Default, PartialEq)]
pub struct Ini {
    pub records: Vec<Record>,
    pub rejections: Vec<Rejection>,
    pub warnings: Vec<Warning>,
}

/// A file that cannot be used at all.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum IniError {
    #[error(transparent)]
    Decode(#[from] DecodeError),
    #[error("the file has no records; one is a [header] followed by name=, rules= and start_pos= lines")]
    Empty,
    #[error("no record in the file can be read; the first fails at {0}")]
    AllRejected(Box<Rejection>),
    #[error(
        "line {line}: the file is over the limit of {MAX_RECORDS} records; check that this is the right file"
    )]
    TooManyRecords { line: usize },
}

pub fn parse(bytes: &[u8]) -> Result<Ini, IniError> {
    let text = chest_text::plain_spaces(chest_text::decode_lines(bytes)?);
    let mut ini = Ini::default();
    let mut ids = UniqueIds::default();
    for (count, block) in (1..).zip(blocks::split(&text)) {
        let line = block.line;
        for fields in fields::read(block, &mut ini.warnings) {
            match record::read(&fields, &mut ids) {
                Ok(record) => ini.records.push(record),
                Err(rejection) => ini.rejections.push(*rejection),
            }
        }
        if count.max(ini.records.len() + ini.rejections.len()) > MAX_RECORDS {
            return Err(IniError::TooManyRecords { line });
        }
    }
    ini.warnings.sort_by_key(|warning| warning.line);
    if !ini.records.is_empty() {
        return Ok(ini);
    }
    match ini.rejections.into_iter().next() {
        Some(first) => Err(IniError::AllRejected(first.into())),
        None => Err(IniError::Empty),
    }
}
