//! What the text checks find in the database, an item for each entry and check.

use std::collections::BTreeSet;

use chest_db::Built;
use chest_text::Language;
use rayon::prelude::*;

use crate::action::{Action, update};
use crate::checks::{ENTRY_CHECKS, EntryChecker};
use crate::{Context, Item, Kind, Note, Offer};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let owners: Vec<&Built> = context.build.text_owners().collect();
    owners.into_par_iter().flat_map_iter(|built| items(context, built)).collect()
}

fn items(context: &Context<'_>, built: &Built) -> Vec<Item> {
    let checker = EntryChecker { glossary: context.glossary, decisions: &context.build.decisions };
    let entry = &built.published;
    let raised = checker.check(entry);
    let mut items = Vec::new();
    for check in ENTRY_CHECKS {
        let own = || raised.iter().filter(|raised| raised.flag.check == check);
        if own().next().is_none() {
            continue;
        }

        let game_id = context.puzzles.get(entry.key()).map(|puzzle| &puzzle.ids[0]);
        let game_name =
            game_id.map(|id| context.glossary.compose_name(id, &Language::BUILT_IN)).unwrap_or_default();
        let mended = checker.mend(entry, check, &game_name);
        let note = Note::Text(own().map(|raised| raised.flag.clone()).collect());
        let identity = format!("{} {}", check.name(), entry.id);
        // It is about the words alone, so a dismissal outlives a correction, a merge, a new id or a
        // translation that repeats them.
        let texts: BTreeSet<&str> = own().map(|raised| raised.text).collect();
        let mut item = Item::new(Kind::Text, &identity, entry.key(), note, vec![context.candidate(built)])
            .about(texts.into_iter().chain([check.name()]));
        item.is_settled_by_an_edit = true;
        let item = item.offering(Offer::Dismiss, Action::leave()).on_text_owner(context, built);
        if own().all(|raised| raised.flag.is_for_editing()) {
            items.push(item.proposing(Some(entry.as_ref().clone()), Action::leave()).by_hand());
            continue;
        }
        let seen = entry.clone();
        let mend = Action::mend(move |editor, glossary| {
            let checker = EntryChecker { glossary, decisions: &editor.build().decisions };
            update(editor, &seen, |entry| checker.mend(entry, check, &game_name));
        });
        items.push(item.proposing(Some(mended), mend));
    }
    items
}
