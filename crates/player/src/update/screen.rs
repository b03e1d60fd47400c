//! Passes an event to the screen that it is for.

use super::turn::Turn;
use super::{browse, checklist, chest, map, probe, progress, seeing, setup, unfinished, walk};
use crate::event::Event;
use crate::state::{Browse, Screen};

/// Whether the event led to another screen, from which Back should return.
pub(crate) fn update(screen: &mut Screen, event: &Event, turn: &mut Turn<'_>) -> bool {
    // The screen of the game says how the lock stands. Any other event that was meant for an old step is dropped.
    let is_seen = matches!(event, Event::Saw(_));
    let mut is_new = false;
    if is_seen || !unfinished::come_back(screen, turn) {
        let had_aside = has_aside(screen);
        let was_asking = matches!(screen, Screen::Walk(walk) if walk.is_asking(turn.env));
        if let Some(next) = next_screen(screen, event, turn) {
            (*screen, is_new) = (next, true);
        }

        let is_at_first_step = !is_seen && !screen.is_begun() && !has_aside(screen);
        if is_at_first_step && (is_new || was_asking) {
            unfinished::come_back(screen, turn);
        } else if is_at_first_step && had_aside {
            unfinished::cancel(screen, turn);
        }
    }

    // Two tabs that each noted their own screen on a refresh would wake each other for ever.
    if !matches!(event, Event::Refresh) {
        unfinished::note(screen, turn);
    }
    is_new
}

fn has_aside(screen: &Screen) -> bool {
    screen.play().is_some_and(|play| play.aside.is_some())
}

fn next_screen(screen: &mut Screen, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    match event {
        Event::Paste(text) if progress::import(text, turn) => return Some(Screen::Progress),
        Event::Paste(text) => return Some(Screen::Browse(Browse::searching(text))),
        Event::Saw(saw) => return seeing::update(screen, saw, turn),
        Event::Find if !matches!(screen, Screen::Browse(_)) => {
            return Some(Screen::Browse(Browse::default()));
        }
        _ => checklist::update(event, turn),
    }

    match screen {
        Screen::Setup(state) => return setup::update(state, event, turn),
        Screen::Walk(state) => return walk::update(state, event, turn),
        Screen::Probe(state) => return probe::update(state, event, turn),
        Screen::Browse(state) => return browse::update(state, event, turn),
        Screen::Map(state) => map::update(state, event, turn),
        Screen::Chest(page) => chest::update(page, event, turn),
        Screen::Progress => progress::update(event, turn),
        Screen::Item(_) | Screen::Missing(_) => {}
    }
    None
}
