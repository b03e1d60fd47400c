//! Which chests the player wants to see. The list and the map have the same filters, and all of them hold at once.

use chest_model::{Category, Region};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Filter {
    pub(crate) region: Option<Region>,
    pub(crate) tier: Option<u8>,
    pub(crate) loot: Option<Wanted>,
    pub(crate) is_unopened_only: bool,
}

/// What a chest must hold.
#[derive(Clone, PartialEq)]
pub(crate) enum Wanted {
    Category(Category),
    /// By its id.
    Item(String),
}

impl Filter {
    pub(crate) fn of_region(region: Region) -> Self {
        Self { region: Some(region), ..Self::default() }
    }

    pub(crate) fn of_item(id: &str) -> Self {
        Self { loot: Some(Wanted::Item(id.to_owned())), ..Self::default() }
    }
}

impl Wanted {
    /// From its [`name`](Self::name). `None` for an empty one.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match Category::ALL.into_iter().find(|category| category.name() == name) {
            Some(category) => Some(Self::Category(category)),
            None if name.is_empty() => None,
            None => Some(Self::Item(name.to_owned())),
        }
    }

    /// As an address has it.
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Category(category) => category.name(),
            Self::Item(id) => id,
        }
    }
}
