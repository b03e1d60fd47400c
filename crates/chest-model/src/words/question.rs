//! A query in words, taken apart. A *term* is one of its words that counts, with all that it may stand for.

use super::spelling::{Word, letters_of};
use super::vocabulary::{Meaning, VOCABULARY};
use crate::ChestKind;

const MOST_TERMS: usize = 12;
const MOST_CHARS: usize = 300;

// How well a word of the database answers a term, where 1 is the term itself.
const OTHER_FORM: f32 = 0.95;
const SYNONYM: f32 = 0.85;
const START: f32 = 0.8;
const TYPO: f32 = 0.7;
const PART_OF_COMPOUND: f32 = 0.5;
const START_WITH_TYPO: f32 = 0.4;

pub(crate) struct Question {
    pub(crate) terms: Vec<Term>,
    /// Whether a chest or a door is asked for. In "the chest behind the door", the first counts.
    pub(crate) kind: Option<ChestKind>,
}

pub(crate) struct Term {
    /// How well each word of the index answers it, from 0 to 1.
    pub(crate) likeness: Vec<f32>,
    /// Set if it is a word for a chest, or for a door.
    pub(crate) kind: Option<ChestKind>,
    pub(crate) is_number: bool,
}

impl Question {
    /// `known` are the words of the index.
    pub(crate) fn read(query: &str, known: &[Word]) -> Self {
        let all = letters_of(&query.chars().take(MOST_CHARS).collect::<String>());
        let mut terms = Vec::new();
        for word in telling_words(&all).into_iter().take(MOST_TERMS) {
            match halves(&word, known) {
                Some(halves) => terms.extend(halves.map(|half| Term::new(&half, known))),
                None => terms.push(Term::new(&word, known)),
            }
        }

        let mut kind = terms.iter().find_map(|term| term.kind);
        if kind.is_none() && all.iter().any(|word| VOCABULARY.asks_the_way_in(word)) {
            kind = Some(ChestKind::Door);
        }
        Self { terms, kind }
    }
}

/// `all` without question words and the game's title, unless nothing else is left: `die` may be the start of `Diego`.
fn telling_words(all: &[String]) -> Vec<Word> {
    let mut telling = Vec::new();
    let mut previous = "";
    for word in all {
        let is_title = VOCABULARY.is_in_title(word) || (word == "1" && VOCABULARY.is_in_title(previous));
        if !is_title && !VOCABULARY.is_ignored(word) && !VOCABULARY.asks_the_way_in(word) {
            telling.push(Word::new(word.clone()));
        }
        previous = word;
    }
    if telling.is_empty() { all.iter().cloned().map(Word::new).collect() } else { telling }
}

/// Whether the database or the vocabulary has `word`, in any form.
fn is_known(word: &Word, known: &[Word]) -> bool {
    known.iter().any(|other| VOCABULARY.are_forms_of_one(word, other))
        || !VOCABULARY.meanings_of(word).is_empty()
}

/// An unknown word that is two known ones run together, as `oldcamp` and `Weinkeller` are, counts as those two.
fn halves(word: &Word, known: &[Word]) -> Option<[Word; 2]> {
    let is_meant =
        |other: &Word| other.letters.starts_with(&word.letters) || word.typos_from(other) == Some(1);
    if word.is_number() || is_known(word, known) || known.iter().any(is_meant) {
        return None;
    }
    let mut splits = word.letters.char_indices().map(|(at, _)| word.letters.split_at(at));
    splits.find_map(|(head, tail)| {
        let halves = [head, tail].map(|half| Word::new(half.to_owned()));
        halves.iter().all(|half| half.len() >= 3 && is_known(half, known)).then_some(halves)
    })
}

impl Term {
    fn new(word: &Word, known: &[Word]) -> Self {
        let mut meanings = VOCABULARY.meanings_of(word);
        let is_mistyped = !word.is_number() && !is_known(word, known);
        if is_mistyped && word.len() > 4 {
            let is_meant = |meaning: &&Meaning| meaning.words.iter().any(|it| word.typos_from(it) == Some(1));
            meanings = VOCABULARY.meanings.iter().filter(is_meant).collect();
        }

        // A typo hides the word's other forms and its other script, which the word that was meant still has.
        let mut corrections: Vec<&Word> = Vec::new();
        if is_mistyped {
            corrections.extend(known.iter().filter(|other| word.typos_from(other) == Some(1)));
        }

        let synonyms: Vec<&Word> = meanings.iter().flat_map(|meaning| &meaning.words).collect();
        let likeness = |other: &Word| {
            let mut own = likeness(word, other, is_mistyped);
            if corrections.iter().any(|meant| VOCABULARY.are_forms_of_one(meant, other)) {
                own = own.max(TYPO * OTHER_FORM);
            }
            let is_latin = other.letters.is_ascii();
            let is_synonym = |synonym: &&Word| {
                synonym.letters.is_ascii() == is_latin && VOCABULARY.are_forms_of_one(synonym, other)
            };
            match synonyms.iter().any(is_synonym) {
                true if is_mistyped => own.max(SYNONYM * TYPO),
                true => own.max(SYNONYM),
                false => own,
            }
        };
        Self {
            likeness: known.iter().map(likeness).collect(),
            kind: meanings.iter().find_map(|meaning| meaning.kind),
            is_number: synonyms.into_iter().chain([word]).any(Word::is_number),
        }
    }
}

/// How well `known` answers `asked` by its spelling alone. A word that exists is taken at its word, with no typos.
fn likeness(asked: &Word, known: &Word, is_mistyped: bool) -> f32 {
    if asked.letters == known.letters {
        return 1.0;
    }
    if asked.is_number() || known.is_number() {
        return 0.0;
    }
    if VOCABULARY.are_forms_of_one(asked, known) {
        return OTHER_FORM;
    }

    let is_start = known.letters.starts_with(&asked.letters)
        || (asked.sound.len() >= 3 && known.sound.starts_with(&asked.sound));
    if is_start && is_mistyped {
        return START;
    }
    // Chinese and Japanese have no spaces, and their words are a letter or two long.
    let is_long = asked.len() > 4 || asked.letters.len() >= 3 * asked.len();
    if known.letters.starts_with(&asked.letters) && asked.len() > 3
        || is_long && known.letters.contains(&asked.letters)
    {
        return PART_OF_COMPOUND;
    }
    if !is_mistyped {
        return 0.0;
    }
    match asked.typos_from(known) {
        Some(typos) => TYPO / typos.max(1) as f32,
        None if asked.nearly_starts(known) => START_WITH_TYPO,
        None => 0.0,
    }
}
