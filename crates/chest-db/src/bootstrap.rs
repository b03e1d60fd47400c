//! Turning a `chests.json` back into decisions.

use std::sync::Arc;

use chest_model::json::JsonError;
use chest_model::{Catalogue, Chest, Database, Entry, GameLock, Skill, Stored};
use indexmap::IndexMap;
use lock_key::{Key, Link, Lock};
use serde_json::Value;

use crate::decisions::{ORDER, WITHOUT_INI};
use crate::{Build, ChestTexts, Editor, Origin, Orphaned, Solutions};

/// The changes to `build`'s decisions after which a build gives `target` back. Drops and translations stay.
pub fn bootstrap<'a>(
    build: &'a Build,
    target: &Database,
    solutions: &Solutions,
) -> Result<Editor<'a>, JsonError> {
    let mut editor = Editor::new(build);
    target.added_languages.iter().for_each(|&language| editor.add_language(language));
    freeze_entries(&mut editor, target);
    freeze_chests(&mut editor, target, solutions)?;
    editor.set_setting(WITHOUT_INI, build.ini.records.is_empty().then_some(Value::Bool(true)));
    editor.set_setting(ORDER, None);
    let ids = || target.valid_entries().map(|entry| entry.id.as_str());
    if !editor.trial()?.entries().map(|entry| entry.id.as_str()).take(ids().count()).eq(ids()) {
        editor.set_setting(ORDER, Some(ids().collect()));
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
    for key in build.keys().filter(|key| !wanted.contains_key(key)) {
        if build.group(key).iter().any(|built| built.origin != Origin::Derived) {
            editor.drop_lock(key);
        }
    }
    for (key, entries) in wanted {
        let group = build.group(key);
        if !group.iter().map(|built| &built.entry).eq(&entries) || group.iter().any(|built| built.renamed) {
            editor.set_entries(key, entries);
            editor.acknowledge(key);
        }
        if !build.sources.contains_key(key) && !build.dropped.contains(key) {
            editor.forget(key, Orphaned::Override);
        }
    }
}

fn freeze_chests(editor: &mut Editor<'_>, target: &Database, solutions: &Solutions) -> Result<(), JsonError> {
    let (catalogue, decisions) = (Catalogue::of(target), &editor.build().decisions);
    for row in &target.chests {
        let known = decisions.game_locks.get(&row.id);
        let lock = catalogue.chest(&row.id).and_then(|chest| game_lock(chest, solutions));
        if let Some(lock) = lock.filter(|lock| known.is_none_or(|known| !known.plays_like(lock))) {
            editor.accept_game_lock(&row.id, GameLock { name: row.name.clone(), ..lock });
        }
        if decisions.game_facts.get(&row.id).cloned().unwrap_or_default() != row.facts {
            editor.accept_facts(&row.id, row.facts.clone());
        }
    }
    target.items.iter().for_each(|(id, item)| editor.accept_item(id, item.clone()));
    target.backdrop.iter().for_each(|backdrop| editor.accept_backdrop(backdrop));
    let trial = editor.trial()?;
    for (row, chest) in target.chests.iter().filter_map(|row| Some((row, trial.chest(&row.id)?))) {
        let (shown, mut texts) = (&chest.shown, decisions.chests.get(&row.id).cloned().unwrap_or_default());
        if (&shown.name, &shown.desc, &shown.tags, &shown.img, &chest.aliases)
            != (&row.name, &row.desc, &row.tags, &row.img, &row.aliases)
        {
            texts = ChestTexts {
                name: Some(row.name.clone()),
                desc: Some(row.desc.clone()),
                tags: Some(row.tags.clone()),
                img: Some(row.img.clone()),
                aliases: row.aliases.clone(),
                sources: row.sources.clone(),
                ..texts
            };
        }
        editor.set_chest_texts(&row.id, texts);
    }
    Ok(())
}

/// The lock with its links in an order that gives the chest's entries, and no solution at a skill that has none.
fn game_lock(chest: &Chest, solutions: &Solutions) -> Option<GameLock> {
    let whole = chest.at(Skill::Untrained)?.lock();
    let links = whole.links();
    let ordered = |(first, second): (usize, usize)| {
        let mut all: Vec<(usize, Link)> = links.iter().copied().enumerate().collect();
        all.sort_by_key(|&(at, _)| (at != first, at != second));
        Lock::new(whole.pins().to_vec(), all.into_iter().map(|(_, link)| link)).ok().map(GameLock::new)
    };
    let fits = |lock: &GameLock| {
        Skill::ALL.into_iter().all(|skill| match chest.at(skill) {
            Some(entry) => *entry.lock() == lock.at(skill),
            None => solutions.of(&lock.at(skill)).is_err(),
        })
    };
    let places = || 0..links.len().max(1);
    places().flat_map(|first| places().map(move |second| (first, second))).filter_map(ordered).find(fits)
}
