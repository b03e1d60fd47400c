//! An entry that is no lock of the game: `fix` where the true lock can be told, `unknown` where not.

use chest_db::{Configuration, Entry, InGame};
use lock_key::Key;

use crate::action::Action;
use crate::nearest::Nearest;
use crate::{Candidate, Choice, Context, Item, Kind, Mistake, Note, Pick, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    // The accepted locks may be only a few of the game's, so only a sync can show that a lock is not in it.
    if context.snapshots.game.is_none() {
        return Vec::new();
    }
    let mut puzzles: Vec<&Configuration> = context.puzzles.values().collect();
    puzzles.sort_by_key(|puzzle| puzzle.skill);
    let nearest = Nearest::new(puzzles.into_iter().map(|puzzle| &puzzle.lock));

    let item =
        |key: &Key| {
            let mut candidates = context.ours(key);
            let ours = candidates.first()?.entry.clone();
            let Some(lock) = nearest.to(ours.lock()) else {
                let mut item = Item::new(Kind::Unknown, key.as_str(), key, Note::Unknown, candidates);
                item.choices.push(Choice {
                    pick: Pick::Keep,
                    result: Some(ours),
                    action: Action::All(Vec::new()),
                });
                return Some(item);
            };
            let Configuration { ids, skill, .. } = context.puzzles[lock.key()].clone();
            let mut game = Entry::new(ids.join(", "), lock.clone());
            game.name = context.glossary.compose_name(&ids[0]);
            game.in_game = Some(InGame { ids: ids.clone(), skill });
            candidates.push(Candidate { role: Role::Game, entry: game.into() });
            let note = Note::Fix { ids, skill, mistake: Mistake::between(ours.lock(), lock) };
            let item = Item::new(Kind::Fix, key.as_str(), key, note, candidates)
                .about([key.as_str(), lock.key().as_str()]);
            Some(item.proposing(
                Some(ours.with_lock(lock)),
                Action::Correct { from: key.clone(), to: lock.clone() },
            ))
        };
    // A derived entry of a lock that the game has since changed goes when that change is accepted.
    let is_stored =
        |key: &&Key| context.build.group(key).iter().any(|built| built.origin != chest_db::Origin::Derived);
    context
        .build
        .keys()
        .filter(|key| !context.puzzles.contains_key(*key))
        .filter(is_stored)
        .filter_map(item)
        .collect()
}
