//! A chest whose entries say what it does not, or whose name is junk or another chest's.

use std::collections::{HashMap, HashSet};

use chest_db::{BuiltChest, Claim, Finding, Origin, Patch, as_chest_would_have, says_something};
use chest_model::{Entry, TextField};
use chest_text::{Texts, fold, words};
use indexmap::IndexSet;

use crate::action::Action;
use crate::merge::drop_repeated_tags;
use crate::{Candidate, ChestTrouble, Context, Item, Kind, Note, Offer, Role};

/// A name gains nothing by more words than this.
const ENOUGH_WORDS: usize = 10;

/// How many chests have each name, by its language.
#[derive(Default)]
struct Names(HashMap<(String, String), usize>);

impl Names {
    fn keys(name: &Texts) -> impl Iterator<Item = (String, String)> {
        name.iter().map(|(code, text)| (code.clone(), words(&fold(text)).collect::<Vec<_>>().join(" ")))
    }

    fn add(&mut self, name: &Texts) {
        Self::keys(name).for_each(|key| *self.0.entry(key).or_default() += 1);
    }

    fn uses(&self, name: &Texts) -> usize {
        Self::keys(name).filter_map(|key| self.0.get(&key).copied()).max().unwrap_or(0)
    }
}

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let mut present = Names::default();
    context.build.chests().for_each(|chest| present.add(&chest.shown.name));
    let key_of = |finding: &Finding| {
        if let Finding::Duplicates { key, .. } = finding { Some(key.clone()) } else { None }
    };
    let duplicated: HashSet<_> = context.build.findings.iter().filter_map(key_of).collect();
    let (mut taken, mut troubled) = (Names::default(), Vec::new());
    for chest in context.build.chests() {
        let own = &chest.face.own.name;
        let trouble = if present.uses(&chest.shown.name) > 1 {
            ChestTrouble::Shared
        } else if is_junk(context, chest, own)
            || (own.is_empty() && !chest.is_twin && !chest.unseen.is_empty())
        {
            ChestTrouble::Junk
        } else if chest.unseen.is_empty() {
            taken.add(&chest.shown.name);
            continue;
        } else if chest.is_twin {
            ChestTrouble::Twin
        } else {
            ChestTrouble::Disagree
        };
        // Duplicates disagree too, and merging them comes first.
        if chest.keys.iter().any(|key| duplicated.contains(key)) {
            taken.add(&chest.shown.name);
        } else {
            troubled.push((chest, trouble));
        }
    }
    // Each proposal leaves the others their names, so that any of them, or all, can be accepted.
    let item = |(chest, trouble): (&BuiltChest, ChestTrouble)| {
        let is_free = |name: &Texts| {
            taken.uses(name) == 0 && present.uses(name) <= usize::from(*name == chest.face.own.name)
        };
        let name = best_name(context, chest, is_free);
        taken.add(&name);
        item(context, chest, trouble, &name)
    };
    troubled.into_iter().map(item).collect()
}

fn composed<'a>(context: &Context<'a>, chest: &BuiltChest) -> &'a Texts {
    &context.build.decisions.game_locks[chest.id()].name
}

fn word_set(text: &str) -> HashSet<String> {
    words(&fold(text)).map(str::to_owned).collect()
}

/// Whether a name in one language says less than the chest's id does.
fn says_less(context: &Context<'_>, chest: &BuiltChest, code: &str, text: &str) -> bool {
    let of_id = composed(context, chest).get(code).map(|name| word_set(name)).unwrap_or_default();
    let own = word_set(text);
    own.len() < of_id.len() && own.is_subset(&of_id)
}

/// Such as "Old Camp".
fn is_junk(context: &Context<'_>, chest: &BuiltChest, name: &Texts) -> bool {
    name.iter().any(|(code, text)| word_set(text).len() <= 2 && says_less(context, chest, code, text))
}

fn members<'a>(context: &Context<'a>, chest: &BuiltChest) -> Vec<Candidate> {
    let ours = IndexSet::from(chest.keys.clone()).into_iter().flat_map(|key| context.ours(&key));
    ours.filter(|candidate| candidate.role != Role::Ours(Origin::Derived)).collect()
}

