//! The checks on an entry of the database. They raise only what has a fix, or a right term to offer.

use chest_db::Decisions;
use chest_model::{Entry, TextField};
use chest_text::{Language, Texts, guess_language};

use super::{Check, Flag, dismissal, terms, text};
use crate::glossary::Words;
use crate::{Glossary, Term};

pub(crate) const ENTRY_CHECKS: [Check; 8] = [
    Check::DigitsOnly,
    Check::EditorNote,
    Check::Encoding,
    Check::WrongScript,
    Check::WrongLanguage,
    Check::StrayQuotes,
    Check::WrongForm,
    Check::GlossaryMissing,
];

pub(crate) struct EntryChecker<'a> {
    pub(crate) glossary: &'a Glossary,
    /// For the findings that were dismissed on a translation while it was staged.
    pub(crate) decisions: &'a Decisions,
}

/// A flag, and the text or tag that it is on.
pub(crate) struct Raised<'e> {
    pub(crate) place: Option<(TextField, &'e str)>,
    pub(crate) text: &'e str,
    pub(crate) flag: Flag,
}

impl EntryChecker<'_> {
    pub(crate) fn check<'e>(&self, entry: &'e Entry) -> Vec<Raised<'e>> {
        let mut raised = Vec::new();
        for field in TextField::ALL {
            self.check_field(entry, field, &mut raised);
        }
        for tag in &entry.tags {
            let flags = text::stray_quotes(tag).into_iter().chain(text::encoding(tag));
            raised.extend(flags.map(|flag| Raised { place: None, text: tag, flag }));
        }
        let is_dismissed = |Raised { place, text, flag }: &Raised<'_>| {
            place.is_some_and(|(_, code)| {
                self.decisions.settled.contains_key(&dismissal(&flag.code(), code, text))
            })
        };
        raised.retain(|raised| {
            (raised.flag.fix.is_some() || raised.flag.is_for_editing()) && !is_dismissed(raised)
        });
        raised
    }

    fn check_field<'e>(&self, entry: &'e Entry, field: TextField, raised: &mut Vec<Raised<'e>>) {
        let mut known = Vec::new();
        for (_, code, text) in entry.all_texts().filter(|&(of, ..)| of == field) {
            let mut raise = |flag: Option<Flag>| {
                raised.extend(flag.map(|flag| Raised { place: Some((field, code)), text, flag }))
            };
            if field == TextField::Name {
                raise(text::digits_only(text).or_else(|| text::editor_note(text)));
            }
            raise(text::stray_quotes(text));
            let broken = text::encoding(text);
            let Some(lang) = code.parse::<Language>().ok().filter(|_| broken.is_none()) else {
                raise(broken);
                continue;
            };
            match text::language(text, lang) {
                Some(flag) => raise(Some(Flag { fix: Some(String::new()), ..flag })),
                None => {
                    let words = Words::of(text);
                    known.push((code, lang, self.glossary.mentions(&words, lang), words));
                }
            }
        }
        // The other languages stand in for a source. An ambiguous term counts only from English, where it is not.
        let mut all_terms: Vec<(&Term, Language)> = Vec::new();
        for (_, lang, mentions, _) in &known {
            for found in mentions.iter().filter(|found| !found.term.is_ambiguous() || *lang == Language::EN) {
                let is_new = all_terms.iter().all(|(term, _)| !std::ptr::eq(*term, found.term));
                all_terms.extend(is_new.then_some((found.term, *lang)));
            }
        }
        let source_terms: Vec<&Term> = all_terms.iter().map(|&(term, _)| term).collect();
        for (code, lang, mentions, words) in &known {
            let missing = all_terms
                .iter()
                .filter_map(|&(term, from)| terms::missing(words, mentions, *lang, term, from));
            let flags = terms::wrong_forms(words, mentions, *lang, &source_terms).into_iter().chain(missing);
            raised.extend(flags.map(|flag| Raised { place: Some((field, code)), text: words.text, flag }));
        }
    }

    /// `entry` with what `check` finds mended. A name that this leaves empty becomes `game_name`, or else a tag.
    pub(crate) fn mend(&self, entry: &Entry, check: Check, game_name: &Texts) -> Entry {
        let mut mended = entry.clone();
        // One fix is a whole text, so a second fault in the same text takes another round.
        for _ in 0..4 {
            let before = mended.clone();
            for Raised { place, text, flag } in
                self.check(&before).into_iter().filter(|raised| raised.flag.check == check)
            {
                let Some(fix) = flag.fix else { continue };
                let Some((field, code)) = place else {
                    mended.tags.iter_mut().filter(|tag| *tag == text).for_each(|tag| tag.clone_from(&fix));
                    mended.tags.retain(|tag| !tag.is_empty());
                    continue;
                };
                mended.set_text(field, code, &fix, before.source(field, code));
                if matches!(check, Check::WrongScript | Check::WrongLanguage)
                    && mended.text(field, &flag.found).is_none()
                {
                    mended.set_text(field, &flag.found, text, before.source(field, code));
                }
            }
        }
        if mended.name.is_empty() {
            let tag = mended
                .tags
                .iter()
                .find(|tag| text::digits_only(tag).or_else(|| text::editor_note(tag)).is_none());
            let from_tag =
                || tag.map(|tag| (guess_language(tag).to_owned(), tag.clone())).into_iter().collect();
            mended.name = if game_name.is_empty() { from_tag() } else { game_name.clone() };
        }
        mended
    }
}
