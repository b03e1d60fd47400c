//! The routes that need a solver.

use axum::Json;
use axum::response::{IntoResponse, Response};
use lock_key::Lock;
use lock_solver::random::{Difficulty, generate};
use lock_solver::wizard::{Observation, Probe, Wizard};
use lock_solver::{Direction, Step, check_size, replay};
use player::address_code;
use serde::{Deserialize, Serialize};

use super::figures::Figures;
use crate::failure::Failure;
use crate::visit::Visit;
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
    fn new(t: Words, step: Step) -> Self {
        let key = if step.direction == Direction::Left { "step-left" } else { "step-right" };
        Self { step, code: step.to_string(), words: t.count(key, step.plate + 1) }
    }
}

#[derive(Deserialize)]
pub(super) struct ToSolve {
    lock: Figures,
}

#[derive(Serialize)]
struct Solved {
    headline: String,
    is_solvable: bool,
    steps: Vec<StepCard>,
    /// The pins at the start, and after each step.
    positions: Vec<Vec<u16>>,
}

pub(super) async fn solve(visit: Visit, Json(asked): Json<ToSolve>) -> Response {
    match lock_within_limit(asked.lock) {
        Ok(lock) => visit.solve(move |visit| Ok(Json(solved(visit.t, &lock)).into_response())).await,
        // A refusal does not wait its turn for a solver.
        Err(failure) => visit.run(|_| Err(failure)).await,
    }
}

fn lock_within_limit(figures: Figures) -> Result<Lock, Failure> {
    let lock = figures.lock()?;
    check_size(&lock)?;
    Ok(lock)
}

fn solved(t: Words, lock: &Lock) -> Solved {
    let outcome = lock_solver::solve(lock);
    let steps = outcome.as_ref().map_or(&[][..], |solution| solution.steps());
    let mut positions = vec![lock.pins().to_vec()];
    positions.extend(replay(lock, steps).unwrap_or_default());
    Solved {
        headline: t.solved(outcome.as_ref()),
        is_solvable: outcome.is_ok(),
        steps: steps.iter().map(|&step| StepCard::new(t, step)).collect(),
        positions,
    }
}

#[derive(Deserialize)]
pub(super) struct ToMake {
    difficulty: Difficulty,
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Made {
    seed: u64,
    lock: Figures,
}

pub(super) async fn random(visit: Visit, Json(asked): Json<ToMake>) -> Response {
    // A script's numbers hold 32 bits exactly, so it can send this one back.
    let seed = asked.seed.unwrap_or_else(|| fastrand::u32(..).into());
    let answer = move |_: &Visit| {
        let lock = Figures::from(&generate(asked.difficulty, seed));
        Ok(Json(Made { seed, lock }).into_response())
    };
    visit.solve(answer).await
}

/// The wizard is deterministic, so the starting pins and what came of each probe are its whole state.
#[derive(Deserialize)]
pub(super) struct Session {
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

impl Next {
    fn new(t: Words, probe: Probe) -> Self {
        Self {
            prepare: probe.prepare.iter().map(|&step| StepCard::new(t, step)).collect(),
            press: StepCard::new(t, Step { plate: probe.plate, direction: probe.direction, presses: 1 }),
            risk: t.count("wizard-risk", (probe.risk * 100.0).ceil() as usize),
            pins: probe.pins,
        }
    }
}

pub(super) async fn wizard(visit: Visit, Json(session): Json<Session>) -> Response {
    let answer = move |visit: &Visit| {
        let start = session.lock.lock()?;
        let mut wizard = Wizard::new(start.holes(), start.pins().to_vec())?;
        for outcome in session.outcomes.iter().take(MOST_PROBES) {
            let Some(probe) = wizard.suggest() else { break };
            wizard.record(&probe, outcome)?;
        }

        let advice = Advice {
            lock: wizard.lock().into(),
            address: address_code(wizard.lock()),
            pins: wizard.pins().to_vec(),
            unknown: wizard.unknown_plates(),
            next: wizard.suggest().map(|probe| Next::new(visit.t, probe)),
        };
        Ok(Json(advice).into_response())
    };
    visit.solve(answer).await
}
