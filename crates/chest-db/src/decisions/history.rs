//! Verdicts as the rows that they changed, which is all that undoing any kind of verdict needs.

use std::collections::BTreeMap;

use chest_model::json::JsonError;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::document::{Document, Row, Section, Splice};
use super::unread::carry_over;
use super::{Change, Decisions};

/// What a verdict did.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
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
        self.to_string()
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
    pub(crate) fn new(at: &str, act: Act, subject: &str) -> Self {
        Self { at: at.to_owned(), act, subject: subject.to_owned(), changes: Vec::new() }
    }

    /// As a row of the history, with a line for each change.
    pub(super) fn row<'a>(&self, layout: &Document<'a>) -> Result<Row<'a>, JsonError> {
        #[derive(Serialize)]
        struct Written<'a> {
            at: &'a str,
            act: Act,
            subject: &'a str,
            changes: Vec<Box<RawValue>>,
        }
        let changes = self.changes.iter().map(to_raw_value).collect::<Result<_, _>>()?;
        Ok(layout.new_row(None, &Written { at: &self.at, act: self.act, subject: &self.subject, changes }))
    }

    /// One that a later release made in a section of its own cannot, and is passed over.
    pub fn can_be_undone(&self) -> bool {
        self.changes.iter().all(|change| change.section != Section::Unknown)
    }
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
                verdict.changes.push(Change::new(section, name, at, before.as_ref(), value.as_ref()));
            }
            if verdict.changes.len() > recorded {
                document.rewrite(section, rows);
            }
        }
        if verdict.changes.is_empty() {
            return Ok(None);
        }
        let mut history = document.rows(Section::History)?;
        history.push(verdict.row(&document)?);
        document.rewrite(Section::History, history);
        Ok(Some(document.render()))
    }

    /// Every verdict, the oldest first, with its changes as briefly as the file has them. It is much quicker than the
    /// whole [`history`](Self::history).
    pub fn brief_history(&self) -> Result<Vec<Verdict>, JsonError> {
        #[derive(Deserialize)]
        struct File {
            history: Option<Vec<Verdict>>,
        }
        Ok(serde_json::from_str::<File>(self.text())?.history.unwrap_or_default())
    }
}

pub(super) fn by_section<T>(
    items: impl IntoIterator<Item = T>,
    section: impl Fn(&T) -> Section,
) -> BTreeMap<Section, Vec<T>> {
    let mut grouped: BTreeMap<Section, Vec<T>> = BTreeMap::new();
    items.into_iter().for_each(|item| grouped.entry(section(&item)).or_default().push(item));
    grouped
}
