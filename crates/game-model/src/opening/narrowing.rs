//! How each report narrows the cases.

use super::cases::Opening;
use crate::advice::Advice;
use crate::case::{Case, add};
use crate::counting::Counting;
use crate::mechanism::Pins;
use crate::pick::break_resets;
use crate::plan::{End, Plan};
use crate::report::{Choices, Refusal, Report, Sight, Symptom};
use crate::slips::{Attempts, UNEXPLAINED};

/// The doubt of a likeness that the player did not choose. The one chosen may have been two mishaps behind it.
const NOT_CHOSEN: u32 = 2 + UNEXPLAINED;

impl<'a> Opening<'a> {
    pub(crate) fn report(&mut self, report: &Report) -> Result<(), Refusal> {
        match report {
            Report::Done => return self.done(),
            Report::Looked { symptom, sight } => self.looked(*symptom, sight),
            Report::Seen(sight) => self.seen(sight),
            Report::Reset { symptom } => self.reset(*symptom),
            Report::Chose(choices) => self.chose(*choices),
            Report::Identified(place) => return self.identified(*place),
            Report::Slid(_)
            | Report::ProbeJammed
            | Report::Selected(_)
            | Report::Forget(_)
            | Report::Retry => {
                return Err(Refusal::OutOfPlace);
            }
        }
        Ok(())
    }

    fn done(&mut self) -> Result<(), Refusal> {
        match self.advice() {
            Advice::SelectFirst => self.selected = Some(0),
            Advice::Step(_) => {
                let step = self.plan.steps[self.plan.done];
                self.made.push(step);
                self.selected = Some(step.plate);
                self.plan.done += 1;
            }
            _ => return Err(Refusal::OutOfPlace),
        }
        Ok(())
    }

    fn identified(&mut self, place: usize) -> Result<(), Refusal> {
        let likenesses = self.likenesses();
        let (Advice::Identify, Some(chosen)) = (self.advice(), likenesses.get(place)) else {
            return Err(Refusal::OutOfPlace);
        };

        let mut cases = self.cases.clone();
        for case in &mut cases {
            if self.likeness_of(case) != *chosen {
                case.report_cost += NOT_CHOSEN;
            }
        }
        self.cases = cases;
        self.was_asked_to_identify = true;
        self.make_plan();
        Ok(())
    }

    fn chose(&mut self, choices: Choices) {
        let changes_the_lock =
            (choices.skill, choices.is_swapped) != (self.choices.skill, self.choices.is_swapped);
        if changes_the_lock && !self.made.is_empty() {
            self.must_look = true;
        }
        self.choices = choices;
        self.make_plan();
    }

    fn looked(&mut self, symptom: Option<Symptom>, sight: &Sight) {
        self.was_asked_to_identify |= self.advice() == Advice::Identify;
        let is_answer = match self.advice() {
            Advice::Look => symptom.is_none() && !self.must_look,
            Advice::Step(instruction) => symptom.is_some() && instruction.may_jam,
            _ => false,
        };
        let attempts = self.attempts();
        let entered = Pins::of(&sight.pins);

        let mut cases = Vec::new();
        for case in &self.cases {
            let endings = self.endings(case, &attempts, symptom);
            // A player who miscounts may have learnt better, or have chosen a picture.
            for counting in [case.counting, Counting::OURS] {
                let pins = counting.pins(entered, case.mechanism.holes);
                let mut slips =
                    endings.iter().find(|(ending, _)| *ending == pins).map_or(UNEXPLAINED, |it| it.1);
                if case.is_far_fetched && slips == UNEXPLAINED {
                    continue;
                }
                // With less, a case that the answer speaks against would remain, and be asked about again.
                if is_answer && slips > 0 {
                    slips = UNEXPLAINED;
                }

                let selected = match (symptom, sight.selected) {
                    (_, Some(plate)) => Some(counting.plate(plate, pins.len())),
                    (Some(Symptom::Break), None) => Some(0),
                    (None, None) if is_answer && slips == 0 => self.selected,
                    _ => None,
                };
                let report_cost = case.report_cost + slips + self.outlasted(case, symptom);
                add(&mut cases, Case { pins, selected, report_cost, is_far_fetched: false, ..case.clone() });
            }
        }
        self.after_trouble(cases, symptom);
    }

