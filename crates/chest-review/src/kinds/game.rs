//! The game's list against what has been accepted of it: `game` for what is new or changed, `retired` for what is gone.

use std::collections::HashSet;
use std::sync::Arc;

use chest_db::Origin;
use chest_model::{Entry, GameItem, GameLock, InGame, Skill, configurations};
use chest_text::Texts;
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;

use crate::action::Action;
use crate::{Candidate, Context, Item, Kind, Note, Role};

/// Names that were composed with these regions are composed again.
const MISNAMED_REGIONS: [&str; 5] =
    ["Monastery ruins, ", "Bandits' camp, ", "Castle ruins, ", "Orc enclave, ", "Sleeper's temple, "];

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let accepted = &context.build.decisions.game_locks;
    let synced = context.snapshots.game.as_ref().map(|game| &game.locks);
    let in_game: Arc<HashSet<Key>> =
        Arc::new(synced.into_iter().flat_map(configurations).map(|(key, _)| key).collect());
    // With no snapshot there may still be a new language to compose names in.
    let locks = synced.unwrap_or(accepted).iter().enumerate();
    let changed = locks.filter_map(|(at, (id, lock))| item(context, id, lock, at == 0, &in_game));
    let gone = accepted.keys().filter(|id| synced.is_some_and(|synced| !synced.contains_key(*id)));
    changed.chain(gone.filter_map(|id| retired(context, id, &in_game))).collect()
}

/// The accepted name, which may have been typed, with the languages that it lacks.
fn name(context: &Context<'_>, id: &str, accepted: Option<&GameLock>) -> Texts {
    let is_misnamed = |name: &&Texts| {
        let starts_wrong = |text: &String| MISNAMED_REGIONS.iter().any(|region| text.starts_with(region));
        name.get("en").is_some_and(starts_wrong)
    };
    let mut name =
        accepted.map(|old| &old.name).filter(|name| !is_misnamed(name)).cloned().unwrap_or_default();
    let lacking: Vec<_> =
        context.languages.iter().copied().filter(|one| !name.contains_key(one.code())).collect();
    name.extend(context.glossary.compose_name(id, &lacking));
    name
}

fn item(
    context: &Context<'_>,
    id: &str,
    synced: &GameLock,
    is_first: bool,
    in_game: &Arc<HashSet<Key>>,
) -> Option<Item> {
    let decisions = &context.build.decisions;
    let (accepted, known_facts) = (decisions.game_locks.get(id), decisions.game_facts.get(id));
    let is_other_lock = accepted.is_some_and(|accepted| !accepted.plays_like(synced));
    let mut lock = GameLock { name: name(context, id, accepted), ..accepted.unwrap_or(synced).clone() };
    if is_other_lock {
        lock.lock = synced.lock.clone();
    }
    let facts = context.world.and_then(|world| world.facts.get(id)).or(known_facts).cloned();
    let describe = |item: &String| {
        let (synced, known) =
            (context.world.and_then(|world| world.items.get(item)), decisions.game_items.get(item));
        // An accepted name may be an exact one, which a clone that syncs without `--names` must not lose.
        let mut given = synced.or(known)?.clone();
        given.name = known.into_iter().flat_map(|known| known.name.clone()).chain(given.name).collect();
        let mut described = context.glossary.describe_item(item, &given, &context.languages);
        described.extra = known.map(|known| known.extra.clone()).unwrap_or_default();
        (known != Some(&described)).then(|| (item.clone(), described))
    };
    let items: IndexMap<String, GameItem> =
        facts.iter().flat_map(|facts| facts.items()).filter_map(describe).collect();
    // The map belongs to no lock, so it comes with the first.
    let backdrop = context.world.filter(|_| is_first).and_then(|world| world.backdrop.clone());
    let backdrop = backdrop.filter(|new| decisions.backdrop().as_ref() != Some(new));
    let has_news = facts.as_ref() != known_facts || !items.is_empty() || backdrop.is_some();
    let note = match accepted {
        Some(old) if !is_other_lock && !has_news && old.name == lock.name => return None,
        Some(_) if !is_other_lock => Note::GameFacts { id: id.to_owned() },
        _ => Note::Game { id: id.to_owned(), is_new: accepted.is_none() },
    };

    let entry = as_entry(id, &lock);
    let mut candidates = vec![Candidate { role: Role::Game, entry: entry.clone().into() }];
    let before = context.build.chest(id).filter(|_| is_other_lock);
    candidates.extend(before.map(|chest| Candidate { role: Role::GameBefore, entry: chest.shown.clone() }));
    let keys: IndexSet<Key> = Skill::ALL.map(|skill| lock.at(skill).key().clone()).into();
    let ours = keys.iter().flat_map(|key| context.ours(key));
    candidates.extend(ours.filter(|candidate| candidate.role != Role::Ours(Origin::Derived)));
    let mut about = vec![id.to_owned(), lock.lock.pin_digits(), lock.lock.rules()];
    about.extend(
        (accepted.is_some() && !is_other_lock)
            .then(|| serde_json::json!([facts, items, lock.name]).to_string()),
    );
    let item = Item::new(Kind::Game, id, lock.lock.key(), note, candidates).about(about).on_chest(id);

    let (id, in_game) = (id.to_owned(), in_game.clone());
    let size = context.snapshots.game.as_ref().map(|game| game.locks.len());
    let accept = Action::mend(move |editor, _| {
        if let Some(chest) = editor.build().chest(&id).filter(|_| is_other_lock) {
            editor.retire(chest, Some(&lock), &in_game);
        }
        editor.accept_game_lock(&id, lock.clone());
        facts.iter().for_each(|facts| editor.accept_facts(&id, facts.clone()));
        items.iter().for_each(|(id, item)| editor.accept_item(id, item.clone()));
        backdrop.iter().for_each(|backdrop| editor.accept_backdrop(backdrop));
        size.into_iter().for_each(|size| editor.accept_game_size(size));
    });
    Some(item.proposing(Some(entry), accept))
}

fn retired(context: &Context<'_>, id: &str, in_game: &Arc<HashSet<Key>>) -> Option<Item> {
    let (chest, size) = (context.build.chest(id)?.clone(), context.snapshots.game.as_ref()?.locks.len());
    let candidates = vec![Candidate { role: Role::GameBefore, entry: chest.shown.clone() }];
    let item = Item::new(Kind::Retired, id, &chest.keys[0], Note::Retired { id: id.to_owned() }, candidates);
    let in_game = in_game.clone();
    let accept = Action::mend(move |editor, _| {
        editor.retire(&chest, None, &in_game);
        editor.accept_game_size(size);
    });
    Some(item.proposing(None, accept))
}

fn as_entry(id: &str, lock: &GameLock) -> Entry {
    let mut entry = Entry::new(id.to_owned(), lock.lock.clone());
    entry.name.clone_from(&lock.name);
    entry.in_game = Some(InGame { ids: vec![id.to_owned()], skill: Skill::Untrained });
    entry
}
