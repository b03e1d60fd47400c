//! The plain format: one text a line, after a marker like `[48213-17]`.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::manifest::Manifest;
use crate::{Problem, one_line};

/// A translated line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Translated {
    /// Its place in the manifest.
    pub index: usize,
    /// Its number in the file.
    pub line: usize,
    pub text: String,
}

pub fn write_line(marker: &str, text: &str) -> String {
    format!("[{marker}] {}\n", one_line(text))
}

fn unfold(text: &str) -> String {
    static BREAK: LazyLock<Regex> = LazyLock::new(|| Regex::new(" ?¶ ?").expect("a valid pattern"));
    chest_text::plain_spaces(text.trim().into())
        .split("¶¶")
        .map(|part| BREAK.replace_all(part, "\n"))
        .collect::<Vec<_>>()
        .join("¶")
}

/// A translator may respace a marker, change its dash, and change or lose its brackets.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let (open, close) = (r"[\[({<«‹【［（〔⟦]", r"[\])}>»›】］）〕⟧]");
    let pattern = format!(
        r"(?:{open}+\s*)?(?<export>[0-9](?:\s?[0-9]){{4}})\s*[\p{{Pd}}−]\s*(?<number>[0-9]{{1,7}})(?:\s*{close}+)?"
    );
    Regex::new(&pattern).expect("a valid pattern")
});

struct Marker {
    export: String,
    number: usize,
    place: std::ops::Range<usize>,
}

/// The numbers of exports that `text` seems to hold markers of. An export of it must take another.
pub(crate) fn lookalikes(text: &str) -> Vec<String> {
    MARKER
        .captures_iter(&one_line(text))
        .map(|found| found["export"].replace(char::is_whitespace, ""))
        .collect()
}

/// Past the start of a line, only this export's number makes a marker. Anything else is part of the text.
fn markers(line: &str, own_export: Option<&str>) -> Vec<Marker> {
    let marker = |found: regex::Captures<'_>| {
        let (export, place) = (found["export"].replace(char::is_whitespace, ""), found.get_match().range());
        let counts = place.start == 0 || own_export == Some(&export);
        Some(Marker { export, number: found["number"].parse().ok()?, place }).filter(|_| counts)
    };
    MARKER.captures_iter(line).filter_map(marker).collect()
}

/// Whether the lines of `text` are told apart by markers, and not only by their order.
pub fn has_markers(text: &str, manifest: &Manifest) -> bool {
    text.lines().any(|line| !markers(line.trim(), manifest.export.as_deref()).is_empty())
}

/// All the lines of the export, or of whole parts of it, or else everything that is wrong.
pub fn read(text: &str, manifest: &Manifest) -> Result<Vec<Translated>, Vec<Problem>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, content)| !content.is_empty());
    if !has_markers(text, manifest) {
        let by_order: Vec<_> = lines
            .enumerate()
            .map(|(index, (line, text))| Translated { index, line, text: unfold(text) })
            .collect();
        let (found, expected) = (by_order.len(), manifest.lines.len());
        return if found == expected {
            Ok(by_order)
        } else {
            Err(vec![Problem::LineCount { found, expected }])
        };
    }
    let (mut found, mut seen, mut problems) = (BTreeMap::new(), HashSet::new(), Vec::new());
    for (line, content) in lines {
        let all = markers(content, manifest.export.as_deref());
        let is_repeat = all.iter().filter(|marker| !seen.insert(marker.number)).count() > 0;
        let problem = match &all[..] {
            [first, ..] if Some(&first.export) != manifest.export.as_ref() => {
                return Err(vec![Problem::OtherExport(line)]);
            }
            [_, _, ..] => Problem::Merged(line),
            [only] if !(1..=manifest.lines.len()).contains(&only.number) => Problem::UnknownMarker(line),
            [_] if is_repeat => Problem::Repeated(line),
            [only] if only.place.start == 0 => match unfold(&content[only.place.end..]) {
                text if text.trim().is_empty() => Problem::Empty(line),
                text => {
                    found.insert(only.number, Translated { index: only.number - 1, line, text });
                    continue;
                }
            },
            [_] => Problem::Merged(line),
            [] => Problem::NoMarker(line),
        };
        problems.push(problem);
    }
    let parts: HashSet<usize> =
        found.values().map(|translated| manifest.lines[translated.index].part).collect();
    for (index, exported) in manifest.lines.iter().enumerate() {
        if parts.contains(&exported.part) && !seen.contains(&(index + 1)) {
            problems.push(Problem::Missing { line: index + 1, marker: manifest.marker(index) });
        }
    }
    if problems.is_empty() { Ok(found.into_values().collect()) } else { Err(problems) }
}
