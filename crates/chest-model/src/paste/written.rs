//! Finding rules like `A:B+,C-` in running text, and the pins that go with them.

use std::ops::Range;

use lock_key::{Link, LockError, MIN_PLATES, parse_pins, parse_rules};

/// Rules, and the pins beside them as they were written, if there are any.
pub(crate) struct Written {
    pub(crate) digits: Vec<u16>,
    pub(crate) links: Vec<Link>,
}

/// `None` if `text` has no rules.
pub(crate) fn written_lock(text: &str) -> Option<Result<Written, LockError>> {
    let mut rules = find_rules(text)?;
    // Rules that go on after a slip of the pen must be refused too, and not cut short at it.
    let rest = text[rules.end..].split(|c: char| c.is_ascii_digit() || "=\"\n".contains(c)).next()?;
    if find_rules(rest).is_some() || rest.split(' ').next()?.contains(is_sign) {
        rules.end += rest.len();
    }
    Some(parse_rules(&text[rules.clone()]).and_then(|links| {
        let plates = links.iter().map(|link| link.from.max(link.to) + 1).max().unwrap_or(MIN_PLATES);
        let digits = match labelled_pins(text) {
            Some(pins) => parse_pins(pins)?,
            None => {
                let gap = |run: &Range<usize>| {
                    rules.start.saturating_sub(run.end) + run.start.saturating_sub(rules.end)
                };
                let runs = digit_runs(text).into_iter().filter(|(_, digits)| digits.len() >= MIN_PLATES);
                let nearest = runs.min_by_key(|(run, digits)| (digits.len() < plates, gap(run)));
                nearest.map(|(_, digits)| digits).unwrap_or_default()
            }
        };
        Ok(Written { digits, links })
    }))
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

/// The value of `start_pos=` in the ini, or of `"pos":` in an entry.
fn labelled_pins(text: &str) -> Option<&str> {
    text.to_ascii_lowercase().match_indices("pos").find_map(|(at, label)| {
        let value = text[at + label.len()..].trim_start_matches([' ', '"']).strip_prefix(['=', ':'])?;
        let value = value.trim_start_matches([' ', '"']);
        let is_end = |c: char| {
            if value.starts_with('[') { c == ']' } else { c.is_alphabetic() || "\"\r\n".contains(c) }
        };
        value.split(is_end).next().filter(|pins| pins.contains(|c: char| c.is_ascii_digit()))
    })
}

/// Each stretch of digits that reads as pins, with its place. A stretch that doesn't is tried word by word.
pub(super) fn digit_runs(text: &str) -> Vec<(Range<usize>, Vec<u16>)> {
    let read = |part: &str| {
        let part = part.trim_matches(|c: char| !c.is_ascii_digit());
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        let is_in_a_word = text[..start].ends_with(|c: char| c.is_alphabetic() || c == '_');
        Some((start..start + part.len(), parse_pins(part).ok().filter(|_| !is_in_a_word)?))
    };
    let stretches = text.split(|c: char| !c.is_ascii_digit() && !" ,.;-–−/\u{a0}".contains(c));
    let runs = |stretch: &str| {
        read(stretch).map_or_else(|| stretch.split_whitespace().filter_map(read).collect(), |run| vec![run])
    };
    stretches.flat_map(runs).collect()
}
