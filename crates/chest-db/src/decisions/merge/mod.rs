//! Merges the decisions of two branches, row by row and field by field.

mod conflict;
mod rebase;
mod rows;
mod values;

use std::collections::{BTreeMap, HashMap};

use chest_model::json::JsonError;
use indexmap::IndexSet;
use serde_json::Value;

pub use conflict::{Branch, Conflict};

use super::change::label;
use super::document::{Document, Row, Section, Splice};
use super::{Act, Decisions, Verdict};
use crate::Build;
use rows::Table;
use values::Versions;

/// The subject of the verdict in which a merge notes its conflicts.
pub const CONFLICTS_NOTED: &str = "merge: conflicts";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum MergeError {
    #[error("both branches have changed `{0}`, which this release does not know; update the tools")]
    UnknownSection(String),
    #[error("there is no conflict {0}; `review-db merge` lists them")]
    NoSuchConflict(usize),
    #[error("{0} has no place for their value any more; settle it with --keep ours, and edit it afresh")]
    Gone(String),
    #[error(transparent)]
    Json(#[from] JsonError),
}

/// `ours` with all that `theirs` has changed since the decisions of `base`. What that does not touch keeps its bytes.
///
/// Where both changed a field in different ways, it keeps our value, and a last verdict, made `at`, adds both values
/// to its [`conflicts`](Decisions::conflicts).
pub fn merge(base: &Build, ours: &Decisions, theirs: &Decisions, at: &str) -> Result<Decisions, MergeError> {
    let decisions = Versions { base: &*base.decisions, ours, theirs };
    let documents = decisions.try_map(|decisions| Document::parse(decisions.text()))?;
    let mut merged = Document::parse(ours.text())?;
    let histories = rebase::Histories::of(decisions)?;
    let (mut tables, mut conflicts) = (BTreeMap::new(), Vec::new());
    let names: IndexSet<&str> = documents.as_ref().all().into_iter().flat_map(Document::names).collect();
    for name in names {
        let raw = documents.as_ref().map(|document| document.raw(name));
        match Section::named(name) {
            Some(Section::History) => {}
            Some(section) => {
                let table = Table::new(section, &documents, base, &histories.recent)?;
                if raw.theirs != raw.base && !(table.rows.theirs.is_empty() && table.rows.base.is_empty()) {
                    merged.rewrite(section, merged_rows(section, &table, &documents.ours, &mut conflicts));
                }
                tables.insert(section, table);
            }
            None => {
                let values = raw
                    .try_map(|raw| raw.map(serde_json::from_str::<Value>).transpose())
                    .map_err(JsonError::from)?;
                let mut paths = Vec::new();
                let value = values::merge("", "", values.as_ref().map(Option::as_ref), &mut paths);
                if !paths.is_empty() {
                    return Err(MergeError::UnknownSection(name.to_owned()));
                } else if value != values.ours {
                    merged.replace(name, value.as_ref());
                }
            }
        }
    }
    merged.rewrite(Section::History, rebase::history(histories, &documents, &tables)?);

    let merged = Decisions::parse(merged.render())?;
    let new = conflicts.iter().filter(|conflict| !merged.conflicts.contains(conflict));
    let splices = new.map(|conflict| Splice::new(Section::Conflicts, None, Some(conflict))).collect();
    let noted = merged.with_verdict(splices, Verdict::new(at, Act::Import, CONFLICTS_NOTED))?;
    Ok(noted.map_or(Ok(merged), Decisions::parse)?)
}

/// Our rows in their order. One that only they have goes before the next that we have too, or else last.
fn merged_rows<'a>(
    section: Section,
    table: &Table<'a>,
    layout: &Document<'a>,
    conflicts: &mut Vec<Conflict>,
) -> Vec<Row<'a>> {
    let Versions { ours, theirs, .. } = &table.rows;
    let (mut before, mut last) = (HashMap::new(), Vec::new());
    for row in theirs {
        match ours.contains_key(row.0) {
            true => drop(before.insert(row.0, std::mem::take(&mut last))),
            false => last.push(row),
        }
    }
    let in_order =
        ours.iter().flat_map(|row| before.remove(row.0).into_iter().flatten().chain([row])).chain(last);
    let merged_row = |(identity, (row, value)): (&String, &(Row<'a>, Value))| {
        let versions = table.versions(identity);
        let (merged, paths) = table.merge(identity, versions);
        conflicts.extend(paths.into_iter().map(|path| {
            let Versions { ours, theirs, .. } = versions.map(|side| side?.pointer(&path).cloned());
            Conflict {
                section,
                row: label(row.name.as_deref(), merged.as_ref().unwrap_or(value)),
                path,
                ours,
                theirs,
            }
        }));
        let merged = merged?;
        Some(if Some(&merged) == versions.ours {
            row.clone()
        } else {
            layout.new_row(row.name.clone(), &merged)
        })
    };
    in_order.filter_map(merged_row).collect()
}
