//! How far a solution can be followed safely, when several cases remain.

use std::collections::{HashSet, VecDeque};

use lock_solver::{Direction, Step};

use crate::counting::Counting;
use crate::mechanism::{Mechanism, Pins};

/// How far to search for presses that tell two cases apart.
const MOST_POSITIONS: usize = 200;

/// A remaining case, as it stands now.
#[derive(Clone, Copy)]
pub(crate) struct Standing<'a> {
    pub(crate) mechanism: &'a Mechanism,
    pub(crate) counting: Counting,
    pub(crate) pins: Pins,
    /// How likely it is, against the others.
    pub(crate) weight: u32,
}

impl Standing<'_> {
    /// Whether no entry of the pins could fit both. A player who miscounts may get it right at any time.
    fn looks_unlike(&self, other: &Self) -> bool {
        let entries = |case: &Self| [case.pins, case.counting.pins(case.pins, case.mechanism.holes)];
        !entries(self).iter().any(|entry| entries(other).contains(entry))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum End {
    #[default]
    Open,
    /// The player is asked how the lock stands.
    Look,
    /// Likewise, and the last step is one press that may jam, since no safe one tells the cases apart.
    LookAfterRisk,
}

/// Steps by their keys.
#[derive(Debug, Clone, Default)]
pub(crate) struct Plan {
    pub(crate) steps: Vec<Step>,
    /// How many of them are behind the player.
    pub(crate) done: usize,
    pub(crate) end: End,
}

impl Plan {
    /// `solution` opens the first of `cases`, which is the likeliest.
    pub(crate) fn new(solution: &[Step], cases: &[Standing<'_>]) -> Self {
        let mut cases = cases.to_vec();
        let mut steps = Vec::new();
        for step in solution {
            let (cases_before, steps_before) = (cases.clone(), steps.clone());
            for _ in 0..step.presses {
                let jamming = match press_all(&cases, step.plate, step.direction) {
                    Ok(moved) => {
                        cases = moved;
                        add_press(&mut steps, step.plate, step.direction);
                        continue;
                    }
                    Err(jamming) => jamming,
                };

                if cases_before[0].looks_unlike(&cases_before[jamming]) {
                    return Self { steps: steps_before, done: 0, end: End::Look };
                }
                let Check { safe, risky } = find_check(&cases, jamming, *step);
                for (plate, key) in safe {
                    add_press(&mut steps, plate, key);
                }
                steps.extend(risky);
                return Self {
                    steps,
                    done: 0,
                    end: if risky.is_some() { End::LookAfterRisk } else { End::Look },
                };
            }
        }

        let are_all_open = cases.iter().all(|case| case.mechanism.is_open(case.pins));
        Self { steps, done: 0, end: if are_all_open { End::Open } else { End::Look } }
    }

    pub(crate) fn ahead(&self) -> &[Step] {
        &self.steps[self.done..]
    }

    /// The plan that is left, if the steps ahead lead from `from` through `to`.
    pub(crate) fn advanced(&self, mechanism: &Mechanism, from: Pins, to: Pins) -> Option<Self> {
        let mut plan = self.clone();
        let mut pins = from;
        let mut presses_made = 0;
        while pins != to {
            let step = *plan.ahead().first()?;
            pins = mechanism.press(pins, step.plate, step.direction)?;
            presses_made += 1;
            if presses_made == step.presses {
                plan.done += 1;
                presses_made = 0;
            }
        }
        if let Some(step) = plan.steps.get_mut(plan.done) {
            step.presses -= presses_made;
        }
        Some(plan)
    }
}

/// Every case after one press, or else the place of the first in which it jams.
fn press_all<'a>(cases: &[Standing<'a>], plate: usize, key: Direction) -> Result<Vec<Standing<'a>>, usize> {
    let mut moved = Vec::with_capacity(cases.len());
    for (place, case) in cases.iter().enumerate() {
        let pins = case.mechanism.press(case.pins, plate, key).ok_or(place)?;
        moved.push(Standing { pins, ..*case });
    }
    Ok(moved)
}

/// Presses after which a look at the lock rules some case out.
struct Check {
    safe: Vec<(usize, Direction)>,
    /// One more, which jams in some cases.
    risky: Option<Step>,
}

/// The fewest safe presses that tell the first case from `rival`, in which `blocked` jams, or else from any other.
///
/// Where there are none, a press has to be risked. If it goes through, the cases in which it jams are ruled out, and if
/// it jams, only those are left. So it is one that jams in as few different locks as can be, and in the least likely.
fn find_check(cases: &[Standing<'_>], rival: usize, blocked: Step) -> Check {
    let mut telling_another = None;
    let mut least_risk = (
        Risk { locks: usize::MAX, weight: u32::MAX },
        Check { safe: Vec::new(), risky: Some(Step { presses: 1, ..blocked }) },
    );

    let mut seen = HashSet::from([(cases[0].pins, cases[rival].pins)]);
    let mut queue = VecDeque::from([(cases.to_vec(), Vec::new())]);
    while let Some((cases, safe)) = queue.pop_front() {
        if cases[0].looks_unlike(&cases[rival]) {
            return Check { safe, risky: None };
        }
        if telling_another.is_none() && cases.iter().any(|other| cases[0].looks_unlike(other)) {
            telling_another = Some(Check { safe: safe.clone(), risky: None });
        }

        for plate in 0..cases[0].pins.len() {
            for key in Direction::BOTH {
                match press_all(&cases, plate, key) {
                    Ok(moved) => {
                        if seen.len() < MOST_POSITIONS && seen.insert((moved[0].pins, moved[rival].pins)) {
                            queue.push_back((moved, [&safe[..], &[(plate, key)]].concat()));
                        }
                    }
                    // It jams in the likeliest case itself.
                    Err(0) => {}
                    Err(_) => {
                        let risk = Risk::of(&cases, plate, key);
                        if risk < least_risk.0 {
                            let risky = Some(Step { plate, direction: key, presses: 1 });
                            least_risk = (risk, Check { safe: safe.clone(), risky });
                        }
                    }
                }
            }
        }
    }
    telling_another.unwrap_or(least_risk.1)
}

/// The cases in which a press jams.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Risk {
    /// With more than one, it may take a second jam to tell them apart.
    locks: usize,
    weight: u32,
}

impl Risk {
    fn of(cases: &[Standing<'_>], plate: usize, key: Direction) -> Self {
        let (mut locks, mut weight) = (Vec::new(), 0);
        for case in cases {
            if case.mechanism.press(case.pins, plate, key).is_none() {
                weight += case.weight;
                if !locks.contains(&(case.mechanism, case.pins)) {
                    locks.push((case.mechanism, case.pins));
                }
            }
        }
        Self { locks: locks.len(), weight }
    }
}

fn add_press(steps: &mut Vec<Step>, plate: usize, direction: Direction) {
    match steps.last_mut() {
        Some(last) if (last.plate, last.direction) == (plate, direction) => last.presses += 1,
        _ => steps.push(Step { plate, direction, presses: 1 }),
    }
}
