//! What the text checks find in the database, an item for each entry and check.

use std::collections::BTreeSet;

use chest_db::{Built, Origin};
use rayon::prelude::*;

use crate::action::Action;
use crate::checks::{ENTRY_CHECKS, EntryChecker};
use crate::{Context, Item, Kind, Note};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let stored = context.build.all().par_iter().filter(|built| built.origin != Origin::Derived);
    stored.flat_map_iter(|built| items(context, built)).collect()
}

fn items(context: &Context<'_>, built: &Built) -> Vec<Item> {
    let checker = EntryChecker { glossary: context.glossary, decisions: &context.build.decisions };
    let entry = &built.entry;
    let raised = checker.check(entry);
    let item = |check| {
        let own = || raised.iter().filter(|raised| raised.flag.check == check);
        own().next()?;
        let game_id = context.puzzles.get(entry.key()).map(|puzzle| &puzzle.ids[0]);
        let game_name = game_id.map(|id| context.glossary.compose_name(id)).unwrap_or_default();
        let mended = checker.mend(entry, check, &game_name);
        let note = Note::Text(own().map(|raised| raised.flag.clone()).collect());
        let subject = format!("{} {}", check.name(), entry.id);
        // It is about the words alone, so a dismissal outlives a correction, a merge, a new id or a
        // translation that repeats them.
        let texts: BTreeSet<&str> = own().map(|raised| raised.text).collect();
        let item = Item::new(Kind::Text, &subject, entry.key(), note, vec![built.into()])
            .about(texts.into_iter().chain([check.name()]));
        if own().all(|raised| raised.flag.is_for_editing()) {
            return Some(item);
        }
        Some(item.proposing(Some(mended), Action::Mend { entry: entry.clone(), check, game_name }))
    };
    ENTRY_CHECKS.into_iter().filter_map(item).collect()
}
