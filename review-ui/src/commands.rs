//! The queue on the command line.

use chest_cli::{counted, note, say};
use chest_db::{Entry, json};
use chest_review::{Item, Kind, verdict};
use chest_store::Store;
use chest_text::Lang;
use lock_key::Key;

use crate::words::Words;

#[derive(serde::Serialize)]
struct Row<'a> {
    id: &'a str,
    kind: Kind,
    key: &'a Key,
    note: String,
    proposed: Option<&'a Entry>,
}

impl<'a> From<&'a Item> for Row<'a> {
    fn from(item: &'a Item) -> Self {
        let (note, proposed) = (Words::ENGLISH.note(item), item.proposed().map(|entry| &**entry));
        Self { id: &item.id, kind: item.kind, key: &item.key, note, proposed }
    }
}

pub(crate) fn list(store: &Store, kind: Option<Kind>, as_json: bool) -> anyhow::Result<()> {
    let state = store.load()?;
    let items = kind.map_or(state.queue().items(), |kind| state.queue().of_kind(kind));
    if as_json {
        say!("{}", json::render(&items.iter().map(Row::from).collect::<Vec<_>>()).trim_end());
        return Ok(());
    }
    for item in items {
        say!("{:<10} {}\n{:<10} {}", item.kind, item.title(Lang::En), "", Words::ENGLISH.note(item));
    }
    let counts: Vec<String> =
        items.chunk_by(|a, b| a.kind == b.kind).map(|all| format!("{} {}", all.len(), all[0].kind)).collect();
    let colon = if counts.is_empty() { "" } else { ": " };
    say!(Strong: "{}{colon}{}", counted(items.len(), "item", "items"), counts.join(", "));
    Ok(())
}

pub(crate) fn accept(store: &Store, kind: Kind) -> anyhow::Result<()> {
    let transaction = store.begin()?;
    let state = store.load()?;
    let (decided, count) = verdict::accept_all(&state.context(), state.queue(), kind);
    let is_saved = transaction.commit(decided)?;
    say!("Accepted {}", counted(count, &format!("{kind} item"), &format!("{kind} items")));
    let left = state.queue().of_kind(kind).len() - count;
    if left > 0 {
        say!(Warning: "Left in the queue, having no proposal: {left}; run review-db to decide them");
    }
    if is_saved {
        note!("Next: build-db. `review-db undo` takes this back");
    }
    Ok(())
}

pub(crate) fn undo(store: &Store) -> anyhow::Result<()> {
    let verdict = store.begin()?.undo()?;
    say!("Took back: {} {} (made {})", verdict.act.name(), verdict.subject, verdict.at);
    note!("Next: build-db");
    Ok(())
}
