//! The game's people, places, terms and items, and the wrong forms that translators give them.

mod forms;
mod inflection;
mod items;
mod landmarks;
mod naming;
mod term;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use chest_model::json::{self, JsonError, Members, Version};
use chest_text::Language;
use serde::Deserialize;

pub(crate) use forms::{Mention, Words};
pub use term::Term;
pub(crate) use term::TermKind;

/// The terms that a database's own are laid over.
pub const BUILT_IN_GLOSSARY: &str = include_str!("../../glossary.json");
const BUILT_IN_LANDMARKS: &str = include_str!("../../landmarks.json");
const BUILT_IN_ITEMS: &str = include_str!("../../items.json");

/// The most words of an id that one term can stand for.
const MOST_WORDS: usize = 6;

/// A `db/glossary.json` to start from.
pub const EMPTY_GLOSSARY: &str = r#"{
  "v": 1,
  "about": "Your own terms, laid over the built-in ones. docs/translate.md has the format.",
  "terms": []
}
"#;

#[derive(Debug)]
pub struct Glossary {
    terms: Vec<Term>,
    forms: forms::Index,
    by_id: HashMap<(Scope, String), usize>,
}

/// What a term may name. One id can have a term in each scope.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    Everything,
    Items,
}

#[derive(Deserialize)]
struct File {
    #[serde(default, rename = "v")]
    _version: Version,
    terms: Vec<Term>,
}

fn identity(term: &Term) -> Option<(Scope, String)> {
    let scope = if term.kind() == TermKind::Item { Scope::Items } else { Scope::Everything };
    Some((scope, term.id()?))
}

fn by_id(terms: &[Term]) -> HashMap<(Scope, String), usize> {
    terms.iter().zip(0..).filter_map(|(term, at)| Some((identity(term)?, at))).collect()
}

impl Glossary {
    fn new(terms: Vec<Term>) -> Self {
        Self { forms: forms::Index::new(&terms), by_id: by_id(&terms), terms }
    }

    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Glossary>> = LazyLock::new(|| Glossary::new(built_in_terms()).into());
        BUILT_IN.clone()
    }

    /// The built-in terms with a maintainer's own: in our format, or the Node toolchain's Russian-to-English rows.
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        let Members::<String, serde::de::IgnoredAny>(members) = json::parse(text)?;
        Ok(Self::new(if members.iter().any(|(name, _)| name == "terms" || name == "v") {
            with_own_terms(json::parse::<File>(text)?.terms)
        } else {
            with_node_rows(json::parse(text)?)
        }))
    }

    /// The terms that `text` mentions, rightly or wrongly.
    pub fn terms_of(&self, text: &str, language: Language) -> Vec<&Term> {
        let mut terms: Vec<&Term> =
            self.mentions(&Words::of(text), language).into_iter().map(|found| found.term).collect();
        terms.dedup_by(|a, b| std::ptr::eq(*a, *b));
        terms
    }

    pub(crate) fn mentions(&self, words: &Words<'_>, language: Language) -> Vec<Mention<'_>> {
        self.forms.mentions(&self.terms, words, language)
    }

    /// Each form of a person or a place, with its right spelling. All the right forms come first.
    pub(crate) fn names(&self) -> Vec<(&str, &str)> {
        let mut right = Vec::new();
        let mut wrong = Vec::new();
        for term in self.terms.iter().filter(|term| matches!(term.kind(), TermKind::Person | TermKind::Place))
        {
            for language in term.languages() {
                right.extend(term.right_forms(language).map(|form| (form, form)));
                if let Some(spelling) = term.text(language) {
                    wrong.extend(term.wrong_forms(language).map(|form| (form, spelling)));
                }
            }
        }
        [right, wrong].concat()
    }

    /// How `language` writes the term with this English.
    pub(crate) fn translation(&self, english: &str, language: Language) -> Option<&str> {
        self.lookup(Scope::Everything, english, language)
    }

    /// What the words of an id say in `language`, or else in English.
    fn lookup(&self, scope: Scope, words: &str, language: Language) -> Option<&str> {
        let term = &self.terms[*self.by_id.get(&(scope, term::id_word(words)))?];
        term.text(language).or(term.text(Language::EN))
    }
}

fn built_in_terms() -> Vec<Term> {
    let terms = |text| json::parse::<File>(text).expect("a test parses it").terms;
    [BUILT_IN_GLOSSARY, BUILT_IN_ITEMS, BUILT_IN_LANDMARKS].into_iter().flat_map(terms).collect()
}

fn with_own_terms(own: Vec<Term>) -> Vec<Term> {
    let mut terms = built_in_terms();
    let built_in = by_id(&terms);
    for term in own.into_iter().filter(|term| term.kind() != TermKind::Unknown) {
        match identity(&term).and_then(|identity| built_in.get(&identity)) {
            Some(&at) => terms[at].lay_over(term),
            None => terms.push(term),
        }
    }
    terms
}

/// The Node file has some wrong rows, so where it disagrees with the built-in terms, those win.
fn with_node_rows(Members(groups): Members<String, Members<String, String>>) -> Vec<Term> {
    let mut terms = built_in_terms();
    let built_in = terms.len();
    for (group, Members(rows)) in groups {
        for (ru, en) in rows {
            let find = |language, text| {
                terms.iter().position(|term| {
                    !matches!(term.kind(), TermKind::Item | TermKind::Landmark)
                        && term.has_form(language, text)
                })
            };
            match (find(Language::RU, &ru), find(Language::EN, &en)) {
                (Some(at), None) if at >= built_in => terms[at].allow(Language::EN, en),
                (Some(_), _) => {}
                (None, Some(at)) => terms[at].allow(Language::RU, ru),
                (None, None) => {
                    let kind = if group == "characters" { TermKind::Person } else { TermKind::Place };
                    terms.push(Term::new(kind, [(Language::RU, ru), (Language::EN, en)]));
                }
            }
        }
    }
    terms
}
