//! Following a solution. The lock keeps its starting pins, wherever the solution is picked up from.

use chest_model::{Chest, Skill};
use lock_key::Lock;
use lock_solver::Fewest;

use super::{Screen, Setup, Slip, typed_name};
use crate::event::Key;
use crate::query::{Query, read_position, write_pins};
use crate::respond::Turn;
use crate::{Event, address_code};

#[derive(Clone)]
pub(crate) enum Subject {
    /// By its id.
    Chest(String),
    /// A lock that is not in the database.
    Own(Lock),
}

/// What has gone wrong, while it is being sorted out.
#[derive(Clone)]
pub(crate) enum Aside {
    Slip(Slip),
    Jam,
    Broke,
}

/// The skill and the objective are kept here, so that a choice in another tab never changes the steps in this one.
#[derive(Clone)]
pub(crate) struct Walk {
    pub(crate) subject: Subject,
    pub(crate) skill: Option<Skill>,
    pub(crate) fewest: Fewest,
    /// The pins that the solution starts from, if they are not the lock's own.
    pub(crate) from: Option<Vec<u16>>,
    /// The steps that are behind the player.
    pub(crate) done: usize,
    /// The skill that was left halfway, and its steps done, in case the other was a stray tap.
    pub(crate) left: Option<(Skill, usize)>,
    /// Whether the chest was found by counting plates or holes from the other end.
    pub(crate) is_recounted: bool,
    pub(crate) aside: Option<Aside>,
    /// Whether the steps go on by themselves.
    pub(crate) is_running: bool,
    /// What the player calls a lock of their own.
    pub(crate) name: String,
}

impl Walk {
    fn new(subject: Subject, skill: Option<Skill>, turn: &Turn<'_>) -> Self {
        let (fewest, name) = (turn.profile.fewest, String::new());
        Self {
            subject,
            skill,
            fewest,
            from: None,
            done: 0,
            left: None,
            is_recounted: false,
            aside: None,
            is_running: false,
            name,
        }
    }

    pub(crate) fn of_chest(chest: &Chest, turn: &Turn<'_>) -> Self {
        Self::new(Subject::Chest(chest.id().to_owned()), turn.profile.skill, turn)
    }

    /// A lock that the database has is its chest, at the skill that meets just these links.
    pub(crate) fn of_lock(lock: Lock, turn: &Turn<'_>) -> Self {
        let Some((chest, _)) = turn.catalogue.by_key(lock.key()) else {
            return Self::new(Subject::Own(lock), None, turn);
        };
        let meets = |skill: &Skill| chest.at(*skill).is_some_and(|entry| *entry.lock() == lock);
        Self {
            skill: turn.profile.skill.into_iter().chain(Skill::ALL).find(meets),
            ..Self::of_chest(chest, turn)
        }
    }

    /// This walk at the place that `query` gives.
    pub(super) fn placed(mut self, query: &Query, turn: &Turn<'_>) -> Self {
        self.skill = query.choice("skill", &Skill::ALL, Skill::name).or(self.skill);
        self.fewest = query.choice("fewest", &Fewest::ALL, Fewest::name).unwrap_or(self.fewest);
        let Some(shape) = self.shape(turn) else { return self };
        self.from = read_position(query.text("from"), &shape);
        self.aside = match query.text("help") {
            "jam" => Some(Aside::Jam),
            "broke" => Some(Aside::Broke),
            _ => Slip::read(query, &shape).map(Aside::Slip),
        };
        let steps = self.route(turn).map_or(0, |route| route.length());
        self.done = query.parse::<usize>("step").unwrap_or(1).saturating_sub(1).min(steps);
        self.left = query.choice("left", &Skill::ALL, Skill::name).zip(query.parse("done"));
        self.is_recounted = query.has("recounted");
        (self.is_running, self.name) = (query.has("run"), typed_name(query.text("name")));
        self
    }

    /// What names the lock and nothing else, to give to someone who may have another skill.
    pub(crate) fn subject_query(&self) -> Query {
        match &self.subject {
            Subject::Chest(id) => Query::default().with("chest", Some(id)),
            Subject::Own(lock) => Query::default().with("lock", Some(address_code(lock))).flag("solve", true),
        }
    }

