//! The ini has changed under an override, which would hide that for ever.

use std::sync::Arc;

use chest_db::{Entry, Override, Snapshot, TextField};
use lock_key::Lock;

use crate::action::Action;
use crate::merge::drop_repeated_tags;
use crate::{Candidate, Context, Item, Kind, Note, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let in_force =
        |row: &&Override| context.build.override_of(&row.key).is_some_and(|used| std::ptr::eq(used, *row));
    context.build.decisions.overrides.iter().filter(in_force).filter_map(|row| item(context, row)).collect()
}

fn item(context: &Context<'_>, row: &Override) -> Option<Item> {
    let mut gone: Vec<&Snapshot> = row.replaces.as_ref()?.iter().collect();
    let mut new = context.build.records(&row.key);
    new.retain(|record| {
        let same =
            |old: &&Snapshot| (&old.name, &old.desc, &old.tags) == (&record.name, &record.desc, &record.tags);
        gone.iter().position(same).map(|at| gone.remove(at)).is_none()
    });
    // A record that has only left the ini hides nothing.
    if new.is_empty() {
        return None;
    }
    let mut candidates = context.ours(&row.key);
    let before: Vec<Arc<Entry>> = candidates.iter().map(|candidate| candidate.entry.clone()).collect();
    let lock = before.first()?.lock().clone();
    let mut after = before.clone();
    let mut shown = 0;
    for (index, record) in new.iter().enumerate() {
        let (old, now) = (gone.get(index).map(|old| as_entry(old, &record.id, &lock)), Entry::from(*record));
        let was = |entry: &Arc<Entry>| {
            old.iter().flat_map(|old| old.name.values()).any(|name| entry.name.values().any(|n| n == name))
        };
        shown = after.iter().position(|entry| was(entry) || entry.id == record.id).unwrap_or(0);
        after[shown] = updated(&after[shown], old.as_ref(), &now).into();
        candidates.extend(old.map(|old| Candidate { role: Role::IniBefore, entry: old.into() }));
        candidates.push(Candidate { role: Role::IniNow, entry: now.into() });
    }
    let facts = new.iter().map(|record| serde_json::json!(Snapshot::from(*record)).to_string());
    let item = Item::new(Kind::Changed, row.key.as_str(), &row.key, Note::Changed, candidates).about(facts);
    let on_reject = Some(Action::Acknowledge(row.key.clone(), before));
    let result = Entry::clone(&after[shown]);
    Some(Item { on_reject, ..item.proposing(Some(result), Action::Acknowledge(row.key.clone(), after)) })
}

fn as_entry(snapshot: &Snapshot, id: &str, lock: &Lock) -> Entry {
    let mut entry = Entry::new(id.to_owned(), lock.clone());
    (entry.name, entry.desc, entry.tags) =
        (snapshot.name.clone(), snapshot.desc.clone(), snapshot.tags.clone());
    entry
}

/// `ours` with what changed from `old` to `now`. A wholly new record only fills gaps.
fn updated(ours: &Entry, old: Option<&Entry>, now: &Entry) -> Entry {
    let mut entry = ours.clone();
    for (field, code, text) in now.all_texts() {
        let is_news = |field: TextField| {
            old.map_or(ours.text(field, code).is_none(), |old| old.text(field, code) != Some(text))
        };
        if is_news(field) {
            entry.set_text(field, code, text, None);
        }
    }
    let old_tags = old.map_or(&[][..], |old| &old.tags);
    entry.tags.retain(|tag| !old_tags.contains(tag) || now.tags.contains(tag));
    entry.tags.extend(now.tags.iter().filter(|tag| !old_tags.contains(tag)).cloned());
    drop_repeated_tags(&mut entry);
    entry
}
