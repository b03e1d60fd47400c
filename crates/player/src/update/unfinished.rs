//! The locks that the player has left halfway: noting where, and coming back to them.
//!
//! An address may be behind the game's lock: a link starts at the first step, and Back or another tab holds an old one.
//! Its next step could jam. So the device notes the latest *place* of each lock, and an address that is behind gives way.

use game_model::{Advice, Game, Report, Sight};
use lock_key::Lock;

use super::turn::Turn;
use super::walk;
use crate::address;
use crate::query::Query;
use crate::state::{Aside, ChestOrLock, PinForm, Play, Screen};

/// Besides the last one.
const MOST_EARLIER_PLACES: usize = 8;

fn read(place: &str, turn: &Turn<'_>) -> Option<Screen> {
    address::read_solver(&Query::read(place), turn.env, &turn.profile)
}

/// The lock that was played last, if it was left halfway.
pub(super) fn screen(turn: &Turn<'_>) -> Option<Screen> {
    read(turn.profile.unfinished.as_deref()?, turn)
}

/// What a screen takes its lock for.
#[derive(PartialEq)]
enum TakenFor<'a> {
    Chest(&'a str),
    Own(&'a Lock),
    /// With the links that the wizard was given.
    Unknown(&'a Lock),
}

fn taken_for(screen: &Screen) -> Option<TakenFor<'_>> {
    match screen {
        Screen::Probe(probe) => Some(TakenFor::Unknown(&probe.start)),
        Screen::Walk(walk) => match &walk.chest_or_lock {
            ChestOrLock::Chest(id) => Some(TakenFor::Chest(id)),
            ChestOrLock::Own(lock) => Some(TakenFor::Own(lock)),
        },
        _ => None,
    }
}

fn starting_pins<'a>(screen: &'a Screen, turn: &Turn<'a>) -> Option<&'a [u16]> {
    match taken_for(screen)? {
        TakenFor::Chest(id) => Some(turn.env.chest(id)?.first().lock().pins()),
        TakenFor::Own(lock) | TakenFor::Unknown(lock) => Some(lock.pins()),
    }
}

/// The place, if it may be of the same lock as `screen`. That goes by the pins, since the chest or a link may be corrected.
fn if_of_same_lock(place: &str, screen: &Screen, turn: &Turn<'_>) -> Option<Screen> {
    let left = read(place, turn)?;
    if starting_pins(&left, turn) == starting_pins(screen, turn) { Some(left) } else { None }
}

fn latest_place(screen: &Screen, turn: &Turn<'_>) -> Option<Screen> {
    let mut places = turn.profile.unfinished.iter().chain(&turn.profile.left_earlier);
    places.find_map(|place| if_of_same_lock(place, screen, turn))
}

/// The latest place, while `screen` takes the lock for something else and has yet to be told of its pins.
fn place_in_the_way(screen: &Screen, turn: &Turn<'_>) -> Option<Screen> {
    latest_place(screen, turn).filter(|latest| !screen.is_begun() && taken_for(latest) != taken_for(screen))
}

/// A player who will not say where the pins are goes back to where they were.
pub(super) fn cancel(screen: &mut Screen, turn: &Turn<'_>) {
    if let Some(mut latest) = place_in_the_way(screen, turn) {
        latest.ask_on_return();
        *screen = latest;
    }
}

/// Whether `screen` has had to give way to the latest place of its lock, or to a question.
pub(super) fn come_back(screen: &mut Screen, turn: &Turn<'_>) -> bool {
    let Some(play) = screen.play() else { return false };
    let Some(mut latest) = latest_place(screen, turn) else {
        return ask_if_halfway(screen, turn);
    };

    let is_up_to_date = if taken_for(screen) == taken_for(&latest) {
        screen.is_begun() && latest.play().is_some_and(|left| goes_on_from(play, left))
    } else if screen.is_begun() {
        let pins = |screen: &Screen| Some(screen.game(turn.env)?.sight().pins);
        pins(screen) == pins(&latest)
    } else {
        // The player has chosen another chest or other links, which must stay. Only the pins are taken over.
        let (None, Some(game)) = (&play.aside, latest.game(turn.env)) else { return false };
        open(screen, pins_as_left(&game));
        return true;
    };
    if is_up_to_date {
        return false;
    }
    latest.ask_on_return();
    *screen = latest;
    true
}

/// Only pins that the player has just entered can be newer than the latest place.
fn goes_on_from(play: &Play, left: &Play) -> bool {
    let since = play.reports.strip_prefix(&left.reports[..]);
    play.choices == left.choices && matches!(since, Some([] | [Report::Looked { .. }]))
}

/// Steps that the device has no place for are a friend's, or from a lock that has been opened since.
fn ask_if_halfway(screen: &mut Screen, turn: &Turn<'_>) -> bool {
    let has_steps =
        screen.play().is_some_and(|play| play.aside.is_none() && play.reports.contains(&Report::Done));
    if !has_steps || screen.game(turn.env).is_none_or(|game| game.advice() == Advice::Open) {
        return false;
    }
    open(screen, Aside::Return);
    true
}

fn pins_as_left(game: &Game<'_>) -> Aside {
    let Sight { pins, selected } = game.sight();
    Aside::PinForm(PinForm { symptom: None, pins, selected, cursor: 0 })
}

fn open(screen: &mut Screen, aside: Aside) {
    if let Some(play) = screen.play_mut() {
        play.aside = Some(aside);
    }
}

/// Notes the place of the lock that is being played, or that it has none: it is at its start, or open.
pub(super) fn note(screen: &Screen, turn: &mut Turn<'_>) {
    let is_halfway = match screen {
        Screen::Walk(walk) if walk.is_asking(turn.env) => return,
        Screen::Walk(walk) => walk::note_in_progress(walk, turn),
        Screen::Probe(_) => screen.is_begun(),
        _ => return,
    };
    // Until the player has answered, the place that is noted holds.
    let is_asked = screen.play().is_some_and(|play| play.aside == Some(Aside::Return));
    if is_asked || place_in_the_way(screen, turn).is_some() {
        return;
    }

    let mut others = std::mem::take(&mut turn.profile.left_earlier);
    others.retain(|place| if_of_same_lock(place, screen, turn).is_none());
    if let Some(last) = turn.profile.unfinished.take()
        && if_of_same_lock(&last, screen, turn).is_none()
    {
        if screen.is_begun() {
            others.insert(0, last);
        } else {
            // A look at another lock's first step gives nothing up.
            turn.profile.unfinished = Some(last);
        }
    }
    others.truncate(MOST_EARLIER_PLACES);
    turn.profile.left_earlier = others;

    if is_halfway {
        let query = address::query_of(screen).write();
        turn.profile.unfinished = Some(query.trim_start_matches('?').to_owned());
    }
}
