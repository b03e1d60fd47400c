//! Finds the links of an unknown lock with the player's help, at the least risk to the lockpick.
//!
//! One press that goes through shows all the links of its plate. A press can jam only on a pin at the end of its
//! plate, so the wizard first uses the plates that it knows to pull such pins in, and it learns from each jam.
//! What it has learnt outlives a broken pick. The same answers always lead to the same advice.

mod guess;
mod simulation;

use std::collections::hash_map::Entry;

use lock_key::{Link, Lock, LockError};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use simulation::{Simulation, simulate};

use crate::{Direction, Step, press};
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

/// Anything that the player can tell the wizard.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    /// What came of the suggested press.
    Saw(Observation),
    /// The pick broke, and the game put the pins back to the start or gave new ones.
    PickBroke { new_pins: Option<Vec<u16>> },
}

/// Two answers about `plate` that cannot both be true, by their places among all the answers, from 0. The wizard
/// goes on from the later one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Contradiction {
    pub plate: usize,
    /// The answer that it jammed.
    pub jam: usize,
    pub later: usize,
}

#[derive(Debug, Clone)]
pub struct Wizard {
    /// The starting pins, and the links found so far.
    lock: Lock,
    pins: Vec<u16>,
    /// `None` for a plate whose links are known.
    unknown: Vec<Option<Unknown>>,
    /// The jam on which a pick snaps, if that is known.
    durability: Option<u32>,
    /// The jams of the present pick.
    wear: u32,
    answers: usize,
    contradiction: Option<Contradiction>,
}

impl Wizard {
    pub fn new(holes: u16, pins: Vec<u16>) -> Result<Self, LockError> {
        Lock::with_holes(holes, pins, []).map(|lock| Self::knowing(&lock))
    }

    /// Starts from the links that `lock` has. A plate with a link of its own counts as known.
    pub fn knowing(lock: &Lock) -> Self {
        let unknown = |plate: usize| {
            lock.links().iter().all(|link| link.from != plate).then(|| Unknown::new(plate, lock.plates()))
        };
        Self {
            lock: lock.sorted(),
            pins: lock.pins().to_vec(),
            unknown: (0..lock.plates()).map(unknown).collect(),
            durability: None,
            wear: 0,
            answers: 0,
            contradiction: None,
        }
    }

    /// For a player with fresh picks that snap on jam number `durability`.
    pub fn with_pick(self, durability: u32) -> Self {
        Self { durability: Some(durability), ..self }
    }

    /// How many more jams break the pick. At 0 it should have broken: ask the player where the pins are.
    pub fn jams_left(&self) -> Option<u32> {
        self.durability.map(|durability| durability.saturating_sub(self.wear))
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
        let known: Vec<usize> = (0..self.pins.len()).filter(|plate| !unknown.contains(plate)).collect();
        let mut risks: FxHashMap<(usize, Walls), f64> = FxHashMap::default();
        let mut routes = FxHashMap::from_iter([(self.pins.clone(), Vec::new())]);
        let mut queue = std::collections::VecDeque::from([(self.pins.clone(), 0.0)]);
        let mut best: Option<(f64, Probe)> = None;
        while let Some((pins, effort)) = queue.pop_front() {
            if unknown.is_empty() || best.as_ref().is_some_and(|(cost, _)| *cost < effort) {
                break;
            }
            let prepare: Vec<Step> = routes[&pins].clone();
            for (plate, direction) in presses_of(&unknown) {
                let walls = self.walls(&pins, direction);
                let risk = *risks.entry((plate, walls)).or_insert_with(|| self.risk(plate, walls));
                // Among equals, prefer the press that leaves its own pin nearer the centre.
                let offset = i32::from(pins[plate]) - i32::from(self.lock.centre());
                let inwards = f64::from(-offset * direction.sign()) / f64::from(self.lock.holes());
                let cost = risk + effort + (1.0 - inwards) * RISK_PER_PRESS / 2.0;
                if risk < 1.0 && best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    let probe =
                        Probe { prepare: prepare.clone(), pins: pins.clone(), plate, direction, risk };
                    best = Some((cost, probe));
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
        best.map(|(_, probe)| probe)
    }

    /// Takes in an answer to what [`Self::suggest`] gives now. An impossible one changes nothing.
    pub fn answer(&mut self, answer: &Answer) -> Result<(), WizardError> {
        match (answer, self.suggest()) {
            (Answer::Saw(outcome), Some(probe)) => self.record(&probe, outcome),
            (Answer::Saw(_), None) => Ok(()),
            (Answer::PickBroke { new_pins }, probe) => {
                let pins = new_pins.as_deref().unwrap_or(self.lock.pins());
                let pins = self.lock.with_pins(pins.to_vec())?.pins().to_vec();
                // Only a jam breaks a pick. It is this press's, unless the player has told of it already.
                let probe = probe.filter(|_| self.jams_left() != Some(0));
                if probe.is_none_or(|probe| self.record(&probe, &Observation::Jammed).is_err()) {
                    (self.answers, self.contradiction) = (self.answers + 1, None);
                }
                (self.pins, self.wear) = (pins, 0);
                Ok(())
            }
        }
    }

    /// Takes in what came of `probe`. An impossible outcome changes nothing.
    pub fn record(&mut self, probe: &Probe, outcome: &Observation) -> Result<(), WizardError> {
        let Probe { plate: from, direction, .. } = *probe;
        match outcome {
            Observation::Jammed => {
                let walls = self.walls(&probe.pins, direction);
                let unknown = self.unknown.get_mut(from).and_then(Option::as_mut);
                let unknown =
                    unknown.filter(|plate| plate.can_jam(walls)).ok_or(WizardError::ImpossibleJam)?;
                self.contradiction = unknown.jammed(self.answers, walls);
                self.pins.clone_from(&probe.pins);
                self.wear += 1;
            }
            Observation::Moved(ways) => {
                let found = ways.iter().enumerate().filter(|&(to, _)| to != from).filter_map(|(to, way)| {
                    way.map(|way| Link { from, to, shift: way.sign() * direction.sign() })
                });
                let links = self.lock.links().iter().copied().chain(found);
                let lock = Lock::with_holes(self.lock.holes(), self.lock.pins().to_vec(), links)?.sorted();
                self.pins = press(&lock, &probe.pins, from, direction)
                    .map_err(|blocking| WizardError::ImpossibleMove(blocking[0]))?;
                let going = |sign: i32| plates_where(lock.plates(), |to| lock.shift(from, to) == sign);
                let seen = Guess { same: going(1), opposite: going(-1) };
                let unknown = self.unknown.get_mut(from).and_then(Option::take);
                self.contradiction = unknown.and_then(|plate| plate.unexplained_by(self.answers, seen));
                self.lock = lock;
            }
        }
        self.answers += 1;
        Ok(())
    }

    fn risk(&self, plate: usize, walls: Walls) -> f64 {
        self.unknown[plate].as_ref().map_or(0.0, |unknown| unknown.risk(walls))
    }

    fn walls(&self, pins: &[u16], direction: Direction) -> Walls {
        let plates_at = |end: u16| plates_where(pins.len(), |plate| pins[plate] == end);
        let (low, high) = (plates_at(0), plates_at(self.lock.holes() - 1));
        if direction == Direction::Left { (high, low) } else { (low, high) }
    }
}

/// A bit for each plate that `is_chosen`.
fn plates_where(plates: usize, is_chosen: impl Fn(usize) -> bool) -> u8 {
    (0..plates).rfold(0, |chosen, plate| chosen << 1 | u8::from(is_chosen(plate)))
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
