//! Checks against the glossary.

use chest_text::{Lang, Script, fold};

use super::{Check, Flag};
use crate::Term;
use crate::glossary::{Mention, TermKind, Words};

/// `source_terms` are those of the text that this one translates.
pub(super) fn wrong_forms(
    words: &Words<'_>,
    mentions: &[Mention<'_>],
    lang: Lang,
    source_terms: &[&Term],
) -> Vec<Flag> {
    let in_source = |term: &Term| source_terms.iter().any(|known| std::ptr::eq(*known, term));
    let wrong =
        mentions.iter().filter(|found| found.is_wrong && (!found.term.ambiguous || in_source(found.term)));
    let flag = |found: &Mention<'_>| {
        let right = found.term.text(lang)?;
        let ending = if found.term.kind == TermKind::Person { found.ending.as_str() } else { "" };
        let mut fix = words.text.to_owned();
        fix.replace_range(found.place.clone(), &format!("{right}{ending}"));
        let found = words.text[found.place.clone()].to_owned();
        Some(Flag { check: Check::WrongForm, found, expected: right.to_owned(), fix: Some(fix) })
    };
    wrong.filter_map(flag).collect()
}

/// The source's terms that the text lacks. Where it only misspells a person, that is the fix.
pub(super) fn missing(
    words: &Words<'_>,
    mentions: &[Mention<'_>],
    lang: Lang,
    term: &Term,
    from: Lang,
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
        .filter(|_| term.kind == TermKind::Person && lang.script() == Script::Latin)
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
