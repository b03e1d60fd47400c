//! The ini has changed under an override, which would hide that for ever.

use std::sync::Arc;

use chest_db::{Editor, Override, Patch, RecordTexts, without_skill_notes};
use chest_model::Entry;
use lock_key::{Key, Lock};

use crate::action::{Action, update_entry};
use crate::merge::{add_pictures, drop_repeated_tags};
use crate::{Candidate, Context, Item, Kind, Note, Offer, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let (known, unknown): (Vec<&Override>, _) =
        context.build.overrides_in_force().partition(|row| row.replaces.is_some());
    let mut items = Vec::from_iter(baseline(context, &unknown));
    items.extend(known.into_iter().filter_map(|row| item(context, row)));
    items
}

/// One item for all the overrides that do not say what they replaced, as the Node toolchain's don't.
fn baseline(context: &Context<'_>, rows: &[&Override]) -> Option<Item> {
    let hidden: Vec<_> = rows.iter().flat_map(|row| context.build.unseen_records(row)).collect();
    let candidates: Vec<Candidate> = hidden
        .iter()
        .map(|&record| Candidate { role: Role::IniNow, entry: Entry::from(record).into() })
        .collect();
    let key = candidates.first()?.entry.key().clone();
    let keys: Arc<[Key]> = rows.iter().map(|row| row.key.clone()).collect();
    let note = Note::Baseline { records: hidden.len(), overrides: keys.len() };

    let split_keys = keys.clone();
    let split = Action::mend(move |editor, _| {
        for key in split_keys.iter() {
            editor.acknowledge_the_known(key);
        }
    });
    let accept = Action::mend(move |editor, _| {
        for key in keys.iter() {
            editor.acknowledge(key);
        }
    });
    let item = Item::new(Kind::Changed, "baseline", &key, note, candidates);
    Some(item.offering(Offer::Split, split).proposing(None, accept))
}

fn item(context: &Context<'_>, row: &Override) -> Option<Item> {
    let (new, records) = (context.build.unseen_records(row), context.build.records(&row.key));
    let is_gone = |old: &&RecordTexts| !records.iter().any(|record| old.is_of(record));
    let mut gone: Vec<&RecordTexts> = row.replaces.iter().flatten().filter(is_gone).collect();
    let mut ours: Vec<Arc<Entry>> =
        context.build.group(&row.key).iter().map(|built| built.translated.clone()).collect();
    let mut candidates = context.ours(&row.key);
    // A hand-made override may have given its entries another lock.
    for moved in row.entries.iter().filter_map(|entry| entry.valid()).filter(|entry| *entry.key() != row.key)
    {
        candidates.push(Candidate { role: Role::Ours(chest_db::Origin::Override), entry: moved.clone() });
        ours.push(moved.clone());
    }

    // For each new record: the entry that takes it in, what the record said before, and what it says now.
    let mut steps: Vec<(Arc<Entry>, Option<Entry>, Entry)> = Vec::new();
    for &record in &new {
        let is_like =
            |old: &&RecordTexts| old.name.values().any(|name| record.name.values().any(|own| own == name));
        // With as many gone as come, they are the same records reworded.
        let is_reworded = !gone.is_empty() && gone.len() + steps.len() == new.len();
        let at = match gone.iter().position(is_like) {
            None if is_reworded => Some(0),
            found => found,
        };
        let old = at.map(|at| as_entry(gone.remove(at), &record.id, &record.lock));
        let was = |entry: &&Arc<Entry>| {
            old.iter()
                .flat_map(|old| old.name.values())
                .any(|name| entry.name.values().any(|own| own == name))
        };
        let target = ours.iter().find(|entry| was(entry) || entry.id == record.id).or(ours.first())?;
        if let Some(old) = &old {
            candidates.push(Candidate { role: Role::IniBefore, entry: old.clone().into() });
        }
        candidates.push(Candidate { role: Role::IniNow, entry: Entry::from(record).into() });
        steps.push((target.clone(), old, record.into()));
    }

    let (target, old, now) = steps.last()?;
    let result = updated(target, old.as_ref(), now);
    let facts = new.iter().map(|record| serde_json::json!(RecordTexts::from(*record)).to_string());
    let (accepted, rejected) = (row.key.clone(), row.key.clone());
    let accept = Action::mend(move |editor, _| {
        for (target, old, now) in &steps {
            update_entry(editor, target, |ours| updated(ours, old.as_ref(), now));
            update_chest(editor, target, old.as_ref(), now);
        }
        editor.acknowledge(&accepted);
    });
    let item = Item::new(Kind::Changed, row.key.as_str(), &row.key, Note::Changed, candidates).about(facts);
    let reject = Action::mend(move |editor, _| editor.acknowledge(&rejected));
    Some(item.proposing(Some(result), accept).offering(Offer::Reject, reject).on_our_lock())
}

/// Where a chest shows the very text that the ini has changed, this verdict decides for it too, so that the same
/// question is not asked twice.
fn update_chest(editor: &mut Editor<'_>, ours: &Entry, old: Option<&Entry>, now: &Entry) {
    let build = editor.build();
    let ([chest], [_]) = (&build.chests_at(ours.key())[..], &build.text_owners_at(ours.key())[..]) else {
        return;
    };
    let (texts, ours) = (editor.chest_texts(chest), without_skill_notes(ours));
    let result = updated(&texts, old.map(without_skill_notes).as_ref(), &without_skill_notes(now));
    let mut patch = Patch::between(&texts, &result);
    patch.texts.retain(|(field, code), _| match texts.text(*field, code) {
        Some(text) => ours.text(*field, code) == Some(text),
        None => texts.texts(*field) == ours.texts(*field),
    });
    editor.take_from_records(chest, &patch);
}

fn as_entry(texts: &RecordTexts, id: &str, lock: &Lock) -> Entry {
    let mut entry = Entry::new(id.to_owned(), lock.clone());
    entry.name.clone_from(&texts.name);
    entry.desc.clone_from(&texts.desc);
    entry.tags.clone_from(&texts.tags);
    entry
}

/// `ours` with what changed from `old` to `now`. A wholly new record only fills gaps.
fn updated(ours: &Entry, old: Option<&Entry>, now: &Entry) -> Entry {
    let mut entry = ours.clone();
    for (field, code, text) in now.all_texts() {
        if old.map_or(ours.text(field, code).is_none(), |old| old.text(field, code) != Some(text)) {
            entry.set_text(field, code, text, None);
        }
    }
    let old_tags = old.map_or(&[][..], |old| &old.tags);
    entry.tags.retain(|tag| !old_tags.contains(tag) || now.tags.contains(tag));
    entry.tags.extend(now.tags.iter().filter(|tag| !old_tags.contains(tag)).cloned());
    drop_repeated_tags(&mut entry);
    add_pictures(&mut entry, now);
    entry
}
