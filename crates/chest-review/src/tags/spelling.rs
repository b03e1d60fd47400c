//! Which tags are one tag, written differently.

use chest_text::{fold, words};
use rustc_hash::FxHashMap;

use crate::Glossary;

/// One letter turns a shorter word into another word, and a longer tag is a sentence.
const TYPO_LENGTHS: std::ops::RangeInclusive<usize> = 6..=40;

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

fn shortenings(skeleton: &str) -> impl Iterator<Item = String> {
    let letters = skeleton.char_indices().filter(|(_, c)| c.is_alphabetic());
    let shortened = letters.map(|(at, c)| [&skeleton[..at], &skeleton[at + c.len_utf8()..]].concat());
    let is_eligible = TYPO_LENGTHS.contains(&skeleton.chars().count());
    shortened.chain([skeleton.to_owned()]).take_while(move |_| is_eligible)
}

impl NearMisses {
    pub(crate) fn add(&mut self, skeleton: &str) {
        shortenings(skeleton)
            .for_each(|short| self.known.entry(short).or_default().push(self.skeletons.len()));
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
        let candidates = shortenings(skeleton).filter_map(|short| self.known.get(&short)).flatten();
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
            names.right.entry(skeleton(form)).or_insert_with_key(|skeleton| {
                names.near.add(skeleton);
                right
            });
        }
        names
    }

    /// The right spelling, if the tag with this skeleton is one of the names or a slip away from one.
    pub(crate) fn right(&self, skeleton: &str) -> Option<&'a str> {
        self.right.get(skeleton).or_else(|| self.right.get(self.near.to(skeleton)?)).copied()
    }
}
