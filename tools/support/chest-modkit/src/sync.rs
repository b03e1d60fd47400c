use std::collections::HashSet;
use std::path::Path;

use chest_fetch::Shrinkage;
use chest_model::{ChestKind, Facts, GameItem, GameLock, TextField, json};
use chest_review::form::Field;
use chest_review::{GameSnapshot, Glossary, WorldSnapshot, limits};
use chest_store::{State, Store, files};
use chest_text::fingerprint;
use indexmap::IndexMap;

use crate::dating::date;
use crate::details::{Details, Remark, landmarks};
use crate::origin::File;
use crate::source::ModKit;
use crate::spots::Spots;
use crate::{Oddity, SyncError, names, objects, parse_script, world};

/// What a sync has saved.
#[derive(Debug)]
pub struct Synced {
    pub game: GameSnapshot,
    /// `None` if only the lock script was read.
    pub world: Option<WorldSnapshot>,
    pub oddities: Vec<Oddity>,
    pub remarks: Vec<Remark>,
}

/// Reads the ModKit at `from` (a folder, an address, or the lock script alone), and saves its snapshots, or nothing.
///
/// `names` is a file of exact item names; without it, those of the last sync stay. `force` accepts a ModKit that has
/// lost over a tenth of what the last one had.
pub fn sync(store: &Store, from: &str, names: Option<&Path>, force: bool) -> Result<Synced, SyncError> {
    let build = store.build()?;
    // A damaged snapshot is mended by replacing it, so it must not stop the sync.
    let last = store.load().ok();
    let last_world = last.as_ref().and_then(|state| state.world.as_deref());
    let exact = match names {
        Some(path) => names::read(path, &build.decisions.languages())?,
        None => last_world.map(|world| names::of(&world.items)).unwrap_or_default(),
    };

    let kit = ModKit::read(from)?;
    let game = GameSnapshot { locks: kit.locks.parse(parse_script)?, ..GameSnapshot::default() };
    let mut remarks = Vec::new();
    let (mut world, oddities) = match (&kit.world, names) {
        (Some((files, origin)), _) => {
            let (mut world, oddities, spots) = read_world(&game, files, &build.decisions.game_facts)?;
            let glossary = last.as_ref().map_or_else(Glossary::built_in, |state| state.glossary.clone());
            world.landmarks = landmarks(&glossary, &spots);
            let details = Details {
                origin,
                spots: &spots,
                cache: &store.paths.in_db("cache/modkit"),
                kit_version: fingerprint(files.iter().map(|file| String::from_utf8_lossy(&file.bytes))),
                known: known_items(&build.decisions.game_items, last_world),
            };
            remarks = details.add_to(&mut world)?;
            (Some(world), oddities)
        }
        (None, Some(_)) => (Some(last_world.ok_or(SyncError::NoItems)?.clone()), Vec::new()),
        (None, None) => (None, Vec::new()),
    };
    let is_named = world.as_mut().is_some_and(|world| names::give(&exact, &mut world.items));
    if let Some(path) = names
        && !is_named
    {
        return Err(SyncError::NoNames(path.display().to_string()));
    }

    let mut synced = Synced { game, world, oddities, remarks };
    check_texts(&synced)?;
    let last = if force { None } else { last };
    if let Some(last) = &last {
        check_losses(last, &synced)?;
    }
    if !force {
        check_undefined_locks(&synced)?;
    }
    let world_read = if kit.world.is_some() { synced.world.as_mut() } else { None };
    date(&mut synced.game, world_read, last.as_deref(), &build.decisions, force);
    store.save_game_snapshot(&synced.game)?;
    if let Some(world) = &synced.world {
        store.save_world_snapshot(world)?;
    }
    Ok(synced)
}

