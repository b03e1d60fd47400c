//! Entries as they are published. Those of a chest take its texts, and the ids that it keeps for them.

use std::collections::HashMap;
use std::sync::Arc;

use chest_ini::UniqueIds;
use chest_model::{Configuration, Entry, InGame, Skill, TextField};
use chest_text::Language;
use indexmap::{IndexMap, IndexSet};
use lock_key::Key;

use crate::chests::{BuiltChest, Chests, derived_id, gather};
use crate::entries::{Built, Entries, Home, Origin};

pub(super) fn project_chests(
    entries: &mut Entries,
    chests: &mut Chests,
    puzzles: &IndexMap<Key, Configuration>,
) {
    for (key, puzzle) in puzzles {
        if !entries.by_key.contains_key(key) {
            let entry = Entry::new(derived_id(&puzzle.ids[0], puzzle.skill), puzzle.lock.clone());
            entries.push(Built::new(entry.into(), Origin::Derived, Home::Game));
        }
    }

    let ids = published_ids(entries, chests);
    let mut with_unknown_fields: HashMap<String, Arc<Entry>> = HashMap::new();
    for built in entries.all.iter().filter(|built| built.stored.has_unknown_fields()) {
        with_unknown_fields.insert(built.stored.id.clone(), built.stored.clone());
    }
    for (built, id) in entries.all.iter_mut().zip(ids) {
        if built.origin == Origin::Derived {
            Arc::make_mut(&mut built.stored).id.clone_from(&id);
            // The record that had this id before a patch still has fields to pass on.
            if let Some(record) = with_unknown_fields.get(&id) {
                Arc::make_mut(&mut built.stored).keep_unknown_fields(record);
            }
            built.translated = built.stored.clone();
        }
        publish(built, id, puzzles.get(built.key()), chests);
    }

    // A row of an earlier release has no ids, so it takes those that its entries have just been given.
    for chest in chests.all.iter_mut().filter(|chest| chest.row.entries.is_empty()) {
        for (skill, key) in Skill::ALL.into_iter().zip(&chest.keys) {
            if let Some(first) = entries.group(key).first() {
                chest.row.entries.insert(skill, first.published.id.clone());
            }
        }
    }
}

/// An id for each entry, in their order. The chests choose first, then the stored entries, then the derived.
fn published_ids(entries: &Entries, chests: &Chests) -> Vec<String> {
    let mut taken = UniqueIds::default();
    let mut ids: Vec<Option<String>> = vec![None; entries.all.len()];

    // When twins meet or part, the ids stay with the chest in use whose lock has changed least.
    let mut by_seniority: Vec<&BuiltChest> = chests.all.iter().filter(|chest| !chest.is_retired()).collect();
    by_seniority.sort_by_key(|chest| (chest.is_unused(), chest.row.earlier_locks.len()));
    for chest in by_seniority {
        for (&skill, id) in &chest.row.entries {
            let Some(places) = entries.by_key.get(&chest.keys[skill as usize]) else { continue };
            let namesake = places.iter().find(|&&at| entries.all[at].stored.id == *id);
            if places.iter().all(|&at| ids[at].is_none()) && taken.reserve(id) {
                ids[*namesake.unwrap_or(&places[0])] = Some(id.clone());
            }
        }
    }

    for (built, id) in entries.all.iter().zip(&mut ids) {
        if id.is_none() && built.origin != Origin::Derived && taken.reserve(&built.stored.id) {
            *id = Some(built.stored.id.clone());
        }
    }
    let or_free = |(built, id): (&Built, Option<String>)| id.unwrap_or_else(|| taken.claim(&built.stored.id));
    entries.all.iter().zip(ids).map(or_free).collect()
}

fn publish(built: &mut Built, id: String, puzzle: Option<&Configuration>, chests: &Chests) {
    // A stored label stands only for locks that the accepted list knows nothing of.
    let is_known = |label: &InGame| label.ids.iter().any(|id| chests.by_id(id).is_some());
    if puzzle.is_some() || built.translated.in_game.as_ref().is_some_and(is_known) {
        let label = puzzle.map(|puzzle| InGame { ids: puzzle.ids.clone(), skill: puzzle.skill });
        Arc::make_mut(&mut built.translated).in_game = label;
    }

    built.published = built.translated.clone();
    if built.published.id != id {
        Arc::make_mut(&mut built.published).id = id;
    }
    if let Some(puzzle) = puzzle {
        let owners = puzzle.ids.iter().filter_map(|id| chests.by_id(id));
        let texts: Vec<&Entry> = owners.map(|chest| &*chest.published).collect();
        take_texts(Arc::make_mut(&mut built.published), &texts, puzzle.skill);
    }
}

/// Gives `entry` the texts of its chest, or of both twins, with its skill in its name.
fn take_texts(entry: &mut Entry, chests: &[&Entry], skill: Skill) {
    (entry.name, entry.desc, entry.tags, entry.img) = Default::default();
    entry.sources.retain(|place, _| !place.starts_with("name.") && !place.starts_with("desc."));

    for code in chests.iter().flat_map(|chest| chest.name.keys()) {
        let language = code.parse().unwrap_or(Language::EN);
        let mut names: IndexSet<&str> = IndexSet::new();
        for chest in chests {
            names.insert(chest.name.get(code).map_or(chest.title(language), String::as_str));
        }
        let name = skill.mark(&Vec::from_iter(names).join(" / "), language);
        entry.set_text(TextField::Name, code, &name, chests[0].source(TextField::Name, code));
    }
    for chest in chests {
        gather(entry, chest);
    }
}
