//! Values that hold one language or several, like `RU: "Сундук"; EN: "Chest"`.

use std::sync::LazyLock;

use chest_model::Region;
use chest_text::{Language, Texts, guess_language};
use regex::Regex;

/// Nearly any two letters are some language's code, and many are a word too: `PS:`, `ID:`, `no:`. These are taken for
/// a language wherever they stand.
const PLAIN_CODES: [&str; 26] = [
    "bg", "cs", "da", "de", "el", "en", "es", "fi", "fr", "hr", "hu", "it", "ja", "ko", "nl", "pl", "pt",
    "ro", "ru", "sk", "sl", "sr", "sv", "tr", "uk", "zh",
];

/// A marker opens the value or follows a separator. After a mere space it must be in capitals.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    let subtags = "(?:[-_@][A-Za-z0-9]{2,8}){0,3}";
    let pattern = format!(r#"(?:^"?|[;,|/]\s*)([A-Za-z]{{2,3}}{subtags})\s*:|\s([A-Z]{{2}}{subtags})\s*:"#);
    Regex::new(&pattern).expect("a valid pattern")
});

pub(crate) fn by_language(value: &str) -> Texts {
    let mut markers = Vec::new();
    for found in MARKER.captures_iter(value) {
        let (whole, [written]) = found.extract();
        let is_item_of_a_list = whole.starts_with(';') || found.get_match().start() == 0;
        if let Some(language) = Language::registered(written) {
            markers.push(Marker { language, place: found.get_match().range(), is_item_of_a_list });
        }
    }
    let has_a_plain_one = markers.iter().any(Marker::is_plain);
    markers.retain(|marker| marker.is_plain() || (has_a_plain_one && marker.fits_among_others()));

    let mut texts = Texts::new();
    let Some(first) = markers.first() else {
        add(&mut texts, guess_language(value), value);
        return texts;
    };
    let unmarked = bare(&value[..first.place.start]);
    add(&mut texts, guess_language(unmarked), unmarked);
    for (at, marker) in markers.iter().enumerate() {
        let end = markers.get(at + 1).map_or(value.len(), |next| next.place.start);
        add(&mut texts, marker.language.code(), bare(&value[marker.place.end..end]));
    }
    texts
}

/// Something like `EN:` or `zh-Hans:` that may mark a language.
struct Marker {
    language: Language,
    place: std::ops::Range<usize>,
    /// Whether it starts the value or follows a semicolon.
    is_item_of_a_list: bool,
}

impl Marker {
    /// Whether it can mean nothing but a language.
    fn is_plain(&self) -> bool {
        PLAIN_CODES.contains(&self.language.base())
    }

    /// Whether it is a language where the value marks others too. `OC:` is the Old Camp, and not Occitan.
    fn fits_among_others(&self) -> bool {
        let base = self.language.base();
        let has_subtags = base != self.language.code();
        self.is_item_of_a_list
            && (base.len() == 2 || has_subtags)
            && !["id", "nb", "ps"].contains(&self.language.code())
            && Region::of(&format!("{base}_")) == Region::ELSEWHERE
    }
}

/// A second text in one language is kept too, so that nothing vanishes.
fn add(texts: &mut Texts, code: &str, text: &str) {
    if text.is_empty() {
        return;
    }
    let slot = texts.entry(code.to_owned()).or_default();
    if !slot.is_empty() {
        slot.push_str("; ");
    }
    slot.push_str(text);
}

/// `text` without the quotes and the semicolon around it.
fn bare(text: &str) -> &str {
    let text = text.trim().trim_end_matches(';').trim_end();
    if let Some(inside) = text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        return inside.trim();
    }
    if text.matches('"').count() == 1 { text.trim_matches('"').trim() } else { text }
}
