//! Translations whose source has been reworded. They stay in the database, and wait here to be checked.

use chest_db::{Built, BuiltChest, Slot};

use crate::action::Action;
use crate::{Context, Item, Kind, Note, Offer};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    for built in context.build.text_owners().filter(|built| !built.filled.is_empty()) {
        items.extend(match context.build.chest_of(&built.translated) {
            Some(chest) => chest_item(context, chest),
            None => entry_item(context, built),
        });
    }
    items
}

fn chest_item(context: &Context<'_>, chest: &BuiltChest) -> Option<Item> {
    let marked: Vec<(&Slot, &str)> = chest.reworded().iter().map(|text| (text.slot, text.was)).collect();
    let confirmed = chest.clone();
    let confirm = Action::mend(move |editor, _| editor.confirm_chest_translations(&confirmed));
    item(context, &chest.given_texts, &marked, confirm)
}

fn entry_item(context: &Context<'_>, built: &Built) -> Option<Item> {
    let key = built.key().clone();
    let translation = context.build.decisions.translations.get(&key)?;
    let marked: Vec<(&Slot, &str)> =
        built.filled.iter().filter_map(|slot| Some((slot, translation.to_check(slot)?))).collect();
    let slots: Vec<Slot> = marked.iter().map(|&(slot, _)| slot.clone()).collect();
    let confirm = Action::mend(move |editor, _| {
        for slot in &slots {
            editor.confirm_translation(&key, slot);
        }
    });
    item(context, built, &marked, confirm)
}

/// `marked` has each translation with what its source said when it was made.
fn item(context: &Context<'_>, built: &Built, marked: &[(&Slot, &str)], confirm: Action) -> Option<Item> {
    let &(_, was) = marked.first()?;
    let languages = marked.iter().map(|(slot, _)| slot.code.clone()).collect();
    let note = Note::Reworded { was: was.to_owned(), languages };

    let entry = &built.translated;
    let item = Item::new(
        Kind::Text,
        &format!("reworded {}", entry.id),
        entry.key(),
        note,
        vec![context.candidate(built)],
    );
    let item =
        item.proposing(Some(entry.as_ref().clone()), confirm.clone()).offering(Offer::Dismiss, confirm);
    Some(item.on_text_owner(context, built).by_hand())
}
