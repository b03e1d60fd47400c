//! A player who follows the wizard on a lock whose links the wizard cannot see.

use std::iter::repeat_n;

use lock_key::Lock;

use super::{Answer, Observation, Wizard, WizardError};
use crate::{Direction, press};

/// How following the wizard went.
#[derive(Debug, Clone)]
pub struct Simulation {
    pub wizard: Wizard,
    /// Where the lock's pins really are at the end.
    pub pins: Vec<u16>,
    pub jams: usize,
    pub picks_broken: usize,
}

/// With picks that snap on jam number `durability`. The pins then go to `new_pins`, or else back to the start.
pub fn simulate(
    hidden: &Lock,
    durability: u32,
    mut new_pins: impl FnMut() -> Option<Vec<u16>>,
) -> Result<Simulation, WizardError> {
    let mut wizard = Wizard::new(hidden.holes(), hidden.pins().to_vec())?.with_pick(durability);
    let mut pins = hidden.pins().to_vec();
    let (mut jams, mut wear, mut picks_broken) = (0, 0, 0);
    while let Some(probe) = wizard.suggest() {
        for step in probe.prepare.iter().flat_map(|step| repeat_n(step, step.presses as usize)) {
            pins =
                press(hidden, &pins, step.plate, step.direction).map_err(|_| WizardError::ImpossibleJam)?;
        }
        let answer = if let Ok(after) = press(hidden, &pins, probe.plate, probe.direction) {
            let way = |(old, new): (&u16, &u16)| {
                (old != new).then_some(if new > old { Direction::Left } else { Direction::Right })
            };
            let ways = pins.iter().zip(&after).map(way).collect();
            pins = after;
            Answer::Saw(Observation::Moved(ways))
        } else if wear + 1 < durability {
            (jams, wear) = (jams + 1, wear + 1);
            Answer::Saw(Observation::Jammed)
        } else {
            (jams, wear, picks_broken) = (jams + 1, 0, picks_broken + 1);
            let new_pins = new_pins();
            pins = new_pins.clone().unwrap_or_else(|| hidden.pins().to_vec());
            Answer::PickBroke { new_pins }
        };
        wizard.answer(&answer)?;
    }
    Ok(Simulation { wizard, pins, jams, picks_broken })
}
