//! Making one entry of several.

use std::collections::HashSet;
use std::sync::Arc;

use chest_db::{Build, Origin, says_something};
use chest_model::{Entry, TextField};

fn length(text: &str) -> usize {
    text.chars().count()
}

/// The id of the best candidate, the best text in each language, and all the tags. `None` for no entries.
/// A text that a maintainer chose beats one of the ini, and else the longer wins.
pub(crate) fn merge(written: &[Arc<Entry>], build: &Build) -> Option<Entry> {
    let key = written.first()?.key();
    let (group, records) = (build.group(key), build.records(key));
    let is_curated = |entry: &Entry| {
        !group.iter().any(|built| built.stored.id == entry.id && matches!(built.origin, Origin::Ini { .. }))
    };
    let raw: HashSet<&String> =
        records.iter().flat_map(|one| one.name.values().chain(one.desc.values())).collect();
    let merit = |entry: &&Arc<Entry>| {
        (
            entry.name.values().any(|name| build.decisions.was_typed(name)),
            says_something(&entry.name),
            is_curated(entry),
            entry.name.values().map(|name| length(name)).max().unwrap_or(0) + entry.tags.len(),
        )
    };
    let best = written.iter().rev().max_by_key(merit)?;
    let mut merged = Entry::clone(best);
    let mut texts: Vec<_> =
        written.iter().flat_map(|entry| entry.all_texts().map(move |text| (entry, text))).collect();
    texts.reverse();
    texts.sort_by_key(|&(entry, (.., text))| {
        (build.decisions.was_typed(text), is_curated(entry), !raw.contains(&text.to_owned()), length(text))
    });
    // The languages keep their order, and each ends with its best text.
    for (field, code, text) in written.iter().flat_map(|entry| entry.all_texts()) {
        merged.set_text(field, code, text, None);
    }
    for (entry, (field, code, text)) in texts {
        merged.set_text(field, code, text, entry.source(field, code));
    }
    // Names of different origin often describe different spots, and a chest keeps the others as aliases.
    if build.is_of_a_chest(key) && says_something(&best.name) {
        for (code, name) in &best.name {
            merged.set_text(TextField::Name, code, name, best.source(TextField::Name, code));
        }
    }
    merged.tags.clear();
    for entry in written {
        merged.tags.extend(entry.tags.iter().cloned());
        add_pictures(&mut merged, entry);
        merged.keep_unknown_fields(entry);
        merged.in_game = merged.in_game.or_else(|| entry.in_game.clone());
    }
    drop_repeated_tags(&mut merged);
    Some(merged)
}

pub(crate) fn add_pictures(entry: &mut Entry, other: &Entry) {
    for image in &other.img {
        if !entry.img.contains(image) {
            entry.img.push(image.clone());
        }
    }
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
