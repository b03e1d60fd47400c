//! Comparing two words as players type them: in either script, with any ending, and with typos.

use chest_text::{fold_typed, words};

/// The Latin for the letters from `а` to `я`.
const CYRILLIC: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "i", "k", "l", "m", "n", "o", "p", "r", "s", "t", "u", "f",
    "h", "ts", "ch", "sh", "sh", "", "i", "", "e", "iu", "ia",
];

/// Letters that sound as one, after the rest has been made Latin.
const DIGRAPHS: [(&str, &str); 5] = [("dzh", "i"), ("kh", "h"), ("th", "t"), ("ph", "f"), ("ee", "i")];

/// With fewer letters than this in common, two words are not forms of one.
const SHORTEST_STEM: usize = 3;

/// A word, ready to compare.
#[derive(Debug, Clone)]
pub(crate) struct Word {
    /// Without case or accents, in its own script.
    pub(crate) letters: String,
    /// In Latin letters, with those that sound alike made one: `Scatty` and `Скатти` are both `skati`.
    pub(crate) sound: String,
}

/// The words of `text`, folded. `floor4` is two words, and `4th` is the number 4.
pub(crate) fn letters_of(text: &str) -> Vec<String> {
    let folded = fold_typed(text).replace(['’', 'ʼ'], "'").replace("'s", "").replace('\'', "");
    let mut all = Vec::new();
    for word in words(&folded) {
        let (name, rest) = word.split_at(word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len()));
        let (number, ending) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        if !name.is_empty() {
            all.push(name.to_owned());
        }
        if !number.is_empty() {
            let significant = number.trim_start_matches('0');
            all.push(if significant.is_empty() { "0" } else { significant }.to_owned());
        }
        if ending.chars().count() > 3 {
            all.push(ending.to_owned());
        }
    }
    all
}

pub(crate) fn sound_of(letters: &str) -> String {
    let mut latin = String::with_capacity(letters.len());
    let mut rest = letters.chars().peekable();
    while let Some(letter) = rest.next() {
        match letter {
            'а'..='я' => latin.push_str(CYRILLIC[letter as usize - 'а' as usize]),
            'y' | 'j' | 'і' | 'ı' => latin.push('i'),
            'є' => latin.push('e'),
            'ґ' => latin.push('g'),
            'c' if rest.peek() != Some(&'h') => latin.push('k'),
            'w' => latin.push('v'),
            'x' => latin.push_str("ks"),
            'ß' => latin.push('s'),
            _ => latin.push(letter),
        }
    }
    for (digraph, letter) in DIGRAPHS {
        if latin.contains(digraph) {
            latin = latin.replace(digraph, letter);
        }
    }

    // A doubled consonant sounds as one.
    let mut sound = String::with_capacity(latin.len());
    for letter in latin.chars() {
        if !sound.ends_with(letter) || !letter.is_ascii_alphabetic() || "aeiou".contains(letter) {
            sound.push(letter);
        }
    }
    sound
}

impl Word {
    pub(crate) fn new(letters: String) -> Self {
        Self { sound: sound_of(&letters), letters }
    }

    pub(crate) fn len(&self) -> usize {
        self.letters.chars().count()
    }

    pub(crate) fn is_number(&self) -> bool {
        self.letters.starts_with(|c: char| c.is_ascii_digit())
    }

    /// Whether the two are one word, perhaps with different endings. `endings` has a list of sounds for each language.
    pub(crate) fn is_form_of(&self, other: &Self, endings: &[Vec<String>]) -> bool {
        // Nearly every pair of words parts here.
        if self.sound.as_bytes().first() != other.sound.as_bytes().first() {
            return false;
        }
        if self.letters == other.letters {
            return true;
        }
        // Words this short sound alike by chance, unless one is the other in another script.
        if self.sound == other.sound {
            return self.sound.len() > SHORTEST_STEM || self.letters.is_ascii() != other.letters.is_ascii();
        }

        let shared = self.sound.bytes().zip(other.sound.bytes()).take_while(|(a, b)| a == b).count();
        (SHORTEST_STEM..=shared).any(|stem| {
            let (Some(own), Some(others)) = (self.sound.get(stem..), other.sound.get(stem..)) else {
                return false;
            };
            let has = |language: &[String], ending: &str| language.iter().any(|known| known == ending);
            endings.iter().any(|language| has(language, own) && has(language, others))
        })
    }

    /// How many typos make `known` of this word, if so few that it may have been meant: one in four letters, and two
    /// in eight. They are counted in the letters typed and in their sounds, and the lower count wins.
    pub(crate) fn typos_from(&self, known: &Self) -> Option<usize> {
        let length = self.len();
        let allowed = (length / 4).min(2);
        if length == 3 {
            // Any typo but a swap makes another word of one so short.
            let is_swap = self.letters.chars().all(|letter| known.letters.contains(letter))
                && known.len() == 3
                && strsim::osa_distance(&self.letters, &known.letters) == 1;
            return is_swap.then_some(1);
        }

        let mut fewest = usize::MAX;
        if self.letters.is_ascii() == known.letters.is_ascii() && length.abs_diff(known.len()) <= allowed {
            fewest = strsim::osa_distance(&self.letters, &known.letters);
        }
        // `zzzzzz` has one sound, which is a typo away from any short word.
        let is_sayable = self.sound.len() > 3 * allowed;
        if fewest > 1 && is_sayable && self.sound.len().abs_diff(known.sound.len()) <= allowed {
            fewest = fewest.min(strsim::osa_distance(&self.sound, &known.sound));
        }
        (fewest <= allowed).then_some(fewest)
    }

    /// Whether `known` starts as this word does, but for one typo.
    pub(crate) fn nearly_starts(&self, known: &Self) -> bool {
        let length = self.len();
        if length < 5 || known.len() <= length || self.letters.is_ascii() != known.letters.is_ascii() {
            return false;
        }
        let start: String = known.letters.chars().take(length).collect();
        strsim::osa_distance(&self.letters, &start) == 1
    }
}
