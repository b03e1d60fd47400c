//! Ids, made the way the Node builder makes them, because decisions refer to them.

use std::collections::HashMap;

use crate::names::language_code;

const MAX_ID_CHARS: usize = 64;

/// `text` as an id: in lower case, with dashes for spaces and `_`, and without punctuation.
pub fn slug(text: &str) -> String {
    let unmarked = text.split_once(':').filter(|(code, _)| language_code(code.trim()).is_some());
    let text =
        unmarked.map_or(text, |(_, rest)| rest).replace(|c| ",.()[]\"'!?".contains(c), "").to_lowercase();
    let parts: Vec<&str> = text
        .split(|c: char| c == '_' || c == '-' || c.is_whitespace())
        .filter(|part| !part.is_empty())
        .collect();
    parts.join("-").chars().take(MAX_ID_CHARS).collect()
}

pub(crate) fn base_id(section: &str, name: Option<&str>, pins: &[u16]) -> String {
    let from_section = slug(section);
    let says_nothing = from_section.chars().count() < 3
        || from_section.chars().all(|c| c.is_ascii_digit())
        || language_code(&from_section).is_some();
    let id = name.map(|name| if says_nothing { slug(name) } else { from_section });
    id.filter(|id| !id.is_empty())
        .unwrap_or_else(|| format!("lock-{}", pins.iter().map(u16::to_string).collect::<String>()))
}

/// Hands out each id once. A repeat gets `-2`, `-3` and so on.
#[derive(Debug, Default)]
pub struct UniqueIds {
    /// For each id that is taken, the last suffix tried on it.
    taken: HashMap<String, usize>,
}

impl UniqueIds {
    /// Takes `id` itself, if it is free.
    pub fn reserve(&mut self, id: &str) -> bool {
        !self.taken.contains_key(id) && self.taken.insert(id.to_owned(), 1).is_none()
    }

    pub fn claim(&mut self, id: &str) -> String {
        let mut candidate = id.to_owned();
        while !self.reserve(&candidate) {
            let suffix = self.taken.entry(id.to_owned()).or_default();
            *suffix += 1;
            candidate = format!("{id}-{suffix}");
        }
        candidate
    }
}