/// The name that was decided or else the fullest, in all its languages. If other chests have them all, one of them
/// with what the id adds. With none, the composed name serves.
fn best_name(context: &Context<'_>, chest: &BuiltChest, is_free: impl Fn(&Texts) -> bool) -> Texts {
    let own = chest.face.own.name.clone();
    let is_decided = context.build.decisions.chests.get(chest.id()).is_some_and(|row| row.name.is_some());
    let others = members(context, chest).into_iter().filter(|_| !chest.is_twin && !is_decided);
    let mut names: Vec<Texts> =
        std::iter::once(own).chain(others.map(|one| as_chest_would_have(&one.entry).name)).collect();
    names.retain(|name| says_something(name) && !is_junk(context, chest, name));
    let length = |name: &Texts| name.values().map(|text| words(text).count()).min().unwrap_or(0);
    names.sort_by_key(|name| std::cmp::Reverse((name.len(), length(name).min(ENOUGH_WORDS))));
    let told_apart = |name: &Texts| {
        let with_id = |(code, text): (&String, &String)| {
            let of_id = composed(context, chest).get(code).map_or(chest.id(), String::as_str);
            (code.clone(), format!("{text} ({})", of_id.split_once(", ").map_or(of_id, |(_, rest)| rest)))
        };
        name.iter().map(with_id).collect()
    };
    let adds_to_id = |name: &&Texts| !name.iter().all(|(code, text)| says_less(context, chest, code, text));
    let mut all = names.iter().cloned().chain(names.iter().filter(adds_to_id).map(told_apart));
    let fresh = || context.glossary.compose_name(chest.id(), &context.languages);
    let is_composed_shared =
        || context.build.chests().filter(|other| other.shown.name == *composed(context, chest)).count() > 1;
    all.find(is_free).unwrap_or_else(|| if is_composed_shared() { fresh() } else { Texts::new() })
}

/// `face` with `name`, and with what its entries have gained since it was last decided, where it has nothing.
fn proposal(face: &Entry, name: &Texts, unseen: &[Claim], candidates: &[Candidate]) -> Entry {
    let mut result = face.clone();
    face.name.keys().for_each(|code| result.set_text(TextField::Name, code, "", None));
    for (code, text) in name {
        let known = candidates.iter().map(|one| &one.entry).find(|entry| entry.name.get(code) == Some(text));
        result.set_text(
            TextField::Name,
            code,
            text,
            known.and_then(|entry| entry.source(TextField::Name, code)),
        );
    }
    for claim in unseen {
        match claim {
            Claim::Text { field: TextField::Name, .. } => {}
            Claim::Text { code, text, .. } => {
                _ = result.desc.entry(code.clone()).or_insert_with(|| text.clone())
            }
            Claim::Tag(tag) => result.tags.push(tag.clone()),
            Claim::Picture(picture) => result.img.push(picture.clone()),
        }
    }
    drop_repeated_tags(&mut result);
    result
}

fn item(context: &Context<'_>, chest: &BuiltChest, trouble: ChestTrouble, name: &Texts) -> Item {
    let mut candidates = vec![Candidate { role: Role::Chest, entry: chest.shown.clone() }];
    let plain = |one: Candidate| Candidate { entry: as_chest_would_have(&one.entry).into(), ..one };
    candidates.extend(members(context, chest).into_iter().map(plain));
    let result = proposal(&chest.face.own, name, &chest.unseen, &candidates);
    let patch = Patch::between(&chest.face.own, &result);

    let item = Item::new(Kind::Chest, chest.id(), &chest.keys[0], Note::Chest(trouble), candidates);
    let item = item.on_chest(chest.id());
    let names = || std::iter::once(chest.id()).chain(chest.shown.name.values().map(String::as_str));
    let (accepted, rejected, as_it_is) = (chest.clone(), chest.clone(), item.clone().about(names()));
    let accept = Action::mend(move |editor, _| {
        editor.patch_chest(&accepted, &patch);
        editor.acknowledge_chest(&accepted);
    });
    let reject = Action::mend(move |editor, _| {
        editor.acknowledge_chest(&rejected);
        as_it_is.settle(editor, chest_db::Act::Reject);
    });
    let unseen = chest.unseen.iter().map(Claim::fingerprint);
    let about = names().map(str::to_owned).chain(unseen);
    item.about(about).proposing(Some(result), accept).offering(Offer::Reject, reject)
}
