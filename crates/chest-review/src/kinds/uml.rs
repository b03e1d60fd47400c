//! unlockmyloot's locks against ours: `enrich`, `conflict` and `add`.

use std::collections::HashMap;
use std::sync::Arc;

use chest_db::{Act, Built, Origin};
use chest_model::Entry;
use lock_key::{Link, Lock};

use crate::action::{Action, update};
use crate::merge::fill;
use crate::{Candidate, Choice, Context, Item, Kind, Note, Pick, Role, Side, UmlLock};

/// How one of their locks stands against ours.
pub enum UmlMatch<'a> {
    /// The entries with its key.
    Same(Vec<&'a Built>),
    /// An entry for each lock with its links and other pins, the nearest first.
    Conflict(Vec<&'a Built>),
    New,
    Dropped,
}

fn links_of(lock: &Lock) -> (usize, Vec<Link>) {
    (lock.plates(), lock.sorted().links().to_vec())
}

pub fn match_uml<'a>(context: &Context<'a>) -> Vec<(&'a UmlLock, UmlMatch<'a>)> {
    let Some(snapshot) = &context.snapshots.unlockmyloot else { return Vec::new() };
    let build = context.build;
    let mut by_links: HashMap<_, Vec<&Built>> = HashMap::new();
    for first in build
        .keys()
        .filter(|key| !build.is_superseded(key))
        .filter_map(|key| build.group(key).first().copied())
    {
        by_links.entry(links_of(first.published.lock())).or_default().push(first);
    }
    let classify = |theirs: &Lock| {
        let same = build.group(theirs.key());
        // They have not caught up with a patch, and their texts are still that chest's.
        if build.is_superseded(theirs.key()) {
            return UmlMatch::Same(same);
        }
        let mut others = by_links.get(&links_of(theirs)).cloned().unwrap_or_default();
        others.sort_by_key(|built| {
            built.published.lock().pins().iter().zip(theirs.pins()).filter(|(a, b)| a != b).count()
        });
        // A derived entry is no match while a recorded one disputes the pins.
        let is_disputed = same.iter().all(|built| built.origin == Origin::Derived)
            && others.iter().any(|built| !context.puzzles.contains_key(built.published.key()));
        if !same.is_empty() && !is_disputed {
            return UmlMatch::Same(same);
        }
        others.retain(|built| built.published.lock() != theirs);
        // A lock that we have corrected, or that a patch has replaced, is not new.
        let is_replaced = others.is_empty() && build.decisions.corrections.contains_key(theirs.key());
        if is_replaced || build.decisions.drops.contains(theirs.key()) {
            UmlMatch::Dropped
        } else if others.is_empty() {
            UmlMatch::New
        } else {
            UmlMatch::Conflict(others)
        }
    };
    snapshot.locks.iter().map(|theirs| (theirs, classify(&theirs.lock))).collect()
}

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let item = |(lock, found): (&UmlLock, UmlMatch<'_>)| {
        let theirs = Candidate {
            role: Role::Catalogue { is_sample: lock.is_sample() },
            entry: Entry::from(lock).into(),
        };
        let texts = theirs.entry.all_texts().map(|(.., text)| text.to_owned());
        let mut facts: Vec<String> = texts.chain([lock.lock.key().to_string()]).collect();
        let item = match found {
            UmlMatch::Same(_) => enrich(context, theirs)?,
            UmlMatch::Conflict(ours) => {
                facts.extend(ours.iter().map(|built| built.published.key().to_string()));
                conflict(context, &ours, theirs)
            }
            UmlMatch::New => {
                let entry = theirs.entry.clone();
                Item::new(Kind::Add, &entry.id, entry.key(), Note::Add, vec![theirs])
                    .proposing(Some(Entry::clone(&entry)), adding(entry))
            }
            UmlMatch::Dropped => return None,
        };
        Some(item.about(facts))
    };
    match_uml(context).into_iter().filter_map(item).collect()
}

fn adding(entry: Arc<Entry>) -> Action {
    Action::settle(move |editor, _| editor.add(Entry::clone(&entry)))
}

