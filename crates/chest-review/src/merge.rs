//! Making one entry of several.

use std::collections::HashSet;
use std::sync::Arc;

use chest_db::{Build, Entry};

fn length(text: &str) -> usize {
    text.chars().count()
}

/// The id of the best candidate, the longest text in each language, and all the tags. `None` for no entries.
/// A text that someone wrote beats a translation of any length.
pub(crate) fn merge(entries: &[Arc<Entry>], build: &Build) -> Option<Entry> {
    let group = build.group(entries.first()?.key());
    let translations: HashSet<&str> = group
        .iter()
        .flat_map(|built| built.translated.iter().filter_map(|slot| built.entry.text(slot.field, &slot.code)))
        .collect();
    let rank = |text: &str| (!translations.contains(text), length(text));
    let merit = |entry: &&Arc<Entry>| {
        entry.name.values().map(|name| length(name)).max().unwrap_or(0) + entry.tags.len()
    };
    let mut merged = Entry::clone(entries.iter().rev().max_by_key(merit)?);
    merged.tags.clear();
    for entry in entries {
        for (field, code, text) in entry.all_texts() {
            if Some(rank(text)) > merged.text(field, code).map(rank) {
                merged.set_text(field, code, text, entry.source(field, code));
            }
        }
        merged.tags.extend(entry.tags.iter().cloned());
        for image in &entry.img {
            merged.img.extend((!merged.img.contains(image)).then(|| image.clone()));
        }
        for (name, value) in &entry.extra {
            merged.extra.entry(name).or_insert_with(|| value.clone());
        }
        merged.in_game = merged.in_game.or_else(|| entry.in_game.clone());
    }
    drop_repeated_tags(&mut merged);
    Some(merged)
}

/// `ours` with the texts of `theirs` that it lacks.
pub(crate) fn fill(ours: &Entry, theirs: &Entry) -> Entry {
    let mut filled = ours.clone();
    for (field, code, text) in theirs.all_texts().filter(|&(field, code, _)| ours.text(field, code).is_none())
    {
        filled.set_text(field, code, text, theirs.source(field, code));
    }
    filled
}

/// Keeps the first of tags that differ only in case.
pub(crate) fn drop_repeated_tags(entry: &mut Entry) {
    let mut seen = HashSet::new();
    entry.tags.retain(|tag| seen.insert(tag.to_lowercase()));
}
