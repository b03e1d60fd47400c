//! The map's filters, and the chest that is chosen on it. Where it is panned to is the script's own affair.

use super::filter::Filter;

#[derive(Clone, Default)]
pub(crate) struct Map {
    pub(crate) filter: Filter,
    /// A chest's id, or empty.
    pub(crate) chosen: String,
}

impl Map {
    pub(crate) fn filtered(filter: Filter) -> Self {
        Self { filter, chosen: String::new() }
    }

    pub(crate) fn at_chest(id: &str) -> Self {
        Self { filter: Filter::default(), chosen: id.to_owned() }
    }
}
