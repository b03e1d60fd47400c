//! What two branches changed in different ways. The file keeps both values until a verdict chooses.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{IntoStaticStr, VariantArray};

use super::MergeError;
use crate::decisions::document::{Document, Section, Splice};
use crate::decisions::fields::{self, present};
use crate::decisions::{Act, Decisions, Verdict};

/// The row has our value. A side that has removed the field is left out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a conflict")]
pub struct Conflict {
    pub section: Section,
    /// The row's name or, in a list, its key, or its id and lock.
    pub row: String,
    /// A JSON pointer into the row. Empty for the whole of it.
    pub path: String,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub ours: Option<Value>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub theirs: Option<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[derive(IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Branch {
    Ours,
    Theirs,
}

impl Branch {
    pub const BOTH: [Self; 2] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Where it is, as in `chests OC_Chest_Diego_Lock name.en`.
impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.replacen('/', " ", 1).replace('/', ".");
        write!(f, "{} {}{path}", self.section.name(), self.row)
    }
}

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
        let mut edited: BTreeMap<(Section, usize), Option<Value>> = BTreeMap::new();
        for &place in &places.iter().collect::<indexmap::IndexSet<_>>() {
            let conflict =
                self.conflicts.get(*place).ok_or(MergeError::NoSuchConflict(place.saturating_add(1)))?;
            splices.push(Splice::new(Section::Conflicts, Some(*place), None::<()>));
            if keep == Branch::Ours {
                continue;
            }
            let Conflict { section, row, path, theirs, .. } = conflict.clone();
            let rows = document.rows(section)?;
            let gone = || MergeError::Gone(conflict.to_string());
            match (rows.iter().position(|found| found.label() == row), path.is_empty()) {
                (Some(at), true) => drop(edited.insert((section, at), theirs)),
                (None, true) => {
                    splices.push(Splice {
                        name: (!section.is_list()).then_some(row),
                        ..Splice::new(section, None, theirs)
                    });
                }
                (Some(at), false) => {
                    let row = edited.entry((section, at)).or_insert_with(|| Some(rows[at].value()));
                    row.as_mut().and_then(|row| fields::set(row, &path, theirs, None)).ok_or_else(gone)?;
                }
                (None, false) => return Err(gone()),
            }
        }
        splices.extend(edited.into_iter().map(|((section, at), row)| Splice::new(section, Some(at), row)));
        let verdict = Verdict::new(at, Act::Accept, &format!("merge: {}", keep.name()));
        Ok(self.with_verdict(splices, verdict)?.unwrap_or_else(|| self.text().to_owned()))
    }
}