    pub(super) fn query(&self) -> Query {
        let query = (self.subject_query().with("skill", self.skill))
            .with("fewest", Some(self.fewest.name()))
            .with("from", self.from.as_deref().map(write_pins))
            .with("step", (self.done > 0).then_some(self.done + 1))
            .with("left", self.left.map(|(skill, _)| skill))
            .with("done", self.left.map(|(_, done)| done))
            .flag("recounted", self.is_recounted)
            .flag("run", self.is_running)
            .with("name", Some(&self.name));
        match &self.aside {
            Some(Aside::Slip(slip)) => slip.add_to(query),
            Some(Aside::Jam) => query.with("help", Some("jam")),
            Some(Aside::Broke) => query.with("help", Some("broke")),
            None => query,
        }
    }

    /// The same lock, solved afresh from `pins`.
    pub(crate) fn picked_up_at(&self, pins: Option<Vec<u16>>, turn: &Turn<'_>) -> Self {
        let from = pins.filter(|pins| self.shape(turn).is_some_and(|lock| lock.pins() != pins));
        Self { from, done: 0, left: None, aside: None, is_running: false, ..self.clone() }
    }

    pub(super) fn update(&mut self, event: &Event, turn: &mut Turn<'_>) -> Option<Screen> {
        let was_running = std::mem::take(&mut self.is_running);
        let steps = self.route(turn).map_or(0, |route| route.length());
        let next = match (event, event.key(), &self.aside) {
            (&Event::Skill(skill), ..) if self.skill != Some(skill) => {
                self.change_skill(skill, steps, turn);
                None
            }
            (&Event::Fewest(fewest), ..) if self.fewest != fewest => {
                // An open lock has no "here" to go on from.
                let here = if self.done < steps { Some(self.pins(turn)) } else { None };
                *self = Self { fewest, ..self.picked_up_at(here, turn) };
                None
            }
            (Event::Name(name), ..) => {
                self.name = typed_name(name);
                None
            }
            (Event::StartOver, ..) => Some(self.picked_up_at(None, turn)),
            (Event::Slipped, ..) => Some(self.with_aside(Aside::Slip(self.slip(turn)))),
            (Event::Jammed, ..) => Some(self.jammed(steps, turn)),
            (Event::Broke, ..) => Some(self.with_aside(Aside::Broke)),
            (Event::Resume, _, Some(_)) | (_, Some(Key::Escape), Some(_)) => {
                Some(Self { aside: None, ..self.clone() })
            }
            (Event::FromHere, _, Some(Aside::Slip(slip)))
            | (_, Some(Key::Enter), Some(Aside::Slip(slip))) => {
                Some(self.picked_up_at(Some(slip.pins.clone()), turn))
            }
            (.., Some(_)) => {
                if let (Some(lock), Some(Aside::Slip(slip))) =
                    (self.lock(turn).ok().or(self.shape(turn)), &mut self.aside)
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
                let mut setup = Setup::default();
                setup.type_digit(digit, turn);
                return Some(Screen::Setup(setup));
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
        *self = Self { skill: Some(skill), left, ..self.picked_up_at(self.from.clone(), turn) };
        match left {
            Some((before, done)) if before == skill => {
                (self.done, self.left) = (done.min(self.route(turn).map_or(0, |route| route.length())), None);
            }
            Some(_) => turn.say("started-again"),
            None => {}
        }
    }

    /// A lock that is still shut after the last step is not opened. If only a miscount explains it, the pins tell more.
    fn jammed(&self, steps: usize, turn: &mut Turn<'_>) -> Self {
        if let (Subject::Chest(id), true) = (&self.subject, self.done == steps) {
            turn.profile.progress.mark(id, false);
        }
        let is_unexplained = self.done == steps && self.causes(turn).len() == 1;
        self.with_aside(if is_unexplained { Aside::Slip(self.slip(turn)) } else { Aside::Jam })
    }

    fn with_aside(&self, aside: Aside) -> Self {
        Self { aside: Some(aside), is_running: false, ..self.clone() }
    }

    fn slip(&self, turn: &Turn<'_>) -> Slip {
        let plate = self.route(turn).ok().and_then(|route| Some(route.steps().get(self.done)?.plate));
        Slip { pins: self.pins(turn), plate: plate.unwrap_or(0), typed: 0 }
    }

    /// Notes the lock as a recent or an own one, and tells whether it is begun and not yet open.
    pub(super) fn note_in_progress(&self, turn: &mut Turn<'_>) -> bool {
        let steps = self.route(turn).map_or(0, |route| route.length());
        match &self.subject {
            Subject::Chest(id) => turn.profile.progress.visit(id),
            Subject::Own(lock) if steps > 0 => turn.profile.progress.keep_own(&address_code(lock)),
            Subject::Own(_) => {}
        }
        self.done < steps && (self.done > 0 || self.from.is_some())
    }
}
