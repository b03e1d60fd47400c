//! One history from two: ours, and then their new verdicts as if they had been made after ours.
//!
//! A verdict on a row that we have changed too is rewritten, so that undoing it takes back its own part and no more.

use std::collections::{BTreeMap, HashMap, HashSet};

use chest_model::json::JsonError;
use serde_json::Value;

use super::rows::Table;
use super::values::Versions;
use crate::decisions::document::Document;
use crate::decisions::row::Row;
use crate::decisions::{Change, Decisions, Section, Verdict};

/// A section, and the identity of a row in it.
type RowId = (Section, String);

/// What a change did to one row. One that gives a row another identity removes one row and adds another.
struct Step {
    row: RowId,
    before: Option<Value>,
    after: Option<Value>,
}

struct Rebase<'a> {
    tables: &'a BTreeMap<Section, Table<'a>>,
    /// Whether they have a verdict of ours after one of their own, as they do once they have merged our branch.
    has_merged_us: bool,
    /// Each row as the verdicts so far leave it.
    rows: HashMap<RowId, Option<Value>>,
    /// How many steps are still to come for each row.
    steps_left: HashMap<RowId, usize>,
}

/// What a verdict is known by in any branch.
fn id(verdict: &Verdict) -> (&str, &str) {
    (&verdict.at, &verdict.subject)
}

/// The verdicts of each version, as the file has them.
pub(super) struct Histories {
    brief: Versions<Vec<Verdict>>,
    /// Theirs from the first that is new to us, with whole rows.
    pub(super) recent: Vec<Verdict>,
}

impl Histories {
    pub(super) fn of(decisions: Versions<&Decisions>) -> Result<Self, JsonError> {
        let brief = decisions.try_map(Decisions::brief_history)?;
        let known: HashSet<_> = brief.base.iter().chain(&brief.ours).map(id).collect();
        let recent =
            decisions.theirs.history()?.into_iter().skip_while(|old| known.contains(&id(old))).collect();
        Ok(Self { brief, recent })
    }
}

pub(super) fn history<'a>(
    Histories { brief, recent }: Histories,
    documents: &Versions<Document<'a>>,
    tables: &BTreeMap<Section, Table<'_>>,
) -> Result<Vec<Row<'a>>, JsonError> {
    let has = brief.as_ref().map(|verdicts| verdicts.iter().map(id).collect::<HashSet<_>>());
    let is_new = |verdict: &Verdict| !has.base.contains(&id(verdict)) && !has.ours.contains(&id(verdict));
    let they_undid =
        |verdict: &Verdict| has.base.contains(&id(verdict)) && !has.theirs.contains(&id(verdict));

    let mut history = Vec::new();
    for (row, verdict) in documents.ours.rows(Section::History)?.into_iter().zip(&brief.ours) {
        if !they_undid(verdict) {
            history.push(row);
        }
    }

    let has_merged_us = !recent.iter().all(is_new);
    let mut rebase = Rebase { tables, has_merged_us, rows: HashMap::new(), steps_left: HashMap::new() };
    for change in recent.iter().filter(|verdict| is_new(verdict)).flat_map(|verdict| &verdict.changes) {
        for step in rebase.steps(change) {
            *rebase.steps_left.entry(step.row).or_default() += 1;
        }
    }

    let their_rows = documents.theirs.rows(Section::History)?;
    let first_recent = brief.theirs.len() - recent.len();
    for (at, whole) in (first_recent..).zip(recent) {
        if !is_new(&whole) {
            continue;
        }
        let mut changes = Vec::new();
        let mut is_rewritten = false;
        for (change, as_written) in whole.changes.iter().zip(&brief.theirs[at].changes) {
            match rebase.rewritten(change) {
                Some(rewritten) => {
                    changes.extend(rewritten);
                    is_rewritten = true;
                }
                None => changes.push(as_written.clone()),
            }
        }
        if is_rewritten && whole.can_be_undone() {
            history.push(Verdict { changes, ..whole }.row(&documents.ours)?);
        } else {
            history.push(their_rows[at].clone());
        }
    }
    Ok(history)
}

impl Rebase<'_> {
    /// A change whose rows are not known, because they were edited by hand, has no steps.
    fn steps(&self, change: &Change) -> Vec<Step> {
        let Some(table) = self.tables.get(&change.section) else { return Vec::new() };
        if !change.is_whole() {
            return Vec::new();
        }
        let id_of = |row: &Value| (change.section, table.identities.of(change.name.as_deref(), row));

        let mut steps = Vec::new();
        if let Some(before) = change.before() {
            steps.push(Step { row: id_of(&before), before: Some(before), after: None });
        }
        if let Some(after) = change.after() {
            let row = id_of(&after);
            match steps.first_mut() {
                Some(step) if step.row == row => step.after = Some(after),
                _ => steps.push(Step { row, before: None, after: Some(after) }),
            }
        }
        steps
    }

    /// What `change` does to the merged rows. `None` if that is just what it says already.
    fn rewritten(&mut self, change: &Change) -> Option<Vec<Change>> {
        let mut changes = Vec::new();
        let mut holds_as_it_is = true;
        for Step { row, before, after } in self.steps(change) {
            let (section, identity) = &row;
            let table = &self.tables[section];
            let in_the_files = table.versions(identity);

            let old = match self.rows.remove(&row) {
                Some(after_the_last_step) => after_the_last_step,
                None if self.has_merged_us => in_the_files.ours.cloned(),
                // They may have undone a verdict, or edited the row by hand, before their first step.
                None => table.merge(identity, Versions { theirs: before.as_ref(), ..in_the_files }).0,
            };

            // The last step must end at the very row that the merge writes.
            let steps_left = self.steps_left.entry(row.clone()).or_insert(1);
            *steps_left -= 1;
            let this_step = Versions { base: before.as_ref(), ours: old.as_ref(), theirs: after.as_ref() };
            let (new, _) = table.merge(identity, if *steps_left == 0 { in_the_files } else { this_step });

            if old != before || new != after {
                holds_as_it_is = false;
            }
            if old != new {
                changes.push(Change::new(
                    *section,
                    change.name.clone(),
                    change.at,
                    old.as_ref(),
                    new.as_ref(),
                ));
            }
            self.rows.insert(row, new);
        }
        if holds_as_it_is { None } else { Some(changes) }
    }
}
