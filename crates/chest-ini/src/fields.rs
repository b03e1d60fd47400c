//! The `key=value` lines of a block.

use std::sync::LazyLock;

use ini::ParseOption;
use regex::Regex;

use crate::blocks::Block;
use crate::diagnostic::{Cause, Warning, WarningKind, excerpt};
use crate::field::Field;

/// The values of one record, each with its line.
#[derive(Default)]
pub(crate) struct Fields {
    pub(crate) line: usize,
    pub(crate) section: String,
    values: Vec<(usize, Field, String)>,
    /// A line that puts the lock in doubt.
    pub(crate) doubt: Option<(usize, Cause)>,
}

impl Fields {
    pub(crate) fn get(&self, field: Field) -> Option<(usize, &str)> {
        self.values.iter().find(|value| value.1 == field).map(|(line, _, text)| (*line, text.as_str()))
    }

    pub(crate) fn text(&self, field: Field) -> &str {
        self.get(field).map_or("", |(_, text)| text)
    }

    fn has_a_lock_and(&self, field: Field) -> bool {
        [field, Field::Rules, Field::Pins].iter().all(|&field| self.get(field).is_some())
    }

    fn add(&mut self, line: usize, field: Field, raw: &str, warnings: &mut Vec<Warning>) {
        let (value, is_quote_open) = unquote(raw, field);
        if is_quote_open {
            warnings.push(Warning { line, kind: WarningKind::UnbalancedQuote });
        }
        if value == raw && ["  #", "  ;", "\t#", "\t;"].iter().any(|start| value.contains(start)) {
            warnings.push(Warning { line, kind: WarningKind::CommentInText(field) });
        }

        match self.get(field) {
            None => self.values.push((line, field, value.to_owned())),
            Some((_, first)) if field.defines_lock() && first != value => {
                self.doubt = Some((line, Cause::Ambiguous(field)));
            }
            Some(_) => warnings.push(Warning { line, kind: WarningKind::RepeatedKey(field) }),
        }
    }

    /// The field of the lock that a line with no key seems to be more of. Without it, the lock would be a wrong one.
    fn continued_by(&self, text: &str) -> Option<Field> {
        static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b\p{L}\s*[+\-−\p{Pd}]\s*(?:[,;]|$)"));
        let text = text.trim_matches('"');
        let last_field = self.values.last().map(|(_, field, _)| *field);
        let are_links = lock_key::parse_rules(&format!("A:{text}")).is_ok_and(|links| !links.is_empty());
        if are_links || (last_field == Some(Field::Rules) && LINK.is_match(text)) {
            return Some(Field::Rules);
        }

        let are_pins = text.chars().all(|c| c.is_ascii_digit() || ",;. ".contains(c));
        let is_list_open = self.text(Field::Pins).ends_with([',', ';']) || text.starts_with(',');
        if are_pins
            && last_field == Some(Field::Pins)
            && (is_list_open || self.text(Field::Pins).contains(' '))
        {
            return Some(Field::Pins);
        }
        None
    }
}

/// What a line of a block holds.
enum Content {
    Value(Field, String),
    UnknownKey(String),
    Stray,
}

/// The records of a block: more than one where a header is missing, and none for a title or a template.
pub(crate) fn read(block: Block<'_>, warnings: &mut Vec<Warning>) -> Vec<Fields> {
    let mut records = Vec::new();
    if let Some(header) = block.header {
        let line = block.line;
        if header.name.to_lowercase().starts_with("template") {
            warnings.push(Warning { line, kind: WarningKind::Template(excerpt(&header.name)) });
            return records;
        }
        if let Some(written) = header.broken {
            warnings.push(Warning { line, kind: WarningKind::BrokenHeader(excerpt(&written)) });
        }
        records.push(Fields { line, section: header.name, ..Fields::default() });
    }

    let lines: Vec<_> = block.lines.iter().map(|(line, text)| (*line, text, content_of(text))).collect();
    let last_line_of = |field| {
        let last =
            lines.iter().rfind(|(.., content)| matches!(content, Content::Value(own, _) if *own == field));
        last.map_or(0, |(line, ..)| *line)
    };
    // A repeated key starts a record only if that record still gets a lock of its own.
    let last_start_of_a_lock = last_line_of(Field::Rules).min(last_line_of(Field::Pins));

    for &(line, text, ref content) in &lines {
        match content {
            Content::Value(field, raw) => {
                let is_over = |record: &Fields| line <= last_start_of_a_lock && record.has_a_lock_and(*field);
                if records.last().is_none_or(is_over) {
                    warnings.push(Warning { line, kind: WarningKind::MissingHeader });
                    records.push(Fields { line, ..Fields::default() });
                }
                if let Some(record) = records.last_mut() {
                    record.add(line, *field, raw, warnings);
                }
            }
            Content::UnknownKey(key) => {
                warnings.push(Warning { line, kind: WarningKind::UnknownKey(excerpt(key)) })
            }
            Content::Stray => {
                if let Some(record) = records.last_mut()
                    && let Some(field) = record.continued_by(text)
                {
                    record.doubt = Some((line, Cause::Split(field)));
                } else {
                    warnings.push(Warning { line, kind: WarningKind::StrayLine(excerpt(text)) });
                }
            }
        }
    }
    records
}

fn content_of(line: &str) -> Content {
    let Some((key, value)) = key_and_value(line) else { return Content::Stray };
    match Field::named(&key) {
        Some(field) => Content::Value(field, value),
        None if line.contains('=') => Content::UnknownKey(key),
        None => Content::Stray,
    }
}

fn key_and_value(line: &str) -> Option<(String, String)> {
    let options = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
    // rust-ini drops or joins at a backslash before the end of a line, even with escapes off.
    let parsed = ini::Ini::load_from_str_opt(&format!("{line} "), options).ok()?;
    let (key, value) = parsed.section(None::<String>)?.iter().next()?;
    Some((key.trim().to_owned(), value.trim().to_owned()))
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// The value without one pair of quotes, and whether a quote was opened and not closed.
fn unquote(raw: &str, field: Field) -> (&str, bool) {
    let value = without_comment(raw, field);
    for (open, close) in [('"', '"'), ('\'', '\''), ('“', '”'), ('„', '“')] {
        if let Some(inside) = value.strip_prefix(open).and_then(|rest| rest.strip_suffix(close))
            && (close == '"' || !inside.contains(close))
        {
            return (inside.trim(), false);
        }
    }
    match value.strip_prefix('"') {
        Some(rest) if !rest.contains('"') => (rest.trim(), true),
        _ => (value, false),
    }
}

/// Takes off a comment only where it cannot be part of the value: after quotes, or after a lock's figures.
fn without_comment(raw: &str, field: Field) -> &str {
    static AFTER_QUOTE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(".*")(?:\s+[;#][^"]*|[,;\s]+)$"#));
    static AFTER_FIGURES: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*?)\s+[;#][^:]*\p{L}{3}[^:]*$"));
    if raw.ends_with('"') {
        return raw;
    }
    let mut found = AFTER_QUOTE.captures(raw);
    if found.is_none() && field.defines_lock() {
        found = AFTER_FIGURES.captures(raw);
    }
    found.and_then(|found| found.get(1)).map_or(raw, |value| value.as_str())
}
