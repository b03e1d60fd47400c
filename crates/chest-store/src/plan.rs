//! What a rebuild does, worked out before anything is written.

use std::collections::HashSet;
use std::sync::Arc;

use chest_db::{Build, ChestChange, EntryChange, Loss};
use chest_model::Database;
use chest_model::json::JsonError;

/// A build beside the `chests.json` that it replaces.
#[derive(Debug)]
pub struct Rebuild {
    pub build: Arc<Build>,
    /// Empty if there was no file, or a damaged one.
    pub old: Database,
    pub new: Database,
    pub changes: Vec<EntryChange>,
    pub chest_changes: Vec<ChestChange>,
    pub(crate) damage: Option<JsonError>,
    pub(crate) loss: Option<Loss>,
    pub(crate) old_bytes: Vec<u8>,
}

impl Rebuild {
    /// Whether the file already says what its sources give.
    pub fn is_up_to_date(&self) -> bool {
        self.old == self.new
    }

    /// The changes to entries that the [changes to chests](Self::chest_changes) do not tell already.
    pub fn other_entry_changes(&self) -> Vec<&EntryChange> {
        let told: HashSet<&String> = self.chest_changes.iter().map(|change| &change.id).collect();
        let is_told = |change: &&EntryChange| {
            change.entry().in_game.as_ref().is_some_and(|label| label.ids.iter().any(|id| told.contains(id)))
        };
        self.changes.iter().filter(|change| !is_told(change)).collect()
    }
}
