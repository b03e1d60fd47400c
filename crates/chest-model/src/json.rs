//! JSON files, with errors that say where the fault is and what to do.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;

use indexmap::IndexMap;
use serde::de::{Error as _, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::FORMAT;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    #[error(
        "line {line}, column {column}: {problem}; mend the file there, or restore it from version control"
    )]
    Invalid { line: usize, column: usize, problem: String },
    #[error("the file is in format {0}, and this release reads format {FORMAT}; update the tools")]
    Newer(u64),
}

impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column, text) = (error.line(), error.column(), error.to_string());
        let problem = text.strip_suffix(&format!(" at line {line} column {column}")).unwrap_or(&text);
        Self::Invalid { line, column, problem: problem.chars().take(300).collect() }
    }
}

/// A file's `v`. Reading it fails on any format but ours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version;

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(v: u32) -> Result<Self, String> {
        if v == FORMAT { Ok(Self) } else { Err(format!("`v` must be {FORMAT}")) }
    }
}

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        FORMAT
    }
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, JsonError> {
    #[derive(Deserialize)]
    struct Header {
        v: u64,
    }
    serde_json::from_str(text).map_err(|error| match serde_json::from_str(text) {
        Ok(Header { v }) if v > FORMAT.into() => JsonError::Newer(v),
        _ => error.into(),
    })
}

/// Indented by two spaces, with a line end.
pub fn render(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("our types have string keys") + "\n"
}

/// An object's members in order, repeated names included.
pub struct Members<K, V>(pub Vec<(K, V)>);

impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Members<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Collect<K, V>(PhantomData<(K, V)>);
        impl<'de, K: Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for Collect<K, V> {
            type Value = Members<K, V>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Members)
            }
        }
        deserializer.deserialize_map(Collect(PhantomData))
    }
}

/// Reads an object, or null, and refuses a repeated name, of which a map would silently keep one.
pub fn unique<'de, D, K, V>(deserializer: D) -> Result<IndexMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Hash + Eq + fmt::Display,
    V: Deserialize<'de>,
{
    let members =
        Option::<Members<K, V>>::deserialize(deserializer)?.map_or_else(Vec::new, |members| members.0);
    let mut map = IndexMap::with_capacity(members.len());
    for (name, value) in members {
        if map.contains_key(&name) {
            return Err(D::Error::custom(format!("the object that ends here has `{name}` twice")));
        }
        map.insert(name, value);
    }
    Ok(map)
}

/// Reads null as the default.
pub fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(input: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(input)?.unwrap_or_default())
}
