use std::sync::Arc;

use chest_db::{Act, Build, Built, Editor, EntryChange, Origin, compare};
use chest_model::Entry;

use super::VerdictError;

/// A verdict that is ready to be saved.
pub struct Decided<'a> {
    pub editor: Editor<'a>,
    pub act: Act,
    /// What it was about, for the history.
    pub subject: String,
}

impl Decided<'_> {
    /// The build that saving it gives, and how its entries differ from the present ones.
    pub fn preview(&self) -> Result<(Build, Vec<EntryChange>), VerdictError> {
        let after = self.editor.trial()?;
        let changes = compare(kept(self.editor.build()), kept(&after));
        Ok((after, changes))
    }
}

/// The entries of `chests.json`, and the unsolvable ones that wait for a correction.
fn kept(build: &Build) -> impl Iterator<Item = &Arc<Entry>> {
    let is_kept = |built: &&Built| built.origin != Origin::Derived || build.solves(built.key());
    build.current_entries().filter(is_kept).map(|built| &built.published)
}
