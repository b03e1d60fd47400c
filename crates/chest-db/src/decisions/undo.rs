//! Going back through the history: undoing the last verdict, and recalling the whole rows of every one.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use chest_model::json::JsonError;
use serde_json::Value;

use super::change::label;
use super::document::{Document, Row, Section};
use super::history::by_section;
use super::{Change, Decisions, Verdict};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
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
    /// The last verdict that [can be undone](Verdict::can_be_undone), and the text without it.
    pub fn undo(&self) -> Result<(Verdict, String), UndoError> {
        let mut all = self.brief_history()?;
        let at = all.iter().rposition(Verdict::can_be_undone).ok_or(UndoError::Nothing)?;
        let mut verdict = all.swap_remove(at);
        let mut document = Document::parse(self.text())?;
        let mut history = document.rows(Section::History)?;
        history.remove(at);
        document.rewrite(Section::History, history);
        for (section, changes) in by_section(&mut verdict.changes, |change| change.section) {
            let rows = reverted(&document, document.rows(section)?, changes);
            document.rewrite(section, rows.ok_or_else(|| UndoError::EditedSince(section.name()))?);
        }
        Ok((verdict, document.render()))
    }

    /// Every verdict, the oldest first, with the whole rows that it changed.
    pub fn history(&self) -> Result<Vec<Verdict>, JsonError> {
        let (document, mut verdicts) = (Document::parse(self.text())?, self.brief_history()?);
        let mut sections: HashMap<Section, HashMap<String, Vec<Cow<'_, str>>>> = HashMap::new();
        for verdict in verdicts.iter_mut().rev().filter(|verdict| verdict.can_be_undone()) {
            for (section, changes) in by_section(&mut verdict.changes, |change| change.section) {
                let rows = match sections.entry(section) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(by_label(document.rows(section)?, |_, row| row.json)),
                };
                step_back(rows, changes);
            }
        }
        Ok(verdicts)
    }
}

fn by_label<'a, T>(rows: Vec<Row<'a>>, keep: impl Fn(usize, Row<'a>) -> T) -> HashMap<String, Vec<T>> {
    let mut found: HashMap<String, Vec<T>> = HashMap::new();
    for (at, row) in rows.into_iter().enumerate() {
        found.entry(row.label()).or_default().push(keep(at, row));
    }
    found
}

/// Makes `change` whole from the row `json`, if that is the one that it left.
fn recall(change: &mut Change, json: &str) -> bool {
    let row: Value = serde_json::from_str(json).unwrap_or_default();
    change.undone(&row).map(|before| change.make_whole(before.as_ref(), &row)).is_some()
}

/// Takes `rows` back to before a verdict. A change whose row has been edited by hand stays brief.
fn step_back(rows: &mut HashMap<String, Vec<Cow<'_, str>>>, mut changes: Vec<&mut Change>) {
    changes.retain_mut(|change| {
        let Some(label) = change.label_after() else { return true };
        let Some(namesakes) = rows.get_mut(&label) else { return false };
        namesakes.iter().position(|json| recall(change, json)).map(|at| namesakes.swap_remove(at)).is_some()
    });
    for (change, before) in changes.iter().filter_map(|change| Some((change, change.before()?))) {
        let label = label(change.name.as_deref(), &before);
        rows.entry(label).or_default().push(before.to_string().into());
    }
}

fn reverted<'a>(
    document: &Document<'a>,
    rows: Vec<Row<'a>>,
    mut changes: Vec<&mut Change>,
) -> Option<Vec<Row<'a>>> {
    let restored =
        |change: &Change| change.before().map(|value| document.new_row(change.name.clone(), &value));
    let mut places: Option<HashMap<String, Vec<usize>>> = None;
    let mut undone: HashMap<usize, Option<Row<'a>>> = HashMap::new();
    for change in &mut changes {
        let Some(label) = change.label_after() else { continue };
        let hint = change.at;
        let mut is_its = |at: usize| {
            let row = rows.get(at).filter(|row| !undone.contains_key(&at) && row.label() == label);
            row.is_some_and(|row| recall(change, &row.json))
        };
        let at = if is_its(hint) {
            hint
        } else {
            let places = places.get_or_insert_with(|| by_label(rows.clone(), |at, _| at));
            places.get(&label)?.iter().copied().find(|&at| is_its(at))?
        };
        undone.insert(at, restored(change));
    }
    let names: HashSet<String> = rows.iter().filter_map(|row| row.name.clone()).collect();
    let mut kept =
        rows.into_iter().enumerate().filter_map(|(at, row)| undone.remove(&at).unwrap_or(Some(row)));
    let mut result = Vec::new();
    for removed in changes.iter().filter(|change| change.label_after().is_none()) {
        if removed.name.as_ref().is_some_and(|name| names.contains(name)) {
            return None;
        }
        result.extend(kept.by_ref().take(removed.at.saturating_sub(result.len())));
        result.extend(restored(removed));
    }
    result.extend(kept);
    Some(result)
}
