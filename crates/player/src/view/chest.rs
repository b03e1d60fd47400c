//! All that is known of one chest.

use askama::Template;
use chest_model::{Chest, Entry, Skill, TextField, stored_picture};
use serde_json::{Value, json};

use super::cards::Card;
use super::chart::{CLOSE_UP, Chart, Sign, Square, point};
use super::context::View;
use super::holders::{KeyLine, key_holders};
use super::icons::icon;
use super::markup::{Drawn, Html};
use super::pictures::Scene;
use crate::environment::region_of;
use crate::query::{Query, write_pins};
use crate::state::{ChestPage, Map, Screen};
use crate::words::Words;

const NEIGHBOURS: usize = 4;
/// On the small map, so that a page stays small however dense the camp is.
const MOST_MARKS: usize = 24;

#[derive(Template)]
#[template(path = "chest.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    chest: &'a Chest,
    /// The link to its region.
    region: String,
    /// The way to it from something that never moves.
    hint: Option<String>,
    /// The way to it from the player, and the name of where they are.
    way: Option<(String, &'a str)>,
    /// The event that puts the player at it, unless they are.
    move_here: Option<String>,
    scene: Scene,
    /// With its source.
    description: Option<(&'a str, Option<&'a String>)>,
    variants: Vec<Variant>,
    keys: Vec<KeyLine<'a>>,
    worth: Option<String>,
    loot: Vec<LootLine<'a>>,
    /// The addresses of the maintainer's own.
    pictures: Vec<String>,
    /// Addresses on other hosts, which are linked to and never loaded.
    linked_pictures: Vec<&'a str>,
    other_names: Vec<(&'a String, &'a String)>,
    /// A close-up, and the link to the map.
    map: Option<(Chart<'a>, String)>,
    neighbours: Html,
    submission: Html,
    edit: Option<String>,
}

struct LootLine<'a> {
    name: &'a str,
    link: Option<String>,
    count: u32,
    /// Of all of them together.
    worth: Option<u64>,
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

impl Variant {
    /// `skill` is `None` for a lock that the game does not confirm, and `entry` at a skill that has no solution.
    fn new(v: &View<'_>, chest: &Chest, skill: Option<Skill>, entry: Option<&Entry>) -> Self {
        let (t, fewest) = (v.t, v.profile.fewest);
        let heading = skill.map_or_else(|| t.get("solution"), |skill| t.of("skill", skill));
        let is_own = skill.is_some() && skill == v.profile.skill;
        let Some(entry) = entry else {
            let summary = t.about("none-at-skill", &heading);
            return Self { heading, is_own, summary, removed: None, solved: None };
        };

        let outcome = v.env.solutions.of(entry.lock(), fewest);
        Self {
            heading,
            is_own,
            summary: v.length(outcome.as_ref(), fewest),
            removed: t.removed_links(&chest.links_removed(entry)),
            solved: outcome
                .ok()
                .map(|solution| (v.small_steps(solution.steps(), None), v.codes(entry.lock()))),
        }
    }

    fn all_of(v: &View<'_>, chest: &Chest) -> Vec<Self> {
        if chest.region().is_none() {
            return vec![Self::new(v, chest, None, Some(chest.first()))];
        }
        Skill::ALL.map(|skill| Self::new(v, chest, Some(skill), chest.at(skill).map(AsRef::as_ref))).into()
    }
}

pub(super) fn draw(v: &View<'_>, ChestPage { id, name }: &ChestPage) -> Drawn {
    let Some(chest) = v.env.chest(id) else { return Drawn::default() };
    let (t, about, lock) = (v.t, chest.about(), chest.first().lock());
    let title = chest.title(t.language);
    let images = || about.img.iter().filter_map(Value::as_str);
    let around = v.around(chest);
    let at = chest.facts().at;
    let is_here = v.here.is_some_and(|here| here.id == chest.id());

    let page = Page {
        v,
        t,
        chest,
        region: v.link(Screen::region(region_of(chest))),
        hint: at.and_then(|at| v.way_from_landmark(at)).or(chest.hint(t.language).map(str::to_owned)),
        way: match (at, v.here) {
            (Some(at), Some(here)) if !is_here => v.way_to(at).map(|way| (way, here.title)),
            _ => None,
        },
        move_here: (at.is_some() && !is_here).then(|| json!({ "here": chest.id() }).to_string()),
        scene: Scene::new(lock.holes(), lock.pins(), None),
        description: chest.desc(t.language).map(|text| (text, source_of(text, chest))),
        variants: Variant::all_of(v, chest),
        keys: v.key_lines(chest),
        worth: v.worth_of_all(&[chest]),
        loot: loot_lines(v, chest),
        pictures: images()
            .filter_map(stored_picture)
            .map(|file| format!("{}pictures/{file}", v.root))
            .collect(),
        linked_pictures: images().filter(|text| is_web_address(text)).collect(),
        other_names: about.name.iter().filter(|(_, name)| *name != title).collect(),
        map: close_up(v, chest, &around).map(|chart| (chart, v.link(Screen::Map(Map::at_chest(id))))),
        neighbours: v.cards(around.iter().take(NEIGHBOURS).map(|near| Card::listed(v, near))),
        edit: v.is_review().then(|| format!("/entry{}", Query::default().with("id", Some(id)).write())),
        submission: v.submission(lock, Some(chest), name),
    };
    let values = vec![("what", title.into()), ("pins", write_pins(lock.pins()).into())];
    Drawn { description: t.with("chest-about", values), ..Drawn::new(title, page) }
}

fn loot_lines<'a>(v: &View<'a>, chest: &'a Chest) -> Vec<LootLine<'a>> {
    let mut lines = Vec::new();
    for loot in v.catalogue.best_loot(chest) {
        lines.push(LootLine {
            name: v.catalogue.item_name(&loot.item, v.t.language),
            link: v.item_link(&loot.item),
            count: loot.count,
            worth: v.catalogue.worth_of(loot),
        });
    }
    lines
}

/// Where `description`, which is one of the chest's own, was taken from.
fn source_of<'a>(description: &str, chest: &'a Chest) -> Option<&'a String> {
    let about = chest.about();
    let (code, _) = about.desc.iter().find(|(_, own)| *own == description)?;
    about.sources.get(&TextField::Desc.place(code))
}

fn is_web_address(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://")
}

/// A still picture of where `chest` is, wide enough for those who have its keys. `around` is the nearest first.
fn close_up<'a>(v: &View<'a>, chest: &'a Chest, around: &[&'a Chest]) -> Option<Chart<'a>> {
    let at = chest.facts().at?;
    let holders = key_holders(v, chest);
    let points: Vec<_> = holders.iter().filter_map(|holder| holder.at).chain([at]).map(point).collect();
    let square = Square::around(&points, CLOSE_UP);

    let mut near: Vec<&Chest> = around.iter().copied().take(MOST_MARKS).collect();
    near.retain(|other| other.facts().at.is_some_and(|at| square.holds(point(at))));
    let mut chart = Chart::new(v, square, &near, Some(at));
    chart.add_landmarks(v);
    chart.add_holders(v, &holders);
    chart.add_here(v);
    chart.signs.push(Sign::new("chosen", "", at));
    Some(chart)
}
