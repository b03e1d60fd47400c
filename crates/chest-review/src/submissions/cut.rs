//! Cuts a text into pieces of one submission each: blocks of the ini, and messages.
//!
//! A line that was wrapped is joined again, since the part of a lock before the break is a lock too, and a wrong one.

use std::sync::LazyLock;

use chest_model::{Catalogue, Pasted};
use regex::Regex;

use super::submission::{MAX_SUBMISSIONS, TooMany};
use super::wrapping::{is_cut_short, is_full, links_go_on, pins_go_on, speaker, without_times};
use crate::pattern::pattern;

#[derive(Default)]
pub(super) struct Piece {
    pub(super) line: usize,
    pub(super) text: String,
    pub(super) is_ini: bool,
    /// Whether a line after a block's last field was taken as more of that field, though it may be a message.
    pub(super) is_joined_on_a_guess: bool,
    /// Whether a later line has links that belong to nothing else, and that could not be joined to it.
    pub(super) is_followed_by_links: bool,
}

/// A spreadsheet leaves quotes and separators around a block.
static HEADER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^["\s,;]*\[[^\[{].*\]["\s,;]*$"#));
static FIELD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?i)^"?(?:(?<text>name|desc\w*|tags)|(?<rules>rules)|(?<pins>(?:start.?)?pos|pins)|cells|img|chest)\s*="#,
    )
});
static OTHER_FIELD: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(?:[;#]|"$|\w+\s*=)"#));
/// What a log copied from a terminal has around its words.
static COLOUR: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[[0-9;]*m"));
/// Where a lock starts, in a line that may have several.
static LOCK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S*lock=|\b\d{2,8}\s+[A-Ha-h]:[A-Ha-h][+-]"));

/// A piece is no longer added to once it is this long, which keeps a huge text quick.
const LONGEST_PIECE: usize = lock_key::MAX_NOTATION_BYTES;
/// A wrapped text is looked for over this many lines.
const MOST_WRAPPED_LINES: usize = 200;
/// The two halves of a lock are looked for with this many messages between them.
const MOST_INTERRUPTIONS: usize = 20;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// Whether it comes straight after the line before, with no blank line or code fence between.
    follows: bool,
}

pub(super) fn pieces(catalogue: &Catalogue, text: &str) -> Result<Vec<Piece>, TooMany> {
    let text = COLOUR.replace_all(text, "");
    let lines = lines_of(&text);
    let mut rest = &lines[..];
    let mut pieces = Vec::new();
    while let Some(first) = rest.first() {
        // A whole lock on one line, such as `pins=0123 rules=A:B+`, is a message and no field.
        if is_header(first.text) || (FIELD.is_match(first.text) && !is_a_lock(catalogue, first.text)) {
            pieces.push(take_block(catalogue, &mut rest));
        } else {
            let message = take_message(catalogue, &mut rest);
            for text in each_lock(&message) {
                let text = text.to_owned();
                pieces.push(Piece { line: first.number, text, ..Piece::default() });
            }
        }
        if pieces.len() > MAX_SUBMISSIONS {
            return Err(TooMany);
        }
    }
    note_stray_links(catalogue, &mut pieces);
    Ok(pieces)
}

/// Links with no pins may be the rest of their author's last lock, whatever others have said in between.
fn note_stray_links(catalogue: &Catalogue, pieces: &mut [Piece]) {
    let read = |piece: &Piece| catalogue.read_pasted(&without_times(&piece.text));
    let author = |piece: &Piece| speaker(&piece.text).map(|(name, _)| name);
    for at in 0..pieces.len() {
        let is_stray = !pieces[at].is_ini && matches!(read(&pieces[at]), Pasted::Links(_));
        if !is_stray {
            continue;
        }

        let own_author = author(&pieces[at]);
        for earlier in pieces[..at].iter_mut().rev().take(MOST_INTERRUPTIONS) {
            let has_a_lock = earlier.is_ini || is_a_lock(catalogue, &earlier.text);
            if has_a_lock && (own_author.is_none() || author(earlier) == own_author) {
                earlier.is_followed_by_links = true;
                break;
            }
        }
    }
}

/// The lines that hold something, without the marks of a quotation and of a code fence.
fn lines_of(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut follows) = (Vec::new(), false);
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim_start_matches(['>', ' ']).trim();
        let text = line.strip_prefix("```ini").unwrap_or(line).trim_matches('`').trim();
        if !text.is_empty() {
            lines.push(Line { number, text, follows });
        }
        follows = !text.is_empty() && !line.ends_with("```");
    }
    lines
}

