//! Differences between texts, word by word.

use std::time::Duration;

use askama::Template;
use chest_db::FieldChange;
use similar::{ChangeTag, TextDiff};

/// Past this the diff is coarser, and still right.
const PATIENCE: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Plain,
    Removed,
    Added,
    Differs,
}

/// A text with some of its words marked.
#[derive(Default, Template)]
#[template(path = "marked.html")]
pub(crate) struct Marked {
    spans: Vec<(Tone, String)>,
}

/// Runs of letters and digits, and every other character by itself.
fn tokens(text: &str) -> Vec<&str> {
    let (mut all, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (token, later) = rest.split_at(word.max(first.len_utf8()));
        all.push(token);
        rest = later;
    }
    all
}

fn changes(old: &[&str], new: &[&str]) -> Vec<(ChangeTag, Option<usize>, String)> {
    let diff = TextDiff::configure().timeout(PATIENCE).diff_slices(old, new);
    diff.iter_all_changes()
        .map(|change| (change.tag(), change.old_index(), change.value().to_owned()))
        .collect()
}

pub(crate) fn is_mostly_the_same(old: &str, new: &str) -> bool {
    let [old, new] = [old, new].map(|text| chest_text::words(text).collect::<Vec<_>>());
    TextDiff::configure().timeout(PATIENCE).diff_slices(&old, &new).ratio() > 0.5
}

impl Marked {
    /// Both texts in one: what went, and what came.
    pub(crate) fn change(old: &str, new: &str) -> Self {
        let tone = |tag| match tag {
            ChangeTag::Equal => Tone::Plain,
            ChangeTag::Delete => Tone::Removed,
            ChangeTag::Insert => Tone::Added,
        };
        // Unlike texts share only their spaces, and would be woven together.
        if !is_mostly_the_same(old, new) {
            let gap = if old.is_empty() || new.is_empty() { "" } else { " " };
            return [(Tone::Removed, old), (Tone::Plain, gap), (Tone::Added, new)].into_iter().collect();
        }
        changes(&tokens(old), &tokens(new)).iter().map(|(tag, _, text)| (tone(*tag), text.as_str())).collect()
    }

    /// `text`, with the words marked that one of `others` lacks.
    pub(crate) fn against<'a>(text: &str, others: impl Iterator<Item = &'a str>) -> Self {
        let own = tokens(text);
        let mut tones = vec![Tone::Plain; own.len()];
        for (tag, at, _) in others.flat_map(|other| changes(&own, &tokens(other))) {
            if let (ChangeTag::Delete, Some(at)) = (tag, at) {
                tones[at] = Tone::Differs;
            }
        }
        tones.into_iter().zip(own).collect()
    }
}

impl<'a> FromIterator<(Tone, &'a str)> for Marked {
    fn from_iter<I: IntoIterator<Item = (Tone, &'a str)>>(parts: I) -> Self {
        let mut spans: Vec<(Tone, String)> = Vec::new();
        for (tone, text) in parts.into_iter().filter(|(_, text)| !text.is_empty()) {
            match spans.last_mut() {
                Some((last, run)) if *last == tone => run.push_str(text),
                _ => spans.push((tone, text.to_owned())),
            }
        }
        Self { spans }
    }
}

/// The fields that a change touches, each with its diff.
#[derive(Template)]
#[template(path = "changes.html")]
pub(crate) struct Changes {
    fields: Vec<(String, Marked)>,
}

impl Changes {
    pub(crate) fn new(fields: &[FieldChange]) -> Self {
        let marked =
            |change: &FieldChange| (change.field.clone(), Marked::change(&change.before, &change.after));
        Self { fields: fields.iter().map(marked).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_whole_words_and_escapes_them() {
        assert_eq!(
            Marked::change("Old Camp, red hut", "Old Camp, blue hut").to_string(),
            "Old Camp, <del>red</del><ins>blue</ins> hut"
        );
        assert_eq!(
            Marked::against("сундук <b> Диего", ["сундук  Диего"].into_iter()).to_string(),
            "сундук <mark>&#60;b&#62;</mark> Диего"
        );
    }
}
