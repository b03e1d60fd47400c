//! Telling the model of the game, and taking that back. A solution and the wizard share this.

use game_model::{Choices, Game, Refusal, Report, Sight};

use crate::event::Event;
use crate::state::{Aside, PinForm, Play};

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
            Some(Aside::PinForm(PinForm { symptom, pins, selected, cursor: 0 }))
        }
        Some(Report::Reset { symptom }) => Some(Aside::WayOut(symptom)),
        _ => None,
    };
}
