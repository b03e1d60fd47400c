//! Verdicts as the rows that they changed, which is all that undoing any kind of verdict needs.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Decisions;
use super::document::{Document, Row, Section, Splice};
use super::unread::carry_over;
use crate::json::JsonError;

/// What a verdict did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Act {
    Accept,
    Reject,
    Distinct,
    Drop,
    Correct,
    Edit,
    Add,
    Bootstrap,
    Import,
    Approve,
    Dismiss,
    Finalize,
    /// Made by a later release. It can still be undone.
    #[serde(other)]
    Other,
}

impl Act {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Verdict {
    pub at: String,
    pub act: Act,
    pub subject: String,
    pub changes: Vec<Change>,
}

impl Verdict {
    /// One that a later release made in a section of its own cannot, and is passed over.
    pub fn can_be_undone(&self) -> bool {
        self.changes.iter().all(|change| change.section != Section::Unknown)
    }
}

/// One row before and after a verdict, each on one line.
#[derive(Debug, Serialize, Deserialize)]
pub struct Change {
    pub section: Section,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Where the row is now or, if it was removed, where it was.
    at: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<Box<RawValue>>,
}

impl Change {
    pub fn before(&self) -> Option<Value> {
        serde_json::from_str(self.before.as_ref()?.get()).ok()
    }

    pub fn after(&self) -> Option<Value> {
        serde_json::from_str(self.after.as_ref()?.get()).ok()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UndoError {
    #[error("there is no verdict to undo")]
    Nothing,
    #[error(
        "the last verdict cannot be undone, because its row in `{0}` has been edited since; \
         put that row back, or delete the last item of `history` to keep it"
    )]
    EditedSince(String),
    #[error("the history is damaged: {0}")]
    Damaged(#[from] JsonError),
}

impl Decisions {
    /// The text with `splices` made and recorded as one verdict. `None` if they change nothing.
    pub(crate) fn with_verdict(
        &self,
        splices: Vec<Splice>,
        mut verdict: Verdict,
    ) -> Result<Option<String>, JsonError> {
        let mut document = Document::parse(self.text())?;
        for (section, mut splices) in by_section(splices, |splice| splice.section) {
            let old_rows = document.rows(section)?;
            for Splice { value, inherits, .. } in &mut splices {
                let Some(new) = value else { continue };
                for (raw, read) in inherits.iter().filter_map(|(at, read)| Some((old_rows.get(*at)?, read))) {
                    carry_over(&serde_json::from_str(&raw.json)?, read, new);
                }
            }
            let mut planned: Vec<(Option<Row<'_>>, Option<Splice>)> =
                old_rows.into_iter().map(|row| (Some(row), None)).collect();
            for splice in splices {
                match splice.at.and_then(|at| planned.get_mut(at)) {
                    Some((_, slot)) => *slot = Some(splice),
                    None => planned.push((None, Some(splice))),
                }
            }
            let mut rows = Vec::with_capacity(planned.len());
            let recorded = verdict.changes.len();
            for (old_index, (old, splice)) in planned.into_iter().enumerate() {
                let before: Option<Value> = match (&old, &splice) {
                    (Some(old), Some(_)) => Some(serde_json::from_str(&old.json)?),
                    _ => None,
                };
                let Some(Splice { name, value, .. }) = splice.filter(|splice| splice.value != before) else {
                    rows.extend(old);
                    continue;
                };
                let name = old.map_or(name, |old| old.name);
                let at = if value.is_some() { rows.len() } else { old_index };
                rows.extend(value.as_ref().map(|value| document.new_row(name.clone(), value)));
                let one_line =
                    |value: Option<Value>| value.as_ref().map(serde_json::value::to_raw_value).transpose();
                verdict.changes.push(Change {
                    section,
                    name,
                    at,
                    before: one_line(before)?,
                    after: one_line(value)?,
                });
            }
            if verdict.changes.len() > recorded {
                document.rewrite(section, rows);
            }
        }
        if verdict.changes.is_empty() {
            return Ok(None);
        }
        let mut history = document.rows(Section::History)?;
        history.push(document.new_row(None, &verdict));
        document.rewrite(Section::History, history);
        Ok(Some(document.render()))
    }

    /// Every verdict, the oldest first.
    pub fn history(&self) -> Result<Vec<Verdict>, JsonError> {
        #[derive(Deserialize)]
        struct File {
            history: Option<Vec<Verdict>>,
        }
        Ok(serde_json::from_str::<File>(self.text())?.history.unwrap_or_default())
    }

    /// The last verdict that [can be undone](Verdict::can_be_undone), and the text without it.
    pub fn undo(&self) -> Result<(Verdict, String), UndoError> {
        let mut all = self.history()?;
        let at = all.iter().rposition(Verdict::can_be_undone).ok_or(UndoError::Nothing)?;
        let verdict = all.swap_remove(at);
        let mut document = Document::parse(self.text())?;
        let mut history = document.rows(Section::History)?;
        history.remove(at);
        document.rewrite(Section::History, history);
        for (section, changes) in by_section(&verdict.changes, |change| change.section) {
            let rows = reverted(&document, document.rows(section)?, &changes);
            document.rewrite(section, rows.ok_or_else(|| UndoError::EditedSince(section.name()))?);
        }
        Ok((verdict, document.render()))
    }
}

fn by_section<T>(
    items: impl IntoIterator<Item = T>,
    section: impl Fn(&T) -> Section,
) -> BTreeMap<Section, Vec<T>> {
    let mut grouped: BTreeMap<Section, Vec<T>> = BTreeMap::new();
    items.into_iter().for_each(|item| grouped.entry(section(&item)).or_default().push(item));
    grouped
}

/// What makes two rows the same, however an editor has laid them out.
fn identity(name: &Option<String>, json: &str) -> Option<(Option<String>, Value)> {
    Some((name.clone(), serde_json::from_str(json).ok()?))
}

fn reverted<'a>(document: &Document<'a>, rows: Vec<Row<'a>>, changes: &[&Change]) -> Option<Vec<Row<'a>>> {
    let restored =
        |change: &Change| change.before().map(|value| document.new_row(change.name.clone(), &value));
    let mut moved_rows: Option<HashMap<_, usize>> = None;
    let mut undone: HashMap<usize, &Change> = HashMap::new();
    for change in changes {
        let Some(after) = &change.after else { continue };
        let wanted = identity(&change.name, after.get());
        let at = if rows.get(change.at).is_some_and(|row| identity(&row.name, &row.json) == wanted) {
            change.at
        } else {
            let index = || rows.iter().map(|row| identity(&row.name, &row.json)).zip(0..).collect();
            *moved_rows.get_or_insert_with(index).get(&wanted)?
        };
        undone.insert(at, change);
    }
    let names: std::collections::HashSet<String> = rows.iter().filter_map(|row| row.name.clone()).collect();
    let mut kept = rows
        .into_iter()
        .enumerate()
        .filter_map(|(at, row)| undone.get(&at).map_or(Some(row), |c| restored(c)));
    let mut result = Vec::new();
    for removed in changes.iter().filter(|change| change.after.is_none()) {
        if removed.name.as_ref().is_some_and(|name| names.contains(name)) {
            return None;
        }
        result.extend(kept.by_ref().take(removed.at.saturating_sub(result.len())));
        result.extend(restored(removed));
    }
    result.extend(kept);
    Some(result)
}
