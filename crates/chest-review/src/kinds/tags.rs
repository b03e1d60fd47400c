//! Tags that are one tag, such as `chapter 1` and `1 Chapter`, and tags that only repeat a chest's region.
//! Each item changes the whole database in one verdict.

use std::cmp::Reverse;
use std::sync::Arc;

use chest_db::Built;
use chest_model::{Entry, Region};
use indexmap::IndexMap;

use crate::action::Action;
use crate::tags::spelling::{Names, NearMisses, skeleton};
use crate::tags::{retag, uses};
use crate::{Choice, Context, Item, Kind, Note, Offer, Pick};

/// The spellings of one tag with what has each, the best first. The glossary's is there even if nothing has it.
#[derive(Default, Clone)]
struct Group<'a> {
    spellings: IndexMap<&'a str, Vec<&'a Built>>,
    is_in_glossary: bool,
}

pub(super) fn find(context: &Context<'_>) -> Vec<Item> {
    let groups = groups(context);
    let spelt = groups.iter().filter(|(_, group)| group.spellings.len() > 1);
    let mut items: Vec<Item> = spelt.filter_map(|(name, group)| spellings(name, group)).collect();
    items.extend(near_misses(&groups));
    // Until then, such a tag is what the chests share with the entries that have no region yet.
    if context.build.decisions.have_the_whole_game() {
        items.extend(region_tags(context, &groups));
    }
    items
}

/// By their skeletons, the commonest first.
fn groups<'a>(context: &Context<'a>) -> IndexMap<String, Group<'a>> {
    let (names, mut uses) = (Names::of(context.glossary), uses(context.build));
    // Of equally common ones, that with the least punctuation.
    uses.sort_by(|a, of_a, b, of_b| (of_b.len(), a.chars().count()).cmp(&(of_a.len(), b.chars().count())));
    let mut groups: IndexMap<String, Group<'a>> = IndexMap::new();
    for (tag, tagged) in uses {
        let own = skeleton(tag);
        let right = names.right(&own);
        let group = groups.entry(right.map_or(own, skeleton)).or_default();
        group.is_in_glossary = right.is_some();
        group.spellings.entry(right.unwrap_or(tag)).or_default();
        group.spellings.insert(tag, tagged);
    }
    groups.shift_remove("");
    groups.sort_by_cached_key(|_, group| Reverse(group.tagged().count()));
    groups
}

impl<'a> Group<'a> {
    fn tagged(&self) -> impl Iterator<Item = &'a Built> {
        self.spellings.values().flatten().copied()
    }

    fn counts(&self) -> Vec<(String, usize)> {
        self.spellings.iter().map(|(&tag, tagged)| (tag.to_owned(), tagged.len())).collect()
    }

    /// An item about these spellings, with an example of each.
    fn item(&self, identity: &str, note: Note) -> Option<Item> {
        let first = self.tagged().next()?;
        let examples = self.spellings.values().map(|tagged| tagged.first().copied().unwrap_or(first).into());
        let item = Item::new(Kind::Text, identity, first.translated.key(), note, examples.collect());
        Some(item.offering(Offer::Dismiss, Action::leave()))
    }

    fn replace_with(&self, to: Vec<String>) -> Action {
        let from: Vec<String> = self.spellings.keys().map(|&tag| tag.to_owned()).collect();
        let others = self.spellings.iter().filter(|(tag, _)| to != [**tag]).flat_map(|(_, tagged)| tagged);
        let tagged: Vec<Arc<Entry>> = others.map(|built| built.translated.clone()).collect();
        Action::mend(move |editor, _| retag(editor, &tagged, &from, &to))
    }
}

fn spellings(name: &str, group: &Group<'_>) -> Option<Item> {
    let mut item = group.item(&format!("tag {name}"), Note::Spellings(group.counts()))?;
    let choice =
        |&to: &&str| Choice::new(Pick::Spelling(to.into()), None, group.replace_with(vec![to.into()]));
    item.choices = group.spellings.keys().map(choice).collect();
    let mut facts: Vec<&str> = group.spellings.keys().copied().collect();
    facts.sort_unstable();
    Some(item.about(facts))
}

/// Without the glossary, a slip cannot be told from another word or a plural, so a person decides each.
fn near_misses(groups: &IndexMap<String, Group<'_>>) -> Vec<Item> {
    let (mut commoner, mut items) = (NearMisses::default(), Vec::new());
    for (name, group) in groups.iter().filter(|(_, group)| !group.is_in_glossary) {
        let Some(meant) = commoner.to(name) else {
            commoner.add(name);
            continue;
        };
        let mut both = groups[meant].clone();
        both.spellings.extend(group.spellings.clone());
        let mut pair = [meant, name];
        pair.sort_unstable();
        items.extend(spellings(&pair.join(" ~ "), &both).map(|item| item.about(pair).by_hand()));
    }
    items
}

/// A chest is shown and found by its region in every language, so it needs no tag for that.
fn region_tags(context: &Context<'_>, groups: &IndexMap<String, Group<'_>>) -> Vec<Item> {
    let region_of = |built: &Built| Some(context.build.chest_of(&built.translated)?.region());
    let mut regions: Vec<Region> = context.build.chests().map(|chest| chest.region()).collect();
    regions.sort_unstable();
    regions.dedup();
    let item = |region: Region| {
        let named =
            context.languages.iter().filter_map(|&language| groups.get(&skeleton(region.title(language))));
        let mut repeats = Group::default();
        for (&tag, tagged) in named.flat_map(|group| &group.spellings) {
            repeats.spellings.insert(
                tag,
                tagged.iter().copied().filter(|built| region_of(built) == Some(region)).collect(),
            );
        }
        // Even the spellings that are not here now go, in case the same verdict has just given them out.
        let drop = repeats.replace_with(Vec::new());
        repeats.spellings.retain(|_, tagged| !tagged.is_empty());
        let note = Note::RegionTags { region, tags: repeats.counts() };
        Some(repeats.item(&format!("region {}", region.name()), note)?.proposing(None, drop))
    };
    regions.into_iter().filter_map(item).collect()
}
