//! The verdict that settles a merge's conflicts for one branch.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use serde_json::Value;

use super::MergeError;
use super::conflict::Branch;
use crate::decisions::document::Document;
use crate::decisions::{Act, Decisions, Section, Splice, Verdict, fields};

impl Decisions {
    /// The text with the [`conflicts`](Self::conflicts) at `places` settled for one branch, as a verdict made `at`.
    pub fn with_conflicts_settled(
        &self,
        places: &[usize],
        keep: Branch,
        at: &str,
    ) -> Result<String, MergeError> {
        let document = Document::parse(self.text())?;
        let mut splices = Vec::new();
        // Several conflicts may be in one row, which must be spliced only once. `None` removes it.
        let mut edited: BTreeMap<(Section, usize), Option<Value>> = BTreeMap::new();

        for &place in places.iter().collect::<IndexSet<_>>() {
            let Some(conflict) = self.conflicts.get(place) else {
                return Err(MergeError::NoSuchConflict(place.saturating_add(1)));
            };
            splices.push(Splice::new(Section::Conflicts, Some(place), None::<()>));
            // The row has our value already.
            if keep == Branch::Ours {
                continue;
            }

            let (section, theirs) = (conflict.section, conflict.theirs.clone());
            let is_whole_row = conflict.path.is_empty();
            let rows = document.rows(section)?;
            match rows.iter().position(|row| row.label() == conflict.row) {
                Some(row) if is_whole_row => {
                    edited.insert((section, row), theirs);
                }
                Some(row) => {
                    let value = edited.entry((section, row)).or_insert_with(|| Some(rows[row].value()));
                    let is_set =
                        value.as_mut().is_some_and(|value| fields::set(value, &conflict.path, theirs, None));
                    if !is_set {
                        return Err(MergeError::Gone(conflict.to_string()));
                    }
                }
                None if is_whole_row => {
                    let name = if section.is_list() { None } else { Some(conflict.row.clone()) };
                    splices.push(Splice { name, ..Splice::new(section, None, theirs) });
                }
                None => return Err(MergeError::Gone(conflict.to_string())),
            }
        }

        for ((section, row), value) in edited {
            splices.push(Splice::new(section, Some(row), value));
        }
        let verdict = Verdict::new(at, Act::Accept, &format!("merge: {}", keep.name()));
        Ok(self.with_verdict(splices, verdict)?.unwrap_or_else(|| self.text().to_owned()))
    }
}
