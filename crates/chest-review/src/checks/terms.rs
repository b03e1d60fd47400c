//! Checks against the glossary.

use std::ops::Range;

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
    let mut flags = Vec::new();
    for mention in mentions {
        if !mention.is_wrong || (mention.term.is_ambiguous() && !in_source(mention.term)) {
            continue;
        }
        let Some(right) = mention.term.text(lang) else { continue };
        let form = replacement(words.text, mention, right, lang);
        flags.push(Flag {
            check: Check::WrongForm,
            found: words.text[mention.place.clone()].to_owned(),
            expected: right.to_owned(),
            fix: form.map(|form| replaced(words.text, &mention.place, &form)),
        });
    }
    flags
}

fn replaced(text: &str, place: &Range<usize>, new: &str) -> String {
    [&text[..place.start], new, &text[place.end..]].concat()
}

/// The form of `right` that can stand where `found` does, if that is sure.
///
/// A person's ending carries over, and so does an English one. Any other term may differ from its wrong form in
/// gender or declension (`im Schloss`, `in der Burg`), so it fits only where no word before it asks for a case.
fn replacement(text: &str, found: &Mention<'_>, right: &str, lang: Language) -> Option<String> {
    let ending = found.ending.as_deref()?;
    let before = text[..found.place.start].trim_end();
    let starts_phrase = before.is_empty() || before.ends_with([',', '.', ':', ';', '(', '-', '–', '—']);
    let ending = if found.term.kind() == TermKind::Person {
        ending
    } else if lang == Language::EN {
        if right.ends_with('s') { "" } else { ending }
    } else if ending.is_empty() && starts_phrase {
        ""
    } else {
        return None;
    };

    let mut letters = right.chars();
    let first = letters.next()?;
    let is_capital = before.is_empty() && text[found.place.clone()].starts_with(char::is_uppercase);
    let first: String = if is_capital { first.to_uppercase().collect() } else { first.into() };
    Some([&first, letters.as_str(), ending].concat())
}

/// A flag if the text lacks `term`, which its source has in the language `from`.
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

    let is_latin_name = term.kind() == TermKind::Person && script(right) == Some(Script::Latin);
    Some(Flag {
        check: Check::GlossaryMissing,
        found: term.text(from)?.to_owned(),
        expected: right.to_owned(),
        fix: if is_latin_name { with_name_respelt(words, right) } else { None },
    })
}

/// The text with `right` in place of the first word that misspells it by one letter. A short name must match in full.
fn with_name_respelt(words: &Words<'_>, right: &str) -> Option<String> {
    let folded = fold(right);
    let most_slips = usize::from(right.len() > 4);
    for (place, word) in &words.all {
        let without_genitive = word.strip_suffix('s').unwrap_or(word);
        for name in [word, without_genitive] {
            if strsim::osa_distance(name, &folded) <= most_slips {
                let ending = &word[name.len()..];
                return Some(replaced(words.text, place, &format!("{right}{ending}")));
            }
        }
    }
    None
}