/// A message can be in brackets too, from its time to a link at its end.
fn is_header(line: &str) -> bool {
    HEADER.is_match(line) && !LOCK.is_match(line)
}

/// Takes the block that `rest` starts with, and gives it with each field on one line.
fn take_block(catalogue: &Catalogue, rest: &mut &[Line<'_>]) -> Piece {
    let first = rest[0];
    let mut fields = vec![first.text.to_owned()];
    let (mut previous, mut is_joined_on_a_guess) = (first.text, false);
    *rest = &rest[1..];

    while let Some((line, after)) = rest.split_first()
        && let Some(field) = fields.last_mut()
    {
        match place_in_block(catalogue, field, previous, line, after) {
            Place::OwnLine => fields.push(line.text.to_owned()),
            Place::MoreLinks => field.push_str(line.text),
            Place::MoreWords => add_words(field, line.text),
            Place::PerhapsMoreWords => {
                add_words(field, line.text);
                is_joined_on_a_guess = true;
            }
            Place::Outside => break,
        }
        (previous, *rest) = (line.text, after);
    }
    Piece {
        line: first.number,
        text: fields.join("\n"),
        is_ini: true,
        is_joined_on_a_guess,
        ..Piece::default()
    }
}

/// A line is broken at a space, or after a hyphen within a word.
fn add_words(field: &mut String, more: &str) {
    let is_within_a_word = field.strip_suffix('-').is_some_and(|start| start.ends_with(char::is_alphabetic));
    if !is_within_a_word {
        field.push(' ');
    }
    field.push_str(more);
}

/// What a line is to the block above it.
enum Place {
    OwnLine,
    MoreLinks,
    MoreWords,
    PerhapsMoreWords,
    Outside,
}

/// `field` is the block's last one so far, `previous` the line before `line`, and `after` the lines after it.
fn place_in_block(
    catalogue: &Catalogue,
    field: &str,
    previous: &str,
    line: &Line<'_>,
    after: &[Line<'_>],
) -> Place {
    if FIELD.is_match(line.text) && !is_header(line.text) {
        return Place::OwnLine;
    }
    if is_header(line.text) || field.len() > LONGEST_PIECE {
        return Place::Outside;
    }

    let key = FIELD.captures(field);
    let [is_text, is_rules, is_pins] =
        ["text", "rules", "pins"].map(|kind| key.as_ref().is_some_and(|key| key.name(kind).is_some()));
    let read = catalogue.read_pasted(&without_times(line.text));
    let is_a_lock = matches!(read, Pasted::Lock(_));
    if is_rules && !is_a_lock && (field.ends_with('=') || links_go_on(field, line.text)) {
        return Place::MoreLinks;
    }
    if !line.follows {
        return Place::Outside;
    }

    if OTHER_FIELD.is_match(line.text) {
        Place::OwnLine
    } else if is_pins && is_more_pins(field, line.text) {
        Place::MoreWords
    } else if (is_text || is_rules) && !is_a_lock && has_a_field_ahead(after) {
        // Whatever stands between two fields is more of the first. After rules, that has the lock refused.
        Place::MoreWords
    } else if is_text && matches!(read, Pasted::NoLock) && may_be_more_text(previous, line.text) {
        Place::PerhapsMoreWords
    } else {
        Place::Outside
    }
}

/// Whether a field comes before the next blank line or header.
fn has_a_field_ahead(lines: &[Line<'_>]) -> bool {
    let mut paragraph =
        lines.iter().take(MOST_WRAPPED_LINES).take_while(|line| line.follows && !is_header(line.text));
    paragraph.any(|line| FIELD.is_match(line.text))
}

fn is_more_pins(field: &str, next: &str) -> bool {
    field.ends_with('=') || (pins_go_on(field, next) && !next.contains(char::is_alphabetic))
}

/// A text goes on unless its quotes have closed it, or `next` is plainly someone's message or a mail's signature.
fn may_be_more_text(previous: &str, next: &str) -> bool {
    let is_another_language = previous.ends_with(';');
    let is_message = speaker(next).is_some() && !is_full(previous, next);
    is_another_language || !(previous.ends_with('"') || is_message || next.starts_with("--"))
}

fn is_a_lock(catalogue: &Catalogue, text: &str) -> bool {
    matches!(catalogue.read_pasted(&without_times(text)), Pasted::Lock(_))
}

/// Takes the message that `rest` starts with.
fn take_message(catalogue: &Catalogue, rest: &mut &[Line<'_>]) -> String {
    let first = rest[0];
    let author = speaker(first.text).map(|(name, _)| name);
    let (mut message, mut previous) = (first.text.to_owned(), first.text);
    *rest = &rest[1..];

    for _ in 0..MOST_WRAPPED_LINES {
        let Some((line, after)) = rest.split_first() else { break };
        if is_header(line.text) || FIELD.is_match(line.text) || message.len() > LONGEST_PIECE {
            break;
        }
        // A chat that cuts a long message in two puts its author's name before each half.
        let said = match speaker(line.text) {
            Some((name, said)) if Some(&name) == author.as_ref() => said,
            _ => line.text.to_owned(),
        };
        let is_by_another =
            author.is_some() && speaker(line.text).is_some_and(|(name, _)| Some(name) != author);
        // Raw mail marks a line that it has broken with `=`.
        let unbroken = message.trim_end_matches('=').trim_end();

        if is_more_links(catalogue, unbroken, &said, line, after) {
            message = format!("{unbroken}{said}");
        } else if !line.follows || is_by_another {
            break;
        } else if is_more_of_the_lock(catalogue, &message, line.text) {
            message.extend([if pins_go_on(&message, line.text) { " " } else { "\n" }, line.text]);
        } else if is_more_words(catalogue, previous, &message, line.text) {
            message.extend([" ", line.text]);
        } else {
            break;
        }
        (previous, *rest) = (line.text, after);
    }
    message
}

/// Whether `said`, which is on `line`, goes on with the links that `message` ends in, and starts no lock of its own.
fn is_more_links(
    catalogue: &Catalogue,
    message: &str,
    said: &str,
    line: &Line<'_>,
    after: &[Line<'_>],
) -> bool {
    if !links_go_on(message, said) {
        return false;
    }
    if message.ends_with([',', ':']) || !is_a_lock(catalogue, message) {
        return true;
    }
    let has_pins_below = !line.follows
        && after.first().is_some_and(|next| matches!(catalogue.read_pasted(next.text), Pasted::Pins(_)));
    let starts_with_a_lock = each_lock(said).first().is_some_and(|first| is_a_lock(catalogue, first));
    !has_pins_below && (!starts_with_a_lock || LOCK.is_match(said))
}

/// Whether `next` has the pins or the links that `message` lacks, or more of its JSON.
fn is_more_of_the_lock(catalogue: &Catalogue, message: &str, next: &str) -> bool {
    let is_open_json = message.starts_with('[')
        && message[1..].trim_start().chars().next().is_none_or(|c| c == '{')
        && message.matches('[').count() > message.matches(']').count();
    if is_open_json {
        return true;
    }

    let read = |text| catalogue.read_pasted(&without_times(text));
    let [has_links, next_has_links] = [message, next]
        .map(|text| matches!(read(text), Pasted::Lock(_) | Pasted::Links(_) | Pasted::Faulty(_)));
    if pins_go_on(message, next) && has_links != next_has_links {
        return true;
    }
    matches!(
        (read(message), read(next)),
        (Pasted::Pins(_) | Pasted::Links(_), Pasted::Links(_)) | (Pasted::Links(_), Pasted::Pins(_))
    )
}

/// Whether the words around a lock run over from the line `previous` to `next`.
fn is_more_words(catalogue: &Catalogue, previous: &str, message: &str, next: &str) -> bool {
    let is_label = previous.ends_with(':');
    let is_another_speaker = speaker(next).is_some() && speaker(message).is_some();
    let runs_on = next.starts_with(char::is_lowercase)
        && !previous.ends_with(['.', '!', '?'])
        && speaker(next).is_none()
        && !is_a_lock(catalogue, message)
        && is_a_lock(catalogue, next);
    if !(is_label || runs_on || is_full(previous, next)) || is_another_speaker || is_cut_short(message) {
        return false;
    }

    let read = |text: &str| catalogue.read_pasted(&without_times(text));
    match (read(message), read(next), read(&format!("{message} {next}"))) {
        (Pasted::NoLock, Pasted::NoLock, Pasted::NoLock) => true,
        (Pasted::NoLock, Pasted::Pins(_), Pasted::Pins(_)) => true,
        (Pasted::NoLock, Pasted::Links(_), Pasted::Links(_)) => true,
        (Pasted::NoLock, Pasted::Faulty(_), Pasted::Faulty(_)) => true,
        (Pasted::NoLock, Pasted::Lock(alone), Pasted::Lock(joined))
        | (Pasted::Lock(alone), Pasted::NoLock, Pasted::Lock(joined)) => alone == joined,
        _ => false,
    }
}

/// `message` cut before each lock but the first.
fn each_lock(message: &str) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for found in LOCK.find_iter(message).skip(1) {
        parts.push(&message[start..found.start()]);
        start = found.start();
    }
    parts.push(&message[start..]);
    parts
}
