//! Choosing a name for a chest: the fullest that its records offer, and that no other chest has.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chest_db::{BuiltChest, says_something, without_skill_notes};
use chest_model::TextField;
use chest_text::{Texts, fold, words};

use crate::Context;

/// A name gains nothing by more words than this.
const ENOUGH_WORDS: usize = 10;

/// How many chests have each name, by its language and its words.
#[derive(Default)]
pub(crate) struct NameCounts(HashMap<(String, String), usize>);

impl NameCounts {
    fn keys(name: &Texts) -> impl Iterator<Item = (String, String)> {
        name.iter().map(|(code, text)| (code.clone(), words(&fold(text)).collect::<Vec<_>>().join(" ")))
    }

    pub(crate) fn add(&mut self, name: &Texts) {
        for key in Self::keys(name) {
            *self.0.entry(key).or_default() += 1;
        }
    }

    /// Whether `name` is counted in some language, other than as the name `own`.
    pub(crate) fn has_other(&self, name: &Texts, own: &Texts) -> bool {
        let own: Vec<_> = Self::keys(own).collect();
        Self::keys(name)
            .any(|key| self.0.get(&key).is_some_and(|&count| count > usize::from(own.contains(&key))))
    }
}

fn word_set(text: &str) -> HashSet<String> {
    words(&fold(text)).map(str::to_owned).collect()
}

/// Whether a name in one language says less than the one composed from the chest's id.
fn says_less(chest: &BuiltChest, code: &str, text: &str) -> bool {
    let composed = chest.lock.name.get(code).map(|name| word_set(name)).unwrap_or_default();
    let own = word_set(text);
    own.len() < composed.len() && own.is_subset(&composed)
}

/// Whether its name came by a verdict, and not just from a record.
pub(crate) fn has_a_chosen_name(chest: &BuiltChest) -> bool {
    !chest.real_name().is_empty() && !chest.is_provisional(TextField::Name)
}

/// Such as "Old Camp".
pub(crate) fn is_junk(chest: &BuiltChest, name: &Texts) -> bool {
    name.iter().any(|(code, text)| word_set(text).len() <= 2 && says_less(chest, code, text))
}

/// The best name that is free, in all its languages. If other chests have them all, one of them with what the id adds.
/// An empty name leaves the chest its composed one.
pub(crate) fn best_name(
    context: &Context<'_>,
    chest: &BuiltChest,
    is_free: impl Fn(&Texts) -> bool,
) -> Texts {
    let mut names = offered_names(context, chest);
    names.retain(|name| says_something(name) && (has_a_chosen_name(chest) || !is_junk(chest, name)));
    let length = |name: &Texts| name.values().map(|text| words(text).count()).min().unwrap_or(0);
    names.sort_by_key(|name| Reverse((name.len(), length(name).min(ENOUGH_WORDS))));

    if let Some(name) = names.iter().find(|name| is_free(name)) {
        return name.clone();
    }
    names.retain(|name| !name.iter().all(|(code, text)| says_less(chest, code, text)));
    if let Some(name) = names.iter().map(|name| told_apart(chest, name)).find(is_free) {
        return name;
    }

    // An earlier release may have composed one name for two chests.
    let namesakes = context.build.chests().filter(|other| other.published.name == chest.lock.name);
    if namesakes.count() > 1 {
        return context.glossary.compose_name(&chest.row_name, &context.languages);
    }
    Texts::new()
}

/// Of equally full names the earlier wins. A name that someone has chosen has no rivals.
fn offered_names(context: &Context<'_>, chest: &BuiltChest) -> Vec<Texts> {
    let own = chest.texts().name.clone();
    let is_open = own.is_empty() || (chest.is_provisional(TextField::Name) && !chest.is_disputed);
    if !is_open {
        return vec![own];
    }

    let records = context.build.records_of(chest).into_iter();
    let mut names: Vec<Texts> = records.map(|built| without_skill_notes(&built.translated).name).collect();
    names.retain(|name| !name.values().any(|text| chest.has_passed_over(text)));
    // If no record has the name any more, it was reworded there.
    let is_still_said = names.iter().any(|name| name.iter().all(|(code, text)| own.get(code) == Some(text)));
    names.insert(if is_still_said { 0 } else { names.len() }, own);
    names
}

/// As in "By the fire (chest 4)".
fn told_apart(chest: &BuiltChest, name: &Texts) -> Texts {
    let mut told = Texts::new();
    for (code, text) in name {
        let composed = chest.lock.name.get(code).map_or(chest.id(), String::as_str);
        let after_region = composed.split_once(", ").map_or(composed, |(_, rest)| rest);
        told.insert(code.clone(), format!("{text} ({after_region})"));
    }
    told
}
