//! A lock in the game's list that is new, or differs from the one accepted.

use chest_db::{Entry, GameLock, InGame, Origin, Skill};

use crate::action::Action;
use crate::{Candidate, Context, Item, Kind, Note, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let item = |(id, synced): (&String, &GameLock)| {
        let accepted = context.build.decisions.game_locks.get(id);
        if accepted.is_some_and(|accepted| accepted.plays_like(synced)) {
            return None;
        }
        let named = || GameLock { name: context.glossary.compose_name(id), ..synced.clone() };
        let lock = accepted
            .map_or_else(named, |accepted| GameLock { lock: synced.lock.clone(), ..accepted.clone() });
        let entry = as_entry(id, &lock);
        let mut candidates = vec![Candidate { role: Role::Game, entry: entry.clone().into() }];
        candidates.extend(
            accepted.map(|old| Candidate { role: Role::GameBefore, entry: as_entry(id, old).into() }),
        );
        let ours = Skill::ALL.into_iter().flat_map(|skill| context.ours(lock.at(skill).key()));
        candidates.extend(ours.filter(|candidate| candidate.role != Role::Ours(Origin::Derived)));

        let note = Note::Game { id: id.clone(), is_new: accepted.is_none() };
        let item = Item::new(Kind::Game, id, lock.lock.key(), note, candidates);
        let facts = [id.clone(), lock.lock.pin_digits(), lock.lock.rules()];
        Some(item.about(facts).proposing(Some(entry), Action::Game(id.clone(), lock)))
    };
    context.snapshots.game.iter().flat_map(|game| &game.locks).filter_map(item).collect()
}

fn as_entry(id: &str, lock: &GameLock) -> Entry {
    let mut entry = Entry::new(chest_ini::slug(id), lock.lock.clone());
    entry.name.clone_from(&lock.name);
    entry.in_game = Some(InGame { ids: vec![id.to_owned()], skill: Skill::Untrained });
    entry
}
