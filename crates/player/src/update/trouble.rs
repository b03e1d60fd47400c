//! The asides that lead up to a report of a mishap. A solution and the wizard share them.

use game_model::{Advice, Game, Report, Sight, Symptom};

use super::turn::Turn;
use super::{pin_form, reports};
use crate::event::{Event, Shortcut};
use crate::query::read_position;
use crate::state::{Aside, Notice, Play};

/// Whether an event was for this module, as every one is while an aside is open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Handled {
    Yes,
    No,
}

pub(super) fn update(play: &mut Play, event: &Event, game: &mut Game<'_>, turn: &mut Turn<'_>) -> Handled {
    let symptom = match &play.aside {
        Some(Aside::PinForm(form)) => form.symptom,
        Some(Aside::WayOut(symptom)) => *symptom,
        _ => None,
    };
    let is_asked_for_pins = matches!(play.aside, Some(Aside::PinForm(_))) || game.advice() == Advice::Look;

    let report = match (event, event.shortcut(), &mut play.aside) {
        (Event::Trouble, ..) => return open(play, Aside::Trouble),
        (Event::Jammed, ..) => return open(play, Aside::PinForm(pin_form::begin(Some(Symptom::Jam), game))),
        (Event::Broke, ..) => return open(play, Aside::PinForm(pin_form::begin(Some(Symptom::Break), game))),
        (Event::Differs, ..) => return open(play, Aside::PinForm(pin_form::begin(None, game))),
        (Event::WayOut, ..) => return open(play, Aside::WayOut(symptom)),
        (Event::Resume, _, Some(_))
        | (_, Some(Shortcut::Escape), Some(_))
        | (_, Some(Shortcut::Enter), Some(Aside::PickCheck | Aside::Return)) => {
            play.aside = None;
            return Handled::Yes;
        }

        (Event::Reset, _, Some(Aside::WayOut(_))) | (_, Some(Shortcut::Enter), Some(Aside::WayOut(_))) => {
            Report::Reset { symptom }
        }
        (&Event::Identify(place), _, None) => Report::Identified(place),
        (Event::Picture(digits), ..) if is_asked_for_pins => {
            let Some(pins) = read_position(digits, game.lock()) else { return Handled::Yes };
            let selected = if let Some(Aside::PinForm(form)) = &play.aside { form.selected } else { None };
            Report::Looked { symptom, sight: Sight { pins, selected } }
        }
        (Event::FromHere, _, Some(Aside::PinForm(form)))
        | (_, Some(Shortcut::Enter), Some(Aside::PinForm(form))) => {
            // The wizard has no other way to tell which plate was pressed.
            if form.selected.is_none() && game.wizard().is_some() {
                turn.notice = Some(Notice::SelectedMissing);
                return Handled::Yes;
            }
            Report::Looked { symptom, sight: Sight { pins: form.pins.clone(), selected: form.selected } }
        }
        (.., Some(Aside::PinForm(form))) => {
            pin_form::update(form, event, game, turn);
            return Handled::Yes;
        }
        (.., Some(_)) => return Handled::Yes,
        (.., None) => return Handled::No,
    };

    // These are refused only for the pins of another lock.
    let is_taken = reports::tell(play, game, report).is_ok();
    if is_taken || play.aside.is_some() { Handled::Yes } else { Handled::No }
}

fn open(play: &mut Play, aside: Aside) -> Handled {
    play.aside = Some(aside);
    Handled::Yes
}
