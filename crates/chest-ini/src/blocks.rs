//! Cuts the file at its headers and takes the CSV layer off each block.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

/// A header, or the start of the file, and the lines up to the next header.
pub(crate) struct Block<'a> {
    pub(crate) line: usize,
    pub(crate) header: Option<Header>,
    pub(crate) lines: Vec<(usize, Cow<'a, str>)>,
}

pub(crate) struct Header {
    pub(crate) name: String,
    /// The header as written, if it lacks a bracket.
    pub(crate) broken: Option<String>,
}

/// What a spreadsheet leaves around a cell: the separators of its empty neighbours.
const PADDING: [char; 5] = [',', ';', '\t', ' ', '\u{a0}'];

pub(crate) fn split(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !is_blank(line)).peekable();
    std::iter::from_fn(move || {
        let &(line, first) = lines.peek()?;
        let mut header = None;
        if is_header(first) {
            header = Some(read_header(&without_csv(first, false)));
            lines.next();
        }
        let mut body = Vec::new();
        while let Some(next) = lines.next_if(|(_, line)| !is_header(line)) {
            body.push(next);
        }

        let is_in_a_cell = (header.is_some() && opens_cell(first)) || has_doubled_quotes(&body);
        let lines =
            body.into_iter().map(|(number, line)| (number, without_csv(line, is_in_a_cell))).collect();
        Some(Block { line, header, lines })
    })
}

/// Whether a line holds only padding, or is a comment.
fn is_blank(line: &str) -> bool {
    let content = line.trim_start_matches('"').trim_start();
    let opens_cell_after_padding = line.trim_start_matches(';').starts_with("\"[");
    let is_comment =
        (content.starts_with([';', '#']) || content.starts_with("//")) && !opens_cell_after_padding;
    is_comment || content.chars().all(|c| c == '"' || PADDING.contains(&c))
}

fn opens_cell(line: &str) -> bool {
    line.trim_start_matches(PADDING).starts_with('"')
}

fn is_header(line: &str) -> bool {
    let content = line.trim_matches(|c| c == '"' || PADDING.contains(&c));
    content.starts_with('[') || (content.ends_with(']') && !content.contains(['=', '[']))
}

/// Tells a wrapped block whose opening quote stands on an earlier line, or was lost.
fn has_doubled_quotes(body: &[(usize, &str)]) -> bool {
    let quoted =
        || body.iter().filter_map(|(_, line)| line.split_once('=')?.1.trim_start().strip_prefix('"'));
    quoted().all(|value| value.starts_with('"')) && quoted().any(|value| value.len() > 2)
}

/// Undoubles the quotes of a line inside a cell, and takes off those that open and close the cell.
fn without_csv(line: &str, is_in_a_cell: bool) -> Cow<'_, str> {
    let content = match line.trim_start_matches(PADDING).strip_prefix('"') {
        Some(inside) => inside,
        None if is_in_a_cell => line,
        None => return line.into(),
    };
    let unpadded = content.trim_end_matches(PADDING);
    let closes_cell = (unpadded.len() - unpadded.trim_end_matches('"').len()) % 2 == 1;
    let content = if closes_cell { &unpadded[..unpadded.len() - 1] } else { content };
    content.trim().replace("\"\"", "\"").into()
}

fn read_header(line: &str) -> Header {
    static TRAILER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\][,;\s]*$|\]\s+[;#][^\]]*$").expect("a valid pattern"));
    let line = line.trim_start_matches(PADDING);
    let after_bracket = line.strip_prefix('[');
    let is_whole = after_bracket.is_some() && TRAILER.is_match(line);
    let name = TRAILER.replace(after_bracket.unwrap_or(line), "");
    Header {
        name: name.trim_matches(|c: char| c == '"' || c.is_whitespace()).to_owned(),
        broken: if is_whole { None } else { Some(line.to_owned()) },
    }
}
