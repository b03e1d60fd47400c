//! Values that hold one language or several, like `RU: "Сундук"; EN: "Chest"`.

use std::sync::LazyLock;

use chest_text::{Texts, guess_language};
use regex::Regex;

pub(crate) fn language_code(marker: &str) -> Option<&'static str> {
    const CODES: [&str; 11] = ["ru", "en", "de", "uk", "pl", "fr", "es", "it", "cs", "pt", "tr"];
    let marker = if marker.eq_ignore_ascii_case("ua") { "uk" } else { marker };
    CODES.into_iter().find(|code| code.eq_ignore_ascii_case(marker))
}

/// A marker opens the value or follows a separator. After a mere space it must be in capitals.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:^"?|[;,|/]\s*)([A-Za-z]{2})\s*:|\s([A-Z]{2})\s*:"#).expect("a valid pattern")
});

pub(crate) fn by_language(value: &str) -> Texts {
    let mut texts = Texts::new();
    let mut add = |code: Option<&str>, text: &str| {
        if !text.is_empty() {
            // A second text in one language is kept too, so that nothing vanishes.
            let slot = texts.entry(code.unwrap_or_else(|| guess_language(text)).to_owned()).or_default();
            slot.extend((!slot.is_empty()).then_some("; ").into_iter().chain([text]));
        }
    };
    let (mut code, mut start) = (None, 0);
    for found in MARKER.captures_iter(value) {
        let (_, [marker]) = found.extract();
        if let Some(next) = language_code(marker) {
            add(code, bare(&value[start..found.get_match().start()]));
            (code, start) = (Some(next), found.get_match().end());
        }
    }
    add(code, if code.is_some() { bare(&value[start..]) } else { value });
    texts
}

fn bare(text: &str) -> &str {
    let text = text.trim().trim_end_matches(';').trim_end();
    let quoted = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    quoted.unwrap_or(if text.matches('"').count() == 1 { text.trim_matches('"') } else { text }).trim()
}
