//! One history from two: ours, and then their new verdicts as if they had been made after ours.
//!
//! A verdict on a row that we have changed too is rewritten, so that undoing it takes back its own part and no more.

use std::collections::{BTreeMap, HashMap, HashSet};

use chest_model::json::JsonError;
use serde_json::Value;

use super::rows::Table;
use super::values::Versions;
use crate::decisions::document::{Document, Row, Section};
use crate::decisions::{Change, Decisions, Verdict};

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
    /// Each row as the verdicts so far leave it, and how many steps are still to come for it.
    rows: HashMap<RowId, Option<Value>>,
    steps_left: HashMap<RowId, usize>,
}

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

    let ours = documents.ours.rows(Section::History)?.into_iter().zip(&brief.ours);
    let mut history: Vec<Row<'a>> =
        ours.filter(|(_, verdict)| !they_undid(verdict)).map(|(row, _)| row).collect();

    let has_merged_us = !recent.iter().all(is_new);
    let mut rebase = Rebase { tables, has_merged_us, rows: HashMap::new(), steps_left: HashMap::new() };
    for change in recent.iter().filter(|verdict| is_new(verdict)).flat_map(|verdict| &verdict.changes) {
        for step in rebase.steps(change) {
            *rebase.steps_left.entry(step.row).or_default() += 1;
        }
    }
    let theirs = documents.theirs.rows(Section::History)?.into_iter().zip(&brief.theirs);
    let theirs = theirs.skip(brief.theirs.len() - recent.len()).zip(recent);
    for ((row, brief), whole) in theirs.filter(|(_, verdict)| is_new(verdict)) {
        let rewritten: Vec<_> = whole.changes.iter().map(|change| rebase.rewritten(change)).collect();
        if rewritten.iter().all(Option::is_none) || !whole.can_be_undone() {
            history.push(row);
        } else {
            let changes = rewritten.into_iter().zip(&brief.changes);
            let changes = changes.flat_map(|(new, old)| new.unwrap_or_else(|| vec![old.clone()])).collect();
            history.push(Verdict { changes, ..whole }.row(&documents.ours)?);
        }
    }
    Ok(history)
}

impl Rebase<'_> {
    /// None for a change whose rows are not known, because they were edited by hand.
    fn steps(&self, change: &Change) -> Vec<Step> {
        let Some(table) = self.tables.get(&change.section).filter(|_| change.is_whole()) else {
            return Vec::new();
        };
        let identified =
            |row: Value| ((change.section, table.identities.of(change.name.as_deref(), &row)), row);
        match (change.before().map(identified), change.after().map(identified)) {
            (Some((row, before)), Some((same, after))) if row == same => {
                vec![Step { row, before: Some(before), after: Some(after) }]
            }
            (before, after) => {
                let removed = before.map(|(row, before)| Step { row, before: Some(before), after: None });
                removed
                    .into_iter()
                    .chain(after.map(|(row, after)| Step { row, before: None, after: Some(after) }))
                    .collect()
            }
        }
    }

    /// `None` if `change` holds as it is.
    fn rewritten(&mut self, change: &Change) -> Option<Vec<Change>> {
        let (mut changes, mut holds) = (Vec::new(), true);
        for Step { row, before, after } in self.steps(change) {
            let (table, identity) = (&self.tables[&row.0], row.1.as_str());
            let ends = table.versions(identity);
            // They may have undone a verdict, or edited the row by hand, before their first step.
            let first = || match self.has_merged_us {
                true => ends.ours.cloned(),
                false => table.merge(identity, Versions { theirs: before.as_ref(), ..ends }).0,
            };
            let old = self.rows.remove(&row).unwrap_or_else(first);
            let steps_left = self.steps_left.entry(row.clone()).or_insert(1);
            *steps_left -= 1;
            let step = Versions { base: before.as_ref(), ours: old.as_ref(), theirs: after.as_ref() };
            let new = table.merge(identity, if *steps_left == 0 { ends } else { step }).0;
            holds &= (&old, &new) == (&before, &after);
            if old != new {
                changes.push(Change::new(
                    change.section,
                    change.name.clone(),
                    change.at,
                    old.as_ref(),
                    new.as_ref(),
                ));
            }
            self.rows.insert(row, new);
        }
        (!holds).then_some(changes)
    }
}
