//! Finds the links of an unknown lock with the player's help, at the least risk to the lockpick.
//!
//! One press that goes through shows all the links of its plate. A press can jam only on a pin at the end of its
//! plate, so the wizard first uses the plates that it knows to pull such pins in, and it learns from each jam.
//! The same answers always lead to the same advice.

mod guess;

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use lock_key::{Link, Lock, LockError};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Direction, Step, press};
pub use guess::Contradiction;
use guess::{Guess, Unknown, Walls};

/// The chance of a jam that is worth one more preparing press.
const RISK_PER_PRESS: f64 = 0.002;
const MAX_POSITIONS: usize = 20_000;

/// What to try next.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Probe {
    /// Steps on known plates, which cannot jam, to do first.
    pub prepare: Vec<Step>,
    /// The pins after those.
    pub pins: Vec<u16>,
    pub plate: usize,
    pub direction: Direction,
    /// The chance of a jam, from 0 to 1.
    pub risk: f64,
}

impl Probe {
    /// The one press that is asked for.
    pub fn step(&self) -> Step {
        Step { plate: self.plate, direction: self.direction, presses: 1 }
    }
}

/// What the player saw.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Observation {
    Jammed,
    /// The way that each plate went. The pressed plate's own place is ignored.
    Moved(Vec<Option<Direction>>),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum WizardError {
    #[error("no pin was at the end of its plate, so that press could not jam; check the pins")]
    ImpossibleJam,
    #[error("plate {} was at its end and could not move that way; check the pins", .0 + 1)]
    ImpossibleMove(usize),
    #[error(transparent)]
    Lock(#[from] LockError),
}

#[derive(Debug, Clone)]
pub struct Wizard {
    /// The starting pins, and the links found so far.
    lock: Lock,
    pins: Vec<u16>,
    /// `None` for a plate whose links are known.
    unknown: Vec<Option<Unknown>>,
    answers: usize,
    contradiction: Option<Contradiction>,
}

impl Wizard {
    pub fn new(holes: u16, pins: Vec<u16>) -> Result<Self, LockError> {
        Lock::with_holes(holes, pins, []).map(|lock| Self::knowing(&lock))
    }

    /// Starts from the links that `lock` has. A plate with a link of its own counts as known.
    pub fn knowing(lock: &Lock) -> Self {
        let mut unknown = Vec::new();
        for plate in 0..lock.plates() {
            let is_known = lock.links().iter().any(|link| link.from == plate);
            unknown.push(if is_known { None } else { Some(Unknown::new(plate, lock.plates())) });
        }
        Self { lock: lock.sorted(), pins: lock.pins().to_vec(), unknown, answers: 0, contradiction: None }
    }

    /// Takes the pins to be here, as after a slip or a broken pick. Pins that do not fit the lock change nothing.
    pub fn place(&mut self, pins: &[u16]) {
        if self.lock.with_pins(pins.to_vec()).is_ok() {
            self.pins = pins.to_vec();
        }
    }

    /// Forgets a plate's links and its jams, so that it is asked about again.
    pub fn forget(&mut self, plate: usize) {
        let others = self.lock.links().iter().copied().filter(|link| link.from != plate);
        if plate < self.lock.plates()
            && let Ok(lock) = Lock::with_holes(self.lock.holes(), self.lock.pins().to_vec(), others)
        {
            self.unknown[plate] = Some(Unknown::new(plate, lock.plates()));
            self.lock = lock;
            self.contradiction = None;
        }
    }

    /// What the last answer contradicts, if anything.
    pub fn contradiction(&self) -> Option<Contradiction> {
        self.contradiction
    }

    /// The lock as it stood at the start, with the links found so far.
    pub fn lock(&self) -> &Lock {
        &self.lock
    }

    /// Where the pins are now.
    pub fn pins(&self) -> &[u16] {
        &self.pins
    }

    pub fn unknown_plates(&self) -> Vec<usize> {
        (0..self.pins.len()).filter(|&plate| self.unknown[plate].is_some()).collect()
    }

    /// The safest press of an unknown plate. `None` when all are known, or none of the rest can be moved.
    pub fn suggest(&self) -> Option<Probe> {
        let unknown = self.unknown_plates();
        if unknown.is_empty() {
            return None;
        }
        let known: Vec<usize> = (0..self.pins.len()).filter(|plate| !unknown.contains(plate)).collect();

        // A breadth-first search of the positions that the known plates reach. Each press there costs a little.
        let mut routes = FxHashMap::from_iter([(self.pins.clone(), Vec::new())]);
        let mut queue = VecDeque::from([(self.pins.clone(), 0.0)]);
        let mut risks: FxHashMap<(usize, Walls), f64> = FxHashMap::default();
        let (mut best, mut least_cost) = (None, f64::INFINITY);
        while let Some((pins, effort)) = queue.pop_front() {
            if least_cost < effort {
                break;
            }
            let prepare: Vec<Step> = routes[&pins].clone();

            for (plate, direction) in presses_of(&unknown) {
                let walls = self.walls(&pins, direction);
                let risk = *risks.entry((plate, walls)).or_insert_with(|| self.risk(plate, walls));
                let cost = risk + effort + self.cost_of_direction(pins[plate], direction);
                if risk < 1.0 && cost < least_cost {
                    least_cost = cost;
                    let risk = risk.max(self.least_risk(plate, walls));
                    best =
                        Some(Probe { prepare: prepare.clone(), pins: pins.clone(), plate, direction, risk });
                }
            }

            for (plate, direction) in presses_of(&known) {
                if routes.len() < MAX_POSITIONS
                    && let Ok(next) = press(&self.lock, &pins, plate, direction)
                    && let Entry::Vacant(route) = routes.entry(next.clone())
                {
                    route.insert(extended(&prepare, plate, direction));
                    queue.push_back((next, effort + RISK_PER_PRESS));
                }
            }
        }
        best
    }

    /// Less than one press costs. Among equals, it prefers the press that leaves its own pin nearer the centre.
    fn cost_of_direction(&self, pin: u16, direction: Direction) -> f64 {
        let offset = i32::from(pin) - i32::from(self.lock.centre());
        let inwards = f64::from(-offset * direction.sign()) / f64::from(self.lock.holes());
        (1.0 - inwards) * RISK_PER_PRESS / 2.0
    }

    /// Takes in what came of `probe`. An impossible outcome changes nothing.
    pub fn record(&mut self, probe: &Probe, outcome: &Observation) -> Result<(), WizardError> {
        match outcome {
            Observation::Jammed => self.record_jam(probe)?,
            Observation::Moved(ways) => self.record_move(probe, ways)?,
        }
        self.answers += 1;
        Ok(())
    }

    fn record_jam(&mut self, probe: &Probe) -> Result<(), WizardError> {
        let walls = self.walls(&probe.pins, probe.direction);
        let Some(Some(unknown)) = self.unknown.get_mut(probe.plate) else {
            return Err(WizardError::ImpossibleJam);
        };
        if !unknown.can_jam(walls) {
            return Err(WizardError::ImpossibleJam);
        }

        self.contradiction = unknown.jammed(self.answers, walls);
        self.pins.clone_from(&probe.pins);
        Ok(())
    }

    fn record_move(&mut self, probe: &Probe, ways: &[Option<Direction>]) -> Result<(), WizardError> {
        let from = probe.plate;
        let mut links = self.lock.links().to_vec();
        for (to, way) in ways.iter().enumerate() {
            if let Some(way) = way
                && to != from
            {
                links.push(Link { from, to, shift: way.sign() * probe.direction.sign() });
            }
        }
        let lock = Lock::with_holes(self.lock.holes(), self.lock.pins().to_vec(), links)?.sorted();
        self.pins = press(&lock, &probe.pins, from, probe.direction)
            .map_err(|blocking| WizardError::ImpossibleMove(blocking[0]))?;

        let going = |sign: i32| plates_where(lock.plates(), |to| lock.shift(from, to) == sign);
        let seen = Guess { same: going(1), opposite: going(-1) };
        let unknown = self.unknown.get_mut(from).and_then(Option::take);
        self.contradiction = unknown.and_then(|plate| plate.unexplained_by(self.answers, seen));
        self.lock = lock;
        Ok(())
    }

    fn risk(&self, plate: usize, walls: Walls) -> f64 {
        self.unknown[plate].as_ref().map_or(0.0, |unknown| unknown.risk(walls))
    }

    /// A press that only an earlier jam shows to be safe is not promised to be, as that jam may have been a slip.
    fn least_risk(&self, plate: usize, walls: Walls) -> f64 {
        if self.unknown[plate].as_ref().is_some_and(|unknown| unknown.can_jam(walls)) { 0.01 } else { 0.0 }
    }

    fn walls(&self, pins: &[u16], direction: Direction) -> Walls {
        let plates_at = |end: u16| plates_where(pins.len(), |plate| pins[plate] == end);
        let (low, high) = (plates_at(0), plates_at(self.lock.holes() - 1));
        if direction == Direction::Left { (high, low) } else { (low, high) }
    }
}

/// A bit for each plate that `is_chosen`.
fn plates_where(plates: usize, is_chosen: impl Fn(usize) -> bool) -> u8 {
    let mut chosen = 0;
    for plate in 0..plates {
        if is_chosen(plate) {
            chosen |= 1 << plate;
        }
    }
    chosen
}

fn presses_of(plates: &[usize]) -> impl Iterator<Item = (usize, Direction)> {
    plates.iter().flat_map(|&plate| Direction::BOTH.map(|direction| (plate, direction)))
}

fn extended(steps: &[Step], plate: usize, direction: Direction) -> Vec<Step> {
    let mut steps = steps.to_vec();
    match steps.last_mut() {
        Some(last) if (last.plate, last.direction) == (plate, direction) => last.presses += 1,
        _ => steps.push(Step { plate, direction, presses: 1 }),
    }
    steps
}
