//! Chests that the two branches have each made a row for.
//!
//! A row is named after the first id that its chest had, and a branch that skipped a patch may have seen another. Then one
//! object has two rows, or two objects have one name. The usual merge goes by names, so these rows are merged again, by
//! their objects.

use std::collections::HashMap;

use chest_model::json::JsonError;
use chest_model::{Facts, GameLock};
use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use super::conflict::Conflict;
use super::values::{self, Versions};
use crate::decisions::{ChestRow, Decisions, Retired, Section};

/// A chest of one version of the decisions.
#[derive(Clone, Copy)]
struct Chest<'a> {
    row_name: &'a String,
    row: &'a ChestRow,
    /// Its id, lock and facts. `None` if it is retired.
    in_game: Option<(&'a String, &'a GameLock, Option<&'a Facts>)>,
}

/// The chests whose rows are not in all three versions, by their object's name in lower case.
fn by_object<'a>(decisions: &'a Decisions, all: Versions<&Decisions>) -> IndexMap<String, Chest<'a>> {
    let mut in_game = HashMap::new();
    for (id, lock) in &decisions.game_locks {
        in_game.insert(lock.chest.as_ref().unwrap_or(id), (id, lock, decisions.game_facts.get(id)));
    }

    let mut chests = IndexMap::new();
    for (row_name, row) in &decisions.chests {
        // An earlier release may have written no row for a chest.
        let has_it = |version: &&Decisions| {
            version.chests.contains_key(row_name)
                || version.game_locks.get(row_name).is_some_and(|lock| lock.chest.is_none())
        };
        let in_game = in_game.get(row_name).copied();
        let facts = row.last_facts.as_ref().or(in_game.and_then(|(.., facts)| facts));
        if let Some(object) = facts.and_then(|facts| facts.object.as_ref())
            && !all.all().iter().all(has_it)
        {
            chests.insert(object.to_lowercase(), Chest { row_name, row, in_game });
        }
    }
    chests
}

/// The rows of `merged` with each object's texts in the row that the game leads to. `conflicts` is brought up to date.
pub(super) fn joined(
    merged: &Decisions,
    decisions: Versions<&Decisions>,
    conflicts: &mut Vec<Conflict>,
) -> Result<IndexMap<String, ChestRow>, JsonError> {
    let chests = decisions.map(|version| by_object(version, decisions));
    let heirs = by_object(merged, decisions);
    let objects: IndexSet<&String> = chests.ours.keys().chain(chests.theirs.keys()).collect();

    // The objects that each name has been given to, and the names that each object has had.
    let mut objects_of: HashMap<&String, IndexSet<&String>> = HashMap::new();
    let mut names_of: HashMap<&String, IndexSet<&String>> = HashMap::new();
    for (object, chest) in chests.as_ref().all().into_iter().flatten() {
        objects_of.entry(chest.row_name).or_default().insert(object);
        names_of.entry(object).or_default().insert(chest.row_name);
    }

    let mut rows = merged.chests.clone();
    let mut rejoined = Vec::new();
    for object in objects {
        let names = &names_of[object];
        if names.len() > 1 || names.iter().any(|name| objects_of[name].len() > 1) {
            rows.retain(|name, _| !names.contains(name));
            conflicts
                .retain(|conflict| conflict.section != Section::Chests || !names.contains(&conflict.row));
            // A lock's composed name follows its row's name, so either will do.
            if let Some((id, ..)) = heirs.get(object).and_then(|heir| heir.in_game) {
                conflicts.retain(|conflict| conflict.section != Section::GameLocks || conflict.row != *id);
            }
            rejoined.push(object);
        }
    }

    // Those in the game have their names already, so they go first.
    rejoined.sort_by_key(|object| heirs.get(*object).is_none_or(|heir| heir.in_game.is_none()));
    for object in rejoined {
        let versions = chests.as_ref().map(|chests| chests.get(object).copied());
        let Some(heir) = heirs.get(object).copied().or(versions.ours).or(versions.theirs) else { continue };
        let mut name = heir.row_name.clone();
        while rows.contains_key(&name) {
            name.push('~');
        }

        let is_in_game = heirs.get(object).is_some_and(|heir| heir.in_game.is_some());
        let mut row = merged_row(&name, versions, conflicts)?;
        (row.retired, row.last_facts) = (heir.row.retired.clone(), heir.row.last_facts.clone());
        if is_in_game {
            row.retired = None;
        } else if let Some((id, lock, facts)) = heir.in_game {
            row.retired = Some(Retired { id: id.clone(), lock: lock.clone() });
            row.last_facts = row.last_facts.or(facts.cloned());
        }
        // Either branch may have been published, so each one's id must still lead to the chest.
        for (id, ..) in versions.all().into_iter().filter_map(|chest| chest?.in_game) {
            if heir.in_game.is_none_or(|(own_id, ..)| own_id != id) && !row.former_ids.contains(id) {
                row.former_ids.push(id.clone());
            }
        }
        rows.insert(name, row);
    }
    Ok(rows)
}

/// A conflict in a text is noted under `name`. In what the game gave the row, ours stays.
fn merged_row(
    name: &str,
    chests: Versions<Option<Chest<'_>>>,
    conflicts: &mut Vec<Conflict>,
) -> Result<ChestRow, JsonError> {
    let mut rows = chests.map(|chest| Some(json!(chest?.row)));
    // A branch that has never seen the chest has not removed it.
    if rows.ours.is_none() || rows.theirs.is_none() {
        rows.base = None;
    }

    let mut paths = Vec::new();
    let row = values::merge(&Section::Chests.name(), "", rows.as_ref().map(Option::as_ref), &mut paths);
    for path in paths {
        if !matches!(path.split('/').nth(1), Some("entries" | "retired" | "lastFacts")) {
            let Versions { ours, theirs, .. } =
                rows.as_ref().map(|row| row.as_ref()?.pointer(&path).cloned());
            conflicts.push(Conflict { section: Section::Chests, row: name.to_owned(), path, ours, theirs });
        }
    }
    Ok(serde_json::from_value(row.unwrap_or(Value::Null))?)
}
