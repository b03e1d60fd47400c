//! An entry with no solution. Only a person can correct or drop it.

use chest_db::Finding;

use crate::{Context, Item, Kind, Note};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for finding in &context.build.findings {
        if let Finding::Unsolvable { entry, .. } = finding {
            let key = entry.key();
            let item = Item::new(Kind::Unsolvable, key.as_str(), key, Note::Unsolvable, context.ours(key));
            items.push(item.on_our_entry());
        }
    }
    items
}
