//! Which tags are one tag, written differently.

use chest_text::{fold, words};
use rustc_hash::FxHashMap;

use crate::Glossary;

/// One letter turns a shorter word into another word, and a longer tag is a sentence.
const TYPO_LENGTHS: std::ops::RangeInclusive<usize> = 6..=40;

/// A tag's *skeleton* is what all its spellings share.
///
/// Case and punctuation never matter. The order of words does not either, unless it says which number is which.
pub(crate) fn skeleton(tag: &str) -> String {
    let tag = fold(tag);
    let mut all: Vec<&str> = words(&tag).collect();
    if all.len() <= 3 && all.iter().filter(|word| word.starts_with(char::is_numeric)).count() <= 1 {
        all.sort_unstable();
    }
    all.join(" ")
}

/// Skeletons, found by one slip of the pen: a letter lost, added, changed or swapped with the next.
#[derive(Default)]
pub(crate) struct NearMisses {
    /// By each text that it becomes with at most one letter taken out.
    known: FxHashMap<String, Vec<usize>>,
    skeletons: Vec<String>,
}

/// The skeleton itself, and each text that it becomes with one letter taken out. Nothing if a slip in it is unlikely.
fn shortenings(skeleton: &str) -> Vec<String> {
    if !TYPO_LENGTHS.contains(&skeleton.chars().count()) {
        return Vec::new();
    }
    let mut all = vec![skeleton.to_owned()];
    for (at, c) in skeleton.char_indices() {
        if c.is_alphabetic() {
            all.push([&skeleton[..at], &skeleton[at + c.len_utf8()..]].concat());
        }
    }
    all
}

impl NearMisses {
    pub(crate) fn add(&mut self, skeleton: &str) {
        for short in shortenings(skeleton) {
            self.known.entry(short).or_default().push(self.skeletons.len());
        }
        self.skeletons.push(skeleton.to_owned());
    }

    /// The first added that is near. Another initial makes another word: "Cold Camp" is no "Old Camp".
    pub(crate) fn to(&self, skeleton: &str) -> Option<&str> {
        fn initials(text: &str) -> impl Iterator<Item = Option<char>> {
            text.split(' ').map(|word| word.chars().next())
        }
        let is_near = |&at: &usize| {
            strsim::osa_distance(&self.skeletons[at], skeleton) == 1
                && initials(&self.skeletons[at]).eq(initials(skeleton))
        };
        let candidates =
            shortenings(skeleton).into_iter().filter_map(|short| self.known.get(&short)).flatten();
        candidates.copied().filter(is_near).min().map(|at| self.skeletons[at].as_str())
    }
}

/// The glossary's people and places, as tags.
pub(crate) struct Names<'a> {
    right: FxHashMap<String, &'a str>,
    near: NearMisses,
}

impl<'a> Names<'a> {
    pub(crate) fn of(glossary: &'a Glossary) -> Self {
        let mut names = Self { right: FxHashMap::default(), near: NearMisses::default() };
        for (form, right) in glossary.names() {
            let skeleton = skeleton(form);
            if !names.right.contains_key(&skeleton) {
                names.near.add(&skeleton);
                names.right.insert(skeleton, right);
            }
        }
        names
    }

    /// The right spelling, if the tag with this skeleton is one of the names or a slip away from one.
    pub(crate) fn right(&self, skeleton: &str) -> Option<&'a str> {
        self.right.get(skeleton).or_else(|| self.right.get(self.near.to(skeleton)?)).copied()
    }
}
