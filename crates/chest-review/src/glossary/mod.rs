//! The game's people, places and terms in four languages, and the wrong forms that translators give them.

mod forms;
mod naming;

use std::sync::{Arc, LazyLock};

use chest_db::json::{self, JsonError, Members, Version};
use chest_text::{Lang, fold};
use indexmap::IndexMap;
use serde::Deserialize;

pub(crate) use forms::{Mention, Words};

/// The glossary that is used where a database has none of its own.
pub const BUILT_IN_GLOSSARY: &str = include_str!("../../glossary.json");

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TermKind {
    Person,
    Place,
    #[default]
    Term,
    /// Used to compose names, and never checked: it has other good translations, or other meanings.
    Word,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, expecting = "a term")]
pub struct Term {
    pub(crate) kind: TermKind,
    en: String,
    ru: String,
    de: String,
    uk: String,
    /// Other forms that are right.
    also: IndexMap<Lang, Vec<String>>,
    wrong: IndexMap<Lang, Vec<String>>,
    /// Whether a form has a second meaning, so that a wrong form is wrong only if the source has the term.
    pub(crate) ambiguous: bool,
    /// How game ids write it, if not as the English.
    id: Option<String>,
}

impl Term {
    pub fn text(&self, lang: Lang) -> Option<&str> {
        let text = match lang {
            Lang::En => &self.en,
            Lang::Ru => &self.ru,
            Lang::De => &self.de,
            Lang::Uk => &self.uk,
        };
        Some(text.as_str()).filter(|text| !text.is_empty())
    }

    fn right_forms(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.text(lang).into_iter().chain(self.also.get(&lang).into_iter().flatten().map(String::as_str))
    }

    fn wrong_forms(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.wrong.get(&lang).into_iter().flatten().map(String::as_str)
    }

    fn has_form(&self, lang: Lang, text: &str) -> bool {
        self.right_forms(lang).chain(self.wrong_forms(lang)).any(|form| fold(form) == fold(text))
    }
}

#[derive(Debug)]
pub struct Glossary {
    terms: Vec<Term>,
    forms: forms::Index,
    by_id_word: naming::Index,
}

#[derive(Deserialize)]
struct File {
    #[serde(default, rename = "v")]
    _version: Version,
    terms: Vec<Term>,
}

impl Glossary {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Glossary>> =
            LazyLock::new(|| Glossary::parse(BUILT_IN_GLOSSARY).expect("a test parses it").into());
        BUILT_IN.clone()
    }

    /// Reads our format, or the Node toolchain's groups of Russian-to-English rows.
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        let Members::<String, serde::de::IgnoredAny>(members) = json::parse(text)?;
        let terms = if members.iter().any(|(name, _)| name == "terms" || name == "v") {
            json::parse::<File>(text)?.terms
        } else {
            with_node_rows(json::parse(text)?)
        };
        Ok(Self { forms: forms::Index::new(&terms), by_id_word: naming::Index::new(&terms), terms })
    }

    /// The terms that `text` mentions, rightly or wrongly.
    pub fn terms_in(&self, text: &str, lang: Lang) -> Vec<&Term> {
        let mut terms: Vec<&Term> =
            self.mentions(&Words::of(text), lang).into_iter().map(|found| found.term).collect();
        terms.dedup_by(|a, b| std::ptr::eq(*a, *b));
        terms
    }

    pub(crate) fn mentions(&self, words: &Words<'_>, lang: Lang) -> Vec<Mention<'_>> {
        self.forms.mentions(&self.terms, words, lang)
    }
}

/// The Node file has only two languages, so it extends the built-in terms. Where the two disagree, those win.
fn with_node_rows(Members(groups): Members<String, Members<String, String>>) -> Vec<Term> {
    let mut terms = Glossary::built_in().terms.clone();
    let built_in = terms.len();
    for (group, Members(rows)) in groups {
        for (ru, en) in rows {
            let by_russian = terms.iter().position(|term| term.has_form(Lang::Ru, &ru));
            match (by_russian, terms.iter().position(|term| term.has_form(Lang::En, &en))) {
                (Some(at), None) if at >= built_in => terms[at].also.entry(Lang::En).or_default().push(en),
                (Some(_), _) => {}
                (None, Some(at)) => terms[at].also.entry(Lang::Ru).or_default().push(ru),
                (None, None) => {
                    let kind = if group == "characters" { TermKind::Person } else { TermKind::Place };
                    terms.push(Term { kind, ru, en, ..Term::default() });
                }
            }
        }
    }
    terms
}
