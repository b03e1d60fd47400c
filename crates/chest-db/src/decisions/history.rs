//! Verdicts as the rows that they changed, which is all that undoing any kind of verdict needs.

use std::collections::HashMap;

use chest_model::json::JsonError;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::Decisions;
use super::change::Change;
use super::document::Document;
use super::row::Row;
use super::section::{Section, by_section};
use super::splice::Splice;
use super::unread::carry_over;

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
        for (section, splices) in by_section(splices, |splice| splice.section) {
            verdict.changes.extend(splice_section(&mut document, section, splices)?);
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

/// Makes `splices`, which are all in `section`, and gives a change for each that made a difference.
fn splice_section(
    document: &mut Document<'_>,
    section: Section,
    splices: Vec<Splice>,
) -> Result<Vec<Change>, JsonError> {
    let old_rows = document.rows(section)?;
    let mut replacing: HashMap<usize, Splice> = HashMap::new();
    let mut appending = Vec::new();
    for mut splice in splices {
        inherit_unknown_fields(&mut splice, &old_rows)?;
        match splice.at {
            Some(at) if at < old_rows.len() => {
                replacing.insert(at, splice);
            }
            _ => appending.push(splice),
        }
    }

    let mut rows = Vec::with_capacity(old_rows.len() + appending.len());
    let mut changes = Vec::new();
    for (old_place, old) in old_rows.into_iter().enumerate() {
        let Some(splice) = replacing.remove(&old_place) else {
            rows.push(old);
            continue;
        };
        let before: Value = serde_json::from_str(&old.json)?;
        match &splice.value {
            Some(after) if *after == before => rows.push(old),
            Some(after) => {
                changes.push(Change::new(section, old.name.clone(), rows.len(), Some(&before), Some(after)));
                rows.push(document.new_row(old.name, after));
            }
            None => changes.push(Change::new(section, old.name, old_place, Some(&before), None)),
        }
    }
    for splice in appending {
        if let Some(after) = &splice.value {
            changes.push(Change::new(section, splice.name.clone(), rows.len(), None, Some(after)));
            rows.push(document.new_row(splice.name, after));
        }
    }

    if !changes.is_empty() {
        document.rewrite(section, rows);
    }
    Ok(changes)
}

fn inherit_unknown_fields(splice: &mut Splice, old_rows: &[Row<'_>]) -> Result<(), JsonError> {
    let Some(new) = &mut splice.value else { return Ok(()) };
    for (at, understood) in &splice.inherits {
        if let Some(old) = old_rows.get(*at) {
            carry_over(&serde_json::from_str(&old.json)?, understood, new);
        }
    }
    Ok(())
}
