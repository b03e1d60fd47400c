//! The questions that `review-db` answers under `/api`, for scripts. Sentences come ready in the reader's language.

mod chests;
mod solving;

use chest_model::Catalogue;
use chest_text::Language;
use lock_key::{Link, Lock, LockError};
use lock_solver::SolveError;
use lock_solver::wizard::WizardError;
use serde::{Deserialize, Serialize};

pub(crate) use chests::lock_in;
pub use chests::{Entered, Typed, describe, read, search};
pub use solving::{Session, ToMake, ToSolve, random, solve, wizard};

use crate::Player;
use crate::words::Words;

pub type Answer = Result<serde_json::Value, Refusal>;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Lock(#[from] LockError),
    #[error(transparent)]
    Solve(#[from] SolveError),
    #[error(transparent)]
    Wizard(#[from] WizardError),
}

/// Whom a question is put to.
pub struct Api<'a> {
    catalogue: &'a Catalogue,
    t: Words<'a>,
}

impl Player {
    pub fn api(&self, language: Language) -> Api<'_> {
        Api { catalogue: &self.catalogue, t: self.resources.phrasebook.words(language) }
    }
}

/// No reply has a map with keys that are not text, which is all that could fail.
fn json(reply: &impl Serialize) -> Answer {
    Ok(serde_json::to_value(reply).unwrap_or_default())
}

/// A lock in a question or a reply. Plates and pins count from 0, and a link is `[from, to, shift]`.
#[derive(Clone, Serialize, Deserialize)]
struct Figures {
    holes: u16,
    pins: Vec<u16>,
    links: Vec<(usize, usize, i32)>,
}

impl Figures {
    fn lock(self) -> Result<Lock, LockError> {
        let links = self.links.into_iter().map(|(from, to, shift)| Link { from, to, shift });
        Lock::with_holes(self.holes, self.pins, links)
    }
}

impl From<&Lock> for Figures {
    fn from(lock: &Lock) -> Self {
        let links = lock.sorted().links().iter().map(|link| (link.from, link.to, link.shift)).collect();
        Self { holes: lock.holes(), pins: lock.pins().to_vec(), links }
    }
}
