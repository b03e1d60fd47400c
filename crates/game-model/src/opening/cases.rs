//! The cases, how likely each is, and the plan that follows from them.

use chest_model::{Catalogue, sorted_by};
use lock_solver::{Solution, SolveError, Step};

use crate::case::Case;
use crate::mechanism::{Pins, with_sides};
use crate::pick::Pick;
use crate::plan::{Plan, Standing};
use crate::report::Choices;
use crate::slips::UNEXPLAINED;
use crate::solutions::Solutions;
use crate::start::Start;
use crate::suspects::first_cases;

/// Proving a lock blocked takes a sweep of all its states, so only this many are tried for one report.
const MOST_SWEEPS: usize = 16;
/// How much likelier a case is taken to be than one that needs one more mishap.
const ODDS_AGAINST_A_MISHAP: u32 = 8;

pub(crate) struct Opening<'a> {
    solutions: &'a Solutions,
    pub(super) choices: Choices,
    /// Never empty. Those that do not remain are kept, since a later report may bring them back.
    pub(super) cases: Vec<Case<'a>>,
    /// The steps that have been done since the lock was last looked at, by their keys.
    pub(super) made: Vec<Step>,
    pub(super) selected: Option<usize>,
    pub(super) pick: Pick,
    /// Whether the player has told of a mishap, or looked at the lock.
    pub(super) has_had_trouble: bool,
    /// Those reported at this lock, with any pick.
    pub(super) jams: u32,
    /// Whether the lock is being read from the screen.
    pub(super) is_watched: bool,
    /// That is asked only once, since someone who mistakes their chest would give the same answer for ever.
    pub(super) was_asked_to_identify: bool,
    /// Whether the steps done so far were meant for another skill or other sides.
    pub(super) must_look: bool,

    /// The places in `cases` of those that remain, the likeliest first. Never empty.
    pub(super) remaining: Vec<usize>,
    /// That of the likeliest case, from where the plan starts.
    pub(super) solution: Result<Solution, SolveError>,
    pub(super) plan: Plan,
}

impl<'a> Opening<'a> {
    pub(crate) fn new(start: &Start<'a>, catalogue: &'a Catalogue, solutions: &'a Solutions) -> Self {
        let cases = first_cases(start, catalogue);
        let mut opening = Self {
            solutions,
            choices: start.choices,
            selected: cases[0].selected,
            cases,
            made: Vec::new(),
            pick: Pick::default(),
            has_had_trouble: false,
            jams: 0,
            is_watched: false,
            was_asked_to_identify: false,
            must_look: false,
            remaining: vec![0],
            solution: Err(SolveError::NoCombination),
            plan: Plan::default(),
        };
        opening.make_plan();
        opening
    }