fn read_world(
    game: &GameSnapshot,
    [chests, doors, spots]: &[File; 3],
    accepted: &IndexMap<String, Facts>,
) -> Result<(WorldSnapshot, Vec<Oddity>, Spots), SyncError> {
    let (chests, doors) = (chests.parse(objects::parse)?, doors.parse(objects::parse)?);
    let all = files::parse_json(spots.place.as_ref(), &spots.bytes, |text| json::parse(text))?;
    let (world, oddities) = world::join(&game.locks, &chests, &doors, &all, accepted);
    if world.backdrop.is_none() {
        return Err(SyncError::NoPositions(spots.place.clone()));
    }
    Ok((world, oddities, all))
}

/// The items as they were accepted or, where the last sync read their details too, as it read them.
fn known_items(
    accepted: &IndexMap<String, GameItem>,
    last: Option<&WorldSnapshot>,
) -> IndexMap<String, GameItem> {
    let mut known = accepted.clone();
    for (id, item) in last.iter().flat_map(|world| &world.items) {
        if item.item_type.is_some() || !known.contains_key(id) {
            known.insert(id.clone(), item.clone());
        }
    }
    known
}

fn check_texts(Synced { game, world, .. }: &Synced) -> Result<(), SyncError> {
    let check = |id: &str, field, text: &str| {
        limits::check(field, text).map_err(|bad| SyncError::BadText(id.chars().take(80).collect(), bad))
    };
    for id in game.locks.keys() {
        check(id, Field::Id, id)?;
    }
    for (id, item) in world.iter().flat_map(|world| &world.items) {
        check(id, Field::Id, id)?;
        for (code, name) in &item.name {
            check(id, Field::Text(TextField::Name, code.clone()), name)?;
        }
        for holder in &item.holders {
            check(&holder.id, Field::Id, &holder.id)?;
        }
    }
    Ok(())
}

/// At a first sync there is nothing to compare a cut-off lock script with, but the objects still name its locks.
fn check_undefined_locks(Synced { world, oddities, .. }: &Synced) -> Result<(), SyncError> {
    /// The game as released has one such object, and a patch may leave a few more.
    const USUAL: usize = 3;

    let undefined = oddities.iter().filter(|oddity| matches!(oddity, Oddity::UndefinedLock { .. })).count();
    let defined =
        world.iter().flat_map(|world| world.facts.values()).filter(|facts| facts.object.is_some()).count();
    let of = undefined + defined;
    if undefined > USUAL && undefined * 25 > of {
        Err(SyncError::UndefinedLocks { undefined, of })
    } else {
        Ok(())
    }
}

/// A script that is cut between two classes is still a script, so only what it lacks gives it away.
fn check_losses(last: &State, Synced { game, world, .. }: &Synced) -> Result<(), Shrinkage> {
    let decisions = &last.build.decisions;
    let accepted = decisions.have_the_whole_game().then_some(&decisions.game_locks);
    let known = last.snapshots.game.as_ref().map(|game| &game.locks).or(accepted);
    let ids: HashSet<String> = game.locks.keys().map(|id| id.to_lowercase()).collect();
    // A lock that is only renamed is not gone.
    let under_new_ids =
        game.locks.iter().filter(|(id, _)| known.is_some_and(|known| !known.contains_key(*id)));
    let puzzles: HashSet<_> = under_new_ids.map(|(_, lock)| lock.lock.key()).collect();
    let is_kept = |(id, lock): (&String, &GameLock)| {
        ids.contains(&id.to_lowercase()) || puzzles.contains(lock.lock.key())
    };
    Shrinkage::check("locks", known.into_iter().flatten().map(is_kept))?;

    let Some((old, new)) = last.world.as_ref().zip(world.as_ref()) else { return Ok(()) };
    let check = |what, has: fn(&Facts) -> bool| {
        let had = old.facts.iter().filter(|(_, facts)| has(facts));
        Shrinkage::check(what, had.filter_map(|(id, _)| new.facts.get(id)).map(has))
    };
    check("chests", |facts| facts.kind == Some(ChestKind::Chest))?;
    check("doors", |facts| facts.kind == Some(ChestKind::Door))?;
    check("positions", |facts| facts.at.is_some())
}
