//! The `key=value` lines of a block.

use std::sync::LazyLock;

use ini::ParseOption;
use regex::Regex;
use strum::Display;

use crate::blocks::Block;
use crate::diagnostic::excerpt;
use crate::{Cause, Warning, WarningKind};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(Display)]
#[strum(serialize_all = "lowercase")]
pub enum Field {
    Name,
    Desc,
    Cells,
    Rules,
    #[strum(serialize = "start_pos")]
    Pins,
    Tags,
    Img,
}

impl Field {
    fn named(key: &str) -> Option<Self> {
        Some(match key.to_lowercase().replace(['_', '-', ' '], "").as_str() {
            "name" => Self::Name,
            "desc" | "description" => Self::Desc,
            "cells" => Self::Cells,
            "rules" => Self::Rules,
            "startpos" | "pos" | "pins" => Self::Pins,
            "tags" => Self::Tags,
            "img" => Self::Img,
            _ => return None,
        })
    }

    fn defines_lock(self) -> bool {
        matches!(self, Self::Cells | Self::Rules | Self::Pins)
    }
}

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
}

/// The records of a block: more than one where a header is missing, and none for a title or a template.
pub(crate) fn read(block: Block<'_>, warnings: &mut Vec<Warning>) -> Vec<Fields> {
    let mut warn = |line, kind| warnings.push(Warning { line, kind });
    let mut records = Vec::new();
    if let Some(header) = block.header {
        if header.name.to_lowercase().starts_with("template") {
            warn(block.line, WarningKind::Template(excerpt(&header.name)));
            return records;
        }
        if let Some(written) = header.broken {
            warn(block.line, WarningKind::BrokenHeader(excerpt(&written)));
        }
        records.push(Fields { line: block.line, section: header.name, ..Fields::default() });
    }
    let lines: Vec<_> = block.lines.iter().map(|(line, text)| (*line, text, key_and_value(text))).collect();
    let last_line_of = |field| {
        let is_field = |pair: &(String, String)| Field::named(&pair.0) == Some(field);
        lines.iter().rfind(|(.., pair)| pair.as_ref().is_some_and(is_field)).map_or(0, |(line, ..)| *line)
    };
    let last_start_of_a_lock = last_line_of(Field::Rules).min(last_line_of(Field::Pins));

    for (line, text, pair) in &lines {
        let line = *line;
        let Some((field, raw)) = pair.as_ref().and_then(|(key, raw)| Some((Field::named(key)?, raw))) else {
            let are_links = |text: &str| lock_key::parse_rules(text).is_ok_and(|links| !links.is_empty());
            match (records.last_mut(), pair) {
                (Some(record), _) if are_links(&format!("A:{}", text.trim_matches('"'))) => {
                    record.doubt = Some((line, Cause::SplitRules));
                }
                (_, Some((key, _))) if text.contains('=') => {
                    warn(line, WarningKind::UnknownKey(excerpt(key)))
                }
                _ => warn(line, WarningKind::StrayLine(excerpt(text))),
            }
            continue;
        };
        let is_over = |record: &Fields| {
            line <= last_start_of_a_lock
                && [field, Field::Rules, Field::Pins].iter().all(|&f| record.get(f).is_some())
        };
        if records.last().is_none_or(is_over) {
            warn(line, WarningKind::MissingHeader);
            records.push(Fields { line, ..Fields::default() });
        }
        let Some(record) = records.last_mut() else { continue };
        let value = unquote(raw, field, || warn(line, WarningKind::UnbalancedQuote));
        if value == raw && ["  #", "  ;", "\t#", "\t;"].iter().any(|start| value.contains(start)) {
            warn(line, WarningKind::CommentInText(field));
        }
        match record.get(field) {
            None => record.values.push((line, field, value.to_owned())),
            Some((_, first)) if field.defines_lock() && first != value => {
                record.doubt = Some((line, Cause::Ambiguous(field)));
            }
            Some(_) => warn(line, WarningKind::RepeatedKey(field)),
        }
    }
    records
}

fn key_and_value(line: &str) -> Option<(String, String)> {
    let options = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
    // rust-ini drops or joins at a backslash before the end of a line, even with escapes off.
    let parsed = ini::Ini::load_from_str_opt(&format!("{line} "), options).ok()?;
    let (key, value) = parsed.section(None::<String>)?.iter().next()?;
    Some((key.trim().to_owned(), value.trim().to_owned()))
}

/// Takes off one pair of quotes, and a comment where it cannot be part of the value.
fn unquote(raw: &str, field: Field, on_unbalanced: impl FnOnce()) -> &str {
    fn pattern(text: &str) -> Regex {
        Regex::new(text).expect("a valid pattern")
    }
    static AFTER_QUOTE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^(".*")(?:\s+[;#][^"]*|[,;\s]+)$"#));
    static AFTER_FIGURES: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*?)\s+[;#][^:]*\p{L}{3}[^:]*$"));
    let before = |comment: &Regex| Some(comment.captures(raw)?.get(1)?.as_str());
    let value = match raw {
        _ if raw.ends_with('"') => raw,
        _ if field.defines_lock() => before(&AFTER_QUOTE).or_else(|| before(&AFTER_FIGURES)).unwrap_or(raw),
        _ => before(&AFTER_QUOTE).unwrap_or(raw),
    };
    let inside = |(open, close): (char, char)| value.strip_prefix(open)?.strip_suffix(close);
    let inside_only_pair = |pair: (char, char)| inside(pair).filter(|text| !text.contains(pair.1));
    let typographic = || [('\'', '\''), ('“', '”'), ('„', '“')].into_iter().find_map(inside_only_pair);
    if let Some(text) = inside(('"', '"')).or_else(typographic) {
        return text.trim();
    }
    match value.strip_prefix('"') {
        Some(text) if !text.contains('"') => {
            on_unbalanced();
            text.trim()
        }
        _ => value,
    }
}