    pub(super) fn likeliest(&self) -> &Case<'a> {
        &self.cases[self.remaining[0]]
    }

    pub(super) fn remaining_cases(&self) -> impl Iterator<Item = &Case<'a>> {
        self.remaining.iter().map(|&place| &self.cases[place])
    }

    /// Where a case has the pins now.
    pub(super) fn pins_in(&self, case: &Case<'_>) -> Pins {
        case.mechanism.run(case.pins, &self.made).pins
    }

    /// The mishaps that it takes for a case to be true. A jam that nobody reported is one.
    pub(super) fn doubt(&self, case: &Case<'_>) -> u32 {
        let has_jammed = case.mechanism.run(case.pins, &self.made).has_jammed;
        case.setup_cost(self.choices) + case.report_cost + u32::from(has_jammed)
    }

    /// Finds the cases that remain. Among equals, a slip is likelier than anything that the player said being wrong.
    pub(super) fn rank(&mut self) {
        let mut ranked: Vec<(u32, u32, usize)> = Vec::new();
        for (place, case) in self.cases.iter().enumerate() {
            if !case.is_unsolvable {
                ranked.push((self.doubt(case), case.setup_cost(self.choices), place));
            }
        }
        let ranked = sorted_by(ranked, |&rank| rank);
        let Some(&(least_doubt, _, likeliest)) = ranked.first() else { return };

        self.remaining = vec![likeliest];
        for &(doubt, setup_cost, place) in &ranked[1..] {
            let case = &self.cases[place];
            let is_near = doubt <= least_doubt + self.doubt_margin(setup_cost);
            if self.is_heeded(case) && is_near && !self.is_covered(case) {
                self.remaining.push(place);
            }
        }
    }

    /// Whether a case other than the likeliest counts at all.
    fn is_heeded(&self, case: &Case<'a>) -> bool {
        // A picture cannot show the sides, and asking about them at every chest would cost presses.
        self.has_had_trouble || (self.is_watched && case.is_swapped == self.likeliest().is_swapped)
    }

    /// By how many mishaps a case may be behind the likeliest, and still remain.
    fn doubt_margin(&self, setup_cost: u32) -> u32 {
        // Two slips can look just like another chest or skill, so what the player chose is given up last. Since a wrong
        // skill is common, and each doubt costs a question, that holds for the skill only after a second jam.
        let is_as_chosen = setup_cost == 0;
        let is_chest_in_doubt = self.has_had_trouble && self.likeliest().mistakes > 0;
        if is_as_chosen && (self.jams > 1 || is_chest_in_doubt) { 2 } else { 1 }
    }

    /// Whether a likelier case remains that differs only in how the player counts.
    fn is_covered(&self, case: &Case<'a>) -> bool {
        // Pins that read the same from both ends say nothing of how the plates are numbered, which the keys depend on.
        let is_symmetric = case.pins.iter().eq(case.pins.iter().rev());
        self.remaining_cases().any(|likelier| {
            let has_same_plates = likelier.counting.is_reversed == case.counting.is_reversed;
            likelier.works_like(case) && likelier.pins == case.pins && (has_same_plates || !is_symmetric)
        })
    }

    pub(super) fn make_plan(&mut self) {
        self.solve_likeliest();
        let Ok(solution) = &self.solution else {
            self.plan = Plan::default();
            return;
        };
        let is_swapped = self.likeliest().is_swapped;
        let keys: Vec<Step> = solution.steps().iter().map(|&step| with_sides(step, is_swapped)).collect();
        self.plan = Plan::new(&keys, &self.standings());
    }

    pub(super) fn standings(&self) -> Vec<Standing<'_>> {
        let least_doubt = self.doubt(self.likeliest());
        let mut standings = Vec::new();
        for case in self.remaining_cases() {
            let weight = if self.doubt(case) == least_doubt { ODDS_AGAINST_A_MISHAP } else { 1 };
            let pins = self.pins_in(case);
            standings.push(Standing { mechanism: &case.mechanism, counting: case.counting, pins, weight });
        }
        standings
    }

    /// A press can always be taken back, so a case with no solution from its pins cannot be true. The next is tried.
    fn solve_likeliest(&mut self) {
        self.rank();
        self.solution = self.solve(self.likeliest());
        if self.solution.is_ok() || !(self.has_had_trouble || self.is_watched) {
            return;
        }

        let first_choice = self.remaining[0];
        let mut sweeps = 0;
        while sweeps < MOST_SWEEPS {
            self.rule_out(self.remaining[0]);
            self.rank();
            if self.likeliest().is_unsolvable {
                break;
            }
            match self.solve(self.likeliest()) {
                Ok(solution) => {
                    self.solution = Ok(solution);
                    return;
                }
                Err(SolveError::NoCombination) => {}
                Err(_) => sweeps += 1,
            }
        }
        self.remaining = vec![first_choice];
    }

    /// Rules out a case, and with it those that differ only in the player's habits.
    fn rule_out(&mut self, place: usize) {
        let unsolvable = self.cases[place].clone();
        let pins = self.pins_in(&unsolvable);
        for other in 0..self.cases.len() {
            let case = &self.cases[other];
            if case.suspect.lock == unsolvable.suspect.lock && self.pins_in(case) == pins {
                self.cases[other].is_unsolvable = true;
                self.cases[other].report_cost += UNEXPLAINED;
            }
        }
    }

    fn solve(&self, case: &Case<'_>) -> Result<Solution, SolveError> {
        let lock = case
            .suspect
            .lock
            .with_pins(self.pins_in(case).to_vec())
            .map_err(|_| SolveError::NoCombination)?;
        self.solutions.starting_on(&lock, self.choices.fewest, self.selected.unwrap_or(0))
    }
}
