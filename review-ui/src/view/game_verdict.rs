//! A recorded verdict on the game, chest by chest. The file has it by lock id, and a patch moves chests between those.

use chest_db::{Build, Change, FieldChange, Section, Verdict};
use serde_json::{Map, Value};

use super::changes::Changes;
use crate::words::Words;

/// [`Change::before`] or [`Change::after`].
type Side = fn(&Change) -> Option<Value>;

/// The name of the chest's row that a change to `gameLocks` has on one side.
fn row_name(change: &Change, side: Side) -> Option<String> {
    let lock = side(change)?;
    lock["chest"].as_str().or(change.name.as_deref()).map(str::to_owned)
}

/// What the chest with `id` was on one side of `verdict`, as far as the verdict has changed that.
fn chest_on(verdict: &Verdict, id: &str, side: Side) -> Value {
    let mut fields = Map::from_iter([("id".to_owned(), id.into())]);
    for change in verdict.changes.iter().filter(|change| change.name.as_deref() == Some(id)) {
        if matches!(change.section, Section::GameLocks | Section::GameFacts)
            && let Some(Value::Object(row)) = side(change)
        {
            fields.extend(row);
        }
    }
    fields.shift_remove("chest");
    for loot in fields.get_mut("loot").and_then(Value::as_array_mut).into_iter().flatten() {
        *loot = format!("{} ×{}", loot["item"].as_str().unwrap_or_default(), loot["count"]).into();
    }
    fields.into()
}

/// `change` is to `gameLocks`, or to the `gameFacts` of a lock that stayed as it was.
pub(super) fn describe(t: Words, build: &Build, verdict: &Verdict, change: &Change) -> Vec<Changes> {
    let id = change.name.as_deref().unwrap_or_default();
    let told = |what, row_name: &str, before: Option<&str>, after: Option<&str>| {
        let known = build.chest_of_row(row_name).map(|chest| chest.published.title(t.0));
        let left = || t.0.pick(build.decisions.chests.get(row_name)?.name()?);
        let before = before.map(|id| chest_on(verdict, id, Change::before));
        let after = after.map(|id| chest_on(verdict, id, Change::after));
        let fields = FieldChange::between(before.as_ref(), after.as_ref());
        Changes::new(t, what, known.or_else(left).unwrap_or(row_name), &fields)
    };
    if change.section == Section::GameFacts {
        let row_name = build.chest(id).map_or(id, |chest| &chest.row_name);
        return vec![told("changed", row_name, Some(id), Some(id))];
    }

    let id_of = |row: &String, side: Side| {
        let mut locks = verdict.changes.iter().filter(|other| other.section == Section::GameLocks);
        locks.find(|other| row_name(other, side).as_ref() == Some(row))?.name.as_deref()
    };
    let mut all = Vec::new();
    if let Some(row) = row_name(change, Change::after) {
        let old_id = id_of(&row, Change::before);
        all.push(told(if old_id.is_some() { "changed" } else { "added" }, &row, old_id, Some(id)));
    }
    if let Some(row) = row_name(change, Change::before)
        && id_of(&row, Change::after).is_none()
    {
        all.push(told("removed", &row, Some(id), None));
    }
    all
}
