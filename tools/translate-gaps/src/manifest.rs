//! `gaps-LANG.map.json`: what each line of an export is.

use std::collections::HashSet;

use chest_model::TextField;
use chest_model::json::{self, JsonError, Version};
use chest_review::gaps::Gap;
use chest_text::{Language, fingerprint};
use indexmap::IndexMap;
use lock_key::{GAME_HOLES, Key};
use serde::{Deserialize, Deserializer, Serialize};

use crate::marked::lookalikes;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    v: Version,
    /// Five digits that start every marker, and change whenever the export does. The Node tool had none.
    pub export: Option<String>,
    #[serde(alias = "items", alias = "entries")]
    pub lines: Vec<Line>,
}

/// One exported text, and the first place that it was taken from.
#[derive(Debug, Serialize, Deserialize)]
pub struct Line {
    #[serde(deserialize_with = "any_key")]
    pub key: Key,
    pub id: Option<String>,
    pub field: TextField,
    /// The fingerprint of the source text.
    pub hash: Option<String>,
    /// Which of the `--max-chars` files it is in.
    #[serde(default)]
    pub part: usize,
}

/// The Node tool also exports records too broken to have a key. They get one that no entry has.
fn any_key<'de, D: Deserializer<'de>>(input: D) -> Result<Key, D::Error> {
    Ok(String::deserialize(input)?.parse().unwrap_or_else(|_| Key::from_parts(GAME_HOLES, &[], &[])))
}

impl Manifest {
    pub fn new(lang: Language, texts: &IndexMap<String, Vec<Gap>>) -> Self {
        let id = fingerprint(texts.keys().map(String::as_str).chain([lang.code()]));
        let line = |(hash, gaps): (&String, &Vec<Gap>)| {
            let Gap { entry, field, .. } = gaps.first()?;
            Some(Line {
                key: entry.key().clone(),
                id: Some(entry.id.clone()),
                field: *field,
                hash: Some(hash.clone()),
                part: 1,
            })
        };
        let taken: HashSet<String> =
            texts.values().flatten().flat_map(|gap| lookalikes(&gap.source)).collect();
        let first = u64::from_str_radix(&id, 16).unwrap_or_default() % 90_000;
        let mut numbers = (first..first + 90_000).map(|number| (10_000 + number % 90_000).to_string());
        Self {
            v: Version,
            export: numbers.find(|number| !taken.contains(number)),
            lines: texts.iter().filter_map(line).collect(),
        }
    }

    /// Reads ours, or the Node tool's bare list.
    pub fn parse(text: &str) -> Result<Self, JsonError> {
        if text.trim_start().starts_with('[') {
            Ok(Self { lines: json::parse(text)?, ..Self::default() })
        } else {
            json::parse(text)
        }
    }

    /// The marker of the line at `index`, without its brackets.
    pub fn marker(&self, index: usize) -> String {
        format!("{}-{}", self.export.as_deref().unwrap_or_default(), index + 1)
    }
}
