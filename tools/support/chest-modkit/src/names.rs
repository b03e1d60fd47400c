//! Exact item names, from a file like `{"itfo_cheese": {"en": "Cheese", "de": null}}`.

use std::collections::HashMap;
use std::path::Path;

use chest_model::{GameItem, json};
use chest_store::files::{self, MAX_TEXT_BYTES};
use chest_text::{Language, Texts};
use indexmap::IndexMap;
use serde_json::{Map, Value};

use crate::SyncError;

/// By an item's id in lower case.
pub(crate) type Names = HashMap<String, Texts>;

/// Other items, other languages and anything else in the file are passed over.
pub(crate) fn read(path: &Path, languages: &[Language]) -> Result<Names, SyncError> {
    let file: Map<String, Value> =
        files::parse_json(path, &files::read(path, MAX_TEXT_BYTES)?, |text| json::parse(text))?;
    let name = |texts: &Value, language: Language| {
        let (_, text) = texts.as_object()?.iter().find(|(code, _)| code.parse() == Ok(language))?;
        let words = text.as_str()?.split(|c: char| c.is_whitespace() || c.is_control());
        let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        (!text.is_empty()).then(|| (language.into(), text))
    };
    let names = |texts: &Value| languages.iter().filter_map(|&language| name(texts, language)).collect();
    Ok(file.iter().map(|(id, texts)| (id.trim().to_lowercase(), names(texts))).collect())
}

pub(crate) fn of(items: &IndexMap<String, GameItem>) -> Names {
    items.iter().map(|(id, item)| (id.to_lowercase(), item.name.clone())).collect()
}

/// Replaces the items' exact names. `false` if none is left with one.
pub(crate) fn give(names: &Names, items: &mut IndexMap<String, GameItem>) -> bool {
    for (id, item) in items.iter_mut() {
        item.name = names.get(&id.to_lowercase()).cloned().unwrap_or_default();
    }
    items.values().any(|item| !item.name.is_empty())
}
