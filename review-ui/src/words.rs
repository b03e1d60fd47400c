//! The interface's texts: a Fluent file in `locales/` for each language, laid over the player's.

use std::sync::LazyLock;

use chest_text::Language;
use fluent_bundle::FluentValue;
use include_dir::{Dir, include_dir};
use lock_solver::{Solution, SolveError};
use player::Phrasebook;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
static PHRASEBOOK: LazyLock<Phrasebook> =
    LazyLock::new(|| Phrasebook::new(Phrasebook::built_in().chain(Phrasebook::files_in(&LOCALES))));

/// The texts in one language. What its files lack is in English.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Words(pub(crate) Language);

impl Words {
    pub(crate) const ENGLISH: Self = Self(Language::EN);

    /// One for each message file.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Phrasebook::files_in(&LOCALES).map(|(language, _)| Self(language))
    }

    pub(crate) fn get(self, key: &str) -> String {
        self.with(key, [])
    }

    /// One of a family of texts, such as `kind-dedup`.
    pub(crate) fn of(self, family: &str, member: impl std::fmt::Display) -> String {
        self.get(&format!("{family}-{member}"))
    }

    /// A text about `$n` things.
    pub(crate) fn count(self, key: &str, n: impl std::borrow::Borrow<usize>) -> String {
        self.with(key, [("n", (*n.borrow()).into())])
    }

    pub(crate) fn with<const N: usize>(self, key: &str, values: [(&str, FluentValue<'_>); N]) -> String {
        PHRASEBOOK.words(self.0).with(key, values.into())
    }

    /// What a skill takes away from a lock, if anything.
    pub(crate) fn removed_links(self, links: &[lock_key::Link]) -> Option<String> {
        PHRASEBOOK.words(self.0).removed_links(links)
    }

    /// `19 presses · 7 steps`, or why there are none.
    pub(crate) fn solved(self, solved: Result<&Solution, &SolveError>) -> String {
        PHRASEBOOK.words(self.0).outcome(solved)
    }
}
