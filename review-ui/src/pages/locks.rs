//! Browsing the chests, and one chest at every skill.

use std::collections::BTreeSet;
use std::sync::Arc;

use askama::Template;
use chest_db::{Chest, Entry, Region, Skill, TextField};
use chest_review::Glossary;
use lock_key::{Lock, Notation};

use crate::api::address_code;
use crate::failure::Failure;
use crate::view::lock::{Audience, Drawing};
use crate::view::pager::Pager;
use crate::view::sheet::source;
use crate::visit::{Answer, Visit, address};
use crate::words::Words;

const PAGE_SIZE: usize = 50;

#[derive(Template)]
#[template(path = "locks.html")]
struct Browse<'a> {
    t: Words,
    visit: &'a Visit,
    regions: Vec<(Region, String)>,
    found: usize,
    rows: Vec<Row<'a>>,
    pager: Pager,
}

struct Row<'a> {
    chest: &'a Chest,
    link: String,
    region: String,
    /// The presses at each skill.
    presses: Vec<(String, u32)>,
}

fn glossary(visit: &Visit) -> Arc<Glossary> {
    visit.store().load().map_or_else(|_| Glossary::built_in(), |state| state.glossary.clone())
}

fn skill_of(entry: &Entry) -> Option<Skill> {
    entry.in_game.as_ref().map(|label| label.skill)
}

/// Pins as a player counts them.
fn from_one(lock: &Lock) -> String {
    lock.pins().iter().map(|pin| (pin + 1).to_string()).collect()
}

pub(crate) fn browse(visit: &Visit) -> Answer {
    let (t, catalogue, glossary) = (visit.t, visit.catalogue()?, glossary(visit));
    let skill = Skill::ALL.into_iter().find(|skill| skill.name() == visit.query.get("skill"));
    let region = Some(visit.query.get("region")).filter(|name| !name.is_empty());
    let mut chests = catalogue.search(visit.query.get("q"));
    chests.retain(|chest| {
        skill.is_none_or(|skill| chest.at(skill).is_some())
            && region.is_none_or(|name| chest.region().map(Region::name) == Some(name))
    });
    let (shown, pager) = Pager::cut(visit, &chests, PAGE_SIZE);
    let presses = |entry: &Arc<Entry>| {
        let label = skill_of(entry).map_or_else(|| t.get("unconfirmed"), |skill| skill.word(t.0).to_owned());
        Some((label, visit.store().solutions.of(entry.lock()).as_ref().as_ref().ok()?.presses()))
    };
    let is_wanted = |entry: &&Arc<Entry>| skill.is_none() || skill_of(entry) == skill;
    let rows = shown.iter().map(|&chest| Row {
        chest,
        link: address("/lock", [("id", chest.first().id.as_str())]),
        region: chest.region().map(|region| glossary.region_name(region, t.0)).unwrap_or_default(),
        presses: variants(chest).into_iter().filter(is_wanted).filter_map(presses).collect(),
    });
    let regions: BTreeSet<Region> = catalogue.chests().iter().filter_map(Chest::region).collect();
    let mut regions: Vec<_> =
        regions.into_iter().map(|region| (region, glossary.region_name(region, t.0))).collect();
    regions.sort_by(|a, b| a.1.cmp(&b.1));
    visit.page(
        &t.get("nav-locks"),
        Browse { t, visit, regions, found: chests.len(), rows: rows.collect(), pager },
    )
}

/// An entry for each puzzle: duplicates that wait for a merge are one.
fn variants(chest: &Chest) -> Vec<&Arc<Entry>> {
    let mut entries: Vec<_> = chest.entries().iter().collect();
    entries.dedup_by_key(|entry| entry.key().clone());
    entries
}

#[derive(Template)]
#[template(path = "lock.html")]
struct Detail<'a> {
    t: Words,
    chest: &'a Chest,
    region: Option<(String, String)>,
    other_names: Vec<(&'a str, &'a str)>,
    description: Option<(&'a str, Option<String>)>,
    variants: Vec<Variant>,
    missing: Vec<String>,
}

struct Variant {
    heading: String,
    removed: Option<String>,
    drawing: Drawing,
    moves: Vec<String>,
    codes: Vec<(Notation, String)>,
    solve: String,
    edit: String,
}

impl Variant {
    fn new(visit: &Visit, chest: &Chest, entry: &Entry) -> Self {
        let (t, lock) = (visit.t, entry.lock());
        let outcome = visit.store().solutions.of(lock);
        Self {
            heading: skill_of(entry).map_or_else(|| t.get("solution"), |skill| t.of("skill", skill)),
            removed: t.removed_links(&chest.links_removed(entry)),
            drawing: Drawing::new(t, lock, &outcome, &[chest.first().lock()], Audience::Player),
            moves: outcome.iter().flat_map(|solution| solution.moves()).collect(),
            codes: Notation::ALL
                .into_iter()
                .filter_map(|notation| Some((notation, notation.write(lock).ok()?)))
                .collect(),
            solve: address("/solve", [("lock", &*address_code(lock))]) + "&solve",
            edit: crate::visit::entry_address(&entry.id),
        }
    }
}

pub(crate) fn show(visit: &Visit) -> Answer {
    let (t, catalogue) = (visit.t, visit.catalogue()?);
    let (chest, _) = catalogue.by_id(visit.query.get("id")).ok_or(Failure::NotFound)?;
    let description = t.0.by_nearness().into_iter().find_map(|lang| {
        let entry =
            chest.entries().iter().find(|entry| entry.text(TextField::Desc, lang.code()).is_some())?;
        Some((entry.desc[lang.code()].as_str(), source(t, entry, TextField::Desc, lang.code())))
    });
    let names = chest.first().name.iter().map(|(code, name)| {
        (code.as_str(), code.parse().map_or(name.as_str(), |lang| Skill::strip_from(name, lang)))
    });
    let missing =
        Skill::ALL.into_iter().filter(|&skill| chest.region().is_some() && chest.at(skill).is_none());
    let page = Detail {
        t,
        chest,
        region: chest.region().map(|region| {
            (glossary(visit).region_name(region, t.0), address("/locks", [("region", region.name())]))
        }),
        other_names: names.filter(|(_, name)| *name != chest.title(t.0)).collect(),
        description,
        variants: variants(chest).into_iter().map(|entry| Variant::new(visit, chest, entry)).collect(),
        missing: missing.map(|skill| t.of("skill", skill)).collect(),
    };
    visit.page(chest.title(t.0), page)
}
