use chest_model::{Chest, Region};

use super::browse::Browse;
use super::filter::Filter;
use super::map::Map;
use super::play::{Aside, Play};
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

    /// `None` unless it is at a lock.
    pub(crate) fn play(&self) -> Option<&Play> {
        match self {
            Self::Walk(walk) => Some(&walk.play),
            Self::Probe(probe) => Some(&probe.play),
            _ => None,
        }
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        match self {
            Self::Walk(walk) => Some(&mut walk.play),
            Self::Probe(probe) => Some(&mut probe.play),
            _ => None,
        }
    }

    /// Whether it is at a lock that has been touched.
    pub(crate) fn is_begun(&self) -> bool {
        match self {
            Self::Walk(walk) => walk.is_begun(),
            Self::Probe(probe) => !probe.play.reports.is_empty() || probe.correction.is_some(),
            _ => false,
        }
    }

    /// Asks whether a lock that was left halfway still stands so. A question that was left open comes first.
    pub(crate) fn ask_on_return(&mut self) {
        match self {
            Self::Probe(probe) if probe.correction.is_some() => return,
            Self::Walk(walk) => walk.is_running = false,
            _ => {}
        }
        if let Some(play) = self.play_mut()
            && matches!(play.aside, None | Some(Aside::Arrival))
        {
            play.aside = Some(Aside::Return);
        }
    }
}

/// A name that the player typed, as one short line.
pub(crate) fn typed_name(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_NAME).collect()
}
