//! Writing `chests.json`, and refusing to where that would lose something.

use std::collections::HashSet;

use chest_db::{compare, compare_chests, loss};
use chest_model::Database;
use chest_model::json::JsonError;
use lock_key::Key;

use crate::files::{self, Locked, MAX_JSON_BYTES};
use crate::store::now;
use crate::{Rebuild, Store, StoreError, report};

/// The locks whose loss `--force` has let through. A chest keeps its entries without its records, so `chests.json`
/// alone would not show that a build has been there, and every later one would be refused too.
const FORCED: &str = "cache/forced.txt";

impl Store {
    /// What a rebuild would do. Nothing is written.
    pub fn plan(&self) -> Result<Rebuild, StoreError> {
        let (build, path) = (self.build()?, &self.paths.out);
        let old_bytes = if path.is_file() { files::read(path, MAX_JSON_BYTES)? } else { Vec::new() };
        let (old, damage) = match files::parse_json(path, &old_bytes, Database::parse) {
            Ok(old) => (old, None),
            Err(_) if old_bytes.is_empty() => (Database::default(), None),
            Err(StoreError::Json { error: error @ JsonError::Invalid { .. }, .. }) => {
                (Database::default(), Some(error))
            }
            Err(other) => return Err(other),
        };
        let new = build.database_after(&old, &now());
        let changes = compare(old.valid_entries(), new.valid_entries());
        let chest_changes = compare_chests(&old, &new);
        let loss = loss(&old, &build, &self.forced());
        Ok(Rebuild { build, old, new, changes, chest_changes, damage, loss, old_bytes })
    }

    fn forced(&self) -> HashSet<Key> {
        let text = files::read_text(&self.paths.in_db(FORCED)).unwrap_or_default();
        text.lines().filter_map(|line| line.parse().ok()).collect()
    }

    /// A lock whose records are back is guarded again.
    fn remember_forced(&self, plan: &Rebuild) -> Result<(), StoreError> {
        let before = self.forced();
        let mut forced = before.clone();
        forced.extend(plan.loss.iter().flat_map(|loss| &loss.lost).cloned());
        forced.retain(|key| plan.build.is_of_a_chest(key) && plan.build.records(key).is_empty());
        if forced == before {
            return Ok(());
        }
        files::write(
            &self.paths.in_db(FORCED),
            forced.iter().map(|key| format!("{key}\n")).collect::<String>(),
        )
    }

    /// Refuses a plan that would replace a file that it could not read, lose many locks, or take one side of a conflict.
    pub fn guard(&self, plan: &Rebuild) -> Result<(), StoreError> {
        let path = self.paths.out.clone();
        match (plan.damage.clone(), plan.loss.clone()) {
            (Some(error), _) => Err(StoreError::DamagedOutput { path, error }),
            (_, Some(loss)) => Err(StoreError::Loss { path, loss }),
            _ if !plan.build.decisions.conflicts.is_empty() => {
                Err(StoreError::Unsettled(self.paths.decisions()))
            }
            _ => Ok(()),
        }
    }

    /// Writes `chests.json` and the report. `force` skips the [guard](Self::guard).
    pub fn rebuild(&self, force: bool) -> Result<Rebuild, StoreError> {
        self.paths.check_outputs()?;
        let out = Locked::new(&self.paths.out)?;
        let plan = self.plan()?;
        if !force {
            self.guard(&plan)?;
        }
        let text = files::in_style_of(&plan.old_bytes, &plan.new.render());
        if text.as_bytes() != plan.old_bytes {
            files::check_values(&self.paths.out, &text)?;
            out.write(text.as_bytes())?;
        }
        self.remember_forced(&plan)?;
        drop(out);
        files::write(&self.paths.report, report::render(&plan, &self.paths))?;
        Ok(plan)
    }
}
