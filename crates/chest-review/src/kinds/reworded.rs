//! Translations whose source a verdict has reworded. They stay in the database, and wait here to be checked.

use chest_db::{Built, Slot};
use lock_key::Key;

use crate::action::Action;
use crate::{Context, Item, Kind, Note, Offer};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let subjects = context.build.subjects().filter(|built| !built.translated.is_empty());
    subjects.filter_map(|built| item(context, built)).collect()
}

fn item(context: &Context<'_>, built: &Built) -> Option<Item> {
    let (entry, key) = (&built.own, built.own.key());
    let translation = context.build.decisions.translations.get(key)?;
    let marked: Vec<(&Slot, &str)> =
        built.translated.iter().filter_map(|slot| Some((slot, translation.to_check(slot)?))).collect();
    let note = Note::Reworded {
        was: marked.first()?.1.to_owned(),
        languages: marked.iter().map(|(slot, _)| slot.code.clone()).collect(),
    };
    let (slots, filed): (Vec<Slot>, Key) =
        (marked.iter().map(|&(slot, _)| slot.clone()).collect(), key.clone());
    let confirm =
        Action::mend(move |editor, _| slots.iter().for_each(|slot| editor.confirm_translation(&filed, slot)));
    let item =
        Item::new(Kind::Text, &format!("reworded {}", entry.id), key, note, vec![context.candidate(built)]);
    let item =
        item.proposing(Some(entry.as_ref().clone()), confirm.clone()).offering(Offer::Dismiss, confirm);
    Some(item.on_subject(context, built).by_hand())
}
