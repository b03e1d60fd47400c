//! Following a solution.

use game_model::{Advice, Choices, Game, Report, Sight};

use super::trouble::{self, Handled};
use super::turn::Turn;
use super::{pin_form, reports, setup};
use crate::derived::Round;
use crate::event::{Event, Shortcut};
use crate::query::address_code;
use crate::state::{Aside, ChestOrLock, Notice, Play, Screen, Walk, typed_name};

pub(super) fn update(walk: &mut Walk, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    if walk.play.aside == Some(Aside::Return) && matches!(event, Event::StartOver) {
        // `R` puts the plates back, and is not known to select the first.
        let pins = walk.game_at_start(turn.env)?.lock().pins().to_vec();
        walk.from = Some(Sight { pins, selected: None });
        walk.play = Play::new(turn.profile.choices());
        return None;
    }
    if walk.is_asking(turn.env) {
        answer_first_question(walk, event, turn);
        return None;
    }

    let mut game = walk.game_at_start(turn.env)?;
    reports::catch_up(&mut walk.play, &mut game);
    let was_open = is_open(walk, &game);
    let had_aside = walk.play.aside.is_some();

    if let Some(next) = leave(walk, event, was_open, turn) {
        return Some(next);
    }
    let reports_before = walk.play.reports.len();
    let new_choices = reports::changed_choices(event, game.choices());
    if let Some(choices) = new_choices {
        choose(walk, choices, was_open);
    } else if trouble::update(&mut walk.play, event, &mut game, turn) == Handled::No {
        follow(walk, event, &mut game, turn);
    }

    // The model cannot take a report back, so it starts again.
    if new_choices.is_some() || walk.play.reports.len() < reports_before {
        game = walk.game(turn.env)?;
    }
    walk.is_running &= walk.play.aside.is_none() && matches!(game.advice(), Advice::Step(_));
    // Another choice on an open lock only shows another solution of it.
    if !(was_open && new_choices.is_some()) {
        note_if_opened(walk, &game, was_open, turn);
    }

    // Back closes an aside.
    if !had_aside && walk.play.aside.is_some() { Some(Screen::Walk(walk.clone())) } else { None }
}

/// The player's skill, or whose address this is.
fn answer_first_question(walk: &mut Walk, event: &Event, turn: &mut Turn<'_>) {
    match event {
        Event::Skill(_) | Event::StartOver => {
            // Where the wizard has left the lock is the player's own doing.
            if walk.play.aside.is_some() {
                walk.from = None;
            }
            walk.play = Play::new(turn.profile.choices());
        }
        Event::Resume => {
            walk.play.aside = None;
            turn.profile.skill = turn.profile.skill.or(walk.play.choices.skill);
        }
        _ => {}
    }
    walk.is_running = false;
}

fn is_open(walk: &Walk, game: &Game<'_>) -> bool {
    walk.play.aside.is_none() && game.advice() == Advice::Open
}

/// A lock that is still shut after the last step, or whose last step is taken back, is not opened after all.
fn note_if_opened(walk: &Walk, game: &Game<'_>, was_open: bool, turn: &mut Turn<'_>) {
    let Some(chest) = game.guess().chest else { return };
    if !was_open && is_open(walk, game) {
        turn.profile.progress.mark(chest, true);
    } else if was_open && !is_open(walk, game) {
        turn.profile.progress.mark(chest, false);
    }
}

/// The keys that go on to the next chest.
fn leave(walk: &Walk, event: &Event, is_open: bool, turn: &mut Turn<'_>) -> Option<Screen> {
    if walk.play.aside.is_some() {
        return None;
    }
    match event.shortcut()? {
        Shortcut::Enter if is_open => match Round::next_chest(&turn.profile, turn.env) {
            Some(chest) => Some(Screen::Walk(Walk::of_chest(chest, &turn.profile))),
            None => Some(Screen::start()),
        },
        Shortcut::Escape => Some(Screen::start()),
        Shortcut::Digit(digit) => Some(setup::starting_with(digit, turn)),
        _ => None,
    }
}

