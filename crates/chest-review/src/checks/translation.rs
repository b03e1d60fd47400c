//! A translation against its source.

use chest_text::{Language, fold, words};

use super::{Check, Flag, terms, text};
use crate::Glossary;
use crate::glossary::Words;

/// How the words for 1 to 5 start in the languages of the glossary, since a translator may spell a small number out.
const NUMBER_WORDS: [&str; 5] = [
    "one first ein erst один одн перв перш jed pierwsz",
    "two second zwei два две дві двум двух двох втор друг dwa dwie dwó drug",
    "three third drei dritt три трех трет трьох trzy trzec",
    "four vier четыр четвер чотир czter czwart",
    "five fifth fünf пят ят pięć pięci piąt",
];

pub(crate) fn check_translation(
    source: &str,
    from: Option<Language>,
    translated: &str,
    lang: Language,
    glossary: &Glossary,
) -> Vec<Flag> {
    let source_terms = from.map_or_else(Vec::new, |from| glossary.terms_of(source, from));

    // An untranslated text, a broken one or one in another language leaves nothing worth checking further.
    if fold(source.trim()) == fold(translated.trim()) {
        let is_the_same_there =
            source_terms.iter().any(|term| term.text(lang).is_some_and(|term| fold(term) == fold(source)));
        if source.contains(char::is_alphabetic) && !is_the_same_there {
            return vec![Flag::new(Check::Unchanged)];
        }
    }
    if let Some(flag) = text::encoding(translated)
        && text::encoding(source).is_none()
    {
        return vec![flag];
    }
    if let Some(flag) = text::language(translated, lang) {
        return vec![flag];
    }

    let words = Words::of(translated);
    let mentions = glossary.mentions(&words, lang);
    let mut flags = terms::wrong_forms(&words, &mentions, lang, &source_terms);
    if let Some(from) = from {
        flags.extend(
            source_terms.iter().filter_map(|term| terms::missing(&words, &mentions, lang, term, from)),
        );
    }

    if !keeps_numbers(source, translated) || !keeps_numbers(translated, source) {
        let (found, expected) = (numbers_in(translated).join(" "), numbers_in(source).join(" "));
        flags.push(Flag { found, expected, ..Flag::new(Check::Numbers) });
    }

    // Half or twice the source's length is a lost or a joined line, except in a very short text.
    let (expected, found) = (source.chars().count(), translated.chars().count());
    if expected.max(found) > 2 * expected.min(found) + 10 {
        flags.push(Flag {
            found: found.to_string(),
            expected: expected.to_string(),
            ..Flag::new(Check::Length)
        });
    }
    flags
}

fn numbers_in(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
}

/// Whether `other` has every number of `text`, in digits or spelt out.
fn keeps_numbers(text: &str, other: &str) -> bool {
    let in_digits = numbers_in(other);
    numbers_in(text).iter().all(|number| in_digits.contains(number) || spells_out(other, number))
}

fn spells_out(text: &str, number: &str) -> bool {
    let Ok(number @ 1..=5) = number.parse::<usize>() else { return false };
    let starts = NUMBER_WORDS[number - 1];
    words(&fold(text)).any(|word| starts.split(' ').any(|start| word.starts_with(start)))
}
