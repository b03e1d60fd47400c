//! The first screen: the pins, and the chests that they may be.

use askama::Template;
use chest_model::Chest;
use game_model::{Advice, Report, Sight};
use lock_key::{GAME_HOLES, Lock, MAX_PLATES, MIN_PLATES};
use lock_solver::random::Difficulty;

use super::cards::{Card, miscount};
use super::context::View;
use super::icons::icon;
use super::markup::{Drawn, Html};
use crate::address::start_query;
use crate::query::Query;
use crate::state::{ChestOrLock, Screen, Setup, Walk};
use crate::words::Words;

const MOST_FITTING: usize = 5;
const MOST_OFFERED: usize = 3;

#[derive(Template)]
#[template(path = "setup.html")]
struct Page<'a> {
    v: &'a View<'a>,
    t: Words<'a>,
    setup: &'a Setup,
    /// What the cards are.
    summary: String,
    cards: Html,
    is_miscounted: bool,
    /// Whether the player may have a lock that we lack.
    is_doubtful: bool,
    /// The title and link of what was left halfway.
    unfinished: Option<(String, String)>,
}

impl Page<'_> {
    /// A cell of the matrix: its class, its sign, and what it says.
    fn cell(&self, from: &usize, to: &usize) -> (&'static str, &'static str, String) {
        let link = self.setup.links.iter().find(|link| (link.from, link.to) == (*from, *to));
        let (kind, sign) =
            link.map_or(("none", ""), |it| if it.shift > 0 { ("same", "+") } else { ("opposite", "−") });
        (kind, sign, format!("{} → {}: {}", from + 1, to + 1, self.t.of("link", kind)))
    }
}

/// The solution or the wizard that the player left halfway.
fn unfinished(v: &View<'_>) -> Option<Screen> {
    crate::address::read_solver(&Query::read(v.profile.unfinished.as_deref()?), v.env, v.profile)
}

fn title_of(v: &View<'_>, screen: &Screen) -> String {
    match screen {
        Screen::Walk(walk) => super::walk::title(v, walk, walk.game(v.env).as_ref()),
        _ => v.t.get("wizard"),
    }
}

/// The lock that was left halfway or, failing that, the last chest if it is still shut.
fn last_walk(v: &View<'_>) -> Option<Walk> {
    if let Some(Screen::Walk(walk)) = unfinished(v) {
        return Some(walk);
    }
    let chest = v.env.chest(v.profile.progress.recent.first()?)?;
    if v.is_opened(chest) { None } else { Some(Walk::of_chest(chest, v.profile)) }
}

/// Pins that are no chest's own may be those of the last lock, as a slip has left them.
fn same_lock_from_here(v: &View<'_>, setup: &Setup) -> Option<Card> {
    let entered = setup.lock()?;
    let mut walk = last_walk(v)?;
    let mut game = walk.game(v.env)?;
    if !entered.links().is_empty() || entered.holes() != game.lock().holes() {
        return None;
    }

    let report =
        Report::Looked { symptom: None, sight: Sight { pins: entered.pins().to_vec(), selected: None } };
    game.report(&report).ok()?;
    if matches!(game.advice(), Advice::Unsolvable(_)) {
        return None;
    }
    let card = match game.guess().chest {
        Some(chest) => Card::playable(v, chest),
        None => Card::unknown(v, game.lock()),
    };
    walk.play.reports.push(report);
    walk.play.aside = None;
    Some(card.leading_to(v.link(Screen::Walk(walk))).because(v.t.get("same-lock")))
}

/// The title and link of what was left halfway, unless the pins entered are of another lock.
fn to_go_on_with(v: &View<'_>, setup: &Setup, fitting: &[&Chest]) -> Option<(String, String)> {
    let mut screen = unfinished(v)?;
    screen.ask_on_return();
    let is_same_chest = match &screen {
        Screen::Walk(Walk { chest_or_lock: ChestOrLock::Chest(id), .. }) => {
            fitting.iter().any(|chest| chest.id() == id)
        }
        _ => false,
    };
    if setup.is_begun() && !is_same_chest {
        return None;
    }
    Some((title_of(v, &screen), v.link(screen)))
}

/// The player's own locks that have just these pins.
fn saved(v: &View<'_>, setup: &Setup) -> Vec<Lock> {
    let Some(entered) = setup.lock() else { return Vec::new() };
    if setup.is_linking {
        return Vec::new();
    }
    let own = v.profile.progress.own.iter().filter_map(|code| code.parse::<Lock>().ok());
    own.filter(|lock| (lock.holes(), lock.pins()) == (entered.holes(), entered.pins())).collect()
}

pub(super) fn draw(v: &View<'_>, setup: &Setup) -> Drawn {
    let (t, entered) = (v.t, setup.entered());
    let (fitting, exact) = (setup.fitting(v.catalogue), setup.exact(v.catalogue));
    let is_begun = setup.is_begun();
    let card = |chest: &Chest| {
        let walk = setup.starting(Walk::of_chest(chest, v.profile), chest.first().lock());
        Card::playable(v, chest).leading_to(v.start_link() + &start_query(&walk).write()).against(entered)
    };
    let mut cards: Vec<Card> =
        fitting.iter().copied().take(MOST_FITTING.max(exact.len())).map(card).collect();
    let saved = saved(v, setup);
    let fits_nothing = is_begun && fitting.is_empty() && saved.is_empty();
    if fits_nothing {
        cards.extend(same_lock_from_here(v, setup));
    }

    // These fit in every pin, so they are likelier than a wrong pin or a wrong count. And what fits as entered may be
    // a chance, if the player counts from the other end.
    let recounted = setup.recounted(v.catalogue);
    let mut is_miscounted = !recounted.is_empty();
    for found in recounted.iter().take(MOST_FITTING) {
        cards.push(card(found.chest).found_by(t, found));
    }

    // What was read is right, so pins that are nearly a chest's are those of a lock that is half done.
    if fits_nothing && setup.holes == GAME_HOLES && !setup.is_seen {
        let mut listed: Vec<&str> = recounted.iter().map(|found| found.chest.id()).collect();
        for chest in setup.with_another_count(v.catalogue) {
            if !listed.contains(&chest.id()) {
                cards.push(card(chest).because(t.get("fits-other-count")));
                listed.push(chest.id());
            }
        }
        let mut near = v.catalogue.look_up_pins(setup.without_rows_below(), false, &setup.links);
        near.retain(|found| !listed.contains(&found.chest.id()));
        for found in near.iter().take(MOST_OFFERED) {
            is_miscounted |= miscount(t, found).is_some();
            cards.push(card(found.chest).found_by(t, found));
        }
    }

    let summary = match (fitting.len(), exact.len()) {
        _ if !is_begun => t.get("pins-about"),
        (1.., ..2) if !recounted.is_empty() => t.get("which-counting"),
        (_, 2..) => t.get("which-one"),
        (0, _) if !saved.is_empty() => t.get("own-locks"),
        (0, _) if setup.is_seen && v.watch.is_none() => t.get("read-no-chest"),
        (0, _) => t.get(if cards.is_empty() { "no-chest-fits" } else { "nearly-fits" }),
        (count, _) => t.count("fitting", count),
    };
    let page = Page {
        v,
        t,
        setup,
        summary,
        cards: v.cards(cards.into_iter().chain(saved.iter().map(|lock| Card::unknown(v, lock)))),
        is_miscounted,
        is_doubtful: setup.lock().is_some() && (fitting.is_empty() || !setup.pins.contains(&None)),
        unfinished: to_go_on_with(v, setup, &fitting),
    };
    Drawn::new(t.get("enter-pins"), page)
}
