//! A record has left a curated lock, as when a link was changed in one of its records, and is now a second entry.

use std::collections::HashMap;

use chest_db::{Built, Origin, Override, RecordTexts};

use crate::action::Action;
use crate::{Candidate, Choice, Context, Item, Kind, Mistake, Note, Offer, Pick, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let build = context.build;
    let raw = || build.all_entries().iter().filter(|built| matches!(built.origin, Origin::Ini { .. }));
    let by_name: HashMap<&String, &Built> =
        raw().flat_map(|built| built.stored.name.values().map(move |name| (name, built))).collect();
    let departures = |row: &Override| {
        let records = build.records(&row.key);
        let is_gone = |old: &&RecordTexts| !records.iter().any(|record| record.name == old.name);
        let gone = row.replaces.iter().flatten().filter(is_gone);
        let found = gone
            .filter_map(|old| by_name.get(old.name.values().next()?).filter(|it| it.stored.name == old.name));
        found.filter_map(|left| item(context, row, left)).collect::<Vec<_>>()
    };
    build.overrides_in_force().flat_map(departures).collect()
}

fn item(context: &Context<'_>, row: &Override, left: &Built) -> Option<Item> {
    let mut candidates = context.ours(&row.key);
    let curated = candidates.first()?.entry.clone();
    let (ours, theirs) = (curated.lock().clone(), left.translated.lock().clone());
    candidates.push(Candidate { role: Role::IniNow, entry: left.translated.clone() });
    let mistake = (ours.plates() == theirs.plates()).then(|| Mistake::between(&theirs, &ours));
    let identity = format!("{} {}", row.key, theirs.key());
    let mut item = Item::new(Kind::Changed, &identity, &row.key, Note::Departed(mistake), candidates);
    // A correction takes all that a lock has, so it is no answer where the record has joined another, or an addition.
    if context.build.group(theirs.key()).len() == 1 {
        let (from, to) = (theirs.key().clone(), ours.clone());
        let back = Action::mend(move |editor, _| editor.rejoin(&from, &to));
        item.choices.push(Choice::new(Pick::Ours(1), Some(curated.with_lock(&ours)), back));
        let (id, from, to) = (left.stored.id.clone(), row.key.clone(), theirs.clone());
        let follow = Action::mend(move |editor, _| {
            editor.correct(&from, &to);
            editor.remove(to.key(), &id);
        });
        item.choices.push(Choice::new(Pick::Theirs(1), Some(curated.with_lock(&theirs)), follow));
        if context.puzzles.contains_key(theirs.key()) && !context.puzzles.contains_key(ours.key()) {
            item.choices.reverse();
        }
    }
    Some(item.offering(Offer::Distinct, Action::leave()))
}
