//! Telling the model of the game, and the asides that lead up to a report. A solution and the wizard share them.

use game_model::{Advice, Choices, Game, Refusal, Report, Sight, Symptom};

use super::entry;
use super::turn::Turn;
use crate::event::{Event, Key};
use crate::query::read_position;
use crate::state::{Aside, Entry, Notice, Play};

/// Tells `game` of the reports so far, and drops any that it refuses, as a damaged link may have.
pub(super) fn catch_up(play: &mut Play, game: &mut Game<'_>) {
    play.reports.retain(|report| game.report(report).is_ok());
}

/// A report that is taken closes any aside.
pub(super) fn tell(play: &mut Play, game: &mut Game<'_>, report: Report) -> Result<(), Refusal> {
    game.report(&report)?;
    play.reports.push(report);
    play.aside = None;
    Ok(())
}

/// The choices after `event`, if it changes one.
pub(super) fn changed_choices(event: &Event, old: Choices) -> Option<Choices> {
    let new = match *event {
        Event::Skill(skill) => Choices { skill: Some(skill), ..old },
        Event::Swap(is_swapped) => Choices { is_swapped, ..old },
        Event::Fewest(fewest) => Choices { fewest, ..old },
        _ => return None,
    };
    if new == old { None } else { Some(new) }
}

/// Takes back the last report. One that took some entering is opened again, to be corrected.
pub(super) fn take_back(play: &mut Play) {
    // The screen would only show it again.
    if matches!(play.reports.last(), Some(Report::Seen(_))) {
        return;
    }
    play.aside = match play.reports.pop() {
        Some(Report::Looked { symptom, sight: Sight { pins, selected } }) => {
            Some(Aside::Entry(Entry { symptom, pins, selected, cursor: 0 }))
        }
        Some(Report::Reset { symptom }) => Some(Aside::WayOut(symptom)),
        _ => None,
    };
}

/// Whether the event was for this module, as every one is while an aside is open.
pub(super) fn update(play: &mut Play, event: &Event, game: &mut Game<'_>, turn: &mut Turn<'_>) -> bool {
    let symptom = match &play.aside {
        Some(Aside::Entry(entry)) => entry.symptom,
        Some(Aside::WayOut(symptom)) => *symptom,
        _ => None,
    };
    let is_asked_for_pins = matches!(play.aside, Some(Aside::Entry(_))) || game.advice() == Advice::Look;

    let report = match (event, event.key(), &mut play.aside) {
        (Event::Trouble, ..) => return open(play, Aside::Trouble),
        (Event::Jammed, ..) => return open(play, Aside::Entry(entry::begin(Some(Symptom::Jam), game))),
        (Event::Broke, ..) => return open(play, Aside::Entry(entry::begin(Some(Symptom::Break), game))),
        (Event::Differs, ..) => return open(play, Aside::Entry(entry::begin(None, game))),
        (Event::WayOut, ..) => return open(play, Aside::WayOut(symptom)),
        (Event::Resume, _, Some(_))
        | (_, Some(Key::Escape), Some(_))
        | (_, Some(Key::Enter), Some(Aside::PickCheck)) => {
            play.aside = None;
            return true;
        }

        (Event::Reset, _, Some(Aside::WayOut(_))) | (_, Some(Key::Enter), Some(Aside::WayOut(_))) => {
            Report::Reset { symptom }
        }
        (&Event::Identify(place), _, None) => Report::Identified(place),
        (Event::Picture(digits), ..) if is_asked_for_pins => {
            let Some(pins) = read_position(digits, game.lock()) else { return true };
            let selected = if let Some(Aside::Entry(entry)) = &play.aside { entry.selected } else { None };
            Report::Looked { symptom, sight: Sight { pins, selected } }
        }
        (Event::FromHere, _, Some(Aside::Entry(entry)))
        | (_, Some(Key::Enter), Some(Aside::Entry(entry))) => {
            // The wizard has no other way to tell which plate was pressed.
            if entry.selected.is_none() && game.wizard().is_some() {
                turn.notice = Some(Notice::SelectedMissing);
                return true;
            }
            Report::Looked { symptom, sight: Sight { pins: entry.pins.clone(), selected: entry.selected } }
        }
        (.., Some(Aside::Entry(entry))) => {
            entry::update(entry, event, game, turn);
            return true;
        }
        (.., aside) => return aside.is_some(),
    };

    // These are refused only for the pins of another lock.
    tell(play, game, report).is_ok() || play.aside.is_some()
}

fn open(play: &mut Play, aside: Aside) -> bool {
    play.aside = Some(aside);
    true
}
