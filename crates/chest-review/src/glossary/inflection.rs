//! The endings that a glossary's word can have in a text. In a language not known here, a word has none.

use chest_text::Language;

const NOUN_ENDINGS: &str = "а я у ю е и ы і ом ем ой ей ою ею ов ев ів ам ям ах ях ами ями ові еві";
const ADJECTIVE_ENDINGS: &str = "ый ий ой ая ое ые ого его ому ему ом ем ым им ую ых их ій ої ою ім а у е і";
const POLISH_ENDINGS: &str = "a ą e ę i o u y ie em iem owi ów om ach ami ego emu ym im ej ych ich";

/// The last syllable of some stems changes before an ending: замок, замка; табір, табору; obóz, obozu.
const CHANGES: [(&str, &str); 8] = [
    ("ок", "к"),
    ("ір", "ор"),
    ("чк", "чек"),
    ("чк", "чок"),
    ("тк", "ток"),
    ("óz", "oz"),
    ("mek", "mk"),
    ("ążę", "ęci"),
];

pub(super) fn stems(word: &str, language: Language) -> Vec<String> {
    let endings: &[&str] = match language.code() {
        "ru" | "uk" => &["ый", "ий", "ая", "а", "я", "ь", "ы", "и"],
        "de" => &["es", "e"],
        "pl" => &["a", "e", "o", "y"],
        _ => &[],
    };
    let stem = match endings.iter().find_map(|ending| word.strip_suffix(ending)) {
        Some(stem) if stem.chars().count() > 2 => stem,
        _ => word,
    };

    let mut stems = Vec::new();
    for (from, to) in CHANGES {
        if let Some(start) = stem.strip_suffix(from) {
            stems.push(format!("{start}{to}"));
        }
    }
    stems.push(stem.to_owned());
    stems
}

/// Every form that `word` may take. The last word of a phrase is taken for a noun, and the others may be adjectives.
pub(super) fn inflections(word: &str, is_last: bool, language: Language) -> Vec<String> {
    let endings = match language.code() {
        "en" => "s".to_owned(),
        "de" => "e es en er em s n".to_owned(),
        "pl" => POLISH_ENDINGS.to_owned(),
        "ru" | "uk" if is_last && !word.ends_with("ий") => NOUN_ENDINGS.to_owned(),
        "ru" | "uk" => format!("{NOUN_ENDINGS} {ADJECTIVE_ENDINGS}"),
        _ => String::new(),
    };

    let mut forms = vec![word.to_owned()];
    for stem in stems(word, language) {
        for ending in endings.split(' ') {
            forms.push(format!("{stem}{ending}"));
        }
        forms.push(stem);
    }
    forms.sort_unstable();
    forms.dedup();
    forms
}
