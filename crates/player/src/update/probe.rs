//! Answering the wizard.

use game_model::{Advice, Game, Refusal, Report, Symptom};
use lock_solver::Direction;

use super::trouble::{self, Handled};
use super::turn::Turn;
use super::{pin_form, reports};
use crate::event::{Event, Said, Shortcut};
use crate::state::{Aside, Correction, Notice, Probe, Screen, Walk};

pub(super) fn update(probe: &mut Probe, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    let mut game = probe.game_at_start(turn.env);
    reports::catch_up(&mut probe.play, &mut game);
    let reports_before = probe.play.reports.len();
    let had_aside = probe.play.aside.is_some();

    if trouble::update(&mut probe.play, event, &mut game, turn) == Handled::No {
        let wants_solution = matches!(event, Event::FromHere) || event.shortcut() == Some(Shortcut::Enter);
        if wants_solution && let Some(walk) = solve_from_here(&game, turn) {
            return Some(Screen::Walk(walk));
        }
        take_event(probe, event, &mut game, turn);
    }

    if probe.play.reports.len() > reports_before {
        after_report(probe, &game);
    }
    // Back closes an aside that the player opened.
    let has_opened_aside = !had_aside && probe.play.aside == Some(Aside::Trouble);
    if has_opened_aside { Some(Screen::Probe(probe.clone())) } else { None }
}

fn take_event(probe: &mut Probe, event: &Event, game: &mut Game<'_>, turn: &mut Turn<'_>) {
    let asked = match game.advice() {
        Advice::Probe { instruction, .. } => Some(instruction.step.direction),
        _ => None,
    };
    let number = probe.play.reports.len();
    let report = match (event, event.shortcut(), asked) {
        (&Event::Mark(plate, way), _, Some(_)) => return toggle_mark(probe, plate, way),
        (_, Some(Shortcut::Digit(digit @ 1..)), Some(asked)) => {
            return cycle_mark(probe, usize::from(digit - 1), asked);
        }
        (Event::Back, ..) | (_, Some(Shortcut::Backspace), _) => return go_back(probe),
        (Event::Resume, ..) => {
            probe.correction = None;
            probe.marks.fill(None);
            return;
        }

        (&Event::Answer(answered, Said::Moved), _, Some(_)) if answered == number => {
            Report::Slid(probe.marks.clone())
        }
        (&Event::Answer(answered, Said::Jammed), _, Some(_)) if answered == number => Report::ProbeJammed,
        (_, Some(Shortcut::Enter), Some(_)) => Report::Slid(probe.marks.clone()),
        (Event::Next, ..) | (_, Some(Shortcut::Enter | Shortcut::Space), _) => Report::Done,
        (&Event::Select(plate), ..) => Report::Selected(plate),
        (&Event::Recheck(plate), ..) => Report::Forget(plate),
        (Event::Retry, ..) => Report::Retry,
        _ => return,
    };

    // The screen says what has slid, and would not say it again.
    if turn.sees_the_lock() && matches!(report, Report::Done | Report::Slid(_)) {
        return;
    }

    match reports::tell(&mut probe.play, game, report) {
        Ok(()) | Err(Refusal::OutOfPlace) => {}
        Err(Refusal::ImpossibleMove { plate }) => turn.notice = Some(Notice::ImpossibleMove { plate }),
        Err(Refusal::ImpossibleJam) => {
            turn.notice = Some(Notice::ImpossibleJam);
            probe.play.aside = Some(Aside::PinForm(pin_form::begin(Some(Symptom::Jam), game)));
        }
    }
}

/// Clears the question that has been answered, and opens the one that follows from the answer.
fn after_report(probe: &mut Probe, game: &Game<'_>) {
    let last = probe.play.reports.last();
    let is_answer = matches!(last, Some(Report::Slid(_) | Report::ProbeJammed));
    let has_lost_track = is_answer && probe.correction == Some(Correction::OfEarlierPress);
    if has_lost_track || game.advice() == Advice::Look {
        probe.play.aside = Some(Aside::PinForm(pin_form::begin(None, game)));
    } else if last == Some(&Report::ProbeJammed) {
        probe.play.aside = Some(Aside::PickCheck);
    }
    probe.correction = None;
    probe.marks.fill(None);
}

fn toggle_mark(probe: &mut Probe, plate: usize, way: Direction) {
    if let Some(mark) = probe.marks.get_mut(plate) {
        *mark = if *mark == Some(way) { None } else { Some(way) };
    }
}

/// With the pressed plate, against it, still, and round again.
fn cycle_mark(probe: &mut Probe, plate: usize, pressed: Direction) {
    if let Some(mark) = probe.marks.get_mut(plate) {
        *mark = match *mark {
            None => Some(pressed),
            Some(way) if way == pressed => Some(pressed.opposite()),
            Some(_) => None,
        };
    }
}

/// The press of the last answer has been made, and the game cannot take it back. So only the answer is asked for again.
fn go_back(probe: &mut Probe) {
    if probe.correction.is_some() {
        return;
    }
    let steps_since = probe.play.steps_at_end();
    let reports = &mut probe.play.reports;
    let place = reports.len().checked_sub(steps_since + 1);
    match place.map(|place| &reports[place]) {
        Some(Report::Slid(marks)) => probe.marks.clone_from(marks),
        Some(Report::ProbeJammed) => probe.marks.fill(None),
        _ => return reports::take_back(&mut probe.play),
    }
    reports.truncate(place.unwrap_or(0));
    probe.correction =
        Some(if steps_since == 0 { Correction::OfLastPress } else { Correction::OfEarlierPress });
}

/// `None` until every link is known.
pub(super) fn solve_from_here(game: &Game<'_>, turn: &Turn<'_>) -> Option<Walk> {
    let Advice::Found { lock, sight, counting, is_doubtful } = game.advice() else { return None };
    let mut walk = Walk::of_lock(lock, turn.env, &turn.profile);
    walk.from = Some(sight);
    walk.counting = counting;
    walk.play.choices.is_swapped = game.choices().is_swapped;

    // The links have shown the skill, so that is not asked. After a mishap the pins are, which makes the model wary.
    walk.play.aside = None;
    if is_doubtful {
        let solving = walk.game(turn.env)?;
        walk.play.aside = Some(Aside::PinForm(pin_form::begin(None, &solving)));
    }
    Some(walk)
}
