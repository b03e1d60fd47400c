//! Going back through the history: undoing the last verdict, and recalling the whole rows of every one.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use chest_model::json::JsonError;

use super::Decisions;
use super::change::Change;
use super::document::Document;
use super::history::Verdict;
use super::row::{Row, label};
use super::section::{Section, by_section};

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
        let mut verdicts = self.brief_history()?;
        let at = verdicts.iter().rposition(Verdict::can_be_undone).ok_or(UndoError::Nothing)?;
        let mut verdict = verdicts.swap_remove(at);

        let mut document = Document::parse(self.text())?;
        let mut history = document.rows(Section::History)?;
        history.remove(at);
        document.rewrite(Section::History, history);

        for (section, changes) in by_section(&mut verdict.changes, |change| change.section) {
            let Some(rows) = rows_before(changes, document.rows(section)?, &document) else {
                return Err(UndoError::EditedSince(section.name()));
            };
            document.rewrite(section, rows);
        }
        Ok((verdict, document.render()))
    }

    /// Every verdict, the oldest first, with the whole rows that it changed.
    ///
    /// A brief change needs the row that its verdict left. So this starts from the file as it is, and steps back
    /// through the verdicts from the newest.
    pub fn history(&self) -> Result<Vec<Verdict>, JsonError> {
        let document = Document::parse(self.text())?;
        let mut verdicts = self.brief_history()?;
        let mut sections: HashMap<Section, RowsByLabel<'_>> = HashMap::new();
        for verdict in verdicts.iter_mut().rev().filter(|verdict| verdict.can_be_undone()) {
            for (section, changes) in by_section(&mut verdict.changes, |change| change.section) {
                let rows = match sections.entry(section) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => new.insert(RowsByLabel::new(document.rows(section)?)),
                };
                rows.step_back(changes);
            }
        }
        Ok(verdicts)
    }
}

/// A section's rows at some point in its history, in no order. Several may have one label.
struct RowsByLabel<'a>(HashMap<String, Vec<Row<'a>>>);

impl<'a> RowsByLabel<'a> {
    fn new(rows: Vec<Row<'a>>) -> Self {
        let mut by_label: HashMap<String, Vec<Row<'a>>> = HashMap::new();
        for row in rows {
            by_label.entry(row.label()).or_default().push(row);
        }
        Self(by_label)
    }

    /// Goes back to before a verdict, and makes its `changes` whole. One whose row was edited by hand stays brief.
    fn step_back(&mut self, changes: Vec<&mut Change>) {
        let mut recalled = Vec::new();
        for change in changes {
            if self.take_row_left_by(change) {
                recalled.push(change);
            }
        }

        for change in recalled {
            if let Some(before) = change.before() {
                let row = Row { name: change.name.clone(), json: before.to_string().into() };
                self.0.entry(label(change.name.as_deref(), &before)).or_default().push(row);
            }
        }
    }

    /// `false` if the change left a row, and it is not here as it was left.
    fn take_row_left_by(&mut self, change: &mut Change) -> bool {
        let Some(label) = change.label_after() else { return true };
        let Some(rows) = self.0.get_mut(&label) else { return false };
        for at in 0..rows.len() {
            if change.recall_from(&rows[at].value()) {
                rows.swap_remove(at);
                return true;
            }
        }
        false
    }
}

/// A section's `rows` as they were before `changes`, in their order. `None` if one has been edited by hand since.
fn rows_before<'a>(
    mut changes: Vec<&mut Change>,
    rows: Vec<Row<'a>>,
    layout: &Document<'a>,
) -> Option<Vec<Row<'a>>> {
    let places = find_rows_left_by(&mut changes, &rows)?;
    let names: HashSet<String> = rows.iter().filter_map(|row| row.name.clone()).collect();
    let old_row = |change: &Change| change.before().map(|value| layout.new_row(change.name.clone(), &value));

    // Edited rows get their old value, and added ones go.
    let mut kept = Vec::new();
    for (at, row) in rows.into_iter().enumerate() {
        match places.get(&at) {
            Some(&change) => kept.extend(old_row(changes[change])),
            None => kept.push(row),
        }
    }

    // Removed rows return to their places, unless another row has taken the name.
    let mut kept = kept.into_iter();
    let mut restored = Vec::new();
    for removal in changes.iter().filter(|change| change.label_after().is_none()) {
        if removal.name.as_ref().is_some_and(|name| names.contains(name)) {
            return None;
        }
        let rows_in_front = removal.at.saturating_sub(restored.len());
        restored.extend(kept.by_ref().take(rows_in_front));
        restored.extend(old_row(removal));
    }
    restored.extend(kept);
    Some(restored)
}

/// From the place of each row that one of `changes` left, to the place of that change, which it makes whole.
/// `None` if one of those rows is no longer there as it was left.
fn find_rows_left_by(changes: &mut [&mut Change], rows: &[Row<'_>]) -> Option<HashMap<usize, usize>> {
    let mut found = HashMap::new();
    // Labelling a row parses it, so all are labelled only once one has turned out to have moved.
    let mut places_by_label: Option<HashMap<String, Vec<usize>>> = None;
    for (index, change) in changes.iter_mut().enumerate() {
        let Some(label) = change.label_after() else { continue };
        let recorded_place = change.at;
        let mut is_at = |at: usize| {
            let Some(row) = rows.get(at) else { return false };
            !found.contains_key(&at) && row.label() == label && change.recall_from(&row.value())
        };

        let place = if is_at(recorded_place) {
            recorded_place
        } else {
            let candidates = places_by_label.get_or_insert_with(|| places_of(rows)).get(&label)?;
            candidates.iter().copied().find(|&at| is_at(at))?
        };
        found.insert(place, index);
    }
    Some(found)
}

fn places_of(rows: &[Row<'_>]) -> HashMap<String, Vec<usize>> {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, row) in rows.iter().enumerate() {
        places.entry(row.label()).or_default().push(at);
    }
    places
}
