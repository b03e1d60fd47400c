//! Several entries with one lock.

use std::collections::HashSet;

use chest_db::{Finding, Orphaned};
use lock_key::Key;

use crate::action::Action;
use crate::merge::merge;
use crate::{Context, Item, Kind, Note, Offer};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let item = |finding: &Finding| {
        let Finding::Duplicates { key, ids } = finding else { return None };
        let written: Vec<_> = context.build.group(key).iter().map(|built| built.written.clone()).collect();
        let (merging, distinct) = (key.clone(), key.clone());
        let accept = Action::mend(move |editor, _| {
            merge(&editor.written(&merging), editor.build())
                .into_iter()
                .for_each(|one| editor.merge(&merging, one));
        });
        let item = Item::new(Kind::Dedup, key.as_str(), key, Note::Duplicates(ids.len()), context.ours(key))
            .proposing(merge(&written, context.build), accept)
            .offering(Offer::Distinct, Action::mend(move |editor, _| editor.mark_distinct(&distinct)));
        Some(item.on_our_lock())
    };
    let awaited = awaited_by_orphans(context);
    context.build.findings.iter().filter_map(item).filter(|item| !awaited.contains(&item.key)).collect()
}

/// The locks with a record that was curated once already, by an override that waits in the queue as an orphan.
fn awaited_by_orphans<'a>(context: &Context<'a>) -> HashSet<&'a Key> {
    let build = context.build;
    let is_lost = |finding: &'a Finding| match finding {
        Finding::Orphan { key, decisions } if decisions.contains(&Orphaned::Override) => {
            build.override_of(key)
        }
        _ => None,
    };
    let lost: Vec<_> = build.findings.iter().filter_map(is_lost).collect();
    let is_awaited = |key: &&Key| {
        let records = build.records(key);
        records.len() > 1 && lost.iter().any(|row| records.iter().any(|record| row.stands_for(record)))
    };
    let awaited: HashSet<&Key> = build.keys().filter(|_| !lost.is_empty()).filter(is_awaited).collect();
    let orphans = if awaited.is_empty() { Vec::new() } else { super::orphan::find(context) };
    let open = || orphans.iter().filter(|item| !item.is_settled(build)).filter_map(Item::proposed);
    awaited.into_iter().filter(|key| open().any(|moved| moved.key() == *key)).collect()
}
