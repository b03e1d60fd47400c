//! The locks that the player has left halfway: noting where, and coming back to them.
//!
//! An address may be behind the game's lock: a link starts at the first step, and Back or another tab holds an old one.
//! Its next step could jam. So the device notes the latest *place* of each lock, and an address that is behind gives way.

use game_model::{Game, Sight};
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

/// Which lock in the game a screen is about. One that is no chest goes by its pins, since its links may be corrected.
#[derive(PartialEq)]
enum Subject<'a> {
    Chest(&'a str),
    Pins(&'a [u16]),
}

fn subject(screen: &Screen) -> Option<Subject<'_>> {
    if let Screen::Walk(walk) = screen
        && let ChestOrLock::Chest(id) = &walk.chest_or_lock
    {
        return Some(Subject::Chest(id));
    }
    Some(Subject::Pins(given_lock(screen)?.0.pins()))
}

/// The lock as the player gave it, and whether the wizard is at it. `None` for a chest.
fn given_lock(screen: &Screen) -> Option<(&Lock, bool)> {
    match screen {
        Screen::Probe(probe) => Some((&probe.start, true)),
        Screen::Walk(walk) => match &walk.chest_or_lock {
            ChestOrLock::Own(lock) => Some((lock, false)),
            ChestOrLock::Chest(_) => None,
        },
        _ => None,
    }
}

/// The place, if it is of the same lock as `screen`.
fn if_of_same_lock(place: &str, screen: &Screen, turn: &Turn<'_>) -> Option<Screen> {
    read(place, turn).filter(|left| subject(left) == subject(screen))
}

/// Whether `screen` has had to give way to the latest place of its lock.
pub(super) fn come_back(screen: &mut Screen, turn: &Turn<'_>) -> bool {
    let mut places = turn.profile.unfinished.iter().chain(&turn.profile.left_earlier);
    let (Some(play), Some(mut latest)) =
        (screen.play(), places.find_map(|place| if_of_same_lock(place, screen, turn)))
    else {
        return false;
    };

    let has_same_links = given_lock(screen) == given_lock(&latest);
    if !has_same_links && !screen.is_begun() {
        // The player has changed the links, which must stay. Only the pins are taken from the last place.
        let (None, Some(game)) = (&play.aside, latest.game(turn.env)) else { return false };
        open(screen, pins_as_left(&game));
        return true;
    }
    let goes_on_from = |left: &Play| play.choices == left.choices && play.reports.starts_with(&left.reports);
    if has_same_links && screen.is_begun() && latest.play().is_some_and(goes_on_from) {
        return false;
    }

    latest.ask_on_return();
    *screen = latest;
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
