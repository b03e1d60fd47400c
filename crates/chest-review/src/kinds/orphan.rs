//! Decisions about a lock that the ini no longer has, most often because someone mended a link there.

use std::cell::LazyCell;

use chest_db::{Built, Finding, Origin, Orphaned};
use chest_model::{Entry, Stored};
use lock_key::{Key, Lock};

use crate::action::Action;
use crate::nearest::Nearest;
use crate::{Candidate, Choice, Context, Item, Kind, Mistake, Note, Offer, Pick, Role};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    // A lock that nobody has curated yet is the likelier to be the changed one.
    let nearest = LazyCell::new(|| {
        let (plain, curated): (Vec<&Built>, Vec<&Built>) =
            context.build.all().iter().partition(|built| matches!(built.origin, Origin::Ini { .. }));
        Nearest::new(plain.into_iter().chain(curated).map(|built| built.published.lock()))
    });
    let records = LazyCell::new(|| {
        let first = |key| context.build.group(key).first().map(|built| built.published.lock());
        let of = |key| {
            context.build.records(key).into_iter().filter_map(move |record| Some((record, first(key)?)))
        };
        context.build.keys().flat_map(of).collect::<Vec<_>>()
    });
    // The record that an override was made for comes before any other lock, however near.
    let own_record = |lock: &Lock| {
        let row = context.build.override_of(lock.key())?;
        Nearest::new(records.iter().filter(|(record, _)| row.stands_for(record)).map(|&(_, lock)| lock))
            .to(lock)
    };
    let solves = |lock: &Lock| context.build.outcome(lock.key()).is_some_and(|solved| solved.is_ok());
    let item = |finding: &Finding| {
        let Finding::Orphan { key, decisions } = finding else { return None };
        let has_texts =
            decisions.iter().any(|kind| matches!(kind, Orphaned::Override | Orphaned::Translations));
        let lock = key.to_lock().ok().filter(|lock| has_texts && lock.is_standard());
        let to = lock
            .as_ref()
            .and_then(|lock| own_record(lock).or_else(|| nearest.to(lock)))
            .filter(|to| to.key() != key || decisions.contains(&Orphaned::Override));
        let mistake = lock.as_ref().zip(to).map(|(lock, to)| Mistake::between(lock, to));

        let mut candidates = orphaned_entries(context, key);
        let moved = to.map(|to| {
            let kept = context
                .build
                .override_of(key)
                .and(candidates.first())
                .map(|orphan| orphan.entry.with_lock(to));
            candidates.extend(context.ours(to.key()));
            let (from, to) = (key.clone(), to.clone());
            (kept, Action::mend(move |editor, _| editor.adopt(&from, &to)))
        });
        let note = Note::Orphan { decisions: decisions.clone(), nearest: mistake };
        let facts = [key.as_str(), to.map_or("", |to| to.key().as_str())]
            .into_iter()
            .chain(decisions.iter().map(|kind| kind.name()));
        let (forgotten, kinds) = (key.clone(), decisions.clone());
        let forget =
            Action::mend(move |editor, _| kinds.iter().for_each(|&kind| editor.forget(&forgotten, kind)));
        let own = candidates
            .first()
            .filter(|_| decisions.contains(&Orphaned::Override))
            .map(|one| one.entry.clone());
        let item = Item::new(Kind::Orphan, key.as_str(), key, note, candidates).about(facts);
        let item = item.offering(Offer::Forget, forget.clone());
        let mut item = match moved {
            Some((result, action)) if to.is_some_and(solves) => item.proposing(result, action),
            Some((result, action)) => item.proposing(result, action).by_hand(),
            // Accepting in bulk must never delete someone's words.
            None if has_texts => item.by_hand(),
            None => item.proposing(None, forget),
        };
        if let Some((own, lock)) = own.zip(lock).filter(|(_, lock)| to.is_none_or(|to| to != lock)) {
            let result = own.with_lock(&lock);
            let keep = Action::mend(move |editor, _| editor.adopt(lock.key(), &lock));
            item.choices.push(Choice::new(Pick::Keep, Some(result), keep));
        }
        Some(item)
    };
    context.build.findings.iter().filter_map(item).collect()
}

/// The override's entries, or else a stand-in that shows the lock and its translations.
fn orphaned_entries(context: &Context<'_>, key: &Key) -> Vec<Candidate> {
    let stored = context.build.override_of(key).into_iter().flat_map(|row| &row.entries);
    let mut entries: Vec<_> = stored.filter_map(Stored::valid).cloned().collect();
    if let (true, Ok(lock)) = (entries.is_empty(), key.to_lock()) {
        let mut entry = Entry::new(lock.to_string(), lock);
        let decisions = &context.build.decisions;
        for translation in [&decisions.translations_pending, &decisions.translations]
            .into_iter()
            .filter_map(|all| all.get(key))
        {
            translation
                .texts()
                .into_iter()
                .for_each(|(slot, text, _)| entry.set_text(slot.field, &slot.code, text, None));
        }
        entries.push(entry.into());
    }
    entries.into_iter().map(|entry| Candidate { role: Role::Orphan, entry }).collect()
}
