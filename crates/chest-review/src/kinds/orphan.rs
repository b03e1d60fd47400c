//! Decisions about a lock that the ini no longer has, most often because someone mended a link there.

use chest_db::{Build, Built, Finding, Origin, Orphaned};
use chest_ini::Record;
use chest_model::{Entry, Stored};
use lock_key::{Key, Lock};

use crate::action::Action;
use crate::nearest::Nearest;
use crate::{Candidate, Choice, Context, Item, Kind, Mistake, Note, Offer, Pick, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let mut destinations = None;
    let mut items = Vec::new();
    for finding in &context.build.findings {
        if let Finding::Orphan { key, decisions } = finding {
            // Most builds have no orphan, and so need no index.
            let destinations = destinations.get_or_insert_with(|| Destinations::new(context.build));
            items.push(item(context, destinations, key, decisions));
        }
    }
    items
}

/// The locks that an orphan could move to.
struct Destinations<'a> {
    build: &'a Build,
    nearest: Nearest<'a>,
    /// Each record of the ini, with the lock that its entry has.
    records: Vec<(&'a Record, &'a Lock)>,
}

impl<'a> Destinations<'a> {
    fn new(build: &'a Build) -> Self {
        // A lock that nobody has curated yet is the likelier to be the changed one.
        let (plain, curated): (Vec<&Built>, Vec<&Built>) =
            build.all_entries().iter().partition(|built| matches!(built.origin, Origin::Ini { .. }));
        let nearest = Nearest::new(plain.into_iter().chain(curated).map(|built| built.published.lock()));

        let mut records = Vec::new();
        for key in build.keys() {
            if let Some(&first) = build.group(key).first() {
                records.extend(build.records(key).into_iter().map(|record| (record, first.published.lock())));
            }
        }
        Self { build, nearest, records }
    }

    /// The record that an override was made for comes before any other lock, however near.
    fn of(&self, orphan: &Lock) -> Option<&'a Lock> {
        if let Some(row) = self.build.override_of(orphan.key()) {
            let own = self.records.iter().filter(|(record, _)| row.stands_for(record));
            if let Some(lock) = Nearest::new(own.map(|&(_, lock)| lock)).to(orphan) {
                return Some(lock);
            }
        }
        self.nearest.to(orphan)
    }
}

fn item(context: &Context<'_>, destinations: &Destinations<'_>, key: &Key, decisions: &[Orphaned]) -> Item {
    let has_override = decisions.contains(&Orphaned::Override);
    let has_texts = has_override || decisions.contains(&Orphaned::Translations);
    // Only texts are worth moving to another lock.
    let lock = match key.to_lock() {
        Ok(lock) if has_texts && lock.is_standard() => Some(lock),
        _ => None,
    };
    let to =
        lock.as_ref().and_then(|lock| destinations.of(lock)).filter(|to| to.key() != key || has_override);

    let mut candidates = orphaned_entries(context, key);
    let orphan = candidates.first().map(|candidate| candidate.entry.clone());
    if let Some(to) = to {
        candidates.extend(context.ours(to.key()));
    }
    let first_shown = candidates.first().map(|candidate| candidate.entry.clone());

    let mistake = lock.as_ref().zip(to).map(|(lock, to)| Mistake::between(lock, to));
    let note = Note::Orphan { decisions: decisions.to_vec(), nearest: mistake };
    let mut facts = vec![key.as_str(), to.map_or("", |to| to.key().as_str())];
    facts.extend(decisions.iter().map(|kind| kind.name()));
    let forget = forgetting(key.clone(), decisions.to_vec());
    let mut item = Item::new(Kind::Orphan, key.as_str(), key, note, candidates)
        .about(facts)
        .offering(Offer::Forget, forget.clone());

    if let Some(to) = to {
        let result = match orphan {
            Some(orphan) if context.build.override_of(key).is_some() => Some(orphan.with_lock(to)),
            _ => None,
        };
        item = item.proposing(result, moving(key.clone(), to.clone()));
        if !context.build.solves(to.key()) {
            item = item.by_hand();
        }
    } else if has_texts {
        // Accepting in bulk must never delete someone's words.
        item = item.by_hand();
    } else {
        item = item.proposing(None, forget);
    }

    if has_override
        && let (Some(entry), Some(lock)) = (first_shown, lock)
        && to != Some(&lock)
    {
        let result = entry.with_lock(&lock);
        item.choices.push(Choice::new(Pick::Keep, Some(result), moving(lock.key().clone(), lock)));
    }
    item
}

fn moving(from: Key, to: Lock) -> Action {
    Action::mend(move |editor, _| editor.adopt(&from, &to))
}

fn forgetting(key: Key, decisions: Vec<Orphaned>) -> Action {
    Action::mend(move |editor, _| {
        for &decision in &decisions {
            editor.forget(&key, decision);
        }
    })
}

/// The override's entries, or else a stand-in that shows the lock and its translations.
fn orphaned_entries(context: &Context<'_>, key: &Key) -> Vec<Candidate> {
    let stored = context.build.override_of(key).into_iter().flat_map(|row| &row.entries);
    let mut entries: Vec<_> = stored.filter_map(Stored::valid).cloned().collect();
    if entries.is_empty()
        && let Ok(lock) = key.to_lock()
    {
        let mut entry = Entry::new(lock.to_string(), lock);
        let decisions = &context.build.decisions;
        for section in [&decisions.translations_pending, &decisions.translations] {
            let Some(translation) = section.get(key) else { continue };
            for (slot, text, _) in translation.texts() {
                entry.set_text(slot.field, &slot.code, text, None);
            }
        }
        entries.push(entry.into());
    }
    entries.into_iter().map(|entry| Candidate { role: Role::Orphan, entry }).collect()
}
