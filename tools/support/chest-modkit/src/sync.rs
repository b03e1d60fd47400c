use std::collections::HashSet;
use std::path::Path;

use chest_fetch::Shrinkage;
use chest_model::{ChestKind, Facts, TextField, json};
use chest_review::form::Field;
use chest_review::{GameSnapshot, WorldSnapshot, limits};
use chest_store::{State, Store, files};

use crate::source::{File, ModKit};
use crate::{Oddity, SyncError, names, objects, parse_script, world};

/// What a sync has saved.
#[derive(Debug)]
pub struct Synced {
    pub game: GameSnapshot,
    /// `None` if only the lock script was read.
    pub world: Option<WorldSnapshot>,
    pub oddities: Vec<Oddity>,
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
    let (mut world, oddities) = match (&kit.world, names) {
        (Some(files), _) => read_world(&game, files).map(|(world, oddities)| (Some(world), oddities))?,
        (None, Some(_)) => {
            let WorldSnapshot { facts, items, backdrop, .. } = last_world.ok_or(SyncError::NoItems)?;
            let (facts, items, backdrop) = (facts.clone(), items.clone(), backdrop.clone());
            (Some(WorldSnapshot { facts, items, backdrop, ..WorldSnapshot::default() }), Vec::new())
        }
        (None, None) => (None, Vec::new()),
    };
    let is_named = world.as_mut().is_some_and(|world| names::give(&exact, &mut world.items));
    if let Some(path) = names.filter(|_| !is_named) {
        return Err(SyncError::NoNames(path.display().to_string()));
    }

    let synced = Synced { game, world, oddities };
    check_texts(&synced)?;
    if let Some(last) = last.filter(|_| !force) {
        check_losses(&last, &synced)?;
    }
    store.save_game_snapshot(&synced.game)?;
    synced.world.iter().try_for_each(|world| store.save_world_snapshot(world))?;
    Ok(synced)
}

fn read_world(
    game: &GameSnapshot,
    [chests, doors, spots]: &[File; 3],
) -> Result<(WorldSnapshot, Vec<Oddity>), SyncError> {
    let (chests, doors) = (chests.parse(objects::parse)?, doors.parse(objects::parse)?);
    let all = files::parse_json(spots.place.as_ref(), &spots.bytes, |text| json::parse(text))?;
    let (world, oddities) = world::join(&game.locks, &chests, &doors, &all);
    if world.backdrop.is_none() {
        return Err(SyncError::NoPositions(spots.place.clone()));
    }
    Ok((world, oddities))
}

fn check_texts(Synced { game, world, .. }: &Synced) -> Result<(), SyncError> {
    let check = |id: &str, field, text: &str| {
        limits::check(field, text).map_err(|bad| SyncError::BadText(id.chars().take(80).collect(), bad))
    };
    game.locks.keys().try_for_each(|id| check(id, Field::Id, id))?;
    for (id, item) in world.iter().flat_map(|world| &world.items) {
        check(id, Field::Id, id)?;
        item.name
            .iter()
            .try_for_each(|(code, name)| check(id, Field::Text(TextField::Name, code.clone()), name))?;
    }
    Ok(())
}

/// A script that is cut between two classes is still a script, so only what it lacks gives it away.
fn check_losses(last: &State, Synced { game, world, .. }: &Synced) -> Result<(), Shrinkage> {
    let decisions = &last.build.decisions;
    let accepted = decisions.have_the_whole_game().then_some(&decisions.game_locks);
    let known = last.snapshots.game.as_ref().map(|game| &game.locks).or(accepted);
    let ids: HashSet<String> = game.locks.keys().map(|id| id.to_lowercase()).collect();
    Shrinkage::check(
        "locks",
        known.iter().flat_map(|locks| locks.keys()).map(|id| ids.contains(&id.to_lowercase())),
    )?;

    let Some((old, new)) = last.world.as_ref().zip(world.as_ref()) else { return Ok(()) };
    let check = |what, has: fn(&Facts) -> bool| {
        let had = old.facts.iter().filter(|(_, facts)| has(facts));
        Shrinkage::check(what, had.filter_map(|(id, _)| new.facts.get(id)).map(has))
    };
    check("chests", |facts| facts.kind == Some(ChestKind::Chest))?;
    check("doors", |facts| facts.kind == Some(ChestKind::Door))?;
    check("positions", |facts| facts.at.is_some())
}
