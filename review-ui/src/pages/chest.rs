//! The two small forms under a chest's texts: its aliases, and moving a text to another chest.

use chest_db::Movable;
use chest_review::verdict;
use indexmap::IndexSet;
use serde::Deserialize;

use super::go_to;
use crate::failure::Failure;
use crate::view::chest::movable_name;
use crate::visit::{Answer, Notice, Visit, address};

#[derive(Deserialize)]
pub(crate) struct AliasesForm {
    aliases: String,
    #[serde(rename = "was.aliases")]
    shown: String,
}

#[derive(Deserialize)]
pub(crate) struct MoveForm {
    what: String,
    to: String,
}

fn lines(text: &str) -> Vec<&str> {
    let lines: IndexSet<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    lines.into_iter().collect()
}

fn go_to_chest(id: &str, notice: Notice) -> Answer {
    go_to(&address("/entry", [("id", id), ("notice", notice.name())]))
}

pub(crate) fn save_aliases(visit: &Visit, form: &AliasesForm) -> Answer {
    let id = visit.query.get("id");
    let saved = visit.commit(|state| {
        Ok(verdict::edit_aliases(&state.build, id, &lines(&form.shown), &lines(&form.aliases))?)
    });
    match saved {
        Ok(notice) => go_to_chest(id, notice),
        Err(failure) => {
            Ok(visit.refuse(&failure, vec![(visit.t.get("field-aliases"), form.aliases.clone())]))
        }
    }
}

/// It ends on the page of the chest that got the text, where the result can be seen.
pub(crate) fn move_text(visit: &Visit, form: &MoveForm) -> Answer {
    let from = visit.query.get("id");
    let notice = visit.commit(|state| {
        let chest = state.build.chest(from).ok_or(Failure::CHANGED)?;
        let what = Movable::all_of(chest).into_iter().find(|what| movable_name(chest, what) == form.what);
        Ok(verdict::move_text(&state.build, &what.ok_or(Failure::CHANGED)?, from, &form.to)?)
    })?;
    go_to_chest(&form.to, notice)
}
