//! Takes in what the reader saw. It decides which lock that is; the model of the game works out the rest.

use game_model::{Advice, Report, Sight};
use lock_key::{GAME_HOLES, Lock};

use super::turn::Turn;
use super::{probe, reports, unfinished};
use crate::derived::chests_starting_with;
use crate::state::{Aside, Before, Outcome, Probe, Saw, Screen, Setup, Sighting, Source, Walk};

/// The next screen, if it is one from which Back should return.
pub(super) fn update(screen: &mut Screen, saw: &Saw, turn: &mut Turn<'_>) -> Option<Screen> {
    let (outcome, next) = match saw {
        Saw::Frame { sight, before } if turn.watch.is_some() => {
            take_frame(screen, &sight.sight(), before, turn)
        }
        Saw::Began | Saw::Frame { .. } => (Outcome::NothingNew, None),
        Saw::Lost => (Outcome::Lost, None),
        Saw::Picture(sighting) => (Outcome::Read(sighting.clone()), take_picture(screen, sighting, turn)),
        Saw::Unread(doubt) => (Outcome::Unread(*doubt), None),
        Saw::Failed(failure) => (Outcome::Failed(*failure), None),
    };
    turn.seen = Some(outcome);
    next
}

fn take_frame(
    screen: &mut Screen,
    sight: &Sight,
    before: &Before,
    turn: &mut Turn<'_>,
) -> (Outcome, Option<Screen>) {
    let has_stayed_in_view = matches!(before, Before::Lock(_));
    if goes_on(screen, sight, has_stayed_in_view, turn) {
        return (report_sight(screen, sight, turn), None);
    }

    // The player may have looked at the map, halfway through the lock.
    if let Some(mut unfinished) = unfinished::screen(turn)
        && goes_on(&unfinished, sight, false, turn)
    {
        report_sight(&mut unfinished, sight, turn);
        return (Outcome::NewLock, Some(unfinished));
    }

    let Ok(lock) = Lock::new(sight.pins.clone(), []) else { return (Outcome::NothingNew, None) };
    if is_open(&sight.pins) {
        return (Outcome::NothingNew, None);
    }

    let mut next = match chest_to_open(screen, sight, turn) {
        Some(walk) => Screen::Walk(walk),
        None if is_at_its_start(screen, sight, before, turn) => {
            Screen::Probe(Probe::new(lock, &turn.profile))
        }
        None => Screen::Setup(Setup::as_seen(&sight.pins)),
    };
    report_sight(&mut next, sight, turn);

    // The pins of a lock that waits for `R` are no place to come back to.
    if matches!((&*screen, &next), (Screen::Setup(_), Screen::Setup(_))) {
        let was_waiting = has_stayed_in_view;
        *screen = next;
        return (if was_waiting { Outcome::NothingNew } else { Outcome::NewLock }, None);
    }
    (Outcome::NewLock, Some(next))
}

fn take_picture(screen: &mut Screen, sighting: &Sighting, turn: &mut Turn<'_>) -> Option<Screen> {
    let sight = sighting.sight();
    Lock::new(sight.pins.clone(), []).ok()?;
    let is_begun = screen.play().is_some_and(|play| !play.reports.is_empty() || play.aside.is_some());
    let chests = chests_starting_with(&sight.pins, turn.env.catalogue);
    if (is_begun || chests.is_empty()) && goes_on(screen, &sight, false, turn) {
        report_sight(screen, &sight, turn);
        return None;
    }

    // One picture can't tell two chests with the same start apart, so the player chooses.
    let [chest] = chests[..] else { return Some(Screen::Setup(Setup::as_seen(&sight.pins))) };
    let mut walk = Walk::of_chest(chest, &turn.profile);
    if sight.selected != Some(0) {
        walk.from = Some(sight);
    }
    turn.profile.progress.visit(chest.id());
    Some(Screen::Walk(walk))
}

/// Whether the sight is of the lock that `screen` is playing. To take another lock for it would lead into a jam,
/// so after a time out of view it must look much as it did.
fn goes_on(screen: &Screen, sight: &Sight, has_stayed_in_view: bool, turn: &Turn<'_>) -> bool {
    let Some(game) = screen.game(turn.env) else { return false };
    let aside = screen.play().and_then(|play| play.aside.as_ref());
    let (expected, start) = (game.sight().pins, game.lock().pins());
    if game.lock().holes() != GAME_HOLES || !game.could_show(&sight.pins) || aside == Some(&Aside::Arrival) {
        return false;
    }
    if sight.pins == expected {
        return true;
    }
    if aside.is_none() && game.advice() == Advice::Open && was_seen_last(screen) {
        return false;
    }

    let is_one_run = could_be_one_run(&expected, &sight.pins);
    if sight.pins != start && !chests_starting_with(&sight.pins, turn.env.catalogue).is_empty() {
        // A lock may pass through another's start, but it does not jump there.
        return has_stayed_in_view && is_one_run;
    }
    sight.pins == start || has_stayed_in_view || is_one_run || aside.is_some()
}