/// The item has said what the game thinks of their lock, so no `fix` may take it away again.
fn keeping_both(context: &Context<'_>, theirs: Arc<Entry>) -> Action {
    let fix = super::fix::foreseen(context, theirs.lock());
    Action::settle(move |editor, _| {
        editor.add(Entry::clone(&theirs));
        if let Some(fix) = &fix {
            fix.settle(editor, Act::Reject);
        }
    })
}

fn enrich(context: &Context<'_>, theirs: Candidate) -> Option<Item> {
    let owners = context.build.text_owners_at(theirs.entry.key());
    let mut offered = Entry::clone(&theirs.entry);
    for (field, code, _) in owners.iter().flat_map(|built| built.translated.all_texts()) {
        offered.set_text(field, code, "", None);
    }
    let places: Vec<String> = offered.all_texts().map(|(field, code, _)| field.place(code)).collect();
    if places.is_empty() {
        return None;
    }

    let first = owners.first()?;
    let key = theirs.entry.key().clone();
    let candidates = owners.iter().map(|built| context.candidate(built)).chain([theirs]).collect();
    let item = Item::new(Kind::Enrich, &offered.id, &key, Note::Enrich(places), candidates);
    let (result, seen) = (fill(&first.translated, &offered), first.translated.clone());
    let accept = Action::settle(move |editor, _| update(editor, &seen, |entry| fill(entry, &offered)));
    let item = item.proposing(Some(result), accept).on_text_owner(context, first);
    // Their text does not say which of the chests that have had this lock it is about.
    let is_disputed = owners.len() > 1 && context.build.is_of_a_chest(&key);
    Some(if is_disputed { item.by_hand() } else { item })
}

fn conflict(context: &Context<'_>, ours: &[&Built], theirs: Candidate) -> Item {
    let their_entry = theirs.entry.clone();
    let in_game = |entry: &Entry| context.puzzles.contains_key(entry.key());
    let filled = |pick, built: &Built, lock: &Lock| {
        let (from, ours, theirs) =
            (built.translated.key().clone(), built.translated.with_lock(lock), their_entry.clone());
        let result = fill(&ours, &theirs);
        let action = Action::settle(move |editor, _| {
            editor.correct(&from, ours.lock());
            update(editor, &ours, |entry| fill(entry, &theirs));
        });
        Choice::new(pick, Some(result), action)
    };
    let mut choices = Vec::new();
    for (built, number) in ours.iter().zip(1..) {
        choices.push(filled(Pick::Ours(number), built, built.translated.lock()));
        if built.origin != Origin::Derived {
            choices.push(filled(Pick::Theirs(number), built, their_entry.lock()));
        }
    }
    choices.push(Choice::new(
        Pick::Both,
        Some(Entry::clone(&their_entry)),
        keeping_both(context, their_entry.clone()),
    ));

    let first_where = |confirmed: bool| {
        ours.iter().position(|built| in_game(&built.published) == confirmed).map(|at| at + 1)
    };
    let (side, pick) = match (in_game(&their_entry), first_where(true), first_where(false)) {
        (true, _, Some(wrong)) => (Some(Side::Theirs), Pick::Theirs(wrong)),
        (true, _, None) => (Some(Side::Both), Pick::Both),
        (false, Some(right), _) => (Some(Side::Ours), Pick::Ours(right)),
        (false, None, _) => (context.game.map(|_| Side::Neither), Pick::Ours(1)),
    };
    choices.sort_by_key(|choice| choice.pick != pick);
    let chosen = match pick {
        Pick::Ours(number) | Pick::Theirs(number) => number - 1,
        _ => 0,
    };
    let candidates = ours.iter().copied().map(Candidate::from).chain([theirs]).collect();
    let key = ours[chosen].published.key();
    let mut item = Item::new(Kind::Conflict, &their_entry.id, key, Note::Conflict(side), candidates);
    item.choices = choices;
    if context.build.group(key).len() > 1 { item } else { item.on_our_lock() }
}
