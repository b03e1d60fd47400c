//! An entry with no solution. Only a person can correct or drop it.

use chest_db::Finding;

use crate::{Context, Item, Kind, Note};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let item = |finding: &Finding| {
        let Finding::Unsolvable { entry, .. } = finding else { return None };
        Some(
            Item::new(
                Kind::Unsolvable,
                entry.key().as_str(),
                entry.key(),
                Note::Unsolvable,
                context.ours(entry.key()),
            )
            .on_our_entry(),
        )
    };
    context.build.findings.iter().filter_map(item).collect()
}
