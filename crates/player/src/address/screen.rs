//! Which screen an address holds, and which address a screen has.

use chest_model::{Pasted, Region, ascii_slug};
use lock_key::{Lock, parse_pins};

use super::path::{Located, Page};
use super::{browse, map, probe, setup, walk};
use crate::environment::Environment;
use crate::query::Query;
use crate::state::{Browse, ChestPage, Filter, Map, Profile, Screen, Setup, Walk, typed_name};

/// Why an address holds no screen.
pub(crate) enum Fault {
    NoSuchPage,
    /// It is the solver's, with a lock that cannot be read or a chest that is not there.
    NoSuchLock,
}

pub(crate) fn read(located: &Located, env: Environment<'_>, profile: &Profile) -> Result<Screen, Fault> {
    let query = &located.query;
    match located.page {
        Page::Solver => {
            read_solver(query, env, profile).or_else(|| unknown_chest(query, env)).ok_or(Fault::NoSuchLock)
        }
        Page::Locks => Ok(Screen::Browse(browse::read(query, env))),
        Page::Chest => {
            let chest = env.chest(query.text("id")).ok_or(Fault::NoSuchPage)?;
            Ok(Screen::Chest(ChestPage { id: chest.id().to_owned(), name: typed_name(query.text("name")) }))
        }
        Page::Item => {
            let id = query.text("id");
            env.catalogue.item(id).map(|_| Screen::Item(id.to_owned())).ok_or(Fault::NoSuchPage)
        }
        Page::Map if env.has_map() => Ok(Screen::Map(map::read(query, env))),
        Page::Progress => Ok(Screen::Progress),
        Page::Map | Page::Missing => Err(Fault::NoSuchPage),
    }
}

/// For a link to a game id that no chest has, the list says so, and suggests those with ids like it.
fn unknown_chest(query: &Query, env: Environment<'_>) -> Option<Screen> {
    let is_unknown = |id: &&str| matches!(env.catalogue.read_pasted(id), Pasted::UnknownChest(_));
    let id = [query.text("chest"), query.text("lock")].into_iter().find(is_unknown)?;
    Some(Screen::Browse(Browse::searching(id)))
}

/// The screen that the solver's query holds. `None` if the lock that it names cannot be had.
pub(crate) fn read_solver(query: &Query, env: Environment<'_>, profile: &Profile) -> Option<Screen> {
    if let Some(chest) = env.chest(query.text("chest")).or_else(|| env.chest(query.text("lock"))) {
        return Some(Screen::Walk(walk::read(Walk::of_chest(chest, profile), query, env, profile)));
    }

    let code = query.text("lock");
    if code.is_empty() {
        if query.has("chest") {
            return None;
        }
        return Some(Screen::Setup(setup::read(Setup::default(), query)));
    }

    let lock = read_lock(code)?;
    Some(if query.has("wizard") {
        Screen::Probe(probe::read(lock, query, profile))
    } else if query.has("solve") {
        Screen::Walk(walk::read(Walk::of_lock(lock, env, profile), query, env, profile))
    } else {
        Screen::Setup(setup::read(Setup::of(&lock), query))
    })
}

/// A lock in any notation or, where that fails, bare pins counted from 1.
fn read_lock(code: &str) -> Option<Lock> {
    if let Ok(lock) = code.parse() {
        return Some(lock);
    }
    if let Ok(digits) = parse_pins(code) {
        let pins = digits.iter().map(|digit| digit.checked_sub(1)).collect::<Option<_>>()?;
        return Lock::new(pins, []).ok();
    }

    // An unescaped `+` arrives as a space, and so does the space after the pins. A key has no such space.
    let (pins, rules) = match code.split_once(' ') {
        Some(parts) if !code.contains('|') => parts,
        _ => ("", code),
    };
    format!("{pins} {}", rules.replace(' ', "+")).parse().ok()
}

/// Without what the site has in its path.
pub(crate) fn query_of(screen: &Screen) -> Query {
    match screen {
        Screen::Setup(state) => setup::write(state),
        Screen::Walk(state) => walk::write(state),
        Screen::Probe(state) => probe::write(state),
        Screen::Browse(state) => browse::write(state),
        Screen::Chest(page) => Query::default().with("name", Some(&page.name)),
        Screen::Map(state) => map::write(state),
        Screen::Item(_) | Screen::Progress | Screen::Missing(_) => Query::default(),
    }
}

pub(crate) fn write(screen: &Screen, env: Environment<'_>) -> String {
    if env.site().is_some() { on_the_site(screen, env) } else { in_review_db(screen) }
}

fn on_the_site(screen: &Screen, env: Environment<'_>) -> String {
    let path = match screen {
        Screen::Setup(_) | Screen::Walk(_) | Screen::Probe(_) => String::new(),
        Screen::Browse(Browse { filter: Filter { region: Some(region), .. }, .. }) => {
            format!("region/{}/", ascii_slug(region.name()))
        }
        Screen::Browse(_) => "locks/".to_owned(),
        Screen::Chest(page) => format!("chest/{}/", env.catalogue.slug_of(&page.id).unwrap_or_default()),
        Screen::Item(id) => format!("item/{}/", env.catalogue.item_slugs().slug_of(id).unwrap_or_default()),
        Screen::Map(_) => "map/".to_owned(),
        Screen::Progress => "progress/".to_owned(),
        Screen::Missing(address) => return address.clone(),
    };
    format!("{}/{path}{}", env.language, query_of(screen).write())
}

fn in_review_db(screen: &Screen) -> String {
    let query = query_of(screen);
    let (path, query) = match screen {
        Screen::Setup(_) | Screen::Walk(_) | Screen::Probe(_) => ("solve", query),
        Screen::Browse(browse) => ("locks", query.with("region", browse.filter.region.map(Region::name))),
        Screen::Chest(page) => ("lock", query.with("id", Some(&page.id))),
        Screen::Item(id) => ("loot", query.with("id", Some(id))),
        Screen::Map(_) => ("map", query),
        Screen::Progress => ("progress", query),
        Screen::Missing(address) => return address.clone(),
    };
    format!("{path}{}", query.write())
}

/// The address of every page that a static site has a file for, in every language.
pub(crate) fn of_every_page(env: Environment<'_>) -> Vec<String> {
    let mut screens = vec![Screen::start(), Screen::Browse(Browse::default()), Screen::Progress];
    if env.has_map() {
        screens.push(Screen::Map(Map::default()));
    }
    screens.extend(env.regions().into_iter().map(Screen::region));
    screens.extend(env.catalogue.chests().iter().chain(env.catalogue.unused()).map(Screen::chest));
    // A link from before a patch still has a page, which is that of the chest.
    for id in env.catalogue.former_ids() {
        screens.push(Screen::Chest(ChestPage { id: id.to_owned(), name: String::new() }));
    }
    screens.extend(env.catalogue.items().keys().cloned().map(Screen::Item));

    let mut addresses = Vec::new();
    for language in env.catalogue.languages() {
        for screen in &screens {
            addresses.push(write(screen, env.in_language(language)));
        }
    }
    addresses
}
