//! A file for each page, with the forms that it posts.

pub(crate) mod bulk;
pub(crate) mod chest;
pub(crate) mod entry;
pub(crate) mod history;
pub(crate) mod item;
pub(crate) mod overview;
pub(crate) mod picture;
pub(crate) mod prefer;
pub(crate) mod queue;
pub(crate) mod rebuild;
pub(crate) mod submit;
pub(crate) mod tags;
pub(crate) mod translations;

use axum::response::{IntoResponse, Redirect};
use chest_review::form::Typed;

use crate::failure::Failure;
use crate::labels::label;
use crate::visit::{Answer, Visit};

fn go_to(address: &str) -> Answer {
    Ok(Redirect::to(address).into_response())
}

/// Answers a failed form with its page again, filled in as it was posted. If that page is gone, it lists the texts.
fn keep_typed(visit: &Visit, typed: &Typed, failure: &Failure, page: Answer) -> Answer {
    let texts = typed.changed().filter(|(_, text)| !text.is_empty());
    Ok(match page {
        Ok(page) => (failure.status(), page).into_response(),
        Err(_) => visit
            .refuse(failure, texts.map(|(field, text)| (label(visit.t, &field.to_string()), text)).collect()),
    })
}
