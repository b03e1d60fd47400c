//! The few words that a build itself writes: skills, regions, categories and directions.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use chest_text::{Language, Texts};

/// By their English. Model-labelled, except for the regions that the game names in English and German.
static PHRASES: LazyLock<BTreeMap<String, Texts>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../phrases.json")).unwrap_or_default());

/// `english` in `language`, or as it is.
pub(crate) fn phrase(english: &'static str, language: Language) -> &'static str {
    PHRASES.get(english).and_then(|texts| texts.get(language.code())).map_or(english, String::as_str)
}
