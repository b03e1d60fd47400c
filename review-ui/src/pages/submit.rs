//! A box for what players have sent.

use askama::Template;
use axum::response::IntoResponse;
use chest_review::submissions::{Fate, Fault, Receipt};
use serde::Deserialize;

use crate::failure::Failure;
use crate::visit::{Answer, Visit, address, entry_address};
use crate::words::Words;

#[derive(Template)]
#[template(path = "submit.html")]
struct Page<'a> {
    t: Words,
    form: &'a SubmitForm,
    receipts: &'a [Receipt],
    listed: Vec<&'a Receipt>,
    /// The pieces with no lock in them, which are most of a chat.
    chatter: Vec<&'a Receipt>,
    error: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct SubmitForm {
    text: String,
    from: String,
}

/// Where to see what became of a submission.
fn address_of(fate: &Fate) -> Option<String> {
    match fate {
        Fate::Queued(kind) => Some(address("/queue", [("kind", kind.name())])),
        Fate::Known(id) => Some(entry_address(id)),
        _ => None,
    }
}

fn render(visit: &Visit, form: &SubmitForm, receipts: &[Receipt], failure: Option<&Failure>) -> Answer {
    let t = visit.t;
    let (chatter, listed) = receipts.iter().partition(|one| one.fate == Fate::Unreadable(Fault::NoLock));
    visit.page(
        &t.get("nav-submit"),
        Page { t, form, receipts, listed, chatter, error: failure.map(|failure| t.failure(failure)) },
    )
}

pub(crate) fn show(visit: &Visit) -> Answer {
    render(visit, &SubmitForm::default(), &[], None)
}

/// Sending the form again adds nothing, so the answer can be the page itself.
pub(crate) fn take(visit: &Visit, form: &SubmitForm) -> Answer {
    let source = if form.from.trim().is_empty() { "review-db" } else { form.from.trim() };
    match visit.store().submit(&form.text, source).map_err(Failure::from) {
        // What could not be read stays in the box, to be mended.
        Ok(receipts) if receipts.iter().any(|receipt| matches!(receipt.fate, Fate::Unreadable(_))) => {
            render(visit, form, &receipts, None)
        }
        Ok(receipts) => {
            render(visit, &SubmitForm { text: String::new(), from: form.from.clone() }, &receipts, None)
        }
        Err(failure) => Ok((failure.status(), render(visit, form, &[], Some(&failure))?).into_response()),
    }
}
