//! The checks on an entry of the database. They raise only what has a fix, or a right term to offer.

use chest_db::Decisions;
use chest_model::{Entry, TextField};
use chest_text::{Language, Texts, guess_language};

use super::{Check, Flag, dismissal, terms, text};
use crate::glossary::{Mention, Words};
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
    /// The text's field and language. `None` for a tag.
    pub(crate) place: Option<(TextField, &'e str)>,
    pub(crate) text: &'e str,
    pub(crate) flag: Flag,
}

/// A text that is in the language that it claims, so that the glossary can be held against it.
struct SoundText<'e, 'g> {
    code: &'e str,
    language: Language,
    words: Words<'e>,
    mentions: Vec<Mention<'g>>,
}

/// A fix is a whole text, so each further fault in one text takes another round.
const MENDING_ROUNDS: usize = 4;

impl EntryChecker<'_> {
    pub(crate) fn check<'e>(&self, entry: &'e Entry) -> Vec<Raised<'e>> {
        let mut raised = Vec::new();
        for field in TextField::ALL {
            self.check_field(entry, field, &mut raised);
        }
        for tag in &entry.tags {
            for flag in [text::stray_quotes(tag), text::encoding(tag)].into_iter().flatten() {
                raised.push(Raised { place: None, text: tag, flag });
            }
        }

        raised.retain(|one| (one.flag.fix.is_some() || one.flag.is_for_editing()) && !self.is_dismissed(one));
        raised
    }

    fn is_dismissed(&self, raised: &Raised<'_>) -> bool {
        let Some((_, code)) = raised.place else { return false };
        self.decisions.settled.contains_key(&dismissal(&raised.flag.code(), code, raised.text))
    }

    fn check_field<'e>(&self, entry: &'e Entry, field: TextField, raised: &mut Vec<Raised<'e>>) {
        let mut sound_texts = Vec::new();
        for (_, code, text) in entry.all_texts().filter(|&(of, ..)| of == field) {
            let mut raise = |flag| raised.push(Raised { place: Some((field, code)), text, flag });
            if field == TextField::Name
                && let Some(flag) = text::not_a_name(text)
            {
                raise(flag);
            }
            if let Some(flag) = text::stray_quotes(text) {
                raise(flag);
            }
            if let Some(flag) = text::encoding(text) {
                raise(flag);
                continue;
            }

            let Ok(language) = code.parse::<Language>() else { continue };
            if let Some(flag) = text::language(text, language) {
                // The fix empties this language, and `mend` moves the text to the right one.
                raise(Flag { fix: Some(String::new()), ..flag });
                continue;
            }
            let words = Words::of(text);
            let mentions = self.glossary.mentions(&words, language);
            sound_texts.push(SoundText { code, language, words, mentions });
        }

        // An entry has no source text, so all its languages together stand in for one.
        let mentioned = terms_mentioned(&sound_texts);
        let source_terms: Vec<&Term> = mentioned.iter().map(|&(term, _)| term).collect();
        for SoundText { code, language, words, mentions } in &sound_texts {
            let mut flags = terms::wrong_forms(words, mentions, *language, &source_terms);
            for &(term, from) in &mentioned {
                if let Some(flag) = terms::missing(words, mentions, *language, term, from) {
                    flags.push(flag);
                }
            }
            for flag in flags {
                raised.push(Raised { place: Some((field, code)), text: words.text, flag });
            }
        }
    }

    /// `entry` with what `check` finds mended. A name that this leaves empty becomes `game_name`, or else a tag.
    pub(crate) fn mend(&self, entry: &Entry, check: Check, game_name: &Texts) -> Entry {
        let mut mended = entry.clone();
        for _ in 0..MENDING_ROUNDS {
            let before = mended.clone();
            for raised in self.check(&before) {
                if raised.flag.check == check {
                    apply_fix(&raised, &before, &mut mended);
                }
            }
        }

        if mended.name.is_empty() {
            mended.name = game_name.clone();
        }
        if mended.name.is_empty()
            && let Some(tag) = mended.tags.iter().find(|tag| text::not_a_name(tag).is_none())
        {
            mended.name.insert(guess_language(tag).to_owned(), tag.clone());
        }
        mended
    }
}

/// Each term once, with the first language to mention it. An ambiguous term counts only in English, where it is not.
fn terms_mentioned<'g>(texts: &[SoundText<'_, 'g>]) -> Vec<(&'g Term, Language)> {
    let mut terms: Vec<(&Term, Language)> = Vec::new();
    for text in texts {
        for mention in &text.mentions {
            let is_sure = !mention.term.is_ambiguous() || text.language == Language::EN;
            let is_new = terms.iter().all(|(term, _)| !std::ptr::eq(*term, mention.term));
            if is_sure && is_new {
                terms.push((mention.term, text.language));
            }
        }
    }
    terms
}

/// Makes in `mended` the fix of a flag that was raised on `before`.
fn apply_fix(Raised { place, text, flag }: &Raised<'_>, before: &Entry, mended: &mut Entry) {
    let Some(fix) = &flag.fix else { return };
    let Some((field, code)) = *place else {
        for tag in &mut mended.tags {
            if tag == text {
                tag.clone_from(fix);
            }
        }
        mended.tags.retain(|tag| !tag.is_empty());
        return;
    };

    let source = before.source(field, code);
    mended.set_text(field, code, fix, source);
    let is_misplaced = matches!(flag.check, Check::WrongScript | Check::WrongLanguage);
    if is_misplaced && mended.text(field, &flag.found).is_none() {
        mended.set_text(field, &flag.found, text, source);
    }
}
