//! The part of an address after `?`, and how pins and locks are written in it.

use std::fmt::Display;
use std::str::FromStr;

use lock_key::{Lock, Notation};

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
        let text = value.map(|value| value.to_string()).unwrap_or_default();
        if !text.is_empty() {
            self.0.push((name.to_owned(), text));
        }
        self
    }

    /// Adds a field that is only a name, if it is on.
    pub(crate) fn flag(mut self, name: &str, is_on: bool) -> Self {
        if is_on {
            self.0.push((name.to_owned(), String::new()));
        }
        self
    }

    /// With its `?`, unless it is empty.
    pub(crate) fn write(&self) -> String {
        if self.0.is_empty() {
            return String::new();
        }

        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in &self.0 {
            if value.is_empty() {
                query.append_key_only(name);
            } else {
                query.append_pair(name, value);
            }
        }
        format!("?{}", query.finish())
    }
}

/// What `?lock=` holds: the dotted notation or, for a lock that it cannot hold, the key.
pub fn address_code(lock: &Lock) -> String {
    Notation::Dotted.write(lock).unwrap_or_else(|_| lock.key().to_string())
}

/// Pins as a player counts them, with `_` for one that is not set: `21_547`, or `2.11.6` past nine holes.
pub(crate) fn write_pins<P: Into<Option<u16>> + Copy>(pins: &[P]) -> String {
    let mut words = Vec::new();
    for &pin in pins {
        words.push(match pin.into() {
            Some(pin) => (pin + 1).to_string(),
            None => "_".to_owned(),
        });
    }
    let are_digits = words.iter().all(|word| word.len() == 1);
    words.join(if are_digits { "" } else { "." })
}

/// What is no hole of the plate reads as not set.
pub(crate) fn read_pins(text: &str, holes: u16) -> Vec<Option<u16>> {
    let read_pin = |word: &str| match word.parse::<u16>() {
        Ok(number) if (1..=holes).contains(&number) => Some(number - 1),
        _ => None,
    };
    if text.contains('.') {
        text.split('.').map(read_pin).collect()
    } else {
        text.chars().map(|digit| read_pin(&digit.to_string())).collect()
    }
}

/// Pins that all stand on `lock`.
pub(crate) fn read_position(text: &str, lock: &Lock) -> Option<Vec<u16>> {
    let pins: Vec<u16> = read_pins(text, lock.holes()).into_iter().collect::<Option<_>>()?;
    if pins.len() == lock.plates() { Some(pins) } else { None }
}
