use askama::Template;

use crate::visit::Visit;
use crate::words::Words;

#[derive(Template)]
#[template(path = "pager.html")]
pub(crate) struct Pager {
    t: Words,
    shown: String,
    previous: Option<String>,
    next: Option<String>,
}

impl Pager {
    /// The part of `all` that the visit's `page` asks for.
    pub(crate) fn cut<'a, T>(visit: &Visit, all: &'a [T], size: usize) -> (&'a [T], Self) {
        let last = all.len().div_ceil(size).max(1);
        let page = visit.query.parse("page").unwrap_or(1).clamp(1, last);
        let (start, end) = ((page - 1) * size, all.len().min(page * size));

        let address = |page: usize| visit.address_with("page", &page.to_string());
        let previous = if page > 1 { Some(address(page - 1)) } else { None };
        let next = if page < last { Some(address(page + 1)) } else { None };
        let shown = format!("{}–{end} / {}", start + 1, all.len());
        (&all[start..end], Self { t: visit.t, shown, previous, next })
    }
}
