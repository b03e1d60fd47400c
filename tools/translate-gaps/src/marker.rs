//! A marker, like `[48213-17]`, is the number of an export and the number of a line in it.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

/// A translator may respace a marker, change its dash, and change or lose its brackets.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let (open, close) = (r"[\[({<«‹【［（〔⟦]", r"[\])}>»›】］）〕⟧]");
    let pattern = format!(
        r"(?:{open}+\s*)?(?<export>[0-9](?:\s?[0-9]){{4}})\s*[\p{{Pd}}−]\s*(?<number>[0-9]{{1,7}})(?:\s*{close}+)?"
    );
    Regex::new(&pattern).expect("a valid pattern")
});

pub(crate) struct Marker {
    pub(crate) export: String,
    pub(crate) number: usize,
    pub(crate) place: Range<usize>,
}

/// Everything in `line` that looks like a marker.
pub(crate) fn find_all(line: &str) -> Vec<Marker> {
    let mut markers = Vec::new();
    for found in MARKER.captures_iter(line) {
        let Ok(number) = found["number"].parse() else { continue };
        let export = found["export"].replace(char::is_whitespace, "");
        markers.push(Marker { export, number, place: found.get_match().range() });
    }
    markers
}
