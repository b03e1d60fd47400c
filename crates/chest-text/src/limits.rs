//! What a text may be when it enters the database, and how any text is safely printed.

use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    Id,
    /// A name, a tag or an address.
    Line,
    /// A description, which may have several lines.
    Prose,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TextFault {
    #[error("it is over the limit of {0} characters; shorten it")]
    TooLong(usize),
    #[error("it has a line break; write it on one line")]
    LineBreak,
    #[error("it has the invisible control character U+{:04X}; retype it", u32::from(*.0))]
    Control(char),
}

/// Moves a terminal's cursor, or turns the direction of what follows.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl TextKind {
    pub fn most_chars(self) -> usize {
        match self {
            Self::Id => 200,
            Self::Line => 1_000,
            Self::Prose => 10_000,
        }
    }

    pub fn check(self, text: &str) -> Result<(), TextFault> {
        if text.chars().nth(self.most_chars()).is_some() {
            return Err(TextFault::TooLong(self.most_chars()));
        }
        let is_allowed = |c: char| c == '\t' || (c == '\n' && self == Self::Prose);
        match text.chars().find(|&c| is_control(c) && !is_allowed(c)) {
            Some('\n' | '\r') => Err(TextFault::LineBreak),
            Some(c) => Err(TextFault::Control(c)),
            None => Ok(()),
        }
    }
}

/// `text` on one line, with its control characters spelt out, so that it cannot forge a line of a report.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    text.chars().map(|c| if is_control(c) { c.escape_default().collect() } else { c.to_string() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn refuses_and_spells_out_what_would_forge_a_line() {
        assert_eq!(TextKind::Prose.check("one\ntwo"), Ok(()));
        assert_eq!(TextKind::Line.check("one\ntwo"), Err(TextFault::LineBreak));
        assert_eq!(TextKind::Prose.check("a\u{202e}b"), Err(TextFault::Control('\u{202e}')));
        assert_eq!(TextKind::Id.check(&"я".repeat(201)), Err(TextFault::TooLong(200)));
        assert_eq!(printable("Tür\n\u{1b}[2J\u{202e}"), "Tür\\n\\u{1b}[2J\\u{202e}");
    }
}