    fn reset(&mut self, symptom: Option<Symptom>) {
        let attempts = self.attempts();
        let mut cases = Vec::new();
        for case in &self.cases {
            let slips = self.endings(case, &attempts, symptom).first().map_or(UNEXPLAINED, |it| it.1);
            let report_cost = case.report_cost + slips + self.outlasted(case, symptom);
            add(&mut cases, Case { pins: case.start(), selected: Some(0), report_cost, ..case.clone() });
        }
        self.after_trouble(cases, symptom);
    }

    fn after_trouble(&mut self, cases: Vec<Case<'a>>, symptom: Option<Symptom>) {
        self.pick.suffer(symptom);
        self.jams += u32::from(symptom.is_some());
        self.has_had_trouble = true;
        self.start_afresh(cases);
        self.agree_on_selected();
        self.make_plan();
        // Cases may have been ruled out, and others have come to remain.
        self.agree_on_selected();
    }

    /// A wrong press costs nothing here. A case gains doubt only if its links cannot explain the new pins.
    fn seen(&mut self, sight: &Sight) {
        let pins = Pins::of(&sight.pins);
        let mut cases = Vec::new();
        for case in &self.cases {
            let before = self.pins_in(case);
            let is_explained = pins == case.start()
                || case.mechanism.is_one_run(case.pins, pins)
                || case.mechanism.is_one_run(before, pins)
                || self.plan.advanced(&case.mechanism, before, pins).is_some();
            if case.is_far_fetched && !is_explained {
                continue;
            }
            let report_cost = case.report_cost + if is_explained { 0 } else { UNEXPLAINED };
            let (counting, selected) = (Counting::OURS, sight.selected);
            add(
                &mut cases,
                Case { pins, selected, report_cost, counting, is_far_fetched: false, ..case.clone() },
            );
        }

        let followed = self.likeliest().clone();
        let rest = self.plan.advanced(&followed.mechanism, self.pins_in(&followed), pins);
        self.is_watched = true;
        self.selected = sight.selected;
        self.start_afresh(cases);

        // The player has heard the step, so it is not changed under their hands without need.
        match rest {
            Some(rest)
                if self.solution.is_ok() && self.likeliest().works_like(&followed) && self.holds(&rest) =>
            {
                self.plan = rest;
            }
            _ => self.make_plan(),
        }
    }

    /// Whether a plan has steps left, all safe in every case that remains, or has opened the lock.
    fn holds(&self, plan: &Plan) -> bool {
        if plan.ahead().is_empty() {
            let case = self.likeliest();
            return plan.end == End::Open && case.mechanism.is_open(case.pins);
        }
        self.remaining_cases().all(|case| !case.mechanism.run(case.pins, plan.ahead()).has_jammed)
    }

    /// Takes the cases as they are after a look, from which the steps are now counted.
    fn start_afresh(&mut self, mut cases: Vec<Case<'a>>) {
        for case in &mut cases {
            case.is_unsolvable = false;
        }
        self.cases = cases;
        self.made.clear();
        self.must_look = false;
        self.rank();
    }

    fn agree_on_selected(&mut self) {
        let selected = self.likeliest().selected;
        let is_agreed = self.remaining_cases().all(|case| case.selected == selected);
        self.selected = if is_agreed { selected } else { None };
    }

    pub(super) fn attempts(&self) -> Attempts {
        let present = self.plan.ahead().first().copied();
        // After a change of skill the plan is new, and nothing of it has been shown.
        let present = if self.must_look { None } else { present };
        Attempts::with_slips(&self.made, present, self.likeliest().pins.len())
    }

    /// Where a case may have the pins after `symptom`, each with the slips that it takes.
    pub(super) fn endings(
        &self,
        case: &Case<'_>,
        attempts: &Attempts,
        symptom: Option<Symptom>,
    ) -> Vec<(Pins, u32)> {
        let mut endings = attempts.endings(&case.mechanism, case.pins, symptom.is_some());
        if symptom != Some(Symptom::Break) {
            return endings;
        }
        let Some(&(_, slips)) = endings.first() else { return endings };
        match case.suspect.skill {
            Some(_) if break_resets(case.suspect.skill) => endings = vec![(case.start(), slips)],
            Some(_) => {}
            // The skill says nothing about such a lock, so either will do.
            None => endings.insert(0, (case.start(), slips)),
        }
        endings
    }

    /// 1 if the pick has stood a jam that would have snapped it at this case's skill.
    fn outlasted(&self, case: &Case<'_>, symptom: Option<Symptom>) -> u32 {
        let was_last_jam = case.suspect.skill.is_some_and(|skill| self.pick.jams_left(skill) == 1);
        u32::from(symptom == Some(Symptom::Jam) && was_last_jam)
    }
}
