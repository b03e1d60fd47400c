//! Names composed from game ids: `OC_Chest_Diego_Lock` is "Old Camp, Diego, chest".

use chest_model::{Region, spaced};

use chest_text::{Language, Texts};

use super::{Glossary, MOST_WORDS};

/// The words of an id that say what kind of thing it is.
const OBJECTS: [&str; 3] = ["chest", "door", "corpse"];

/// An id taken apart. Its numbers have no leading zeros.
#[derive(Default)]
struct Parts<'a> {
    /// Each with the number that it carries, if any.
    words: Vec<(&'a str, &'a str)>,
    object: Option<&'static str>,
    /// Which of the chests or doors of one place it is.
    ordinal: &'a str,
}

impl<'a> Parts<'a> {
    fn of(tokens: &'a str) -> Self {
        let mut parts = Self::default();
        for token in
            tokens.split('_').filter(|token| !token.is_empty() && !token.eq_ignore_ascii_case("lock"))
        {
            let word = token.trim_end_matches(|c: char| c.is_ascii_digit());
            let number = token[word.len()..].trim_start_matches('0');
            match (
                OBJECTS.into_iter().find(|object| token.eq_ignore_ascii_case(object)),
                parts.words.last_mut(),
            ) {
                (Some(object), _) => parts.object = Some(object),
                // Three digits number a nameless person, and two the chests or doors of one place.
                (None, Some(last)) if word.is_empty() && number.len() > 2 => last.1 = number,
                _ if word.is_empty() => parts.ordinal = number,
                _ => parts.words.push((word, number)),
            }
        }
        parts
    }
}

fn numbered(text: &str, number: &str) -> String {
    format!("{text} {number}").trim().to_owned()
}

impl Glossary {
    pub fn compose_name(&self, game_id: &str, languages: &[Language]) -> Texts {
        languages.iter().map(|&language| (language.into(), self.compose(game_id, language))).collect()
    }

    fn compose(&self, game_id: &str, language: Language) -> String {
        let region = Some(Region::of(game_id)).filter(|&region| region != Region::ELSEWHERE);
        let (prefix, rest) = game_id.split_once('_').filter(|_| region.is_some()).unwrap_or(("", game_id));
        let Parts { mut words, object, ordinal } = Parts::of(rest);
        // "Broken tower, tower, door" would say it twice.
        let ends_region = |word: &str| {
            region.is_some_and(|region| {
                region.name().to_lowercase().ends_with(&format!(" {}", word.to_lowercase()))
            })
        };
        words.retain(|&(word, number)| !number.is_empty() || !ends_region(word));

        let mut name: Vec<String> = region.iter().map(|region| region.title(language).to_owned()).collect();
        name.extend(self.lookup(false, prefix, language).map(str::to_owned));
        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let (length, text) = self.first_phrase(prefix, rest, language);
            name.push(numbered(&text, rest[length - 1].1));
            rest = &rest[length..];
        }
        // The game's ids always say "Chest" of a chest, but seldom "Door" of a room's door.
        let object = object.or(region.map(|_| "door"));
        name.extend(object.and_then(|object| self.lookup(false, object, language)).map(str::to_owned));
        numbered(&name.join(", "), ordinal)
    }

    /// The longest run at the start of `words` that the glossary has, for this region or for all, and its length.
    /// A word that it lacks stays as the id has it.
    fn first_phrase(&self, prefix: &str, words: &[(&str, &str)], language: Language) -> (usize, String) {
        let longest =
            words.iter().position(|(_, number)| !number.is_empty()).map_or(words.len(), |at| at + 1);
        let known = (1..=longest.min(MOST_WORDS)).rev().find_map(|length| {
            let run: String = words[..length].iter().map(|&(word, _)| word).collect();
            let text = self.lookup(false, &format!("{prefix}{run}"), language);
            Some((length, text.or_else(|| self.lookup(false, &run, language))?.to_owned()))
        });
        known.unwrap_or_else(|| {
            let pieces = spaced(words[0].0);
            let pieces = pieces.split(' ').map(|piece| self.lookup(false, piece, language).unwrap_or(piece));
            (1, pieces.collect::<Vec<_>>().join(", "))
        })
    }
}
