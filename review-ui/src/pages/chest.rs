//! Moving a text from one chest to another.

use chest_db::Movable;
use chest_review::verdict::{self, VerdictError};
use serde::Deserialize;

use super::go_to;
use crate::failure::Failure;
use crate::view::chest::movable_name;
use crate::visit::{Answer, Visit, address};

/// It names chests by their rows, since a patch may swap their ids while the page is open.
#[derive(Deserialize)]
pub(crate) struct MoveForm {
    what: String,
    from: String,
    to: String,
}

/// It ends on the page of the chest that got the text, where the result can be seen.
pub(crate) fn move_text(visit: &Visit, form: &MoveForm) -> Answer {
    let mut taker = String::new();
    let notice = visit.commit(|state| {
        let from = state.build.chest_of_row(&form.from).filter(|chest| !chest.is_retired());
        let from = from.ok_or(Failure::CHANGED)?;
        let to = state.build.chest_of_row(&form.to).filter(|chest| !chest.is_retired());
        to.ok_or(VerdictError::NoOtherChest)?.id().clone_into(&mut taker);
        let what = Movable::all_of(from).into_iter().find(|what| movable_name(from, what) == form.what);
        Ok(verdict::move_text(&state.build, &what.ok_or(Failure::CHANGED)?, from.id(), &taker)?)
    })?;
    go_to(&address("/entry", [("id", &*taker), ("notice", notice.name())]))
}
