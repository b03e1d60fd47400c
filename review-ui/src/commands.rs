//! The queue on the command line.

use std::sync::Arc;

use chest_cli::{counted, note, say};
use chest_model::{Entry, json};
use chest_review::verdict::VerdictError;
use chest_review::{Item, Kind, verdict};
use chest_store::{State, Store, StoreError};
use chest_text::{Language, printable};
use lock_key::Key;

use crate::words::Words;

#[derive(serde::Serialize)]
struct Row<'a> {
    id: &'a str,
    kind: Kind,
    key: &'a Key,
    note: String,
    proposed: Option<Arc<Entry>>,
}

/// Each proposal as `review-db accept` would build it.
fn rows<'a>(state: &State, items: &'a [Item]) -> Result<Vec<Row<'a>>, VerdictError> {
    let (context, mut rows) = (state.context(), Vec::new());
    for all in items.chunk_by(|a, b| a.kind == b.kind) {
        let (after, _) = verdict::accept_all(&context, all[0].kind, all).0.preview()?;
        for item in all {
            let proposed = match item.target(0) {
                Some(target) if item.has_proposal() => target.in_build(&after).map(|shown| shown.entry),
                _ => None,
            };
            rows.push(Row {
                id: &item.id,
                kind: item.kind,
                key: &item.key,
                note: Words::ENGLISH.note(item),
                proposed,
            });
        }
    }
    Ok(rows)
}

/// As in `3 dedup, 1 text`.
pub(crate) fn counts(items: &[Item]) -> String {
    let kinds = items.chunk_by(|a, b| a.kind == b.kind);
    kinds.map(|all| format!("{} {}", all.len(), all[0].kind)).collect::<Vec<_>>().join(", ")
}

pub(crate) fn list(store: &Store, kind: Option<Kind>, as_json: bool) -> anyhow::Result<()> {
    let state = store.load()?;
    let items = kind.map_or(state.queue().items(), |kind| state.queue().of_kind(kind));
    if state.context().has_outdated_snapshot {
        note!(Warning: "warning: {}", VerdictError::OutdatedSnapshot);
    }
    if as_json {
        say!("{}", json::render(&rows(&state, items)?).trim_end());
        return Ok(());
    }
    for item in items {
        let note = Words::ENGLISH.note(item);
        say!("{:<10} {}\n{:<10} {}", item.kind, printable(item.title(Language::EN)), "", printable(&note));
    }
    let colon = if items.is_empty() { "" } else { ": " };
    say!(Strong: "{}{colon}{}", counted(items.len(), "item", "items"), counts(items));
    Ok(())
}

/// How many proposals there were, and whether accepting them changed anything.
pub(crate) fn accept_kind(
    store: &Store,
    kind: Kind,
    is_wanted: fn(&&Item) -> bool,
) -> Result<(usize, bool), StoreError> {
    let mut count = 0;
    let is_saved = store.decide(|state| {
        let decided;
        (decided, count) =
            verdict::accept_all(&state.context(), kind, state.queue().of_kind(kind).iter().filter(is_wanted));
        Ok::<_, StoreError>(decided)
    })?;
    Ok((count, is_saved))
}

pub(crate) fn accept(store: &Store, kind: Kind, force: bool) -> anyhow::Result<()> {
    let state = store.load()?;
    match verdict::check_accept_all(&state.context(), kind, state.queue().of_kind(kind).len()) {
        Err(VerdictError::ManyOrphans(_)) if force => {}
        checked => checked?,
    }
    let (count, is_saved) = accept_kind(store, kind, |_| true)?;
    say!("Accepted {}", counted(count, &format!("{kind} item"), &format!("{kind} items")));
    let left = store.load()?.queue().of_kind(kind).len();
    if left > 0 {
        say!(Warning: "Left in the queue: {left}; run review-db to decide them");
    }
    if is_saved {
        note!("Next: build-db. `review-db undo` takes this back");
    }
    Ok(())
}

pub(crate) fn undo(store: &Store) -> anyhow::Result<()> {
    let verdict = store.undo(|_| Ok::<_, StoreError>(()))?;
    say!(
        "Took back: {} {} (made {})",
        verdict.act.name(),
        printable(&verdict.subject),
        printable(&verdict.at)
    );
    note!("Next: build-db");
    Ok(())
}
