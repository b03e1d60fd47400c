//! The plain format: one text a line, after a marker like `[48213-17]`.

use std::collections::HashSet;

use crate::manifest::Manifest;
use crate::marker::{self, Marker};
use crate::plain::{one_line, unfold};
use crate::problem::Problem;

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

/// Whether the lines of `text` are told apart by markers, and not only by their order.
pub fn has_markers(text: &str, manifest: &Manifest) -> bool {
    numbered_lines(text).any(|(_, content)| !markers(content, manifest).is_empty())
}

/// Whether `text` holds nothing but what the export wrote.
pub fn is_untouched(text: &str, manifest: &Manifest) -> bool {
    numbered_lines(text).all(|(line, content)| {
        let read = read_line(line, content, &markers(content, manifest), manifest);
        read.is_ok_and(|read| manifest.lines[read.index].is_untouched(&read.text))
    })
}

/// All the lines of the export, or of whole parts of it, or else everything that is wrong.
pub fn read(text: &str, manifest: &Manifest) -> Result<Vec<Translated>, Vec<Problem>> {
    if !has_markers(text, manifest) {
        return read_in_order(text, manifest);
    }

    let (mut found, mut seen, mut problems) = (Vec::new(), HashSet::new(), Vec::new());
    for (line, content) in numbered_lines(text) {
        let markers = markers(content, manifest);
        match read_line(line, content, &markers, manifest) {
            Ok(read) if seen.contains(&(read.index + 1)) => problems.push(Problem::Repeated(line)),
            Ok(read) => found.push(read),
            Err(problem @ Problem::OtherExport(_)) => return Err(vec![problem]),
            Err(problem) => problems.push(problem),
        }
        seen.extend(markers.iter().map(|marker| marker.number));
    }

    let parts: HashSet<usize> = found.iter().map(|read| manifest.lines[read.index].part).collect();
    for (index, exported) in manifest.lines.iter().enumerate() {
        if parts.contains(&exported.part) && !seen.contains(&(index + 1)) {
            problems.push(Problem::Missing { line: index + 1, marker: manifest.marker(index) });
        }
    }
    found.sort_by_key(|read| read.index);
    if problems.is_empty() { Ok(found) } else { Err(problems) }
}

fn read_in_order(text: &str, manifest: &Manifest) -> Result<Vec<Translated>, Vec<Problem>> {
    let mut found = Vec::new();
    for (index, (line, content)) in numbered_lines(text).enumerate() {
        found.push(Translated { index, line, text: unfold(content) });
    }
    if found.len() != manifest.lines.len() {
        return Err(vec![Problem::LineCount { found: found.len(), expected: manifest.lines.len() }]);
    }
    Ok(found)
}

fn read_line(
    line: usize,
    content: &str,
    markers: &[Marker],
    manifest: &Manifest,
) -> Result<Translated, Problem> {
    let Some(marker) = markers.first() else { return Err(Problem::NoMarker(line)) };
    if manifest.export.as_ref() != Some(&marker.export) {
        return Err(Problem::OtherExport(line));
    }
    if markers.len() > 1 || marker.place.start > 0 {
        return Err(Problem::Merged(line));
    }
    if !(1..=manifest.lines.len()).contains(&marker.number) {
        return Err(Problem::UnknownMarker(line));
    }

    let text = unfold(&content[marker.place.end..]);
    if text.trim().is_empty() {
        return Err(Problem::Empty(line));
    }
    Ok(Translated { index: marker.number - 1, line, text })
}

/// The lines that are neither blank nor the code fence that a chat program puts around its answer.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let has_content = |(_, content): &(usize, &str)| !content.is_empty() && !content.starts_with("```");
    (1..).zip(text.lines().map(str::trim)).filter(has_content)
}

/// Past the start of a line, only this export's number makes a marker. Anything else is part of the text.
fn markers(content: &str, manifest: &Manifest) -> Vec<Marker> {
    let mut markers = marker::find_all(content);
    markers.retain(|marker| marker.place.start == 0 || manifest.export.as_ref() == Some(&marker.export));
    markers
}