fn choose(walk: &mut Walk, choices: Choices, is_open: bool) {
    walk.is_running = false;
    let reports = &mut walk.play.reports;
    if is_open {
        // An open lock has no "here" to go on from.
        reports.clear();
        walk.from = None;
    }

    // One choice right after another replaces it, so that a stray tap is undone by tapping back.
    if matches!(reports.last(), Some(Report::Chose(_))) {
        reports.pop();
    }
    let earlier = reports.iter().rev().find_map(|report| match report {
        Report::Chose(earlier) => Some(*earlier),
        _ => None,
    });
    if reports.is_empty() {
        walk.play.choices = choices;
    } else if choices != earlier.unwrap_or(walk.play.choices) {
        reports.push(Report::Chose(choices));
    }
}

fn follow(walk: &mut Walk, event: &Event, game: &mut Game<'_>, turn: &mut Turn<'_>) {
    // A page that was only opened or gone back to does not run off by itself.
    if matches!(event, Event::Open | Event::Back | Event::Step(_)) {
        walk.is_running = false;
    }

    let play = &mut walk.play;
    let (_, done) = game.steps();
    match (event, event.shortcut()) {
        // The screen says which steps are done, and would not say it again.
        (Event::Next | Event::Tick | Event::Step(_), _) | (_, Some(Shortcut::Space | Shortcut::Enter))
            if turn.sees_the_lock() => {}
        (Event::Next, _) | (_, Some(Shortcut::Space | Shortcut::Enter)) => go_forward(play, game, 1),
        (Event::Tick, _) if walk.is_running => go_forward(play, game, 1),
        (&Event::Step(step), _) if step >= done => go_forward(play, game, step - done),
        (&Event::Step(step), _) => {
            let steps_back = (done - step).min(play.steps_at_end());
            play.reports.truncate(play.reports.len() - steps_back);
        }
        (Event::Back, _) | (_, Some(Shortcut::Backspace)) => reports::take_back(play),
        (&Event::Run(is_on), _) => walk.is_running = is_on,
        (Event::Name(name), _) => walk.name = typed_name(name),
        (Event::Keep, _) if game.advice() == Advice::Open => {
            let guess = game.guess();
            turn.profile.skill = guess.skill.or(turn.profile.skill);
            turn.profile.is_swapped = guess.is_swapped;
            turn.notice = Some(Notice::Kept);
        }
        (_, Some(Shortcut::Up | Shortcut::Down | Shortcut::Side(_))) => {
            let mut slip = pin_form::begin(None, game);
            pin_form::update(&mut slip, event, game, turn);
            play.aside = Some(Aside::PinForm(slip));
        }
        _ => {}
    }
}

/// As far as there are steps.
fn go_forward(play: &mut Play, game: &mut Game<'_>, steps: usize) {
    for _ in 0..steps {
        if reports::tell(play, game, Report::Done).is_err() {
            break;
        }
    }
}

/// Notes the lock as a recent or an own one, and tells whether it is begun and not yet open.
pub(super) fn note_in_progress(walk: &Walk, turn: &mut Turn<'_>) -> bool {
    let Some(game) = walk.game(turn.env) else { return false };
    let advice = game.advice();
    match &walk.chest_or_lock {
        ChestOrLock::Chest(id) => turn.profile.progress.visit(id),
        // The lock that has opened is the true one, whatever links the player gave.
        ChestOrLock::Own(lock) if advice == Advice::Open && walk.is_begun() => {
            let guess = game.guess();
            let proven = if guess.chest.is_none() && guess.is_sure_of_links { &guess.lock } else { lock };
            turn.profile.progress.own.retain(|code| *code != address_code(lock));
            turn.profile.progress.keep_own(&address_code(proven));
        }
        ChestOrLock::Own(lock) => {
            if walk.is_begun() || matches!(advice, Advice::Step(_)) {
                turn.profile.progress.keep_own(&address_code(lock));
            }
        }
    }
    walk.is_begun() && advice != Advice::Open
}
