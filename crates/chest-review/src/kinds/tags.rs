//! Spellings of one tag, such as `chapter 1` and `1 Chapter`, merged across the database in one verdict.

use std::sync::Arc;

use chest_db::{Built, Origin};
use chest_text::{fold, words};
use indexmap::IndexMap;
use lock_key::Key;

use crate::action::Action;
use crate::{Choice, Context, Item, Kind, Note, Pick};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let mut uses: IndexMap<&str, Vec<&Built>, rustc_hash::FxBuildHasher> = IndexMap::default();
    for built in context.build.all().iter().filter(|built| built.origin != Origin::Derived) {
        built.entry.tags.iter().for_each(|tag| uses.entry(tag).or_default().push(built));
    }
    let mut clusters: IndexMap<String, Vec<(&str, Vec<&Built>)>> = IndexMap::new();
    for (tag, entries) in uses {
        clusters.entry(cluster_name(tag)).or_default().push((tag, entries));
    }
    clusters
        .into_iter()
        .filter(|(name, all)| !name.is_empty() && all.len() > 1)
        .map(|(name, all)| item(&name, all))
        .collect()
}

/// Case and punctuation never matter. The order of words does not either, unless it says which number is which.
fn cluster_name(tag: &str) -> String {
    let tag = fold(tag);
    let mut all: Vec<&str> = words(&tag).collect();
    if all.len() <= 3 && all.iter().filter(|word| word.starts_with(char::is_numeric)).count() <= 1 {
        all.sort_unstable();
    }
    all.join(" ")
}

fn item(name: &str, mut uses: Vec<(&str, Vec<&Built>)>) -> Item {
    // The commonest first, and of equals the one with the least punctuation.
    uses.sort_by_key(|(tag, entries)| (std::cmp::Reverse(entries.len()), tag.chars().count()));
    let spellings: Arc<[String]> = uses.iter().map(|(tag, _)| (*tag).to_owned()).collect();
    let keys: indexmap::IndexSet<&Key> =
        uses.iter().flat_map(|(_, entries)| entries).map(|built| built.entry.key()).collect();
    let keys: Arc<[Key]> = keys.into_iter().cloned().collect();
    let choice = |to: &String| {
        let action = Action::Retag { keys: keys.clone(), spellings: spellings.clone(), to: to.clone() };
        Choice::new(Pick::Spelling(to.clone()), None, action)
    };
    let note =
        Note::Spellings(uses.iter().map(|(tag, entries)| ((*tag).to_owned(), entries.len())).collect());
    let examples = uses.iter().map(|(_, entries)| entries[0].into()).collect();
    let mut facts = spellings.to_vec();
    facts.sort_unstable();
    let item = Item::new(Kind::Text, &format!("tag {name}"), &keys[0], note, examples).about(facts);
    Item { choices: spellings.iter().map(choice).collect(), ..item }
}
