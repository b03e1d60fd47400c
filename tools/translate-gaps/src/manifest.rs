//! `gaps-LANG.map.json`: what each line of an export is.

use std::collections::HashSet;

use chest_model::TextField;
use chest_model::json::{self, JsonError, Version};
use chest_review::gaps::Gap;
use chest_text::{Language, fingerprint};
use indexmap::IndexMap;
use lock_key::{GAME_HOLES, Key};
use serde::{Deserialize, Deserializer, Serialize};

use crate::marker;
use crate::plain::{one_line, untouched};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    v: Version,
    /// Five digits that start every marker, and change whenever the export does. The Node tool had none.
    pub export: Option<String>,
    #[serde(alias = "items", alias = "entries")]
    pub lines: Vec<Line>,
}

/// One exported text, and the first place that it was taken from.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    #[serde(deserialize_with = "any_key")]
    pub key: Key,
    pub id: Option<String>,
    pub field: TextField,
    /// The fingerprint of the source text.
    pub hash: Option<String>,
    /// The fingerprint of the text as the file has it, where that differs from the source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    written: Option<String>,
    /// Which of the `--max-chars` files it is in.
    #[serde(default)]
    pub part: usize,
}

impl Line {
    /// Whether `text` is still what the export wrote.
    pub(crate) fn is_untouched(&self, text: &str) -> bool {
        self.written.as_ref().or(self.hash.as_ref()) == Some(&fingerprint([text]))
    }
}

/// The Node tool also exports records too broken to have a key. They get one that no entry has.
fn any_key<'de, D: Deserializer<'de>>(input: D) -> Result<Key, D::Error> {
    Ok(String::deserialize(input)?.parse().unwrap_or_else(|_| Key::from_parts(GAME_HOLES, &[], &[])))
}

impl Manifest {
    pub fn new(language: Language, texts: &IndexMap<String, Vec<Gap>>) -> Self {
        let mut lines = Vec::new();
        for (hash, gaps) in texts {
            let Some(Gap { entry, field, source, .. }) = gaps.first() else { continue };
            let written = fingerprint([untouched(source)]);
            lines.push(Line {
                key: entry.key().clone(),
                id: Some(entry.id.clone()),
                field: *field,
                hash: Some(hash.clone()),
                written: if written == *hash { None } else { Some(written) },
                part: 1,
            });
        }
        Self { v: Version, export: export_number(language, texts), lines }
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

/// It comes from the texts, and is none that a text itself seems to hold a marker of.
fn export_number(language: Language, texts: &IndexMap<String, Vec<Gap>>) -> Option<String> {
    let mut taken = HashSet::new();
    for gap in texts.values().flatten() {
        taken.extend(marker::find_all(&one_line(&gap.source)).into_iter().map(|marker| marker.export));
    }

    let hash = fingerprint(texts.keys().map(String::as_str).chain([language.code()]));
    let first = u64::from_str_radix(&hash, 16).unwrap_or_default() % 90_000;
    let mut numbers = (first..first + 90_000).map(|number| (10_000 + number % 90_000).to_string());
    numbers.find(|number| !taken.contains(number))
}
