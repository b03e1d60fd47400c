//! Spellings of one tag, such as `chapter 1` and `1 Chapter`, merged across the database in one verdict.

use std::sync::Arc;

use chest_db::{Built, Entry};
use chest_text::{fold, words};
use indexmap::IndexMap;

use crate::action::{Action, update};
use crate::merge::drop_repeated_tags;
use crate::{Choice, Context, Item, Kind, Note, Offer, Pick};

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let mut uses: IndexMap<&str, Vec<&Built>, rustc_hash::FxBuildHasher> = IndexMap::default();
    for built in context.build.subjects() {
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
    let tagged: Arc<[Arc<Entry>]> =
        uses.iter().flat_map(|(_, all)| all).map(|built| built.own.clone()).collect();
    let choice = |to: &String| {
        let (tagged, spellings, spelling) = (tagged.clone(), spellings.clone(), to.clone());
        let action = Action::mend(move |editor, _| {
            let wrong = tagged
                .iter()
                .filter(|seen| seen.tags.iter().any(|tag| *tag != spelling && spellings.contains(tag)));
            wrong.for_each(|seen| update(editor, seen, |entry| retagged(entry, &spellings, &spelling)));
        });
        Choice::new(Pick::Spelling(to.clone()), None, action)
    };
    let note =
        Note::Spellings(uses.iter().map(|(tag, entries)| ((*tag).to_owned(), entries.len())).collect());
    let examples = uses.iter().map(|(_, entries)| entries[0].into()).collect();
    let mut facts = spellings.to_vec();
    facts.sort_unstable();
    let mut item =
        Item::new(Kind::Text, &format!("tag {name}"), tagged[0].key(), note, examples).about(facts);
    item.choices = spellings.iter().map(choice).collect();
    item.offering(Offer::Dismiss, Action::leave())
}

fn retagged(entry: &Entry, spellings: &[String], to: &str) -> Entry {
    let mut entry = entry.clone();
    entry.tags.iter_mut().filter(|tag| spellings.contains(tag)).for_each(|tag| to.clone_into(tag));
    drop_repeated_tags(&mut entry);
    entry
}
