//! Names composed from game ids: `OC_Chest_Diego_Lock` is "Old Camp, Diego, chest".

use chest_model::{Region, spaced};

use chest_text::{Language, Texts};

use super::{Glossary, MOST_WORDS, Scope};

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
            if let Some(object) = OBJECTS.into_iter().find(|object| token.eq_ignore_ascii_case(object)) {
                parts.object = Some(object);
            } else if !word.is_empty() {
                parts.words.push((word, number));
            } else if number.len() > 2
                && let Some((_, number_of_last)) = parts.words.last_mut()
            {
                // Three digits number a nameless person, and two the chests or doors of one place.
                *number_of_last = number;
            } else {
                parts.ordinal = number;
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
        // A second chest with one id has a number after it.
        if let Some((id, number)) = game_id.rsplit_once('~') {
            return format!("{} ({number})", self.compose(id, language));
        }
        let region = Region::of(game_id);
        let has_region = region != Region::ELSEWHERE;
        let (prefix, rest) = match game_id.split_once('_') {
            Some(parts) if has_region => parts,
            _ => ("", game_id),
        };
        let Parts { mut words, mut object, ordinal } = Parts::of(rest);

        let mut name = Vec::new();
        if has_region {
            name.push(region.title(language).to_owned());
            // "Broken tower, tower, door" would say it twice.
            let ends_region =
                |word: &str| region.name().to_lowercase().ends_with(&format!(" {}", word.to_lowercase()));
            words.retain(|&(word, number)| !number.is_empty() || !ends_region(word));
            // The game's ids always say "Chest" of a chest, but seldom "Door" of a room's door.
            object = object.or(Some("door"));
        }
        if let Some(place) = self.lookup(Scope::Everything, prefix, language) {
            name.push(place.to_owned());
        }

        let mut rest = words.as_slice();
        while !rest.is_empty() {
            let (length, text) = self.first_phrase(prefix, rest, language);
            name.push(numbered(&text, rest[length - 1].1));
            rest = &rest[length..];
        }
        if let Some(object) = object.and_then(|object| self.lookup(Scope::Everything, object, language)) {
            name.push(object.to_owned());
        }
        numbered(&name.join(", "), ordinal)
    }

    /// The longest run at the start of `words` that the glossary has, for this region or for all, and its length.
    /// A word that it lacks stays as the id has it.
    fn first_phrase(&self, prefix: &str, words: &[(&str, &str)], language: Language) -> (usize, String) {
        let lookup = |words: &str| self.lookup(Scope::Everything, words, language);
        // A number ends a run.
        let longest =
            words.iter().position(|(_, number)| !number.is_empty()).map_or(words.len(), |at| at + 1);
        for length in (1..=longest.min(MOST_WORDS)).rev() {
            let run: String = words[..length].iter().map(|&(word, _)| word).collect();
            if let Some(text) = lookup(&format!("{prefix}{run}")).or_else(|| lookup(&run)) {
                return (length, text.to_owned());
            }
        }

        let pieces = spaced(words[0].0);
        let pieces: Vec<&str> = pieces.split(' ').map(|piece| lookup(piece).unwrap_or(piece)).collect();
        (1, pieces.join(", "))
    }
}
