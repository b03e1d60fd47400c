//! One section in three versions, with its rows matched up.

use std::collections::{HashMap, HashSet};

use chest_model::json::JsonError;
use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use super::values::{self, Versions};
use crate::Build;
use crate::decisions::document::Document;
use crate::decisions::row::{Row, hash, label};
use crate::decisions::{Change, Section, Verdict};

/// A row's *identity* is what matches it with its other versions. It is the row's label or, where two rows have
/// shared that, a hash of its contents. An entry of the base goes by its id alone, so that it can be followed to
/// another lock.
pub(super) struct Identities {
    ids_in_base: HashSet<String>,
    /// The ids and labels that two rows have had at once.
    shared: HashSet<String>,
}

/// `None` for a row that is no entry.
fn entry_id<'a>(name: Option<&str>, row: &'a Value) -> Option<&'a str> {
    if name.is_some() || row.get("pos").is_none() {
        return None;
    }
    row["id"].as_str()
}

impl Identities {
    /// Notes what is shared in `rows`, or was at any time while `changes` led to them.
    fn learn(&mut self, rows: &[(Value, Row<'_>)], changes: &[&Change]) {
        let mut counts: HashMap<String, i32> = HashMap::new();
        let mut count = |name: Option<&str>, row: &Value, by: i32| {
            let id = entry_id(name, row).map(str::to_owned);
            for identity in [id, Some(label(name, row))].into_iter().flatten() {
                let count = counts.entry(identity.clone()).or_default();
                *count += by;
                if *count > 1 {
                    self.shared.insert(identity);
                }
            }
        };

        for (value, row) in rows {
            count(row.name.as_deref(), value, 1);
        }
        for change in changes.iter().rev().filter(|change| change.is_whole()) {
            if let Some(row) = change.after() {
                count(change.name.as_deref(), &row, -1);
            }
            if let Some(row) = change.before() {
                count(change.name.as_deref(), &row, 1);
            }
        }
    }

    pub(super) fn of(&self, name: Option<&str>, row: &Value) -> String {
        let id = entry_id(name, row).filter(|&id| self.ids_in_base.contains(id) && !self.shared.contains(id));
        let identity = id.map_or_else(|| label(name, row), str::to_owned);
        let is_ambiguous = identity.is_empty() || self.shared.contains(&identity);
        if name.is_none() && is_ambiguous { hash(row) } else { identity }
    }
}

pub(super) struct Table<'a> {
    section: Section,
    /// The build of the base, which has the texts that its rows leave unsaid.
    base: &'a Build,
    pub(super) identities: Identities,
    pub(super) rows: Versions<IndexMap<String, (Row<'a>, Value)>>,
}

impl<'a> Table<'a> {
    pub(super) fn new(
        section: Section,
        documents: &Versions<Document<'a>>,
        base: &'a Build,
        their_verdicts: &[Verdict],
    ) -> Result<Self, JsonError> {
        let parse = |row: Row<'a>| Ok::<_, JsonError>((serde_json::from_str::<Value>(&row.json)?, row));
        let rows: Versions<Vec<_>> = documents
            .as_ref()
            .try_map(|document| document.rows(section)?.into_iter().map(parse).collect())?;

        let ids = rows.base.iter().filter_map(|(value, row)| entry_id(row.name.as_deref(), value));
        let mut identities =
            Identities { ids_in_base: ids.map(str::to_owned).collect(), shared: HashSet::new() };
        let changes = their_verdicts.iter().flat_map(|verdict| &verdict.changes);
        let changes: Vec<&Change> = changes.filter(|change| change.section == section).collect();
        identities.learn(&rows.base, &[]);
        identities.learn(&rows.ours, &[]);
        identities.learn(&rows.theirs, &changes);

        let identified =
            |(value, row): (Value, Row<'a>)| (identities.of(row.name.as_deref(), &value), (row, value));
        let rows = rows.map(|rows| rows.into_iter().map(identified).collect());
        Ok(Self { section, base, identities, rows })
    }

    pub(super) fn versions(&self, identity: &str) -> Versions<Option<&Value>> {
        self.rows.as_ref().map(|rows| rows.get(identity).map(|(_, value)| value))
    }

    /// Merges versions of one row, and gives the paths of its conflicts.
    pub(super) fn merge(
        &self,
        identity: &str,
        versions: Versions<Option<&Value>>,
    ) -> (Option<Value>, Vec<String>) {
        let filled = self.filled_base(identity, versions);
        let versions = Versions { base: filled.as_ref().or(versions.base), ..versions };
        let name = if self.section == Section::Settings { identity.to_owned() } else { self.section.name() };
        let mut conflicts = Vec::new();
        (values::merge(&name, "", versions, &mut conflicts), conflicts)
    }

    /// The first edit of an entry or a chest writes down its other texts too. Where both sides have made one, the
    /// base is what the texts were without it.
    fn filled_base(&self, identity: &str, versions: Versions<Option<&Value>>) -> Option<Value> {
        let (ours, theirs) = versions.ours.zip(versions.theirs).filter(|(ours, theirs)| ours != theirs)?;
        let unsaid = match self.section {
            Section::Overrides if ours["replaces"] == theirs["replaces"] => {
                json!({ "entries": ours["replaces"] })
            }
            Section::Chests => {
                let whole = json!(self.base.chest_of_row(identity)?.row);
                let is_whole = |row: &Value| row.get("entries").is_some();
                if is_whole(ours) && is_whole(theirs) && !versions.base.is_some_and(is_whole) {
                    return Some(whole);
                }
                whole
            }
            _ => return None,
        };
        let mut base: Map<String, Value> =
            versions.base.and_then(Value::as_object).cloned().unwrap_or_default();
        for (name, value) in
            unsaid.as_object()?.iter().filter(|(name, _)| ours.get(name).and(theirs.get(name)).is_some())
        {
            base.entry(name).or_insert_with(|| value.clone());
        }
        Some(base.into())
    }
}
