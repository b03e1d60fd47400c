//! The state machine. Each screen reads itself from an address, takes events, and writes itself back.
//!
//! An `update` changes its screen in place, or gives the next one. Only the latter is a step in the browser's history.

mod browse;
mod map;
mod probe;
mod route;
mod setup;
mod slip;
mod walk;

use chest_model::{Chest, Region};

pub(crate) use browse::Browse;
pub(crate) use map::Map;
pub(crate) use probe::Probe;
pub(crate) use route::{Route, Stop};
pub(crate) use setup::Setup;
pub(crate) use slip::Slip;
pub(crate) use walk::{Aside, Subject, Walk};

use crate::Event;
use crate::address::{Located, Page};
use crate::query::Query;
use crate::respond::Turn;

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

/// A lock that the game does not confirm is in no region, and is listed as elsewhere.
pub(crate) fn region_of(chest: &Chest) -> Region {
    chest.region().unwrap_or(Region::ELSEWHERE)
}

/// A name that the player typed, as one short line.
fn typed_name(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_NAME).collect()
}

impl Screen {
    pub(crate) fn start() -> Self {
        Self::Setup(Setup::default())
    }

    pub(crate) fn chest(chest: &Chest) -> Self {
        Self::Chest(ChestPage { id: chest.id().to_owned(), name: String::new() })
    }

    pub(crate) fn region(region: Region) -> Self {
        Self::Browse(Browse { region: Some(region), ..Browse::default() })
    }

    /// `None` if there is no such page.
    pub(crate) fn read(Located { page, query, .. }: &Located, turn: &mut Turn<'_>) -> Option<Self> {
        Some(match page {
            Page::Solver => Self::read_play(query, turn).unwrap_or_else(|| {
                turn.say("link-damaged");
                turn.is_lost = true;
                Self::start()
            }),
            Page::Locks => Self::Browse(Browse::read(query, turn)),
            Page::Chest => {
                let id = turn.chest(query.text("id"))?.id().to_owned();
                Self::Chest(ChestPage { id, name: typed_name(query.text("name")) })
            }
            Page::Map if turn.player.has_map() => Self::Map(Map::read(query, turn)),
            Page::Progress => Self::Progress,
            Page::Map | Page::Missing => return None,
        })
    }

    /// The screen that the solver's query holds. `None` if it names no lock.
    pub(crate) fn read_play(query: &Query, turn: &Turn<'_>) -> Option<Self> {
        if let Some(chest) = ["chest", "lock"].into_iter().find_map(|name| turn.chest(query.text(name))) {
            return Some(Self::Walk(Walk::of_chest(chest, turn).placed(query, turn)));
        }
        let code = query.text("lock");
        if code.is_empty() {
            return (!query.has("chest")).then(|| Self::Setup(Setup::default().placed(query)));
        }
        // An unescaped `+` arrives as a space, and so does the space after the pins.
        let (pins, rules) = code.split_once(' ').filter(|_| !code.contains('|')).unwrap_or(("", code));
        let mended = format!("{pins} {}", rules.replace(' ', "+"));
        let lock = [code, &mended].into_iter().find_map(|text| crate::api::lock_in(text).ok())?.0;
        Some(if query.has("wizard") {
            Self::Probe(Probe::read(lock, query))
        } else if query.has("solve") {
            Self::Walk(Walk::of_lock(lock, turn).placed(query, turn))
        } else {
            Self::Setup(Setup::of(&lock).placed(query))
        })
    }

    pub(crate) fn query(&self) -> Query {
        match self {
            Self::Setup(setup) => setup.query(),
            Self::Walk(walk) => walk.query(),
            Self::Probe(probe) => probe.query(),
            Self::Browse(browse) => browse.query(),
            Self::Chest(page) => Query::default().with("name", Some(&page.name)),
            Self::Map(map) => map.query(),
            Self::Progress | Self::Missing(_) => Query::default(),
        }
    }

    pub(crate) fn update(&mut self, event: &Event, turn: &mut Turn<'_>) -> Option<Self> {
        match (self, event) {
            (Self::Setup(setup), _) => return setup.update(event, turn),
            (Self::Walk(walk), _) => return walk.update(event, turn),
            (Self::Probe(probe), _) => return probe.update(event, turn),
            (Self::Browse(browse), _) => return browse.update(event, turn),
            (Self::Map(map), _) => map.update(event, turn),
            (Self::Chest(page), Event::Name(name)) => page.name = typed_name(name),
            (Self::Chest(page), Event::Opened(is_opened)) => turn.profile.progress.mark(&page.id, *is_opened),
            (Self::Progress, Event::Export) => {
                turn.download = serde_json::to_string(&turn.profile.progress).ok()
            }
            (Self::Progress, Event::Import(text)) => {
                match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
                    Ok(progress) => {
                        turn.profile.progress.take_in(progress);
                        turn.say("imported");
                    }
                    Err(_) => turn.say("import-failed"),
                }
            }
            (Self::Progress, Event::Forget) => {
                (turn.profile.progress, turn.profile.unfinished) = Default::default();
            }
            _ => {}
        }
        None
    }

    /// Notes what is being played, for the first screen to offer again.
    pub(crate) fn note_in_profile(&self, turn: &mut Turn<'_>) {
        let is_halfway = match self {
            Self::Walk(walk) => walk.note_in_progress(turn),
            Self::Probe(probe) => !probe.answers.is_empty(),
            _ => return,
        };
        turn.profile.unfinished = is_halfway.then(|| self.query().write().split_off(1));
    }
}
