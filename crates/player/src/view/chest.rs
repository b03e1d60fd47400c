//! All that is known of one chest.

use askama::Template;
use chest_model::{Chest, Entry, Offset, Position, Skill, TextField};
use serde_json::Value;

use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::nearby::{around, neighbour, way};
use super::pictures::Scene;
use crate::environment::region_of;
use crate::query::{Query, write_pins};
use crate::state::{ChestPage, Screen};
use crate::words::Words;

const NEIGHBOURS: usize = 4;

#[derive(Template)]
#[template(path = "chest.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    chest: &'a Chest,
    /// The link to its region.
    region: String,
    scene: Scene,
    /// With its source.
    description: Option<(&'a str, Option<&'a String>)>,
    variants: Vec<Variant>,
    keys: Vec<(&'a str, Vec<Holder<'a>>)>,
    loot: Vec<(&'a str, u32)>,
    /// Addresses on other hosts, which are linked to and never loaded.
    pictures: Vec<&'a str>,
    other_names: Vec<(&'a String, &'a String)>,
    /// A close-up, and the link to the map.
    map: Option<(Html, String)>,
    neighbours: Html,
    submission: Html,
    edit: Option<String>,
}

/// The chest at one skill.
struct Variant {
    heading: String,
    is_own: bool,
    summary: String,
    removed: Option<String>,
    /// Its steps and its codes, if it has a solution.
    solved: Option<(Html, Html)>,
}

struct Holder<'a> {
    name: &'a str,
    link: Option<String>,
    way: Option<String>,
}

impl Variant {
    fn new(v: &View<'_>, chest: &Chest, skill: Option<Skill>, entry: Option<&Entry>) -> Self {
        let (t, fewest) = (v.t, v.profile.fewest);
        let heading = skill.map_or_else(|| t.get("solution"), |skill| t.of("skill", skill));
        let outcome = entry.map(|entry| v.env.solutions.of(entry.lock(), fewest));
        let solution = outcome.as_ref().and_then(|outcome| outcome.as_ref().ok());
        Self {
            is_own: skill.is_some() && skill == v.profile.skill,
            summary: outcome
                .as_ref()
                .map_or_else(|| t.about("none-at-skill", &heading), |it| v.length(it.as_ref(), fewest)),
            removed: entry.and_then(|entry| t.removed_links(&chest.links_removed(entry))),
            solved: entry
                .zip(solution)
                .map(|(entry, it)| (v.small_steps(it.steps(), None), v.codes(entry.lock()))),
            heading,
        }
    }
}

fn holders<'a>(v: &View<'a>, key: &str, from: Option<Position>) -> Vec<Holder<'a>> {
    let holder = |holder: &'a chest_model::Holder| Holder {
        name: v.catalogue.holder_name(holder, v.t.language),
        link: holder
            .chest
            .as_ref()
            .and_then(|id| v.catalogue.chest(id))
            .map(|chest| v.link(Screen::chest(chest))),
        way: from.zip(holder.at).map(|(from, to)| way(v.t, Offset::between(from, to))),
    };
    v.catalogue.item(key).iter().flat_map(|item| &item.holders).map(holder).collect()
}

fn is_web_address(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://")
}

pub(super) fn draw(v: &View<'_>, ChestPage { id, name }: &ChestPage) -> Drawn {
    let Some(chest) = v.env.chest(id) else { return Drawn::default() };
    let (t, about, facts, lock) = (v.t, chest.about(), chest.facts(), chest.first().lock());
    let (title, item) = (chest.title(t.language), |id| v.catalogue.item_name(id, t.language));
    let source = |text: &str| {
        let (code, _) = about.desc.iter().find(|(_, own)| *own == text)?;
        about.sources.get(&TextField::Desc.place(code))
    };
    let variants = match chest.region() {
        Some(_) => Skill::ALL
            .map(|skill| Variant::new(v, chest, Some(skill), chest.at(skill).map(|it| &**it)))
            .into(),
        None => vec![Variant::new(v, chest, None, Some(chest.first()))],
    };
    let page = Page {
        v,
        t,
        chest,
        region: v.link(Screen::region(region_of(chest))),
        scene: Scene::new(lock.holes(), lock.pins(), None),
        description: chest.desc(t.language).map(|text| (text, source(text))),
        variants,
        keys: facts.keys.iter().map(|key| (item(key), holders(v, key, facts.at))).collect(),
        loot: facts.loot.iter().map(|loot| (item(&loot.item), loot.count)).collect(),
        pictures: about.img.iter().filter_map(Value::as_str).filter(|text| is_web_address(text)).collect(),
        other_names: about.name.iter().filter(|(_, name)| *name != title).collect(),
        map: super::map::close_up(v, chest),
        neighbours: v.cards(around(v, chest).take(NEIGHBOURS).map(|near| neighbour(v, near))),
        edit: v.is_review().then(|| format!("/entry{}", Query::default().with("id", Some(id)).write())),
        submission: v.submission(lock, Some(chest), name),
    };
    let values = vec![("what", title.into()), ("pins", write_pins(lock.pins()).into())];
    Drawn { description: t.with("chest-about", values), ..Drawn::new(title, page) }
}
