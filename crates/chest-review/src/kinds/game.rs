//! The game's list against what has been accepted of it: `game` for what is new or changed, `retired` for what is gone.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use chest_db::{Build, BuiltChest, ChestInGame, Editor, Origin, Synced, Taken};
use chest_model::{
    Backdrop, Configuration, Entry, Facts, GameItem, GameLock, InGame, Landmark, Skill, configurations,
};
use chest_text::Texts;
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;

use crate::action::Action;
use crate::pairing::{Pair, pair};
use crate::{Candidate, Choice, Context, Dated, Item, Kind, Note, Pick, Role};

/// Names that were composed with these regions are composed again.
const MISNAMED_REGIONS: [&str; 5] =
    ["Monastery ruins, ", "Bandits' camp, ", "Castle ruins, ", "Orc enclave, ", "Sleeper's temple, "];

/// What the game says of one chest, where that is not what was accepted.
#[derive(Clone)]
struct News {
    chest: ChestInGame,
    items: IndexMap<String, GameItem>,
    backdrop: Option<Backdrop>,
    landmarks: Option<Vec<Landmark>>,
}

/// What the verdicts on one sync share.
struct GamePatch {
    /// By the chest's row name.
    news: HashMap<String, Arc<News>>,
    puzzles: IndexMap<Key, Configuration>,
    /// How many chests the game has, if there is a snapshot to say so.
    size: Option<usize>,
    taken: Vec<(Synced, Taken)>,
}

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let locks = locks_in_game(context);
    let pairing = pair(context.build, &locks, context.world.map(|world| &world.facts));
    let mut changed: Vec<(&Pair<'_>, Arc<News>)> = Vec::new();
    for (at, pair) in pairing.pairs.iter().enumerate() {
        // The map belongs to no lock, so it comes with the first.
        let news = news(context, pair, pair.known, at == 0, &locks);
        if pair.known.is_none_or(|known| is_news(&news, known)) {
            changed.push((pair, news.into()));
        }
    }
    if changed.is_empty() && pairing.gone.is_empty() {
        return Vec::new();
    }

    let mut taken = Vec::new();
    taken.extend(context.game.and_then(|game| game.stamp()).map(|stamp| (Synced::Locks, stamp)));
    taken.extend(context.world.and_then(|world| world.stamp()).map(|stamp| (Synced::World, stamp)));
    let patch = Arc::new(GamePatch {
        news: changed.iter().map(|(_, news)| (news.chest.row_name.clone(), news.clone())).collect(),
        puzzles: configurations(&locks),
        size: context.game.map(|_| locks.len()),
        taken,
    });

    let mut items = Vec::new();
    for (pair, news) in &changed {
        let mut item = game_item(context, pair, news, &patch);
        if pair.is_doubtful() {
            item = with_choice_of_another_chest(context, item, pair, &locks, &patch);
        }
        items.push(item);
    }
    items.extend(pairing.gone.iter().map(|chest| retired_item(chest, &patch)));
    items
}

/// The lock of each chest. With no snapshot there may still be a new language to compose names in.
fn locks_in_game(context: &Context<'_>) -> IndexMap<String, GameLock> {
    let decisions = &context.build.decisions;
    let Some(game) = context.game else { return decisions.game_locks.clone() };

    // A second object on one lock is a chest of its own, which the lock script alone does not know of.
    let mut locks = game.locks.clone();
    for (id, facts) in context.world.map_or(&decisions.game_facts, |world| &world.facts) {
        if let Some(lock) = facts.shares_lock.as_ref().and_then(|shared| game.locks.get(shared)) {
            locks.insert(id.clone(), lock.clone());
        }
    }
    locks
}

