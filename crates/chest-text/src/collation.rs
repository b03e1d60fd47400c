//! Putting names in the order of a language's own alphabet.

use crate::{Language, fold_typed};

/// Each letter, with those that follow it in the alphabet though Unicode has them elsewhere.
const CYRILLIC: [&str; 3] = ["гґ", "еє", "иіїй"];
const POLISH: [&str; 8] = ["aą", "cć", "eę", "lł", "nń", "oó", "sś", "zźż"];

/// Room for the letters that follow one.
const FOLLOWERS: u32 = 4;
const SPACE: u32 = 0;

/// What to sort `text` by. Case and punctuation don't count, nor do accents that make no letter of their own. A number
/// counts by its value, so `chest 9` is before `chest 10`.
pub fn sort_key(text: &str, language: Language) -> Vec<u32> {
    let own_letters: &[&str] = if language.code() == "pl" { &POLISH } else { &[] };
    let mut key = Vec::new();
    for word in crate::words(text) {
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        if digits > 0 {
            // Of two numbers, the longer is the greater.
            key.push(digits.min(usize::from(b'0')) as u32);
        }
        for letter in word.chars().flat_map(char::to_lowercase) {
            match place_among_followers(letter, own_letters) {
                Some(place) => key.push(place),
                None if letter.is_ascii() => key.push(u32::from(letter) * FOLLOWERS),
                None => {
                    key.extend(fold_typed(&letter.to_string()).chars().map(|it| u32::from(it) * FOLLOWERS))
                }
            }
        }
        key.push(SPACE);
    }
    key
}

fn place_among_followers(letter: char, own_letters: &[&str]) -> Option<u32> {
    if letter.is_ascii() {
        return None;
    }
    let run = CYRILLIC.iter().chain(own_letters).find(|run| run.contains(letter))?;
    let after = run.chars().position(|other| other == letter)? as u32;
    Some(u32::from(run.chars().next()?) * FOLLOWERS + after)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_order() {
        for (code, in_order) in [
            ("en", &["chest 9", "Chest 10", "“Crawler”", "door"][..]),
            ("de", &["Ofen", "Östlicher Wald", "Osttor", "Zelle"]),
            ("pl", &["Las", "lochy", "Łuk", "most", "Sztolnia", "Świątynia", "zwój", "Żuraw"]),
            ("ru", &["Ёж", "Ель", "Игла", "Йод", "ящик"]),
            ("uk", &["Гора", "Ґрати", "Ера", "Єгер", "Зал", "Ідол", "Їжа", "Йод", "Ключ"]),
        ] {
            let keys: Vec<_> = in_order.iter().map(|text| sort_key(text, code.parse().unwrap())).collect();
            assert!(keys.is_sorted(), "{in_order:?}");
        }
    }
}
