//! The map's filters, and the chest that is chosen on it. Where it is panned to is the script's own affair.

use chest_model::Region;

#[derive(Clone, Default)]
pub(crate) struct Map {
    pub(crate) region: Option<Region>,
    pub(crate) tier: Option<u8>,
    /// An item's id.
    pub(crate) loot: String,
    /// A chest's id.
    pub(crate) chosen: String,
}