/// `pair` as the chest `known`, or as a new one.
fn news(
    context: &Context<'_>,
    pair: &Pair<'_>,
    known: Option<&BuiltChest>,
    brings_the_map: bool,
    locks: &IndexMap<String, GameLock>,
) -> News {
    let row_name =
        known.map_or_else(|| free_row_name(context.build, pair.id, locks), |known| known.row_name.clone());
    let mut lock = known.map_or(pair.lock, |known| &known.lock).clone();
    lock.name = composed_name(context, &row_name, &lock.name);
    if !lock.plays_like(pair.lock) {
        lock.lock = pair.lock.lock.clone();
    }

    let known_facts =
        known.and_then(|known| if known.is_retired() { known.last_object() } else { known.facts.as_ref() });
    let facts = pair.facts.or(known_facts).cloned();
    let mut items = IndexMap::new();
    for id in facts.iter().flat_map(Facts::items) {
        if let Some(item) = changed_item(context, id) {
            items.insert(id.clone(), item);
        }
    }

    let mut backdrop = None;
    if brings_the_map && let Some(world) = context.world {
        backdrop =
            world.backdrop.clone().filter(|new| context.build.decisions.backdrop().as_ref() != Some(new));
    }
    let landmarks = if brings_the_map { changed_landmarks(context) } else { None };
    News { chest: ChestInGame { row_name, id: pair.id.to_owned(), lock, facts }, items, backdrop, landmarks }
}

/// The landmarks as the game places them and the glossary names them, unless that is what was accepted.
fn changed_landmarks(context: &Context<'_>) -> Option<Vec<Landmark>> {
    let known = context.build.decisions.landmarks();
    // A snapshot from before there were landmarks takes none away.
    let placed = context.world.map(|world| &world.landmarks).filter(|all| !all.is_empty()).unwrap_or(&known);

    let mut described = Vec::new();
    for landmark in placed {
        let before = known.iter().find(|known| known.id == landmark.id).unwrap_or(landmark);
        let moved = Landmark { at: landmark.at, ..before.clone() };
        described.push(context.glossary.describe_landmark(&moved, &context.languages));
    }
    if described == known { None } else { Some(described) }
}

fn is_news(News { chest, items, backdrop, landmarks }: &News, known: &BuiltChest) -> bool {
    let is_same_chest = !known.is_retired() && known.id() == chest.id && known.lock == chest.lock;
    !is_same_chest
        || known.facts != chest.facts
        || !items.is_empty()
        || backdrop.is_some()
        || landmarks.is_some()
}

/// The id, unless a chest that once had it still has its row under that name.
fn free_row_name(build: &Build, id: &str, locks: &IndexMap<String, GameLock>) -> String {
    let (mut name, mut number) = (id.to_owned(), 1);
    while build.chest_of_row(&name).is_some() || (number > 1 && locks.contains_key(&name)) {
        number += 1;
        name = format!("{id}~{number}");
    }
    name
}

/// The accepted name, which may have been typed, with the languages that it lacks.
fn composed_name(context: &Context<'_>, row_name: &str, accepted: &Texts) -> Texts {
    let english = accepted.get("en").map_or("", String::as_str);
    let is_misnamed = MISNAMED_REGIONS.iter().any(|region| english.starts_with(region));
    let mut name = if is_misnamed { Texts::new() } else { accepted.clone() };

    let mut lacking = context.languages.clone();
    lacking.retain(|language| !name.contains_key(language.code()));
    name.extend(context.glossary.compose_name(row_name, &lacking));
    name
}

/// The item as the game has it, unless that is what was accepted.
fn changed_item(context: &Context<'_>, id: &String) -> Option<GameItem> {
    let known = context.build.decisions.game_items.get(id);
    let mut given = context.world.and_then(|world| world.items.get(id)).or(known)?.clone();
    // An accepted name may be an exact one, which a clone that syncs without `--names` must not lose.
    given.name = known.into_iter().flat_map(|known| known.name.clone()).chain(given.name).collect();
    let mut described = context.glossary.describe_item(id, &given, &context.languages);
    described.extra = known.map(|known| known.extra.clone()).unwrap_or_default();
    if known == Some(&described) { None } else { Some(described) }
}

impl GamePatch {
    /// A chest that takes another's id takes that one's change with it, so a swap is accepted whole.
    /// `replaced` is a chest that goes to make room for `first`.
    fn accept(&self, editor: &mut Editor<'_>, first: &News, replaced: Option<&BuiltChest>) {
        let mut done: HashSet<&String> = HashSet::new();
        if let Some(replaced) = replaced {
            editor.retire_chest(replaced);
            done.insert(&replaced.row_name);
        }

        let mut next = Some(first);
        while let Some(news) = next.take() {
            editor.accept_chest(&news.chest, &self.puzzles);
            for (id, item) in &news.items {
                editor.accept_item(id, item.clone());
            }
            if let Some(backdrop) = &news.backdrop {
                editor.accept_backdrop(backdrop);
            }
            if let Some(landmarks) = &news.landmarks {
                editor.accept_landmarks(landmarks);
            }
            done.insert(&news.chest.row_name);

            if let Some(displaced) = editor.build().chest(&news.chest.id)
                && !done.contains(&displaced.row_name)
            {
                match self.news.get(&displaced.row_name) {
                    Some(news) => next = Some(news),
                    None => editor.retire_chest(displaced),
                }
            }
        }
        self.note_the_snapshot(editor);
    }

