//! Several entries with one lock.

use chest_db::Finding;

use crate::action::Action;
use crate::merge::merge;
use crate::{Context, Item, Kind, Note};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let item = |finding: &Finding| {
        let Finding::Duplicates { key, ids } = finding else { return None };
        let candidates = context.ours(key);
        let merged = merge(
            &candidates.iter().map(|candidate| candidate.entry.clone()).collect::<Vec<_>>(),
            context.build,
        );
        let item = Item::new(Kind::Dedup, key.as_str(), key, Note::Duplicates(ids.len()), candidates);
        let on_reject = Some(Action::MarkDistinct(key.clone()));
        Some(Item { on_reject, ..item.proposing(merged, Action::Merge(key.clone())) })
    };
    context.build.findings.iter().filter_map(item).collect()
}
