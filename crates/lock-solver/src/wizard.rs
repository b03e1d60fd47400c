//! Finds the links of an unknown lock with the player's help, at the least risk to the lockpick.
//!
//! One press that goes through shows all the links of its plate. A press can jam only on a pin at the end of its
//! plate, so the wizard first uses the plates that it knows to pull such pins in, and it learns from each jam.

use std::collections::hash_map::Entry;

use lock_key::{Link, Lock, LockError};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{Direction, Step, press};

/// The odds of a link of one given sign against no link. About a third of the game's pairs are linked.
const LINK_ODDS: f64 = 0.25;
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
pub enum Outcome {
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

/// A guess at one plate's links, as the plates that follow it and those that go against it.
#[derive(Debug, Clone, Copy)]
struct Guess {
    same: u8,
    opposite: u8,
    odds: f64,
}

/// The plates whose pins are at the end that a press moves towards, and those at the other end.
type Walls = (u8, u8);

impl Guess {
    fn jams(&self, (ahead, behind): Walls) -> bool {
        self.same & ahead != 0 || self.opposite & behind != 0
    }
}

#[derive(Debug, Clone)]
pub struct Wizard {
    /// The starting pins, and the links found so far.
    lock: Lock,
    pins: Vec<u16>,
    /// For each plate that is still unknown, every guess that fits its jams.
    guesses: Vec<Option<Vec<Guess>>>,
}

impl Wizard {
    pub fn new(holes: u16, pins: Vec<u16>) -> Result<Self, LockError> {
        let lock = Lock::with_holes(holes, pins.clone(), [])?;
        let all_guesses = |pressed: usize| {
            let alone = Guess { same: 1 << pressed, opposite: 0, odds: 1.0 };
            (0..pins.len()).filter(|&plate| plate != pressed).fold(vec![alone], |guesses, plate| {
                let extend = |guess: Guess| {
                    let (bit, odds) = (1 << plate, guess.odds * LINK_ODDS);
                    let follows = Guess { same: guess.same | bit, odds, ..guess };
                    [guess, follows, Guess { opposite: guess.opposite | bit, odds, ..guess }]
                };
                guesses.into_iter().flat_map(extend).collect()
            })
        };
        let guesses = (0..pins.len()).map(|plate| Some(all_guesses(plate))).collect();
        Ok(Self { lock, pins, guesses })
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
        (0..self.pins.len()).filter(|&plate| self.guesses[plate].is_some()).collect()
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

    /// Takes in what came of `probe`. An impossible outcome changes nothing.
    pub fn record(&mut self, probe: &Probe, outcome: &Outcome) -> Result<(), WizardError> {
        let Probe { plate: from, direction, .. } = *probe;
        match outcome {
            Outcome::Jammed => {
                let walls = self.walls(&probe.pins, direction);
                let fitting: Vec<Guess> = self.guesses_for(from).filter(|guess| guess.jams(walls)).collect();
                if fitting.is_empty() {
                    return Err(WizardError::ImpossibleJam);
                }
                self.guesses[from] = Some(fitting);
                self.pins.clone_from(&probe.pins);
            }
            Outcome::Moved(ways) => {
                let found = ways.iter().enumerate().filter(|&(to, _)| to != from).filter_map(|(to, way)| {
                    way.map(|way| Link { from, to, shift: way.sign() * direction.sign() })
                });
                let links = self.lock.links().iter().copied().chain(found);
                let lock = Lock::with_holes(self.lock.holes(), self.lock.pins().to_vec(), links)?.sorted();
                self.pins = press(&lock, &probe.pins, from, direction)
                    .map_err(|blocking| WizardError::ImpossibleMove(blocking[0]))?;
                self.lock = lock;
                if let Some(guesses) = self.guesses.get_mut(from) {
                    *guesses = None;
                }
            }
        }
        Ok(())
    }

    fn guesses_for(&self, plate: usize) -> impl Iterator<Item = Guess> {
        self.guesses.get(plate).into_iter().flatten().flatten().copied()
    }

    fn risk(&self, plate: usize, walls: Walls) -> f64 {
        let jamming: f64 =
            self.guesses_for(plate).filter(|guess| guess.jams(walls)).map(|guess| guess.odds).sum();
        jamming.abs() / self.guesses_for(plate).map(|guess| guess.odds).sum::<f64>()
    }

    fn walls(&self, pins: &[u16], direction: Direction) -> Walls {
        let plates_at =
            |end: u16| pins.iter().rev().fold(0, |plates, &pin| plates << 1 | u8::from(pin == end));
        let (low, high) = (plates_at(0), plates_at(self.lock.holes() - 1));
        if direction == Direction::Left { (high, low) } else { (low, high) }
    }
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

/// Follows the wizard on a lock that it cannot see. Gives the wizard as it ends, and the number of jams.
pub fn simulate(hidden: &Lock) -> Result<(Wizard, usize), WizardError> {
    let mut wizard = Wizard::new(hidden.holes(), hidden.pins().to_vec())?;
    let mut pins = hidden.pins().to_vec();
    let mut jams = 0;
    while let Some(probe) = wizard.suggest() {
        for step in probe.prepare.iter().flat_map(|step| std::iter::repeat_n(step, step.presses as usize)) {
            pins =
                press(hidden, &pins, step.plate, step.direction).map_err(|_| WizardError::ImpossibleJam)?;
        }
        let outcome = match press(hidden, &pins, probe.plate, probe.direction) {
            Ok(after) => {
                let way = |(old, new): (&u16, &u16)| {
                    (old != new).then_some(if new > old { Direction::Left } else { Direction::Right })
                };
                let ways = pins.iter().zip(&after).map(way).collect();
                pins = after;
                Outcome::Moved(ways)
            }
            Err(_) => {
                jams += 1;
                Outcome::Jammed
            }
        };
        wizard.record(&probe, &outcome)?;
    }
    Ok((wizard, jams))
}
