//! Finding rules like `A:B+,C-` in running text, and the pins that go with them.

use std::ops::Range;

use lock_key::{Link, Lock, LockError, MIN_PLATES, parse_pins, parse_rules};

use super::pins::{WrittenPins, centred_pins, digit_runs, labelled_pins};

/// Rules, and the pins beside them, of which there may be none.
pub(crate) struct Written {
    pub(crate) pins: WrittenPins,
    pub(crate) links: Vec<Link>,
}

impl Written {
    /// The lock, if the player called the first hole `first_hole`. `None` if a pin is below that.
    pub(super) fn counted_from(&self, first_hole: i16) -> Option<Result<Lock, LockError>> {
        Some(Lock::new(self.pins.counted_from(first_hole)?, self.links.iter().copied()))
    }
}

/// `None` if `text` has no rules.
pub(crate) fn written_lock(text: &str) -> Option<Result<Written, LockError>> {
    let mut rules = find_rules(text)?;
    // Rules that go on after a slip of the pen must be refused too, and not cut short at it.
    let rest = text[rules.end..].split(|c: char| c.is_ascii_digit() || "=\"\n".contains(c)).next()?;
    let next_word = rest.split(' ').next()?;
    if find_rules(rest).is_some() || next_word.contains(is_sign) {
        rules.end += rest.len();
    }
    Some(read_written(text, rules))
}

/// `rules` is where they stand in `text`.
fn read_written(text: &str, rules: Range<usize>) -> Result<Written, LockError> {
    let links = parse_rules(&text[rules.clone()])?;
    if let Some(pins) = centred_pins(&text[..rules.start]).or_else(|| centred_pins(&text[rules.end..])) {
        return Ok(Written { pins, links });
    }
    if let Some(pins) = labelled_pins(text) {
        return Ok(Written { pins: WrittenPins::from_zero_or_one(&parse_pins(pins)?), links });
    }

    // The nearest run that has a pin for each plate, or else the nearest.
    let plates = links.iter().map(|link| link.from.max(link.to) + 1).max().unwrap_or(MIN_PLATES);
    let gap = |run: &Range<usize>| rules.start.saturating_sub(run.end) + run.start.saturating_sub(rules.end);
    let runs = digit_runs(text).into_iter().filter(|(_, digits)| digits.len() >= MIN_PLATES);
    let (_, digits) = runs.min_by_key(|(run, digits)| (digits.len() < plates, gap(run))).unwrap_or_default();
    Ok(Written { pins: WrittenPins::from_zero_or_one(&digits), links })
}

fn is_sign(c: char) -> bool {
    matches!(c, '+' | '-' | '−' | '\u{2010}'..='\u{2015}')
}

/// From the first `A:` that has a link after it, to the last link. One with no sign is kept in, to be refused: to
/// leave it out would give a lock that jams.
fn find_rules(text: &str) -> Option<Range<usize>> {
    let is_lone_letter = |at: usize, c: char| {
        let is_letter = |neighbour: Option<char>| neighbour.is_some_and(char::is_alphabetic);
        c.is_alphabetic()
            && !is_letter(text[..at].chars().next_back())
            && !is_letter(text[at + c.len_utf8()..].chars().next())
    };
    let is_invisible = |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let (mut start, mut end) = (None, None);
    let mut previous = (0, ' ');
    for (at, c) in text.char_indices().filter(|&(_, c)| !is_invisible(c)) {
        let follows_letter = is_lone_letter(previous.0, previous.1);
        let is_unsigned = c.is_uppercase() || text[..at].ends_with([',', ':']);
        match c {
            ':' if follows_letter => start = start.or(Some(previous.0)),
            _ if is_sign(c) && follows_letter && start.is_some() => end = Some(at + c.len_utf8()),
            ',' | ';' => {}
            _ if is_lone_letter(at, c) => {
                if end.is_some() && is_unsigned && matches!(previous.1, ',' | ':') {
                    end = Some(at + c.len_utf8());
                }
            }
            _ if end.is_some() => break,
            _ => start = None,
        }
        previous = (at, c);
    }
    Some(start?..end?)
}
