//! Turning a `chests.json` back into decisions.

use std::sync::Arc;

use chest_model::json::JsonError;
use chest_model::{Catalogue, Chest, Database, Entry, Facts, GameChest, GameLock, Skill, Stored};
use indexmap::IndexMap;
use lock_key::{Key, Link, Lock};
use serde_json::Value;

use crate::build::{Build, Orphaned};
use crate::chests::derived_id;
use crate::decisions::{ChestRow, ORDER, Synced, Taken, WITHOUT_INI};
use crate::editor::{ChestInGame, Editor};
use crate::entries::Origin;
use crate::solutions::Solutions;

/// The changes to `build`'s decisions after which a build gives `target` back. Drops and translations stay.
pub fn bootstrap<'a>(
    build: &'a Build,
    target: &Database,
    solutions: &Solutions,
) -> Result<Editor<'a>, JsonError> {
    let mut editor = Editor::new(build);
    for &language in &target.added_languages {
        editor.add_language(language);
    }
    freeze_entries(&mut editor, target);
    freeze_chests(&mut editor, target, solutions)?;

    let has_no_ini = build.ini.records.is_empty();
    editor.set_setting(WITHOUT_INI, if has_no_ini { Some(Value::Bool(true)) } else { None });
    editor.set_setting(ORDER, None);
    let ids: Vec<&str> = target.valid_entries().map(|entry| entry.id.as_str()).collect();
    if !editor
        .trial()?
        .published_entries()
        .map(|entry| entry.id.as_str())
        .take(ids.len())
        .eq(ids.iter().copied())
    {
        editor.set_setting(ORDER, Some(ids.into()));
    }
    Ok(editor)
}

fn freeze_entries(editor: &mut Editor<'_>, target: &Database) {
    let build = editor.build();
    let mut wanted: IndexMap<&Key, Vec<Arc<Entry>>> = IndexMap::new();
    for stored in &target.entries {
        match stored {
            Stored::Valid(entry) => wanted.entry(entry.key()).or_default().push(entry.clone()),
            Stored::Invalid(_) => editor.keep_invalid(stored.clone()),
        }
    }

    for key in build.keys().filter(|key| !wanted.contains_key(key) && !build.is_superseded(key)) {
        if build.group(key).iter().any(|built| built.origin != Origin::Derived) {
            editor.drop_lock(key);
        }
    }
    for (key, entries) in wanted {
        let group = build.group(key);
        if !group.iter().map(|built| &built.published).eq(&entries) || group.iter().any(|built| built.renamed)
        {
            editor.set_entries(key, entries);
            editor.acknowledge(key);
        }
        if !build.ini_records.contains_key(key) && !build.dropped.contains(key) {
            editor.forget(key, Orphaned::Override);
        }
    }
}

fn freeze_chests(editor: &mut Editor<'_>, target: &Database, solutions: &Solutions) -> Result<(), JsonError> {
    let (catalogue, present) = (Catalogue::of(target), editor.build().database());
    let mut frozen = Vec::new();
    for wanted in &target.chests {
        let Some(lock) = catalogue.chest(&wanted.id).and_then(|chest| game_lock(chest, solutions)) else {
            continue;
        };
        let is_same_lock = editor.build().chest(&wanted.id).is_some_and(|known| known.lock.plays_like(&lock));
        if !is_same_lock || !present.chests.contains(wanted) {
            freeze_chest(editor, wanted, lock, &frozen);
            frozen.push(&**wanted);
        }
    }

    for (id, item) in &target.items {
        editor.accept_item(id, item.clone());
    }
    if !target.landmarks.is_empty() {
        editor.accept_landmarks(&target.landmarks);
    }
    if let Some(backdrop) = &target.backdrop {
        editor.accept_backdrop(backdrop);
    }
    if let Some(at) = target.game_taken.clone().filter(|at| present.game_taken.as_ref() != Some(at)) {
        editor.accept_taken(Synced::Locks, &Taken { at, fingerprint: String::new() });
    }

    // The frozen entries are now records, and those of twins have both chests' texts.
    if !frozen.is_empty() {
        let trial = editor.trial()?;
        for chest in frozen.iter().filter_map(|wanted| trial.chest(&wanted.id)) {
            editor.acknowledge_chest(chest);
        }
    }
    Ok(())
}

fn freeze_chest(editor: &mut Editor<'_>, wanted: &GameChest, lock: GameLock, frozen: &[&GameChest]) {
    let build = editor.build();
    let known = build.chest(&wanted.id);
    let first_id = |chest: &GameChest| chest.former_ids.first().unwrap_or(&chest.id).clone();
    let mut row_name = known.map_or_else(|| first_id(wanted), |known| known.row_name.clone());
    let is_taken =
        build.chest_of_row(&row_name).is_some() || frozen.iter().any(|other| first_id(other) == row_name);
    if known.is_none() && is_taken {
        row_name = format!("{row_name}~{}", build.chests_and_retired().len() + frozen.len() + 1);
    }

    let entry_id =
        |skill| wanted.entries.get(&skill).cloned().unwrap_or_else(|| derived_id(&wanted.id, skill));
    let row = ChestRow {
        name: Some(wanted.name.clone()),
        desc: Some(wanted.desc.clone()),
        tags: Some(wanted.tags.clone()),
        img: Some(wanted.img.clone()),
        aliases: wanted.aliases.clone(),
        sources: wanted.sources.clone(),
        entries: Skill::ALL.into_iter().map(|skill| (skill, entry_id(skill))).collect(),
        former_ids: wanted.former_ids.clone(),
        earlier_locks: wanted.earlier_locks.clone(),
        ..known.map(|known| known.row.clone()).unwrap_or_default()
    };
    let lock = match known {
        Some(known) if known.lock.plays_like(&lock) => known.lock.clone(),
        _ => GameLock { name: wanted.name.clone(), ..lock },
    };
    let object = known.and_then(|known| known.facts.as_ref()?.object.clone());
    let facts = Some(Facts { object, ..wanted.facts.clone() }).filter(|facts| *facts != Facts::default());
    editor.put_chest(&ChestInGame { row_name, id: wanted.id.clone(), lock, facts }, row);
}

/// The lock with its links in an order that gives the chest's entries, and no solution at a skill that has none.
fn game_lock(chest: &Chest, solutions: &Solutions) -> Option<GameLock> {
    let whole = chest.at(Skill::Untrained)?.lock();
    let fits = |lock: &GameLock| {
        Skill::ALL.into_iter().all(|skill| match chest.at(skill) {
            Some(entry) => *entry.lock() == lock.at(skill),
            None => solutions.of(&lock.at(skill)).is_err(),
        })
    };

    // Only the first two links matter, since those are what skill takes away.
    let places = whole.links().len().max(1);
    for first in 0..places {
        for second in 0..places {
            let mut links: Vec<(usize, Link)> = whole.links().iter().copied().enumerate().collect();
            links.sort_by_key(|&(at, _)| (at != first, at != second));
            let lock = Lock::new(whole.pins().to_vec(), links.into_iter().map(|(_, link)| link));
            if let Some(lock) = lock.ok().map(GameLock::new).filter(fits) {
                return Some(lock);
            }
        }
    }
    None
}
