//! Finds terms in a text, whatever their endings.

use std::ops::Range;

use chest_text::{Language, Script, fold, script, words};
use rustc_hash::FxHashMap;

use super::inflection::{inflections, stems};
use super::{Term, TermKind};

/// A text cut into words, each folded, with its place.
pub(crate) struct Words<'a> {
    pub(crate) text: &'a str,
    pub(crate) all: Vec<(Range<usize>, String)>,
}

impl<'a> Words<'a> {
    pub(crate) fn of(text: &'a str) -> Self {
        let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        Self {
            text,
            all: words(text).map(|word| (start(word)..start(word) + word.len(), fold(word))).collect(),
        }
    }

    /// Whether a right form of `term` is here. It is generous: compounds and any order of words count.
    pub(crate) fn have(&self, term: &Term, lang: Language) -> bool {
        let has_word =
            |word: &str| stems(word, lang).iter().any(|stem| self.all.iter().any(|(_, w)| w.contains(stem)));
        term.right_forms(lang).any(|form| words(&fold(form)).filter(|word| word.len() > 1).all(has_word))
    }
}

/// A term that a text has, in a right form or a wrong one.
pub(crate) struct Mention<'a> {
    pub(crate) term: &'a Term,
    pub(crate) place: Range<usize>,
    /// What follows the glossary's form of it. `None` if that form is itself changed, as in `Neuen Camp`.
    pub(crate) ending: Option<String>,
    pub(crate) is_wrong: bool,
}

/// One form of a term in one language.
#[derive(Debug)]
struct Phrase {
    /// The place of the term in the glossary.
    term: usize,
    is_wrong: bool,
    /// The inflections of each word after the first.
    rest: Vec<Vec<String>>,
    /// Its words as the glossary has them, folded and run together.
    words: String,
}

/// For each language, the phrases that each word can start.
#[derive(Debug)]
pub(super) struct Index {
    phrases: Vec<Phrase>,
    by_first_word: FxHashMap<Language, FxHashMap<String, Vec<usize>>>,
}

impl Index {
    pub(super) fn new(terms: &[Term]) -> Self {
        let mut index = Self { phrases: Vec::new(), by_first_word: Default::default() };
        for (at, term) in terms.iter().enumerate().filter(|(_, term)| term.is_checked()) {
            for lang in term.languages() {
                for form in term.right_forms(lang) {
                    index.add(at, form, lang, false);
                }
                for form in term.wrong_forms(lang) {
                    index.add(at, form, lang, true);
                }
            }
        }
        index
    }

    fn add(&mut self, term: usize, form: &str, lang: Language, is_wrong: bool) {
        let form = fold(form);
        let all: Vec<&str> = words(&form).collect();
        let mut inflected =
            all.iter().zip(1..).map(|(word, number)| inflections(word, number == all.len(), lang));
        for first in inflected.next().unwrap_or_default() {
            self.by_first_word.entry(lang).or_default().entry(first).or_default().push(self.phrases.len());
        }
        self.phrases.push(Phrase { term, is_wrong, rest: inflected.collect(), words: all.concat() });
    }

    /// Left to right, the longest phrase at each word, and a right one before a wrong one.
    pub(super) fn mentions<'a>(
        &self,
        terms: &'a [Term],
        words: &Words<'_>,
        lang: Language,
    ) -> Vec<Mention<'a>> {
        let mut found = Vec::new();
        let Some(by_first_word) = self.by_first_word.get(&lang) else { return found };
        let mut rest = words.all.as_slice();
        while let [(first_place, first), later @ ..] = rest {
            // In Latin script a person has a capital, which tells Raven from a raven.
            let may_be_person = || {
                words.text[first_place.clone()].starts_with(char::is_uppercase)
                    || script(first) != Some(Script::Latin)
            };
            let fits = |phrase: &&Phrase| {
                (terms[phrase.term].kind() != TermKind::Person || may_be_person())
                    && phrase.rest.len() <= later.len()
                    && phrase.rest.iter().zip(later).all(|(forms, (_, word))| forms.contains(word))
            };
            let candidates = by_first_word.get(first).into_iter().flatten();
            let fitting = candidates.map(|&at| &self.phrases[at]).filter(fits);
            let Some(phrase) = fitting.max_by_key(|phrase| (phrase.rest.len(), !phrase.is_wrong)) else {
                rest = later;
                continue;
            };

            let last = phrase.rest.len();
            let as_written: String = rest[..=last].iter().map(|(_, word)| word.as_str()).collect();
            found.push(Mention {
                term: &terms[phrase.term],
                place: first_place.start..rest[last].0.end,
                ending: as_written.strip_prefix(&phrase.words).map(str::to_owned),
                is_wrong: phrase.is_wrong,
            });
            rest = &rest[last + 1..];
        }
        found
    }
}
