//! Every tag, to rename, merge or delete everywhere.

use std::collections::HashSet;

use askama::Template;
use axum::response::IntoResponse;
use chest_review::tags;
use chest_text::fingerprint;
use serde::Deserialize;

use super::go_to;
use crate::failure::Failure;
use crate::view::pager::Pager;
use crate::visit::{Answer, Visit, entry_address};
use crate::words::Words;

/// One page should hold a real database's tags.
const PAGE_SIZE: usize = 1000;
const MOST_NAMED: usize = 30;

#[derive(Template)]
#[template(path = "tags.html")]
struct Page<'a> {
    t: Words,
    visit: &'a Visit,
    total: usize,
    rows: Vec<Row<'a>>,
    to: &'a str,
    pager: Pager,
    error: Option<String>,
}

struct Row<'a> {
    tag: &'a str,
    /// A form would not send back every text as it is.
    id: String,
    uses: usize,
    /// The name and address of the first that have it.
    tagged: Vec<(&'a str, String)>,
    is_ticked: bool,
}

#[derive(Default, Deserialize)]
#[serde(from = "Vec<(String, String)>")]
pub(crate) struct TagsForm {
    ticked: HashSet<String>,
    to: String,
    is_deletion: bool,
}

impl From<Vec<(String, String)>> for TagsForm {
    fn from(fields: Vec<(String, String)>) -> Self {
        let mut form = Self::default();
        for (name, value) in fields {
            match name.as_str() {
                "tag" => form.ticked.extend([value]),
                "to" => form.to = value,
                name => form.is_deletion |= name == "delete",
            }
        }
        form
    }
}

fn render(visit: &Visit, form: &TagsForm, failure: Option<&Failure>) -> Answer {
    let (t, state) = (visit.t, visit.store().load()?);
    let (uses, wanted) =
        (tags::uses(&state.build), chest_ini::split_tags(&chest_text::fold_typed(visit.query.get("q"))));
    let mut listed: Vec<(String, &str)> =
        uses.keys().map(|&tag| (chest_text::fold_typed(tag), tag)).collect();
    listed.retain(|(folded, _)| wanted.is_empty() || wanted.iter().any(|part| folded.contains(part)));
    listed.sort_unstable();
    let (shown, pager) = Pager::cut(visit, &listed, PAGE_SIZE);
    let rows = shown.iter().map(|&(_, tag)| {
        let named = uses[tag].iter().take(MOST_NAMED).map(|built| {
            let shown =
                state.build.chest_of(&built.translated).map_or(&built.translated, |chest| &chest.published);
            (shown.title(t.0), entry_address(&shown.id))
        });
        let id = fingerprint([tag]);
        Row { tag, uses: uses[tag].len(), tagged: named.collect(), is_ticked: form.ticked.contains(&id), id }
    });
    let error = failure.map(|failure| t.failure(failure));
    let page = Page { t, visit, total: uses.len(), rows: rows.collect(), to: &form.to, pager, error };
    visit.page(&t.get("field-tags"), page)
}

pub(crate) fn show(visit: &Visit) -> Answer {
    render(visit, &TagsForm::default(), None)
}

pub(crate) fn change(visit: &Visit, form: &TagsForm) -> Answer {
    let committed = visit.commit(|state| {
        let to = if form.is_deletion { Vec::new() } else { chest_ini::split_tags(&form.to) };
        if form.ticked.is_empty() || (to.is_empty() && !form.is_deletion) {
            return Err(Failure::NoTags);
        }
        let all = tags::uses(&state.build).into_keys();
        let from: Vec<String> =
            all.filter(|tag| form.ticked.contains(&fingerprint([tag]))).map(Into::into).collect();
        if from.len() < form.ticked.len() {
            return Err(Failure::CHANGED);
        }
        Ok(tags::replace(&state.build, &from, &to)?)
    });
    match committed {
        Ok(notice) => go_to(&visit.address_with("notice", notice.name())),
        Err(failure) => Ok((failure.status(), render(visit, form, Some(&failure))?).into_response()),
    }
}
