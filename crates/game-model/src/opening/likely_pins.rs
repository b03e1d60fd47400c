//! The few ways in which the pins may stand, for the player to choose from.

use chest_model::sorted_by;

use super::cases::Opening;
use crate::advice::Advice;
use crate::mechanism::Pins;
use crate::report::Symptom;

/// With more to compare, entering the pins is quicker.
const MOST_OFFERED: usize = 4;

impl Opening<'_> {
    /// How the lock may stand after `symptom`, the likeliest first, and each way once.
    pub(crate) fn likely_pins(&self, symptom: Option<Symptom>) -> Vec<Vec<u16>> {
        let is_asked_by_the_plan = symptom.is_none() && self.advice() == Advice::Look && !self.must_look;
        let all: Vec<Pins> = if is_asked_by_the_plan {
            self.remaining_cases().map(|case| self.pins_in(case)).collect()
        } else {
            self.pins_after_any_slip(symptom)
        };

        let mut offered: Vec<Vec<u16>> = Vec::new();
        for pins in all {
            if offered.len() < MOST_OFFERED && offered.iter().all(|earlier| earlier[..] != pins[..]) {
                offered.push(pins.to_vec());
            }
        }
        offered
    }

    /// In every case, those that take the fewest mishaps first.
    fn pins_after_any_slip(&self, symptom: Option<Symptom>) -> Vec<Pins> {
        let attempts = self.attempts();
        let mut endings: Vec<((u32, u32), Pins)> = Vec::new();
        for case in &self.cases {
            for (pins, slips) in self.endings(case, &attempts, symptom) {
                let doubt = case.setup_cost(self.choices) + case.report_cost + slips;
                endings.push(((doubt, slips), pins));
            }
        }
        sorted_by(endings, |&(rank, _)| rank).into_iter().map(|(_, pins)| pins).collect()
    }
}
