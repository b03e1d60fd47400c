//! What each report teaches the wizard, and what it makes it forget.

use lock_key::Lock;
use lock_solver::wizard::{Observation, Probe, WizardError};
use lock_solver::{Direction, Step};

use super::state::{Identifying, PlateOrder, Probing};
use crate::advice::{Advice, Instruction};
use crate::counting::Counting;
use crate::mechanism::{Mechanism, Pins};
use crate::report::{Refusal, Report, Sight, Symptom};
use crate::slips::Attempts;
use crate::suspects::with_one_link_changed;

/// One press that goes the wrong way is a slip. This many, with none that went right, are a way of counting.
const SIGNS_OF_MIRRORING: u32 = 2;

impl Probing<'_> {
    pub(crate) fn report(&mut self, report: &Report) -> Result<(), Refusal> {
        let plates = self.wizard.lock().plates();
        match *report {
            Report::Done => {
                let Advice::Step(instruction) = self.advice() else { return Err(Refusal::OutOfPlace) };
                self.made.push(instruction.step);
                self.selected = Some(instruction.step.plate);
                self.prepared += 1;
                self.has_just_jammed = false;
                return Ok(());
            }
            Report::Slid(ref ways) if ways.len() == plates => {
                self.answered(&Observation::Moved(ways.clone()))?
            }
            Report::ProbeJammed => self.answered(&Observation::Jammed)?,
            Report::Looked { symptom, ref sight } => self.looked(symptom, sight),
            Report::Seen(ref sight) => self.seen(sight),
            Report::Reset { symptom } => {
                self.pick.suffer(symptom);
                self.has_had_trouble = true;
                self.stand_at(Pins::of(self.wizard.lock().pins()), Some(self.nearest_plate()));
            }
            Report::Chose(choices) => {
                self.choices = choices;
                return Ok(());
            }
            Report::Selected(plate) if self.advice() == Advice::WhichPlate && plate < plates => {
                self.counting.is_reversed = plate != 0;
                self.plate_order = PlateOrder::Settled;
                self.selected = Some(self.nearest_plate());
            }
            Report::Identified(place) if self.advice() == Advice::Identify => {
                self.count_as(*Counting::ALL.get(place).ok_or(Refusal::OutOfPlace)?);
            }
            Report::Forget(plate) if plate < plates => {
                self.wizard.place(&self.pins());
                self.wizard.forget(plate);
                self.must_look = true;
            }
            Report::Retry => self.retry()?,
            Report::Slid(_) | Report::Selected(_) | Report::Forget(_) | Report::Identified(_) => {
                return Err(Refusal::OutOfPlace);
            }
        }

        self.has_just_jammed = *report == Report::ProbeJammed;
        self.probe = self.wizard.suggest();
        self.prepared = 0;
        Ok(())
    }

    /// An answer to the probe says that the steps before it were done too.
    fn answered(&mut self, observation: &Observation) -> Result<(), Refusal> {
        let probe = self.probe.clone().ok_or(Refusal::OutOfPlace)?;
        self.wizard.record(&probe, observation).map_err(|error| match error {
            WizardError::ImpossibleJam => Refusal::ImpossibleJam,
            WizardError::ImpossibleMove(plate) => Refusal::ImpossibleMove { plate },
            WizardError::Lock(_) => Refusal::OutOfPlace,
        })?;

        self.made.extend(&probe.prepare[self.prepared..]);
        self.selected = Some(probe.plate);
        if *observation == Observation::Jammed {
            self.pick.suffer(Some(Symptom::Jam));
        } else {
            self.made.push(probe.step());
            self.signs_of_mirroring = None;
        }
        Ok(())
    }

    /// Pins that the player enters teach no links, since a slip may have led to them.
    fn looked(&mut self, symptom: Option<Symptom>, sight: &Sight) {
        let pins = Pins::of(&sight.pins);
        let is_break = symptom == Some(Symptom::Break);
        let selected = if is_break { Some(self.nearest_plate()) } else { sight.selected };

        let present = match self.advice() {
            Advice::Step(instruction) => {
                self.doubt_links(symptom, pins, Some(instruction.step));
                Some(instruction.step)
            }
            Advice::Probe { instruction, .. } => {
                // A break that is told right after a jam is that same jam, and this probe has not been made.
                if !(is_break && self.has_just_jammed) {
                    self.weigh_probe(symptom, pins, sight.selected);
                }
                self.doubt_links(symptom, pins, None);
                Some(instruction.step)
            }
            _ => {
                self.doubt_links(symptom, pins, None);
                None
            }
        };

        // A break hides which plate was selected, unless it comes after a jam that was as expected.
        let is_plate_in_doubt = match present {
            Some(_) if is_break => !self.has_just_jammed,
            Some(step) => selected != Some(step.plate),
            None => false,
        };
        if is_plate_in_doubt && self.plate_order == PlateOrder::Assumed {
            self.plate_order = PlateOrder::InDoubt;
        }

        let is_foreseen = self.must_look || (is_break && self.has_just_jammed);
        self.pick.suffer(symptom);
        self.has_had_trouble = true;
        self.stand_at(pins, selected);

        let differs = |counting: &Counting| counting.pins(pins, self.wizard.lock().holes()) != pins;
        self.identifying = match self.identifying {
            Identifying::NotYet if is_foreseen || !Counting::ALL[1..].iter().all(differs) => {
                Identifying::NotYet
            }
            Identifying::NotYet => Identifying::Now,
            Identifying::Now | Identifying::Over => Identifying::Over,
        };
    }

    fn count_as(&mut self, counting: Counting) {
        if counting != self.counting {
            // The presses that jammed were not those that were meant.
            self.forget_jams();
            self.selected = None;
        }
        self.counting = counting;
        self.signs_of_mirroring = None;
        self.plate_order = PlateOrder::Settled;
        self.identifying = Identifying::Over;
    }

    /// Takes in a jam that must have been the probe's, and any sign that its plate went the other way.
    fn weigh_probe(&mut self, symptom: Option<Symptom>, pins: Pins, selected: Option<usize>) {
        let Some(probe) = self.probe.clone() else { return };
        if symptom != Some(Symptom::Break) && selected != Some(probe.plate) {
            return;
        }

        let went_the_other_way = if symptom.is_none() {
            i32::from(pins[probe.plate]) - i32::from(probe.pins[probe.plate]) == -probe.direction.sign()
        } else if pins[..] == probe.pins[..] {
            self.wizard.record(&probe, &Observation::Jammed) == Err(WizardError::ImpossibleJam)
        } else {
            false
        };
        if went_the_other_way {
            self.suspect_mirroring(1);
        }
    }

    fn suspect_mirroring(&mut self, new_signs: u32) {
        let Some(signs) = &mut self.signs_of_mirroring else { return };
        *signs += new_signs;
        if *signs >= SIGNS_OF_MIRRORING {
            *signs = 0;
            self.counting.is_mirrored = !self.counting.is_mirrored;
            self.forget_jams();
        }
    }

    /// If the links found do not lead to `pins`, forgets each plate of which one wrong link would. It is asked again.
    fn doubt_links(&mut self, symptom: Option<Symptom>, pins: Pins, present: Option<Step>) {
        let attempts = Attempts::without_slips(&self.made, present);
        let was_put_back = symptom == Some(Symptom::Break) && pins[..] == *self.wizard.lock().pins();
        if was_put_back && present.is_none() {
            return;
        }
        let last_look = self.last_look;
        let explains = |lock: &Lock| {
            let endings = attempts.endings(
                &Mechanism::new(lock, false),
                last_look,
                symptom.is_some() && present.is_some(),
            );
            endings.iter().any(|(ending, _)| *ending == pins || was_put_back)
        };
        let was_unexplained = self.is_unexplained;
        self.is_unexplained = !explains(self.wizard.lock());
        if !self.is_unexplained {
            return;
        }

        // Once may be a slip. Twice in a row, any plate that was pressed may have several wrong links.
        if was_unexplained {
            for step in self.made.iter().chain(&present) {
                self.wizard.forget(step.plate);
            }
            return;
        }
        for (plate, lock) in with_one_link_changed(self.wizard.lock()) {
            if !self.wizard.unknown_plates().contains(&plate) && explains(&lock) {
                self.wizard.forget(plate);
            }
        }
    }

    /// A run of presses on the selected plate shows its links, whether or not it was the one asked for.
    fn seen(&mut self, sight: &Sight) {
        let pins = self.counting.pins(Pins::of(&sight.pins), self.wizard.lock().holes());
        let selected = sight.selected.map(|plate| self.counting.plate(plate, pins.len()));
        let may_be_reset = pins[..] == *self.wizard.lock().pins();

        if let Some(plate) = self.pressed_plate(pins, selected)
            && !may_be_reset
            && self.wizard.unknown_plates().contains(&plate)
            && let Some((direction, ways)) = slide(self.pins(), pins, plate)
        {
            let probe =
                Probe { prepare: Vec::new(), pins: self.pins().to_vec(), plate, direction, risk: 0.0 };
            if self.wizard.record(&probe, &Observation::Moved(ways)).is_ok() {
                self.signs_of_mirroring = None;
            }
        }
        self.plate_order = PlateOrder::Settled;
        self.identifying = Identifying::Over;
        self.stand_at(pins, selected);
    }

    /// The plate whose presses have led to `pins`, if that can be told.
    fn pressed_plate(&self, pins: Pins, selected: Option<usize>) -> Option<usize> {
        if selected.is_some() && selected == self.selected {
            return selected;
        }
        let Advice::Probe { instruction: Instruction { step, .. }, .. } = self.advice() else { return None };

        // A camera often misses the blue tint. The plate that was asked for must then have slid just as asked.
        let slid_by = i32::from(pins[step.plate]) - i32::from(self.pins()[step.plate]);
        let is_as_asked = selected.is_none() && slid_by == step.direction.sign();
        if selected == Some(step.plate) || is_as_asked { Some(step.plate) } else { None }
    }

    fn retry(&mut self) -> Result<(), Refusal> {
        match self.advice() {
            Advice::Stuck if !self.has_retried => {
                self.has_retried = true;
                // Someone whose every press has jammed is pressing outwards.
                self.suspect_mirroring(SIGNS_OF_MIRRORING);
                self.forget_jams();
            }
            // Stuck again, it may be a wrong link that keeps the known plates from making room.
            Advice::Stuck | Advice::Unsolvable(_) => {
                self.has_retried = false;
                for plate in 0..self.wizard.lock().plates() {
                    self.wizard.forget(plate);
                }
            }
            _ => return Err(Refusal::OutOfPlace),
        }
        self.must_look = true;
        Ok(())
    }

    /// All that the wizard knows of an unknown plate is where it jammed.
    fn forget_jams(&mut self) {
        for plate in self.wizard.unknown_plates() {
            self.wizard.forget(plate);
        }
    }

    fn stand_at(&mut self, pins: Pins, selected: Option<usize>) {
        self.wizard.place(&pins);
        self.selected = selected;
        self.last_look = pins;
        self.made.clear();
        self.must_look = false;
    }
}

/// The way that `plate` was pressed and that each plate slid, if presses of it alone can lead from `before` to `after`.
fn slide(before: Pins, after: Pins, plate: usize) -> Option<(Direction, Vec<Option<Direction>>)> {
    let presses = before[plate].abs_diff(after[plate]);
    let mut ways = Vec::new();
    for (old, new) in before.iter().zip(after.iter()) {
        ways.push(match old.abs_diff(*new) {
            0 => None,
            distance if distance != presses => return None,
            _ if new > old => Some(Direction::Left),
            _ => Some(Direction::Right),
        });
    }
    Some((ways[plate]?, ways))
}
