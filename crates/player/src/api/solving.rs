//! The work that needs a solver.

use lock_solver::random::{Difficulty, generate};
use lock_solver::wizard::{Observation, Probe, Wizard};
use lock_solver::{Direction, Step, check_size, replay};
use serde::{Deserialize, Serialize};

use super::{Answer, Api, Figures, Refusal, json};
use crate::address_code;
use crate::words::Words;

/// Far more than any lock takes.
const MOST_PROBES: usize = 200;

#[derive(Serialize)]
struct StepCard {
    #[serde(flatten)]
    step: Step,
    code: String,
    words: String,
}

impl StepCard {
    fn new(t: Words<'_>, step: Step) -> Self {
        let key = if step.direction == Direction::Left { "step-left" } else { "step-right" };
        Self { step, code: step.to_string(), words: t.count(key, step.plate + 1) }
    }
}

#[derive(Serialize)]
struct Solved {
    headline: String,
    is_solvable: bool,
    steps: Vec<StepCard>,
    /// The pins at the start, and after each step.
    positions: Vec<Vec<u16>>,
}

#[derive(Deserialize)]
pub struct ToSolve {
    lock: Figures,
}

impl ToSolve {
    /// Refuses what [`solve`] would, with no search.
    pub fn check(&self) -> Result<(), Refusal> {
        Ok(check_size(&self.lock.clone().lock()?)?)
    }
}

pub fn solve(api: &Api<'_>, asked: ToSolve) -> Answer {
    asked.check()?;
    let (t, lock) = (api.t, &asked.lock.lock()?);
    let outcome = lock_solver::solve(lock);
    let steps = outcome.as_ref().map_or(&[][..], |solution| solution.steps());
    let solved = Solved {
        headline: t.outcome(outcome.as_ref()),
        is_solvable: outcome.is_ok(),
        steps: steps.iter().map(|&step| StepCard::new(t, step)).collect(),
        positions: [lock.pins().to_vec()]
            .into_iter()
            .chain(replay(lock, steps).unwrap_or_default())
            .collect(),
    };
    json(&solved)
}

#[derive(Deserialize)]
pub struct ToMake {
    difficulty: Difficulty,
    seed: Option<u64>,
}

/// `any_seed` is for a question that gives none.
pub fn random(ToMake { difficulty, seed }: ToMake, any_seed: u32) -> Answer {
    let seed = seed.unwrap_or(any_seed.into());
    let lock = Figures::from(&generate(difficulty, seed));
    Ok(serde_json::json!({ "seed": seed, "lock": lock }))
}

/// The wizard is deterministic, so the starting pins and what came of each probe are its whole state.
#[derive(Deserialize)]
pub struct Session {
    lock: Figures,
    outcomes: Vec<Observation>,
}

#[derive(Serialize)]
struct Advice {
    lock: Figures,
    address: String,
    pins: Vec<u16>,
    unknown: Vec<usize>,
    next: Option<Next>,
}

#[derive(Serialize)]
struct Next {
    prepare: Vec<StepCard>,
    pins: Vec<u16>,
    press: StepCard,
    risk: String,
}

pub fn wizard(api: &Api<'_>, Session { lock, outcomes }: Session) -> Answer {
    let (t, start) = (api.t, lock.lock()?);
    let mut wizard = Wizard::new(start.holes(), start.pins().to_vec())?;
    for outcome in outcomes.iter().take(MOST_PROBES) {
        let Some(probe) = wizard.suggest() else { break };
        wizard.record(&probe, outcome)?;
    }
    let next = |Probe { prepare, pins, plate, direction, risk }| Next {
        prepare: prepare.into_iter().map(|step| StepCard::new(t, step)).collect(),
        pins,
        press: StepCard::new(t, Step { plate, direction, presses: 1 }),
        risk: t.count("wizard-risk", (risk * 100.0).ceil() as usize),
    };
    let advice = Advice {
        lock: wizard.lock().into(),
        address: address_code(wizard.lock()),
        pins: wizard.pins().to_vec(),
        unknown: wizard.unknown_plates(),
        next: wizard.suggest().map(next),
    };
    json(&advice)
}
