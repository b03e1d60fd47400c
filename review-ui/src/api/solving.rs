//! The work that needs a solver.

use axum::Json;
use axum::response::{IntoResponse, Response};
use lock_key::Lock;
use lock_solver::random::{Difficulty, generate};
use lock_solver::wizard::{Outcome, Probe, Wizard};
use lock_solver::{Direction, Step, check_size, replay, solve_checked};
use serde::{Deserialize, Serialize};

use super::{Figures, address_code};
use crate::failure::Failure;
use crate::visit::{Answer, Visit};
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

#[derive(Serialize)]
struct Solved {
    headline: String,
    is_solvable: bool,
    steps: Vec<StepCard>,
    /// The pins at the start, and after each step.
    positions: Vec<Vec<u16>>,
}

#[derive(Deserialize)]
pub(super) struct ToSolve {
    lock: Figures,
}

/// A refusal does not wait its turn for a solver.
pub(super) async fn solve_if_small_enough(visit: Visit, Json(ToSolve { lock }): Json<ToSolve>) -> Response {
    match lock.lock().map_err(Failure::from).and_then(|lock| Ok(check_size(&lock).map(|()| lock)?)) {
        Ok(lock) => visit.solve(move |visit| solve(visit.t, &lock)).await,
        Err(failure) => visit.refuse(&failure, Vec::new()),
    }
}

fn solve(t: Words, lock: &Lock) -> Answer {
    let outcome = solve_checked(lock);
    let steps = outcome.as_ref().map_or(&[][..], |solution| solution.steps());
    let solved = Solved {
        headline: t.outcome(&outcome),
        is_solvable: outcome.is_ok(),
        steps: steps.iter().map(|&step| StepCard::new(t, step)).collect(),
        positions: [lock.pins().to_vec()]
            .into_iter()
            .chain(replay(lock, steps).unwrap_or_default())
            .collect(),
    };
    Ok(Json(solved).into_response())
}

#[derive(Deserialize)]
pub(super) struct ToMake {
    difficulty: Difficulty,
    seed: Option<u64>,
}

pub(super) fn random(ToMake { difficulty, seed }: ToMake) -> Answer {
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    let lock = Figures::from(&generate(difficulty, seed));
    Ok(Json(serde_json::json!({ "seed": seed, "lock": lock })).into_response())
}

/// The wizard is deterministic, so the starting pins and what came of each probe are its whole state.
#[derive(Deserialize)]
pub(super) struct Session {
    lock: Figures,
    outcomes: Vec<Outcome>,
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

pub(super) fn wizard(visit: &Visit, Session { lock, outcomes }: Session) -> Answer {
    let (t, start) = (visit.t, lock.lock()?);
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
    Ok(Json(advice).into_response())
}
