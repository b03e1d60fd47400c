//! Telling languages apart in names of a few words, which is too short for statistical detectors.

use std::collections::HashMap;
use std::sync::LazyLock;

use indexmap::IndexMap;

use crate::{fold, words};

/// One text in several languages, by language code. Codes that we don't know pass through.
pub type Texts = IndexMap<String, String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Script {
    Latin,
    Cyrillic,
    Other,
}

/// The script of most of the letters, if there are any.
pub fn script(text: &str) -> Option<Script> {
    let (mut cyrillic, mut latin, mut other) = (0, 0, 0);
    for c in text.chars() {
        match c {
            'Ѐ'..='ӿ' => cyrillic += 1,
            ..'\u{250}' if c.is_alphabetic() => latin += 1,
            _ if c.is_alphabetic() => other += 1,
            _ => {}
        }
    }

    if cyrillic + latin + other == 0 {
        None
    } else if cyrillic >= latin.max(other) {
        Some(Script::Cyrillic)
    } else if latin >= other {
        Some(Script::Latin)
    } else {
        Some(Script::Other)
    }
}

/// Letters and words that one language has and its neighbours in the same script lack. Model-labelled.
struct Profile {
    code: &'static str,
    script: Script,
    letters: &'static str,
    words: &'static str,
}

const PROFILES: [Profile; 5] = [
    Profile {
        code: "ru",
        script: Script::Cyrillic,
        letters: "ыэъ",
        words: "сундук сундука сундуке дверь двери лагерь лагере лагеря дом доме дома этаж этаже башня башне башни \
                пещера пещере комната комнате возле около рядом слева справа под из от и с со его вход входа",
    },
    Profile {
        code: "uk",
        script: Script::Cyrillic,
        letters: "іїєґ",
        words: "скриня скриню скринька скринею табору старий новий болотний будинок будинку поверх вежа печера \
                печери хатина хижа праворуч поруч поряд з та що його стара нова права перша друга кузня",
    },
    Profile {
        code: "en",
        script: Script::Latin,
        letters: "",
        words: "the of chest door camp old new swamp house hut shack tower castle floor room cave left right near \
                with and at by on from behind next first second key inside",
    },
    Profile {
        code: "de",
        script: Script::Latin,
        letters: "äöüß",
        words: "truhe kiste tuer lager altes alten alte neues neuen neue freie sumpflager haus huette turm burg raum \
                der die das den dem des von vom im am beim bei mit und auf zum zur neben hinter unter oben unten \
                links rechts linke rechte erste zweite stock etage schmiede taverne kneipe keller kloster zimmer ein eine",
    },
    Profile {
        code: "pl",
        script: Script::Latin,
        letters: "ąćęłńśźż",
        words: "skrzynia skrzyni drzwi kopalnia kopalni stara stary nowy oboz obóz obozie za na w przy chata chacie",
    },
];

/// The place in [`PROFILES`] of the language that each word belongs to.
static WORDS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
    let mut words = HashMap::new();
    for (index, profile) in PROFILES.iter().enumerate() {
        for word in profile.words.split(' ') {
            words.insert(word, index);
        }
    }
    words
});

/// How many words of `text` speak for each profile of the text's script.
fn evidence(text: &str) -> [usize; PROFILES.len()] {
    let mut counts = [0; PROFILES.len()];
    let script = script(text);
    for word in words(&fold(text)) {
        let by_letter = || {
            PROFILES.iter().position(|profile| {
                word.chars().any(|c| c > 'z' && !('а'..='щ').contains(&c) && profile.letters.contains(c))
            })
        };
        if let Some(index) = WORDS.get(word).copied().or_else(by_letter)
            && Some(PROFILES[index].script) == script
        {
            counts[index] += 1;
        }
    }
    counts
}

/// The code of the language that `text` is most likely in. With no evidence it goes by the script.
pub fn guess_language(text: &str) -> &'static str {
    let has = |letters: std::ops::RangeInclusive<char>| text.chars().any(|c| letters.contains(&c));
    let mut best = match script(text) {
        Some(Script::Cyrillic) => "ru",
        Some(Script::Other) if has('가'..='힣') => "ko",
        Some(Script::Other) if has('ぁ'..='ヿ') => "ja",
        Some(Script::Other) if has('一'..='鿿') => "zh",
        _ => "en",
    };
    let mut most_evidence = 0;
    for (profile, count) in PROFILES.iter().zip(evidence(text)) {
        if count > most_evidence {
            best = profile.code;
            most_evidence = count;
        }
    }
    best
}

/// The language of `text`, if two words or more speak for it and none against.
pub fn likely_language(text: &str) -> Option<&'static str> {
    let counts = evidence(text);
    let total: usize = counts.iter().sum();
    counts.iter().position(|&count| count >= 2 && count == total).map(|index| PROFILES[index].code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guesses_short_names() {
        for (text, code) in [
            ("Old Mine, chest", "en"),
            ("Truhe von Diego", "de"),
            ("Скриня Горна", "uk"),
            ("Сундук Горна", "ru"),
            ("Горн", "ru"),
            ("Gorns Hütte", "de"),
            ("Skrzynia Gorna", "pl"),
            ("Gorn", "en"),
            ("塔", "zh"),
            ("塔の宝箱", "ja"),
            ("탑", "ko"),
        ] {
            assert_eq!(guess_language(text), code, "{text}");
        }
        assert_eq!(likely_language("Truhe von Diego"), Some("de"));
        assert_eq!(likely_language("Truhe"), None);
    }
}
