//! Ids, made the way the Node builder makes them, because decisions refer to them.

use std::collections::HashMap;

const MAX_ID_CHARS: usize = 64;

/// The language codes that are left out of an id. One more would change the ids that exist.
const CODES: [&str; 12] = ["ru", "en", "de", "uk", "ua", "pl", "fr", "es", "it", "cs", "pt", "tr"];

/// `text` as an id: in lower case, with dashes for spaces and `_`, and without punctuation.
pub fn slug(text: &str) -> String {
    let text = match text.split_once(':') {
        Some((marker, rest)) if CODES.iter().any(|code| code.eq_ignore_ascii_case(marker.trim())) => rest,
        _ => text,
    };
    let text = text.replace(|c| ",.()[]\"'!?".contains(c), "").to_lowercase();
    let is_gap = |c: char| c == '_' || c == '-' || c.is_whitespace();
    let parts: Vec<&str> = text.split(is_gap).filter(|part| !part.is_empty()).collect();
    parts.join("-").chars().take(MAX_ID_CHARS).collect()
}

/// A record's id, before any suffix that makes it unique.
pub(crate) fn base_id(section: &str, name: Option<&str>, pins: &[u16]) -> String {
    let from_section = slug(section);
    let says_nothing = from_section.chars().count() < 3 || from_section.chars().all(|c| c.is_ascii_digit());
    let id = match name {
        None => String::new(),
        Some(name) if says_nothing => slug(name),
        Some(_) => from_section,
    };
    if id.is_empty() { format!("lock-{}", pins.iter().map(u16::to_string).collect::<String>()) } else { id }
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
        if self.taken.contains_key(id) {
            return false;
        }
        self.taken.insert(id.to_owned(), 1);
        true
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
