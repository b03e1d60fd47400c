//! The part of an address after `?`.

use std::fmt::Display;
use std::str::FromStr;

/// Fields in order. One that is missing reads as empty.
#[derive(Debug, Default)]
pub(crate) struct Query(Vec<(String, String)>);

impl Query {
    pub(crate) fn read(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(key, _)| key == name)
    }

    pub(crate) fn text(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    pub(crate) fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name).parse().ok()
    }

    /// The one of `all` that the field names.
    pub(crate) fn choice<T: Copy>(&self, name: &str, all: &[T], name_of: fn(T) -> &'static str) -> Option<T> {
        all.iter().copied().find(|&value| name_of(value) == self.text(name))
    }

    /// Adds a field, if it has a value.
    pub(crate) fn with(mut self, name: &str, value: Option<impl Display>) -> Self {
        let value = value.map(|value| value.to_string()).filter(|value| !value.is_empty());
        self.0.extend(value.map(|value| (name.to_owned(), value)));
        self
    }

    /// Adds a field that is only a name, if it is on.
    pub(crate) fn flag(mut self, name: &str, is_on: bool) -> Self {
        self.0.extend(is_on.then(|| (name.to_owned(), String::new())));
        self
    }

    /// With its `?`, unless it is empty.
    pub(crate) fn write(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in &self.0 {
            match value.as_str() {
                "" => query.append_key_only(name),
                _ => query.append_pair(name, value),
            };
        }
        if self.0.is_empty() { String::new() } else { format!("?{}", query.finish()) }
    }
}

/// Pins as a player counts them, with `_` for one that is not set: `21_547`, or `2.11.6` past nine holes.
pub(crate) fn write_pins<P: Into<Option<u16>> + Copy>(pins: &[P]) -> String {
    let word = |&pin: &P| pin.into().map_or("_".to_owned(), |pin| (pin + 1).to_string());
    let words: Vec<String> = pins.iter().map(word).collect();
    words.join(if words.iter().all(|word| word.len() == 1) { "" } else { "." })
}

/// What is no hole of the plate reads as not set.
pub(crate) fn read_pins(text: &str, holes: u16) -> Vec<Option<u16>> {
    let pin = |word: &str| word.parse::<u16>().ok()?.checked_sub(1).filter(|&pin| pin < holes);
    if text.contains('.') {
        text.split('.').map(pin).collect()
    } else {
        text.matches(|_| true).map(pin).collect()
    }
}

/// Pins that all stand on `lock`.
pub(crate) fn read_position(text: &str, lock: &lock_key::Lock) -> Option<Vec<u16>> {
    let pins: Vec<u16> = read_pins(text, lock.holes()).into_iter().collect::<Option<_>>()?;
    (pins.len() == lock.plates()).then_some(pins)
}
