//! One row of the glossary, in any number of languages.

use chest_text::{Language, fold};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TermKind {
    Person,
    Place,
    #[default]
    Term,
    /// Used to compose names, and never checked: it has other good translations, or other meanings.
    Word,
    /// Used only to name items.
    Item,
    /// A place on the map. Its id is the name of its spot in the game.
    Landmark,
    /// From a later release, and passed over.
    #[serde(other)]
    Unknown,
}

/// Forms by language code.
type Forms = IndexMap<String, Vec<String>>;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, expecting = "a term")]
pub struct Term {
    kind: Option<TermKind>,
    /// Other forms that are right.
    also: Forms,
    wrong: Forms,
    ambiguous: Option<bool>,
    /// How game ids write it, if not as the English.
    id: Option<String>,
    /// By language code, among any fields that we don't know.
    #[serde(flatten)]
    texts: Map<String, Value>,
}

/// `text` as ids are compared: `Ore baron`, `Orebaron` and `ORE_BARON` are one.
pub(super) fn id_word(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Term {
    pub(super) fn new(kind: TermKind, texts: [(Language, String); 2]) -> Self {
        let texts = texts.into_iter().map(|(language, text)| (language.into(), text.into())).collect();
        Self { kind: Some(kind), texts, ..Self::default() }
    }

    pub fn text(&self, language: Language) -> Option<&str> {
        self.texts.get(language.code())?.as_str().filter(|text| !text.is_empty())
    }

    pub(crate) fn kind(&self) -> TermKind {
        self.kind.unwrap_or_default()
    }

    /// Whether a form has a second meaning, so that a wrong form is wrong only if the source has the term.
    pub(crate) fn is_ambiguous(&self) -> bool {
        self.ambiguous == Some(true)
    }

    pub(super) fn is_checked(&self) -> bool {
        matches!(self.kind(), TermKind::Person | TermKind::Place | TermKind::Term)
    }

    /// What tells it from other terms, and finds it in a game id.
    pub(super) fn id(&self) -> Option<String> {
        self.id.as_deref().or(self.text(Language::EN)).map(id_word)
    }

    /// The name of its spot, if it is a landmark.
    pub(super) fn spot(&self) -> Option<&str> {
        if self.kind() == TermKind::Landmark { self.id.as_deref() } else { None }
    }

    pub(super) fn languages(&self) -> impl Iterator<Item = Language> {
        self.texts.keys().filter_map(|code| code.parse().ok())
    }

    pub(super) fn right_forms(&self, language: Language) -> impl Iterator<Item = &str> {
        let also = self.also.get(language.code()).into_iter().flatten();
        self.text(language).into_iter().chain(also.map(String::as_str))
    }

    pub(super) fn wrong_forms(&self, language: Language) -> impl Iterator<Item = &str> {
        self.wrong.get(language.code()).into_iter().flatten().map(String::as_str)
    }

    pub(super) fn has_form(&self, language: Language, text: &str) -> bool {
        self.right_forms(language).chain(self.wrong_forms(language)).any(|form| fold(form) == fold(text))
    }

    pub(super) fn allow(&mut self, language: Language, form: String) {
        self.also.entry(language.into()).or_default().push(form);
    }

    /// Takes whatever `own` says, a language at a time, and keeps the rest.
    pub(super) fn lay_over(&mut self, own: Self) {
        self.kind = own.kind.or(self.kind);
        self.ambiguous = own.ambiguous.or(self.ambiguous);
        self.also.extend(own.also);
        self.wrong.extend(own.wrong);
        self.texts.extend(own.texts);
    }
}
