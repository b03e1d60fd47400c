use chest_model::{Chest, Region};

use super::browse::Browse;
use super::filter::Filter;
use super::map::Map;
use super::probe::Probe;
use super::setup::Setup;
use super::walk::Walk;

const LONGEST_NAME: usize = 120;

pub(crate) enum Screen {
    /// Entering pins and, for an unknown lock, links.
    Setup(Setup),
    /// Following a solution.
    Walk(Walk),
    /// Finding links with the wizard.
    Probe(Probe),
    Browse(Browse),
    Chest(ChestPage),
    /// An item's page, by its id.
    Item(String),
    Map(Map),
    Progress,
    /// There is nothing at this address.
    Missing(String),
}

pub(crate) struct ChestPage {
    pub(crate) id: String,
    /// The better name that the player is typing.
    pub(crate) name: String,
}

impl Screen {
    pub(crate) fn start() -> Self {
        Self::Setup(Setup::default())
    }

    pub(crate) fn chest(chest: &Chest) -> Self {
        Self::Chest(ChestPage { id: chest.id().to_owned(), name: String::new() })
    }

    pub(crate) fn region(region: Region) -> Self {
        Self::Browse(Browse::filtered(Filter::of_region(region)))
    }
}

/// A name that the player typed, as one short line.
pub(crate) fn typed_name(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_NAME).collect()
}
