//! Cuts a text into pieces of one submission each: blocks of the ini, and messages.

use std::sync::LazyLock;

use chest_model::{Catalogue, Pasted};

use regex::Regex;

use super::{MAX_SUBMISSIONS, TooMany};
use crate::pattern;

pub(super) struct Piece {
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) is_ini: bool,
}

/// A spreadsheet leaves quotes and separators around a block.
static HEADER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^["\s,;]*\[[^\[{].*\]["\s,;]*$"#));
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?i)^"?(?:name|desc\w*|cells|rules|(?:start.?)?pos|pins|tags|img|chest)\s*="#)
});
static OTHER_FIELD: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(?:[;#]|"$|\w+\s*=)"#));
/// Their digits would pass for pins.
static TIMES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d[./]\d\d[./]\d\d|\d\d?:\d\d(?::\d\d)?)\b")
});
/// Where a lock starts, in a line that may have several.
static LOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S*lock=|\b\d{2,8}\s+[A-Ha-h]:[A-Ha-h][+-]"));

/// `text` with what a chat adds to a message taken out.
pub(super) fn without_times(text: &str) -> String {
    TIMES.replace_all(text, " ").into_owned()
}

pub(super) fn pieces(catalogue: &Catalogue, text: &str) -> Result<Vec<Piece>, TooMany> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut last_line = 0;
    // A chat or an issue wraps a block in fences, and a reply quotes it.
    let lines = text.lines().map(|line| {
        let line = line.trim_start_matches(['>', ' ']).trim();
        line.strip_prefix("```ini").unwrap_or(line).trim_matches('`').trim()
    });
    for (line, text) in (1..).zip(lines).filter(|(_, text)| !text.is_empty()) {
        let (is_header, is_field) = (is_header(text), FIELD.is_match(text));
        let follows = std::mem::replace(&mut last_line, line) + 1 == line;
        match pieces.last_mut() {
            Some(block)
                if block.is_ini && !is_header && (is_field || follows && OTHER_FIELD.is_match(text)) =>
            {
                block.text.extend(["\n", text]);
            }
            _ if is_header || is_field => pieces.push(Piece { line, text: text.into(), is_ini: true }),
            Some(message) if !message.is_ini && follows && goes_on(catalogue, &message.text, text) => {
                message.text.extend(["\n", text]);
            }
            _ => pieces.extend(each_lock(text).map(|text| Piece { line, text: text.into(), is_ini: false })),
        }
        if pieces.len() > MAX_SUBMISSIONS {
            return Err(TooMany);
        }
    }
    Ok(pieces)
}

/// A message can be in brackets too, from its time to a link at its end.
fn is_header(line: &str) -> bool {
    HEADER.is_match(line) && !LOCK.is_match(line)
}

/// Whether `next` is more of the lock in `message`. To read them apart would give a lock that lacks links.
fn goes_on(catalogue: &Catalogue, message: &str, next: &str) -> bool {
    let is_open_json = message.starts_with('[')
        && message[1..].trim_start().chars().next().is_none_or(|c| c == '{')
        && message.len() < lock_key::MAX_NOTATION_BYTES
        && message.matches('[').count() > message.matches(']').count();
    let read = |text| catalogue.read_pasted(&without_times(text));
    is_open_json
        || match read(next) {
            Pasted::Links(_) => match read(message) {
                Pasted::Pins(_) | Pasted::Links(_) => true,
                // A message of its own would start with a name or a word.
                Pasted::Lock(_) => lock_key::parse_rules(next).is_ok(),
                _ => false,
            },
            Pasted::Pins(_) => matches!(read(message), Pasted::Links(_)),
            _ => false,
        }
}

fn each_lock(line: &str) -> impl Iterator<Item = &str> {
    let cuts: Vec<usize> = LOCK.find_iter(line).skip(1).map(|found| found.start()).collect();
    let ends = cuts.clone().into_iter().chain([line.len()]);
    [0].into_iter().chain(cuts).zip(ends).map(|(start, end)| &line[start..end])
}