fn was_seen_last(screen: &Screen) -> bool {
    screen.play().is_some_and(|play| matches!(play.reports.last(), Some(Report::Seen(_))))
}

/// Whatever the links are, presses of one plate move every plate that they move equally far.
fn could_be_one_run(before: &[u16], after: &[u16]) -> bool {
    let mut distances: Vec<u16> = before.iter().zip(after).map(|(old, new)| old.abs_diff(*new)).collect();
    distances.retain(|&distance| distance > 0);
    distances.windows(2).all(|pair| pair[0] == pair[1])
}

fn is_open(pins: &[u16]) -> bool {
    pins.iter().all(|&pin| pin == GAME_HOLES / 2)
}

/// Of the chests that start so, the first that is still shut. The model keeps the others in mind.
fn chest_to_open(screen: &Screen, sight: &Sight, turn: &Turn<'_>) -> Option<Walk> {
    let chests = chests_starting_with(&sight.pins, turn.env.catalogue);
    let chest = chests.iter().min_by_key(|chest| turn.profile.progress.opened.contains(chest.id()))?;

    // What the last chest has shown of the skill is not saved unasked, but it is the best guess for this one.
    let mut walk = Walk::of_chest(chest, &turn.profile);
    if was_seen_last(screen)
        && let Some(skill) = screen.game(turn.env).and_then(|game| game.guess().skill)
    {
        walk.play.choices.skill = Some(skill);
    }
    Some(walk)
}

/// Whether pins that no chest starts with are those of an unknown lock, and not of one that is half done.
fn is_at_its_start(screen: &Screen, sight: &Sight, before: &Before, turn: &Turn<'_>) -> bool {
    match before {
        // A window shows a lock from the moment that it opens. A camera may come to it at any time.
        Before::NoLock => {
            sight.selected == Some(0) && turn.watch.is_some_and(|watch| watch.source == Source::Window)
        }
        // The player was asked to press `R` and then to select another plate.
        Before::Lock(earlier) => {
            let has_selected_another = earlier.selected.is_some() && earlier.selected != sight.selected;
            matches!(screen, Screen::Setup(_)) && earlier.pins == sight.pins && has_selected_another
        }
        Before::Unknown => false,
    }
}

fn report_sight(screen: &mut Screen, sight: &Sight, turn: &mut Turn<'_>) -> Outcome {
    // The plates will show the skill, so it is not asked for.
    if let Screen::Walk(walk) = screen {
        walk.play.choices.skill.get_or_insert_default();
        walk.is_running = false;
    }

    let Some(mut game) = screen.game(turn.env) else { return Outcome::NothingNew };
    let advice_before = game.advice();
    if game.sight() == *sight && was_seen_last(screen) {
        return Outcome::NothingNew;
    }

    let play = match screen {
        Screen::Walk(walk) => &mut walk.play,
        Screen::Probe(probe) => {
            probe.correction = None;
            probe.marks.fill(None);
            &mut probe.play
        }
        _ => return Outcome::NothingNew,
    };
    let is_first = !play.was_watched();
    if reports::tell(play, &mut game, Report::Seen(sight.clone())).is_err() {
        return Outcome::NothingNew;
    }

    if let Some(walk) = probe::solve_from_here(&game, turn) {
        *screen = Screen::Walk(walk);
        report_sight(screen, sight, turn);
        return Outcome::NewStep;
    }
    if let (Advice::Open, Some(chest)) = (game.advice(), game.guess().chest) {
        turn.profile.progress.mark(chest, true);
    }
    if !is_first && is_same_step(&advice_before, &game.advice()) {
        Outcome::NothingNew
    } else {
        Outcome::NewStep
    }
}

/// A step is said once. A count that is called out while the player presses would come too late, and mislead.
fn is_same_step(before: &Advice, after: &Advice) -> bool {
    let step = |advice: &Advice| match advice {
        Advice::Step(instruction) | Advice::Probe { instruction, .. } => Some(instruction.step),
        _ => None,
    };
    match (step(before), step(after)) {
        (Some(old), Some(new)) => {
            (old.plate, old.direction) == (new.plate, new.direction) && new.presses <= old.presses
        }
        _ => before == after,
    }
}
