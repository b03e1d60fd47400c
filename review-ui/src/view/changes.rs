//! What a change does to each field, the old beside the new.

use askama::Template;
use chest_db::{ChestChange, EntryChange, FieldChange};

use super::diff::Marked;
use crate::labels::label;
use crate::words::Words;

/// Bookkeeping, which says nothing to a reader.
const HIDDEN: [&str; 4] = ["sources", "about", "toCheck", "cells"];

#[derive(Template)]
#[template(path = "changes.html")]
pub(crate) struct Changes {
    /// Whether it was added, removed or changed, or what else became of it.
    pub(crate) badge: (&'static str, String),
    pub(crate) title: String,
    fields: Vec<(String, [Marked; 2])>,
}

impl Changes {
    pub(crate) fn new(t: Words, what: &'static str, title: &str, fields: &[FieldChange]) -> Self {
        let row = |change: &FieldChange| {
            let [before, after] = [&change.before, &change.after].map(|text| match change.field.as_str() {
                "inGame.skill" if !text.is_empty() => t.of("skill", text),
                "kind" if !text.is_empty() => t.of("object", text),
                _ => text.clone(),
            });
            (label(t, &change.field), Marked::sides(&before, &after))
        };
        let is_shown = |change: &&FieldChange| !change.field.split('.').any(|part| HIDDEN.contains(&part));
        let fields = fields.iter().filter(is_shown).map(row).collect();
        Self { badge: (what, t.of("change", what)), title: title.to_owned(), fields }
    }

    pub(crate) fn of(t: Words, change: &EntryChange) -> Self {
        let whole = |entry: &chest_model::Entry, is_added: bool| {
            let lock = serde_json::json!({ "lock": entry.lock().to_string() });
            let texts = serde_json::json!({ "name": entry.name, "desc": entry.desc, "tags": entry.tags });
            let sides = |value| if is_added { (None, Some(value)) } else { (Some(value), None) };
            [&texts, &lock]
                .map(sides)
                .into_iter()
                .flat_map(|(old, new)| FieldChange::between(old, new))
                .collect()
        };
        let (what, fields): (_, Vec<FieldChange>) = match change {
            EntryChange::Added(entry) => ("added", whole(entry, true)),
            EntryChange::Removed(entry) => ("removed", whole(entry, false)),
            EntryChange::Changed { fields, .. } => ("changed", fields.clone()),
        };
        Self::new(t, what, change.entry().title(t.0), &fields)
    }

    pub(crate) fn of_chest(t: Words, change: &ChestChange) -> Self {
        let title =
            t.0.pick(&change.name).map_or(change.id.clone(), |name| format!("{name} · {}", change.id));
        Self::new(t, change.happened.into(), &title, &change.fields)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }
}
