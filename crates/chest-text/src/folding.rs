//! Folding: bringing texts to one form, so that those which read the same compare as equal.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

/// The accents of the Latin, Greek and Cyrillic scripts. In other scripts a mark is a vowel, and must stay.
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// `text` in the form in which to compare it: composed, in lower case, with `ё` as `е`.
pub fn fold(text: &str) -> String {
    // Nothing below the accents or in the Cyrillic block composes, and that is nearly all our text.
    if text.chars().all(|c| c < *ACCENTS.start() || ('Ѐ'..='ӿ').contains(&c)) {
        text.chars().map(fold_letter).collect()
    } else {
        text.nfc().map(fold_letter).collect()
    }
}

/// `text` [folded](fold) and without accents, for comparing with what is typed on a keyboard that may lack them.
pub fn fold_typed(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.chars() {
        // Letter by letter, since `nfd()` would bring the compatibility tables into the site's download too.
        decompose_canonical(letter, |part| match fold_letter(part) {
            accent if ACCENTS.contains(&accent) => {}
            // Unicode does not count the stroke as an accent.
            'ł' => folded.push('l'),
            plain => folded.push(plain),
        });
    }
    folded
}

fn fold_letter(c: char) -> char {
    match c {
        'А'..='Я' => char::from_u32(c as u32 + 0x20).unwrap_or(c),
        'ё' | 'Ё' => 'е',
        _ if c.is_ascii() || ('а'..='џ').contains(&c) => c.to_ascii_lowercase(),
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_never_count_and_accents_only_for_stored_text() {
        assert_eq!(fold("HU\u{308}TTE Ёж"), "hütte еж");
        assert_eq!(fold_typed("HU\u{308}TTE Hütte Ёж Żółw"), "hutte hutte еж zolw");
    }
}
