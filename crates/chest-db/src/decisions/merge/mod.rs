//! Merges the decisions of two branches, row by row and field by field.

mod conflict;
mod game;
mod new_chests;
mod rebase;
mod rows;
mod settle;
mod values;

use std::collections::{BTreeMap, HashMap};

use chest_model::json::JsonError;
use indexmap::IndexSet;
use serde_json::Value;

pub use conflict::{Branch, Conflict};

use super::document::Document;
use super::row::{Row, label};
use super::{Act, Decisions, Section, Splice, Verdict};
use crate::Build;
use game::{Patches, differences};
use rows::Table;
use values::Versions;

/// The subject of the verdict in which a merge notes its conflicts.
pub const CONFLICTS_NOTED: &str = "merge: conflicts";
/// Those of the verdicts in which it makes one game of two.
const NEWER_GAME_KEPT: &str = "merge: newer game patch";
const NEW_CHESTS_JOINED: &str = "merge: new chests";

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
/// to its [`conflicts`](Decisions::conflicts). Of two game patches, the newer holds.
pub fn merge(base: &Build, ours: &Decisions, theirs: &Decisions, at: &str) -> Result<Decisions, MergeError> {
    let decisions = Versions { base: &*base.decisions, ours, theirs };
    let documents = decisions.try_map(|decisions| Document::parse(decisions.text()))?;
    let mut merged = Document::parse(ours.text())?;
    let histories = rebase::Histories::of(decisions)?;
    let mut tables = BTreeMap::new();
    let mut conflicts = Vec::new();

    let names: IndexSet<&str> = documents.as_ref().all().into_iter().flat_map(Document::names).collect();
    for name in names {
        let raw = documents.as_ref().map(|document| document.raw(name));
        match Section::named(name) {
            Some(Section::History) => {}
            Some(section) => {
                let table = Table::new(section, &documents, base, &histories.recent)?;
                // One file may leave out a section that the other has empty.
                let both_empty = table.rows.theirs.is_empty() && table.rows.base.is_empty();
                if raw.theirs != raw.base && !both_empty {
                    merged.rewrite(section, merged_rows(section, &table, &documents.ours, &mut conflicts));
                }
                tables.insert(section, table);
            }
            None => merge_unknown_section(name, raw, &mut merged)?,
        }
    }
    merged.rewrite(Section::History, rebase::history(histories, &documents, &tables)?);

    let mut merged = Decisions::parse(merged.render())?;
    if let Some(patches) = Patches::of(decisions) {
        conflicts.retain(|conflict| !Patches::settle(conflict));
        let splices = patches.splices(&merged);
        merged = with_own_verdict(merged, splices, at, NEWER_GAME_KEPT)?;
    }
    let chests = new_chests::joined(&merged, decisions, &mut conflicts)?;
    let splices = differences(Section::Chests, &merged.chests, &chests);
    merged = with_own_verdict(merged, splices, at, NEW_CHESTS_JOINED)?;

    let new = conflicts.iter().filter(|conflict| !merged.conflicts.contains(conflict));
    let splices = new.map(|conflict| Splice::new(Section::Conflicts, None, Some(conflict))).collect();
    Ok(with_own_verdict(merged, splices, at, CONFLICTS_NOTED)?)
}

/// A verdict that the merge makes itself, unless `splices` change nothing.
fn with_own_verdict(
    merged: Decisions,
    splices: Vec<Splice>,
    at: &str,
    subject: &str,
) -> Result<Decisions, JsonError> {
    match merged.with_verdict(splices, Verdict::new(at, Act::Import, subject))? {
        Some(text) => Decisions::parse(text),
        None => Ok(merged),
    }
}

/// We cannot say what a conflict in such a section means, so one is an error.
fn merge_unknown_section(
    name: &str,
    texts: Versions<Option<&str>>,
    merged: &mut Document<'_>,
) -> Result<(), MergeError> {
    let versions = texts.try_map(|text| text.map(serde_json::from_str::<Value>).transpose());
    let versions = versions.map_err(JsonError::from)?;

    let mut conflicts = Vec::new();
    let value = values::merge("", "", versions.as_ref().map(Option::as_ref), &mut conflicts);
    if !conflicts.is_empty() {
        return Err(MergeError::UnknownSection(name.to_owned()));
    }
    if value != versions.ours {
        merged.replace(name, value.as_ref());
    }
    Ok(())
}

fn merged_rows<'a>(
    section: Section,
    table: &Table<'a>,
    layout: &Document<'a>,
    conflicts: &mut Vec<Conflict>,
) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    for identity in merged_order(table) {
        let (row, value) = table.rows.ours.get(identity).unwrap_or_else(|| &table.rows.theirs[identity]);
        let versions = table.versions(identity);
        let (merged, conflicting_paths) = table.merge(identity, versions);

        for path in conflicting_paths {
            let Versions { ours, theirs, .. } = versions.map(|side| side?.pointer(&path).cloned());
            let label = label(row.name.as_deref(), merged.as_ref().unwrap_or(value));
            conflicts.push(Conflict { section, row: label, path, ours, theirs });
        }
        match merged {
            Some(merged) if Some(&merged) == versions.ours => rows.push(row.clone()),
            Some(merged) => rows.push(layout.new_row(row.name.clone(), &merged)),
            None => {}
        }
    }
    rows
}

/// The identities of our rows in their order. One that only they have goes before the next that we have too, or last.
fn merged_order<'t>(table: &'t Table<'_>) -> Vec<&'t str> {
    let mut new_in_front_of: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut new = Vec::new();
    for identity in table.rows.theirs.keys() {
        if table.rows.ours.contains_key(identity) {
            new_in_front_of.insert(identity, std::mem::take(&mut new));
        } else {
            new.push(identity.as_str());
        }
    }

    let mut order = Vec::new();
    for identity in table.rows.ours.keys() {
        order.extend(new_in_front_of.remove(identity.as_str()).unwrap_or_default());
        order.push(identity);
    }
    order.extend(new);
    order
}
