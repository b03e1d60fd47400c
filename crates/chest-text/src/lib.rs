//! Text as people really write and save it: encodings, languages and comparisons.
//!
//! Every reader of a user's file starts with [`decode`], so they all take the same encodings and line ends.

mod code;
mod collation;
mod decode;
mod folding;
mod language;
mod limits;

use std::borrow::Cow;

pub use code::{Language, NotALanguage};
pub use collation::sort_key;
pub use decode::{DecodeError, MAX_LINE_BYTES, decode, decode_lines, repair_mojibake};
pub use folding::{fold, fold_typed};
pub use language::{Script, Texts, guess_language, likely_language, script};
pub use limits::{TextFault, TextKind, is_control, printable};

/// The runs of letters and digits in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// `text` without the no-break spaces that copying from a web page leaves.
pub fn plain_spaces(text: Cow<'_, str>) -> Cow<'_, str> {
    const NO_BREAK: [char; 2] = ['\u{a0}', '\u{202f}'];
    if text.contains(NO_BREAK) { text.replace(NO_BREAK, " ").into() } else { text }
}

/// A hash of `parts` that is the same in every release and on every machine, so files may store it.
pub fn fingerprint<T: AsRef<str>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut bytes = Vec::new();
    for part in parts {
        bytes.extend(part.as_ref().as_bytes());
        bytes.push(0xff);
    }
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes))
}
