//! Finds terms in a text, whatever their endings.

use std::ops::Range;

use chest_text::{Lang, Script, fold, words};
use rustc_hash::FxHashMap;

use super::{Term, TermKind};

const NOUN_ENDINGS: &str = "а я у ю е и ы і ом ем ой ей ою ею ов ев ів ам ям ах ях ами ями ові еві";
const ADJECTIVE_ENDINGS: &str = "ый ий ой ая ое ые ого его ому ему ом ем ым им ую ых их ій ої ою ім а у е і";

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
    pub(crate) fn have(&self, term: &Term, lang: Lang) -> bool {
        let has_word =
            |word: &str| stems(word, lang).iter().any(|stem| self.all.iter().any(|(_, w)| w.contains(stem)));
        term.right_forms(lang).any(|form| words(&fold(form)).filter(|word| word.len() > 1).all(has_word))
    }
}

pub(crate) struct Mention<'a> {
    pub(crate) term: &'a Term,
    pub(crate) place: Range<usize>,
    /// What the last word has after the glossary's form of it.
    pub(crate) ending: String,
    pub(crate) is_wrong: bool,
}

fn stems(word: &str, lang: Lang) -> Vec<String> {
    let endings: &[&str] = match lang {
        Lang::Ru | Lang::Uk => &["ый", "ий", "ая", "а", "я", "ь", "ы", "и"],
        Lang::De => &["es", "e"],
        Lang::En => &[],
    };
    let stripped =
        endings.iter().find_map(|ending| word.strip_suffix(ending)).filter(|stem| stem.chars().count() > 2);
    let stem = stripped.unwrap_or(word);
    // The last syllable of some stems changes before an ending: замок, замка; табір, табору; відмичка, відмичок.
    let changes = [("ок", "к"), ("ір", "ор"), ("чк", "чек"), ("чк", "чок"), ("тк", "ток")];
    let changed =
        changes.into_iter().filter_map(|(from, to)| Some(format!("{}{to}", stem.strip_suffix(from)?)));
    changed.chain([stem.to_owned()]).collect()
}

fn inflections(word: &str, is_last: bool, lang: Lang) -> Vec<String> {
    let endings = match lang {
        Lang::En => "s".to_owned(),
        Lang::De => "e es en er em s n".to_owned(),
        _ if is_last && !word.ends_with("ий") => NOUN_ENDINGS.to_owned(),
        _ => format!("{NOUN_ENDINGS} {ADJECTIVE_ENDINGS}"),
    };
    let inflect = |stem: String| endings.split(' ').chain([""]).map(move |ending| format!("{stem}{ending}"));
    let mut forms: Vec<String> =
        stems(word, lang).into_iter().flat_map(inflect).chain([word.to_owned()]).collect();
    forms.sort_unstable();
    forms.dedup();
    forms
}

#[derive(Debug)]
struct Phrase {
    term: usize,
    is_wrong: bool,
    /// The inflections of each word after the first.
    rest: Vec<Vec<String>>,
    last_word: String,
}

/// For each language, the phrases that each word can start.
#[derive(Debug)]
pub(super) struct Index {
    phrases: Vec<Phrase>,
    by_first_word: [FxHashMap<String, Vec<usize>>; 4],
}

impl Index {
    pub(super) fn new(terms: &[Term]) -> Self {
        let mut index = Self { phrases: Vec::new(), by_first_word: Default::default() };
        for (at, term) in terms.iter().enumerate().filter(|(_, term)| term.kind != TermKind::Word) {
            for lang in Lang::ALL {
                term.right_forms(lang).for_each(|form| index.add(at, form, lang, false));
                term.wrong_forms(lang).for_each(|form| index.add(at, form, lang, true));
            }
        }
        index
    }

    fn add(&mut self, term: usize, form: &str, lang: Lang, is_wrong: bool) {
        let form = fold(form);
        let all: Vec<&str> = words(&form).collect();
        let mut inflected =
            all.iter().zip(1..).map(|(word, number)| inflections(word, number == all.len(), lang));
        for first in inflected.next().unwrap_or_default() {
            self.by_first_word[lang as usize].entry(first).or_default().push(self.phrases.len());
        }
        let last_word = all.last().copied().unwrap_or_default().to_owned();
        self.phrases.push(Phrase { term, is_wrong, rest: inflected.collect(), last_word });
    }

    /// Left to right, the longest phrase at each word, and a right one before a wrong one.
    pub(super) fn mentions<'a>(&self, terms: &'a [Term], words: &Words<'_>, lang: Lang) -> Vec<Mention<'a>> {
        let mut found = Vec::new();
        let mut rest = words.all.as_slice();
        while let [(first_place, first), later @ ..] = rest {
            // In Latin script a person has a capital, which tells Raven from a raven.
            let may_be_person = lang.script() != Script::Latin
                || words.text[first_place.clone()].starts_with(char::is_uppercase);
            let fits = |phrase: &&Phrase| {
                (may_be_person || terms[phrase.term].kind != TermKind::Person)
                    && phrase.rest.len() <= later.len()
                    && phrase.rest.iter().zip(later).all(|(forms, (_, word))| forms.contains(word))
            };
            let candidates = self.by_first_word[lang as usize].get(first).into_iter().flatten();
            let best = candidates
                .map(|&at| &self.phrases[at])
                .filter(fits)
                .max_by_key(|p| (p.rest.len(), !p.is_wrong));
            let length = best.map_or(0, |phrase| phrase.rest.len());
            found.extend(best.map(|phrase| Mention {
                term: &terms[phrase.term],
                place: first_place.start..rest[length].0.end,
                ending: rest[length].1.strip_prefix(&phrase.last_word).unwrap_or_default().to_owned(),
                is_wrong: phrase.is_wrong,
            }));
            rest = &later[length..];
        }
        found
    }
}
