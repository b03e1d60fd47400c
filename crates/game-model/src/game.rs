//! The one way in and the one way out, whether or not the lock's links are known.

use chest_model::{Catalogue, Chest, Skill};
use lock_key::Lock;
use lock_solver::wizard::Wizard;
use lock_solver::{Solution, Step};

use crate::advice::{Advice, Guess, Likeness};
use crate::counting::Counting;
use crate::opening::Opening;
use crate::probing::Probing;
use crate::report::{Choices, Refusal, Report, Sight, Symptom};
use crate::solutions::Solutions;
use crate::start::Start;

pub struct Game<'a>(Task<'a>);

enum Task<'a> {
    Opening(Box<Opening<'a>>),
    Probing(Box<Probing<'a>>),
}

impl<'a> Game<'a> {
    /// At a lock whose links are known. Pins in `start` that do not fit the lock are ignored.
    pub fn opening(start: &Start<'a>, catalogue: &'a Catalogue, solutions: &'a Solutions) -> Self {
        let mut start = start.clone();
        if start.from.as_ref().is_some_and(|sight| !fits(sight, start.chest_or_lock.shape())) {
            start.from = None;
        }
        Self(Task::Opening(Box::new(Opening::new(&start, catalogue, solutions))))
    }

    /// At a lock whose links are to be found. A plate that has a link in `lock` counts as known.
    pub fn probing(lock: &Lock, choices: Choices, solutions: &'a Solutions) -> Self {
        Self(Task::Probing(Box::new(Probing::new(lock, choices, solutions))))
    }

    pub fn report(&mut self, report: &Report) -> Result<(), Refusal> {
        if let Report::Looked { sight, .. } | Report::Seen(sight) = report
            && !fits(sight, self.lock())
        {
            return Err(Refusal::OutOfPlace);
        }
        match &mut self.0 {
            Task::Opening(opening) => opening.report(report),
            Task::Probing(probing) => probing.report(report),
        }
    }

    /// After each of `reports`. One that is refused is passed over.
    pub fn after(mut self, reports: &[Report]) -> Self {
        for report in reports {
            let _passed_over = self.report(report);
        }
        self
    }

    pub fn advice(&self) -> Advice {
        match &self.0 {
            Task::Opening(opening) => opening.advice(),
            Task::Probing(probing) => probing.advice(),
        }
    }

    /// How the lock should stand now, in the likeliest case.
    pub fn sight(&self) -> Sight {
        self.sight_after(None)
    }

    /// How it should stand if `symptom` came before any press of the present step went through.
    pub fn sight_after(&self, symptom: Option<Symptom>) -> Sight {
        match &self.0 {
            Task::Opening(opening) => opening.sight_after(symptom),
            Task::Probing(probing) => probing.sight_after(symptom),
        }
    }

    /// The likeliest few ways in which the pins may stand after `symptom`. No two are the same.
    pub fn likely_pins(&self, symptom: Option<Symptom>) -> Vec<Vec<u16>> {
        match &self.0 {
            Task::Opening(opening) => opening.likely_pins(symptom),
            Task::Probing(_) => Vec::new(),
        }
    }

    /// The likeliest lock at its start or, while its links are being found, as much of it as is known.
    pub fn lock(&self) -> &Lock {
        match &self.0 {
            Task::Opening(opening) => opening.lock(),
            Task::Probing(probing) => probing.wizard.lock(),
        }
    }

    /// Whether a lock with these pins can be this one at all.
    pub fn could_show(&self, pins: &[u16]) -> bool {
        self.lock().with_pins(pins.to_vec()).is_ok()
    }

    pub fn guess(&self) -> Guess<'a> {
        match &self.0 {
            Task::Opening(opening) => opening.guess(),
            Task::Probing(probing) => Guess {
                chest: None,
                lock: probing.wizard.lock().clone(),
                skill: None,
                is_swapped: probing.choices.is_swapped,
                counting: Counting::OURS,
                is_sure_of_links: false,
            },
        }
    }

    /// What [`Advice::Identify`] gives to choose from.
    pub fn likenesses(&self) -> Vec<Likeness<'a>> {
        match &self.0 {
            Task::Opening(opening) => opening.likenesses(),
            Task::Probing(probing) => probing.likenesses(),
        }
    }

    /// Another chest with the same start, for as long as the plates have not told it from the likeliest.
    pub fn rival_chest(&self) -> Option<&'a Chest> {
        match &self.0 {
            Task::Opening(opening) => opening.rival_chest(),
            Task::Probing(_) => None,
        }
    }

    /// What the player has said of themselves, at the start or since.
    pub fn choices(&self) -> Choices {
        match &self.0 {
            Task::Opening(opening) => opening.choices(),
            Task::Probing(probing) => probing.choices,
        }
    }

    /// The steps up to the open lock or the next question, and how many of them are done.
    pub fn steps(&self) -> (Vec<Step>, usize) {
        match &self.0 {
            Task::Opening(opening) => opening.steps(),
            Task::Probing(_) => (Vec::new(), 0),
        }
    }

    /// Those steps as a solution, if they lead all the way.
    pub fn solution(&self) -> Option<&Solution> {
        match &self.0 {
            Task::Opening(opening) => opening.solution(),
            Task::Probing(_) => None,
        }
    }

    /// What has been found so far, while links are being found.
    pub fn wizard(&self) -> Option<&Wizard> {
        match &self.0 {
            Task::Opening(_) => None,
            Task::Probing(probing) => Some(&probing.wizard),
        }
    }

    /// How many more jams a pick of `skill` can take, with the one that snaps it. One that was worn before takes fewer.
    pub fn jams_left(&self, skill: Skill) -> u32 {
        match &self.0 {
            Task::Opening(opening) => opening.pick().jams_left(skill),
            Task::Probing(probing) => probing.pick.jams_left(skill),
        }
    }
}

fn fits(sight: &Sight, lock: &Lock) -> bool {
    sight.pins.len() == lock.plates()
        && sight.pins.iter().all(|&pin| pin < lock.holes())
        && sight.selected.is_none_or(|plate| plate < lock.plates())
}
