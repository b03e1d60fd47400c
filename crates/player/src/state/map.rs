//! The map's filters, and the chest that is chosen on it. Where it is panned to is the script's own affair.

use super::browse::{Browse, Sort};
use super::filter::Filter;

#[derive(Clone, Default)]
pub(crate) struct Map {
    pub(crate) filter: Filter,
    /// A chest's id, or empty.
    pub(crate) chosen: String,
    /// That of the list that led here, for the way back.
    pub(crate) sort: Option<Sort>,
}

impl Map {
    pub(crate) fn filtered(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub(crate) fn of_list(list: &Browse) -> Self {
        Self { sort: list.sort, ..Self::filtered(list.filter.clone()) }
    }

    pub(crate) fn at_chest(id: &str) -> Self {
        Self { chosen: id.to_owned(), ..Self::default() }
    }
}
