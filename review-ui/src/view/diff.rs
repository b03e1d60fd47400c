//! Differences between texts, word by word.

use std::time::Duration;

use askama::Template;
use chest_review::form::is_mostly_the_same;
use similar::{ChangeTag, DiffableStr, TextDiff};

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

fn changes(old: &str, new: &str) -> Vec<(ChangeTag, Option<usize>, String)> {
    let diff = TextDiff::configure().timeout(PATIENCE).diff_unicode_words(old, new);
    diff.iter_all_changes()
        .map(|change| (change.tag(), change.old_index(), change.value().to_owned()))
        .collect()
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
        changes(old, new).iter().map(|(tag, _, text)| (tone(*tag), text.as_str())).collect()
    }

    /// The old text with what went, and the new with what came.
    pub(crate) fn sides(old: &str, new: &str) -> [Self; 2] {
        let both = if is_mostly_the_same(old, new) {
            Self::change(old, new)
        } else {
            [(Tone::Removed, old), (Tone::Added, new)].into_iter().collect()
        };
        let without = |other| both.spans.iter().filter(move |(tone, _)| *tone != other);
        [Tone::Added, Tone::Removed]
            .map(|other| without(other).map(|(tone, text)| (*tone, text.as_str())).collect())
    }

    /// `text`, with the words marked that one of `others` lacks.
    pub(crate) fn against<'a>(text: &str, others: impl Iterator<Item = &'a str>) -> Self {
        let own = text.tokenize_unicode_words();
        let mut tones = vec![Tone::Plain; own.len()];
        for (tag, at, _) in others.flat_map(|other| changes(text, other)) {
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
            Marked::against("сундук <b> Диего", ["сундук Диего"].into_iter()).to_string(),
            "сундук <mark>&#60;b&#62; </mark>Диего"
        );
    }
}
