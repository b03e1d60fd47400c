//! Several entries with one lock.

use std::collections::HashSet;
use std::sync::Arc;

use chest_db::{BuiltChest, Editor, Finding, Orphaned, Override, Patch, says_something, without_skill_notes};
use chest_model::{Entry, TextField};
use lock_key::Key;

use crate::action::Action;
use crate::chest_proposal::proposal;
use crate::merge::merge;
use crate::{Context, Item, Kind, Note, Offer};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let awaited = awaited_by_orphans(context);
    let mut items = Vec::new();
    for finding in &context.build.findings {
        if let Finding::Duplicates { key, ids } = finding
            && !awaited.contains(key)
        {
            items.push(item(context, key, ids.len()));
        }
    }
    items
}

fn item(context: &Context<'_>, key: &Key, count: usize) -> Item {
    let stored: Vec<_> = context.build.group(key).iter().map(|built| built.stored.clone()).collect();
    let (merging, distinct) = (key.clone(), key.clone());
    Item::new(Kind::Dedup, key.as_str(), key, Note::Duplicates(count), context.ours(key))
        .proposing(merge(&stored, context.build), Action::mend(move |editor, _| accept(editor, &merging)))
        .offering(Offer::Distinct, Action::mend(move |editor, _| editor.mark_distinct(&distinct)))
        .on_our_lock()
}

fn accept(editor: &mut Editor<'_>, key: &Key) {
    let (build, duplicates) = (editor.build(), editor.entries(key));
    let Some(merged) = merge(&editor.stored(key), build) else { return };
    editor.merge(key, merged);
    if let ([chest], [_], [merged]) =
        (&build.chests_at(key)[..], &build.text_owners_at(key)[..], &editor.entries(key)[..])
    {
        give_to_chest(editor, chest, &duplicates, &without_skill_notes(merged));
    }
}

/// The verdict shows the chest as its result. So it decides for the chest too, which is then not asked again.
fn give_to_chest(editor: &mut Editor<'_>, chest: &BuiltChest, duplicates: &[Arc<Entry>], merged: &Entry) {
    let texts = editor.chest_texts(chest);
    let has_its_name = |record: &Arc<Entry>| {
        without_skill_notes(record).name.iter().any(|(code, name)| texts.name.get(code) == Some(name))
    };
    let is_provisional = chest.is_provisional(TextField::Name);
    let is_replaceable = is_provisional && (texts.name.is_empty() || duplicates.iter().any(has_its_name));
    let is_offered =
        says_something(&merged.name) && !merged.name.values().any(|name| chest.has_passed_over(name));

    let mut name = if is_replaceable && is_offered { merged.name.clone() } else { texts.name.clone() };
    name.retain(|code, text| text.contains(char::is_alphabetic) || texts.name.get(code) == Some(text));
    let result = proposal(chest, &texts, &name, std::slice::from_ref(merged));
    editor.take_from_records(chest, &Patch::between(&texts, &result));
    editor.keep_name_as_alias(chest, &texts);

    // Against a provisional name from another skill's record, this one still has its turn in a `chest` item.
    if (is_replaceable || !is_provisional) && chest.has_not_seen(merged, TextField::Name) {
        editor.keep_name_as_alias(chest, merged);
    }
}

/// The locks with a record that was curated once already, by an override that waits in the queue as an orphan.
fn awaited_by_orphans<'a>(context: &Context<'a>) -> HashSet<&'a Key> {
    let build = context.build;
    let mut orphaned: Vec<&Override> = Vec::new();
    for finding in &build.findings {
        if let Finding::Orphan { key, decisions } = finding
            && decisions.contains(&Orphaned::Override)
        {
            orphaned.extend(build.override_of(key));
        }
    }
    if orphaned.is_empty() {
        return HashSet::new();
    }

    let mut awaited: HashSet<&Key> = HashSet::new();
    for key in build.keys() {
        let records = build.records(key);
        if records.len() > 1 && orphaned.iter().any(|row| records.iter().any(|record| row.stands_for(record)))
        {
            awaited.insert(key);
        }
    }
    // Only an orphan that is still open, and that proposes to move to that lock, will take its record back.
    if !awaited.is_empty() {
        let mut orphans = super::orphan::find(context);
        orphans.retain(|item| !item.is_settled(build));
        awaited.retain(|&key| orphans.iter().filter_map(Item::proposed).any(|moved| moved.key() == key));
    }
    awaited
}
