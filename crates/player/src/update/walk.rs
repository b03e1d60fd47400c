use chest_model::Skill;

use super::setup;
use super::turn::Turn;
use crate::event::{Event, Key};
use crate::query::address_code;
use crate::state::{Aside, Notice, Screen, Slip, Subject, Walk, typed_name};

pub(super) fn update(walk: &mut Walk, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
    walk.update(event, turn)
}

/// Notes the lock as a recent or an own one, and tells whether it is begun and not yet open.
pub(super) fn note_in_progress(walk: &Walk, turn: &mut Turn<'_>) -> bool {
    let steps = walk.route(turn.env).map_or(0, |route| route.length());
    match &walk.subject {
        Subject::Chest(id) => turn.profile.progress.visit(id),
        Subject::Own(lock) if steps > 0 => turn.profile.progress.keep_own(&address_code(lock)),
        Subject::Own(_) => {}
    }
    walk.done < steps && (walk.done > 0 || walk.from.is_some())
}

impl Walk {
    pub(super) fn update(&mut self, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
        let was_running = std::mem::take(&mut self.is_running);
        let steps = self.route(turn.env).map_or(0, |route| route.length());
        let next = match (event, event.key(), &self.aside) {
            (&Event::Skill(skill), ..) if self.skill != Some(skill) => {
                self.change_skill(skill, steps, turn);
                None
            }
            (&Event::Fewest(fewest), ..) if self.fewest != fewest => {
                // An open lock has no "here" to go on from.
                let here = if self.done < steps { Some(self.pins(turn.env)) } else { None };
                *self = Self { fewest, ..self.picked_up_at(here, turn.env) };
                None
            }
            (Event::Name(name), ..) => {
                self.name = typed_name(name);
                None
            }
            (Event::StartOver, ..) => Some(self.picked_up_at(None, turn.env)),
            (Event::Slipped, ..) => Some(self.with_aside(Aside::Slip(self.slip(turn)))),
            (Event::Jammed, ..) => Some(self.jammed(steps, turn)),
            (Event::Broke, ..) => Some(self.with_aside(Aside::Broke)),
            (Event::Resume, _, Some(_)) | (_, Some(Key::Escape), Some(_)) => {
                Some(Self { aside: None, ..self.clone() })
            }
            (Event::FromHere, _, Some(Aside::Slip(slip)))
            | (_, Some(Key::Enter), Some(Aside::Slip(slip))) => {
                Some(self.picked_up_at(Some(slip.pins.clone()), turn.env))
            }
            (.., Some(_)) => {
                if let (Some(lock), Some(Aside::Slip(slip))) =
                    (self.lock(turn.env).ok().or(self.shape(turn.env)), &mut self.aside)
                {
                    slip.update(event, &lock, turn);
                }
                None
            }
            (.., None) => return self.follow(event, steps, was_running, turn),
        };
        next.map(Screen::Walk)
    }

    fn follow(
        &mut self,
        event: &Event,
        steps: usize,
        was_running: bool,
        turn: &mut Turn<'_>,
    ) -> Option<Screen> {
        let before = self.done;
        // A page that was only opened or gone back to does not run off by itself.
        self.is_running = was_running && !matches!(event, Event::Open | Event::Back | Event::Step(_));
        match (event, event.key()) {
            (_, Some(Key::Enter)) if steps > 0 && self.done == steps => return Some(Screen::start()),
            (Event::Next, _) | (_, Some(Key::Space | Key::Enter)) => self.done += 1,
            (Event::Tick, _) if was_running => self.done += 1,
            (Event::Back, _) | (_, Some(Key::Backspace)) => self.done = self.done.saturating_sub(1),
            (&Event::Step(step), _) => self.done = step,
            (&Event::Run(is_on), _) => self.is_running = is_on,
            (_, Some(Key::Escape)) => return Some(Screen::start()),
            (_, Some(Key::Digit(digit))) => {
                return Some(setup::starting_with(digit, turn));
            }
            (_, Some(Key::Up | Key::Down | Key::Side(_))) if steps > 0 => {
                let mut next = self.with_aside(Aside::Slip(self.slip(turn)));
                next.update(event, turn);
                return Some(Screen::Walk(next));
            }
            _ => {}
        }
        self.done = self.done.min(steps);
        self.is_running &= self.done < steps;
        if let (Subject::Chest(id), true) = (&self.subject, before < steps && self.done == steps) {
            turn.profile.progress.mark(id, true);
        }
        None
    }

    fn change_skill(&mut self, skill: Skill, steps: usize, turn: &mut Turn<'_>) {
        let is_halfway = (1..steps).contains(&self.done);
        let left =
            if is_halfway { self.skill.zip(Some(self.done)) } else { self.left.filter(|_| self.done == 0) };
        *self = Self { skill: Some(skill), left, ..self.picked_up_at(self.from.clone(), turn.env) };
        match left {
            Some((before, done)) if before == skill => {
                (self.done, self.left) =
                    (done.min(self.route(turn.env).map_or(0, |route| route.length())), None);
            }
            Some(_) => turn.notice = Some(Notice::StartedAgain),
            None => {}
        }
    }

    /// A lock that is still shut after the last step is not opened. If only a miscount explains it, the pins tell more.
    fn jammed(&self, steps: usize, turn: &mut Turn<'_>) -> Self {
        if let (Subject::Chest(id), true) = (&self.subject, self.done == steps) {
            turn.profile.progress.mark(id, false);
        }
        let is_unexplained = self.done == steps && self.causes(turn.env).len() == 1;
        self.with_aside(if is_unexplained { Aside::Slip(self.slip(turn)) } else { Aside::Jam })
    }

    fn with_aside(&self, aside: Aside) -> Self {
        Self { aside: Some(aside), is_running: false, ..self.clone() }
    }

    fn slip(&self, turn: &Turn<'_>) -> Slip {
        let plate = self.route(turn.env).ok().and_then(|route| Some(route.steps().get(self.done)?.plate));
        Slip { pins: self.pins(turn.env), plate: plate.unwrap_or(0), typed: 0 }
    }
}
