//! An entry that is no lock of the game: `fix` where the true lock can be told, `unknown` where not.

use chest_db::Build;
use chest_model::{Configuration, Entry, InGame};
use chest_text::Language;
use lock_key::{Key, Lock};

use crate::action::Action;
use crate::{Candidate, Choice, Context, Glossary, Item, Kind, Mistake, Note, Pick, Role, Snapshots};

/// The entries that are no lock of the game and have had no verdict. There are none until all of it is accepted.
pub fn doubtful(build: &Build) -> Vec<Item> {
    if !build.decisions.have_the_whole_game() {
        return Vec::new();
    }
    let (snapshots, glossary) = (Snapshots::default(), Glossary::built_in());
    let mut items = find(&Context::new(build, &snapshots, &glossary));
    items.retain(|item| !item.is_settled(build));
    items
}

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    // Only the whole list can show that a lock is not in it. A slip of a pin or two shows against any part.
    let is_whole = context.game.is_some() || context.build.decisions.have_the_whole_game();
    let nearest = context.nearest_puzzle();

    let item = |key: &Key| {
        let mut candidates = context.ours(key);
        let ours = candidates.first()?.entry.clone();
        let near = nearest.to(ours.lock());
        if !is_whole && !matches!(Mistake::between(ours.lock(), near?), Mistake::Near(_)) {
            return None;
        }
        let Some(lock) = near else {
            let mut item = Item::new(Kind::Unknown, key.as_str(), key, Note::Unknown, candidates);
            item.choices.push(Choice::new(Pick::Keep, Some(Entry::clone(&ours)), Action::leave()));
            return Some(item.on_our_entry());
        };
        let Configuration { ids, skill, .. } = context.puzzles[lock.key()].clone();
        let mut game = Entry::new(ids.join(", "), lock.clone());
        game.name = context.glossary.compose_name(&ids[0], &Language::BUILT_IN);
        game.in_game = Some(InGame { ids: ids.clone(), skill });
        candidates.push(Candidate { role: Role::Game, entry: game.into() });
        let mistake = Mistake::between(ours.lock(), lock);
        let is_far = !matches!(mistake, Mistake::Near(_));
        let note = Note::Fix { ids, skill, mistake };
        let item = fix(key, lock.key(), note, candidates);
        Some(
            item.proposing(
                Some(ours.with_lock(lock)),
                Action::Correct { from: key.clone(), to: lock.clone(), is_far },
            )
            .on_our_lock(),
        )
    };
    // A record of a lock that the game has since changed was right when it was made.
    let is_stray = |key: &&Key| !context.puzzles.contains_key(*key) && !context.build.is_of_a_chest(key);
    context.build.keys().filter(is_stray).filter_map(item).collect()
}

fn fix(ours: &Key, true_lock: &Key, note: Note, candidates: Vec<Candidate>) -> Item {
    Item::new(Kind::Fix, ours.as_str(), ours, note, candidates).about([ours.as_str(), true_lock.as_str()])
}

/// What would be asked about `lock` once it is an entry, for a verdict that answers that in advance.
pub(super) fn foreseen(context: &Context<'_>, lock: &Lock) -> Option<Item> {
    if context.puzzles.contains_key(lock.key()) {
        return None;
    }
    let true_lock = context.nearest_puzzle().to(lock)?;
    Some(fix(lock.key(), true_lock.key(), Note::Unknown, Vec::new()))
}
