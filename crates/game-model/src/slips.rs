//! What the player's hands may have done since the lock was last looked at, and where each leaves the pins.

use lock_key::GAME_HOLES;
use lock_solver::Step;

use crate::mechanism::{Mechanism, Pins};

/// What a position costs that no single slip explains. Two slips can lead nearly anywhere.
pub(crate) const UNEXPLAINED: u32 = 2;

/// The steps as they may really have been made.
pub(crate) struct Attempts {
    /// Each with its number of slips: first the one with none, then those with one, the latest slip first.
    all: Vec<(Vec<Step>, u32)>,
    /// Whether the last step may have been left at any press.
    is_last_partial: bool,
}

impl Attempts {
    /// `done` are the steps that the player has ticked off, and `present` is the one that they are shown.
    pub(crate) fn without_slips(done: &[Step], present: Option<Step>) -> Self {
        let steps = done.iter().copied().chain(present).collect();
        Self { all: vec![(steps, 0)], is_last_partial: present.is_some() }
    }

    pub(crate) fn with_slips(done: &[Step], present: Option<Step>, plates: usize) -> Self {
        let mut attempts = Self::without_slips(done, present);
        let told = attempts.all[0].0.clone();

        for (place, &step) in told.iter().enumerate().rev() {
            let mut wrong_steps = vec![
                Step { direction: step.direction.opposite(), ..step },
                Step { presses: step.presses + 1, ..step },
                Step { presses: step.presses - 1, ..step },
                // The wrong key, over and over until it jams.
                Step { direction: step.direction.opposite(), presses: GAME_HOLES.into(), ..step },
            ];
            for plate in (0..plates).filter(|&plate| plate != step.plate) {
                wrong_steps.push(Step { plate, ..step });
            }
            for wrong in wrong_steps {
                let mut steps = told.clone();
                steps[place] = wrong;
                attempts.all.push((steps, 1));
            }
            for offset in [1, -1] {
                attempts.all.push((with_selection_off(&told, place, offset, plates), 1));
            }
        }

        // Someone who goes by the plates' numbers, and counts them from the far end.
        let reversed = told.iter().map(|&step| Step { plate: plates - 1 - step.plate, ..step });
        attempts.all.push((reversed.collect(), 1));
        attempts
    }

    /// Where the pins may be, from `pins`, each with the slips that it takes. The fewest slips are first.
    pub(crate) fn endings(&self, mechanism: &Mechanism, pins: Pins, has_jammed: bool) -> Vec<(Pins, u32)> {
        let mut endings = Vec::new();
        for (steps, slips) in &self.all {
            if has_jammed || !self.is_last_partial {
                let run = mechanism.run(pins, steps);
                if run.has_jammed == has_jammed {
                    endings.push((run.pins, *slips));
                }
                continue;
            }

            let Some((last, whole)) = steps.split_last() else { continue };
            let mut run = mechanism.run(pins, whole);
            for _ in 0..=last.presses {
                if run.has_jammed {
                    break;
                }
                endings.push((run.pins, *slips));
                run = mechanism.run(run.pins, &[Step { presses: 1, ..*last }]);
            }
        }
        endings
    }
}

/// One `W` or `S` too many at step `first`. The later keys then start from the wrong plate, until an end stops them.
fn with_selection_off(told: &[Step], first: usize, offset: isize, plates: usize) -> Vec<Step> {
    let mut steps = told.to_vec();
    let mut offset = offset;
    for step in &mut steps[first..] {
        let plate = step.plate.saturating_add_signed(offset).min(plates - 1);
        offset = plate as isize - step.plate as isize;
        step.plate = plate;
    }
    steps
}
