//! Checks against the glossary.

use chest_text::{Language, Script, fold, script};

use super::{Check, Flag};
use crate::Term;
use crate::glossary::{Mention, TermKind, Words};

/// `source_terms` are those of the text that this one translates.
pub(super) fn wrong_forms(
    words: &Words<'_>,
    mentions: &[Mention<'_>],
    lang: Language,
    source_terms: &[&Term],
) -> Vec<Flag> {
    let in_source = |term: &Term| source_terms.iter().any(|known| std::ptr::eq(*known, term));
    let wrong = mentions
        .iter()
        .filter(|found| found.is_wrong && (!found.term.is_ambiguous() || in_source(found.term)));
    let flag = |found: &Mention<'_>| {
        let right = found.term.text(lang)?;
        let fix = replacement(words.text, found, right, lang)
            .map(|form| [&words.text[..found.place.start], &form, &words.text[found.place.end..]].concat());
        let found = words.text[found.place.clone()].to_owned();
        Some(Flag { check: Check::WrongForm, found, expected: right.to_owned(), fix })
    };
    wrong.filter_map(flag).collect()
}

/// The form of `right` that can stand where `found` does, if that is sure.
///
/// A person's ending carries over, and so does an English one. Any other term may differ from its wrong form in
/// gender or declension (`im Schloss`, `in der Burg`), so it fits only where no word before it asks for a case.
fn replacement(text: &str, found: &Mention<'_>, right: &str, lang: Language) -> Option<String> {
    let ending = found.ending.as_deref()?;
    let before = text[..found.place.start].trim_end();
    let starts_phrase = before.is_empty() || before.ends_with([',', '.', ':', ';', '(', '-', '–', '—']);
    let ending = match found.term.kind() {
        TermKind::Person => ending,
        _ if lang == Language::EN => Some(ending).filter(|_| !right.ends_with('s')).unwrap_or_default(),
        _ => Some(ending).filter(|ending| ending.is_empty() && starts_phrase)?,
    };
    let mut letters = right.chars();
    let first = letters.next()?;
    let is_capital = before.is_empty() && text[found.place.clone()].starts_with(char::is_uppercase);
    let first: String = if is_capital { first.to_uppercase().collect() } else { first.into() };
    Some([&first, letters.as_str(), ending].concat())
}

/// The source's terms that the text lacks. Where it only misspells a person, that is the fix.
pub(super) fn missing(
    words: &Words<'_>,
    mentions: &[Mention<'_>],
    lang: Language,
    term: &Term,
    from: Language,
) -> Option<Flag> {
    let right = term.text(lang)?;
    if mentions.iter().any(|found| std::ptr::eq(found.term, term)) || words.have(term, lang) {
        return None;
    }
    let is_misspelling =
        |word: &str| strsim::osa_distance(word, &fold(right)) <= usize::from(right.len() > 4);
    let fix = words
        .all
        .iter()
        .filter(|_| term.kind() == TermKind::Person && script(right) == Some(Script::Latin))
        .find_map(|(place, word)| {
            let name = [word.as_str(), word.strip_suffix('s').unwrap_or(word)]
                .into_iter()
                .find(|name| is_misspelling(name))?;
            Some(format!(
                "{}{right}{}{}",
                &words.text[..place.start],
                &word[name.len()..],
                &words.text[place.end..]
            ))
        });
    Some(Flag {
        check: Check::GlossaryMissing,
        found: term.text(from)?.to_owned(),
        expected: right.to_owned(),
        fix,
    })
}
