//! What an Undo button would take back.

use chest_db::{Build, Verdict};
use chest_model::json::JsonError;
use chest_store::{Store, StoreError};

pub(crate) struct LastVerdict {
    /// Its place in the history, from 1.
    pub(crate) number: usize,
    pub(crate) verdict: Verdict,
}

pub(crate) fn history(store: &Store, build: &Build) -> Result<Vec<Verdict>, StoreError> {
    build.decisions.history().map_err(|error| damaged(store, error))
}

fn damaged(store: &Store, error: JsonError) -> StoreError {
    StoreError::Json { path: store.paths.decisions(), error }
}

impl LastVerdict {
    pub(crate) fn of(store: &Store, build: &Build) -> Result<Option<Self>, StoreError> {
        let mut verdicts = build.decisions.brief_history().map_err(|error| damaged(store, error))?;
        let Some(at) = verdicts.iter().rposition(Verdict::can_be_undone) else { return Ok(None) };
        Ok(Some(Self { number: at + 1, verdict: verdicts.swap_remove(at) }))
    }

    /// The form names the verdict that it showed, so a second click does not take back the one before.
    pub(crate) fn version(&self) -> String {
        format!("{} {}", self.number, self.verdict.at)
    }
}