    fn note_the_snapshot(&self, editor: &mut Editor<'_>) {
        if let Some(size) = self.size {
            editor.accept_game_size(size);
        }
        for (synced, taken) in &self.taken {
            editor.accept_taken(*synced, taken);
        }
    }
}

fn game_item(context: &Context<'_>, pair: &Pair<'_>, news: &Arc<News>, patch: &Arc<GamePatch>) -> Item {
    let ChestInGame { id, lock, facts, .. } = &news.chest;
    let known = pair.known.filter(|known| !known.is_retired());
    let is_same_lock = known.is_some_and(|known| known.lock.plays_like(lock));
    let note = match known {
        _ if pair.is_doubtful() => Note::OtherObject { id: id.clone() },
        Some(known) if known.id() != id => Note::Renamed {
            from: known.id().to_owned(),
            to: id.clone(),
            displaces: context.build.chest(id).is_some(),
        },
        Some(_) if is_same_lock => Note::GameFacts { id: id.clone() },
        _ => Note::Game { id: id.clone(), is_new: known.is_none() },
    };

    let entry = as_entry(id, lock);
    let mut candidates = vec![Candidate { role: Role::Game, entry: entry.clone().into() }];
    if let Some(known) = pair.known
        && !matches!(note, Note::GameFacts { .. })
    {
        candidates.push(Candidate { role: Role::GameBefore, entry: known.published.clone() });
    }
    for key in IndexSet::from(Skill::ALL.map(|skill| lock.at(skill).key().clone())) {
        candidates
            .extend(context.ours(&key).into_iter().filter(|ours| ours.role != Role::Ours(Origin::Derived)));
    }

    let mut about = vec![id.clone(), lock.lock.pin_digits(), lock.lock.rules()];
    if is_same_lock {
        about.push(serde_json::json!([facts, news.items, lock.name]).to_string());
    }
    let mut item = Item::new(Kind::Game, id, lock.lock.key(), note, candidates).about(about).on_chest(id);
    item.named_after = Some(pair.known.map_or_else(|| entry.clone().into(), |known| known.published.clone()));

    let (news, patch) = (news.clone(), patch.clone());
    item.proposing(Some(entry), Action::mend(move |editor, _| patch.accept(editor, &news, None)))
}

/// Only a person can tell a chest that was moved from another one that was given its lock.
fn with_choice_of_another_chest(
    context: &Context<'_>,
    mut item: Item,
    pair: &Pair<'_>,
    locks: &IndexMap<String, GameLock>,
    patch: &Arc<GamePatch>,
) -> Item {
    let (fresh, old, patch) = (news(context, pair, None, false, locks), pair.known.cloned(), patch.clone());
    let entry = as_entry(pair.id, &fresh.chest.lock);
    let replace = Action::mend(move |editor, _| patch.accept(editor, &fresh, old.as_ref()));
    item.choices[0].pick = Pick::SameChest;
    item.choices.push(Choice::new(Pick::AnotherChest, Some(entry), replace));
    item.by_hand()
}

fn retired_item(chest: &BuiltChest, patch: &Arc<GamePatch>) -> Item {
    let candidates = vec![Candidate { role: Role::GameBefore, entry: chest.published.clone() }];
    let note = Note::Retired { id: chest.id().to_owned() };
    let mut item = Item::new(Kind::Retired, chest.id(), &chest.keys[0], note, candidates);
    item.named_after = Some(chest.published.clone());

    let (chest, patch) = (chest.clone(), patch.clone());
    let accept = Action::mend(move |editor, _| {
        editor.retire_chest(&chest);
        patch.note_the_snapshot(editor);
    });
    item.proposing(None, accept)
}

fn as_entry(id: &str, lock: &GameLock) -> Entry {
    let mut entry = Entry::new(id.to_owned(), lock.lock.clone());
    entry.name.clone_from(&lock.name);
    entry.in_game = Some(InGame { ids: vec![id.to_owned()], skill: Skill::Untrained });
    entry
}
