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
    // These three leave nothing worth checking further.
    if fold(source.trim()) == fold(translated.trim()) {
        let is_the_same_there =
            source_terms.iter().any(|term| term.text(lang).is_some_and(|term| fold(term) == fold(source)));
        if source.contains(char::is_alphabetic) && !is_the_same_there {
            return vec![Flag::new(Check::Unchanged)];
        }
    }
    if let Some(flag) = text::encoding(translated)
        .filter(|_| text::encoding(source).is_none())
        .or_else(|| text::language(translated, lang))
    {
        return vec![flag];
    }
    let words = Words::of(translated);
    let mentions = glossary.mentions(&words, lang);
    let mut flags = terms::wrong_forms(&words, &mentions, lang, &source_terms);
    flags.extend(source_terms.iter().filter_map(|term| terms::missing(&words, &mentions, lang, term, from?)));
    flags.extend(numbers(source, translated).into_iter().chain(length(source, translated)));
    flags
}

fn numbers(source: &str, translated: &str) -> Option<Flag> {
    fn of(text: &str) -> Vec<&str> {
        text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
    }
    let is_spelt = |number: &str, text: &str| {
        let starts = number.parse::<usize>().ok().and_then(|n| NUMBER_WORDS.get(n.checked_sub(1)?));
        starts.is_some_and(|starts| {
            words(&fold(text)).any(|word| starts.split(' ').any(|start| word.starts_with(start)))
        })
    };
    let all_kept = |one: &str, other: &str| {
        of(one).iter().all(|number| of(other).contains(number) || is_spelt(number, other))
    };
    (!all_kept(source, translated) || !all_kept(translated, source)).then(|| Flag {
        found: of(translated).join(" "),
        expected: of(source).join(" "),
        ..Flag::new(Check::Numbers)
    })
}

/// Half or twice the source's length is a lost or a joined line, except in a very short text.
fn length(source: &str, translated: &str) -> Option<Flag> {
    let (expected, found) = (source.chars().count(), translated.chars().count());
    (expected.max(found) > 2 * expected.min(found) + 10).then(|| Flag {
        found: found.to_string(),
        expected: expected.to_string(),
        ..Flag::new(Check::Length)
    })
}
