//! One turn: an address, a profile and an event in, and the next of each out.

use std::sync::Arc;

use chest_model::Catalogue;
use chest_text::Language;
use game_model::Solutions;
use serde::{Deserialize, Serialize};

use crate::address::{self, Located};
use crate::environment::{Environment, Host};
use crate::event::Event;
use crate::state::{Notice, Profile, Screen, Watch, or_new};
use crate::update::{self, Turn};
use crate::view::{self, View};
use crate::words::Phrasebook;

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    /// From the host's root, with no `/` in front.
    pub address: String,
    pub event: Event,
    /// In JSON it is the text that the browser has stored.
    #[serde(deserialize_with = "or_new")]
    pub profile: Profile,
    /// The browser's languages, the favourite first.
    pub languages: Vec<String>,
    /// For a random lock.
    pub seed: u32,
    /// The capture of the game, if one is running.
    pub watch: Option<Watch>,
}

impl Request {
    pub fn open(address: &str) -> Self {
        Self { address: address.to_owned(), ..Self::default() }
    }
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    pub address: String,
    /// Whether this is another screen, from which Back should return.
    pub is_new: bool,
    /// Whether this page takes more than a brief bundle has. Load the whole one, and ask again.
    pub needs_all: bool,
    pub profile: Profile,
    pub language: Language,
    pub title: String,
    /// What the page's `body` holds.
    pub html: String,
    /// The present step, to say aloud.
    pub speech: Option<String>,
    /// What to say once, while the game is being watched. It takes the place of `speech`.
    pub announcement: Option<String>,
    /// The milliseconds after which to send [`Event::Tick`].
    pub tick: Option<u32>,
    pub keeps_awake: bool,
    /// The text of a file to save.
    pub download: Option<String>,
}

/// What outlives a catalogue: the messages, and the solutions found so far.
pub struct Resources {
    phrasebook: Phrasebook,
    solutions: Solutions,
}

impl Resources {
    pub(crate) fn new(phrasebook: Phrasebook) -> Self {
        Self { phrasebook, solutions: Solutions::default() }
    }
}

impl Default for Resources {
    fn default() -> Self {
        Self::new(Phrasebook::new(Phrasebook::built_in()))
    }
}

/// The player for one database, at one host.
pub struct Player {
    catalogue: Arc<Catalogue>,
    host: Host,
    resources: Arc<Resources>,
    /// The language of its bundle, if that is a brief one.
    pub(crate) brief_in: Option<Language>,
}

/// A turn that has been played, and not yet drawn.
struct Played<'a> {
    screen: Screen,
    /// Whether the event led to another screen.
    is_new: bool,
    turn: Turn<'a>,
}

impl Player {
    pub fn new(catalogue: Arc<Catalogue>, host: Host, resources: Arc<Resources>) -> Self {
        Self { catalogue, host, resources, brief_in: None }
    }

    pub fn respond(&self, request: Request) -> Reply {
        let played = self.play(request);
        let address = address::write(&played.screen, played.turn.env);
        let drawn = view::draw(&self.view(&played, &address));
        let needs_all = self.needs_all(&played);

        let Played { screen, is_new, turn } = played;
        let is_playing = matches!(screen, Screen::Walk(_) | Screen::Probe(_));
        Reply {
            address,
            is_new,
            needs_all,
            language: turn.env.language,
            title: drawn.title,
            html: drawn.html,
            speech: if turn.profile.is_spoken && turn.watch.is_none() { drawn.speech } else { None },
            announcement: drawn.announcement,
            tick: drawn.tick,
            keeps_awake: turn.watch.is_some() || (turn.profile.keeps_awake && is_playing),
            download: turn.download,
            profile: turn.profile,
        }
    }

    /// The whole page at an address, which reads without a script. `Err` is the page that says there is none.
    pub fn document(&self, request: Request) -> Result<String, String> {
        let address = request.address.clone();
        let played = self.play(request);
        let html = view::document(&self.view(&played, &address));
        if matches!(played.screen, Screen::Missing(_)) { Err(html) } else { Ok(html) }
    }

    /// A page at the root that holds nothing until its script has drawn whatever its address is.
    pub fn shell(&self) -> String {
        view::shell(&self.view(&self.play(Request::default()), ""))
    }

    /// The page that belongs at [`Credits::address`](view::Credits::address).
    pub fn credits(&self, credits: view::Credits, language: Language) -> String {
        let played = self.play(Request { languages: vec![language.into()], ..Request::default() });
        view::credits(&self.view(&played, &view::Credits::address(language)), credits)
    }

    /// The page that a static host shows for any address that it has no file for.
    pub fn not_found(&self) -> String {
        view::not_found(&self.view(&self.play(Request::default()), ""))
    }

    /// Every page that a static site has a file for, in every language.
    pub fn addresses(&self) -> Vec<String> {
        address::of_every_page(self.environment())
    }

    /// In English, until the reader's language is known.
    fn environment(&self) -> Environment<'_> {
        Environment {
            catalogue: &self.catalogue,
            host: &self.host,
            solutions: &self.resources.solutions,
            language: Language::EN,
        }
    }

    fn play(&self, request: Request) -> Played<'_> {
        let env = self.environment();
        let located = address::locate(&request.address, env);
        let env = env.in_language(language_of_reader(&request, &located, env));

        let mut turn = Turn::new(env, request.profile, request.seed);
        turn.watch = request.watch;
        turn.take_setting(&request.event);

        let mut screen = match address::read(&located, env, &turn.profile) {
            Ok(screen) => screen,
            Err(address::Fault::NoSuchPage) => Screen::Missing(request.address),
            Err(address::Fault::NoSuchLock) => {
                turn.notice = Some(Notice::LinkDamaged);
                Screen::start()
            }
        };
        let is_new = update::update(&mut screen, &request.event, &mut turn);
        Played { screen, is_new, turn }
    }

    fn view<'a>(&'a self, Played { screen, turn, .. }: &'a Played<'a>, address: &str) -> View<'a> {
        let mut view =
            View::new(turn.env, &self.resources.phrasebook, &turn.profile, screen, turn.notice, address);
        (view.watch, view.seen) = (turn.watch, turn.seen.as_ref());
        view
    }

    /// A brief bundle has one language, and no more of a chest than the solver shows.
    fn needs_all(&self, Played { screen, turn, .. }: &Played<'_>) -> bool {
        let Some(language) = self.brief_in else { return false };
        let is_solver = matches!(screen, Screen::Setup(_) | Screen::Walk(_) | Screen::Probe(_));
        language != turn.env.language || !is_solver || turn.notice == Some(Notice::LinkDamaged)
    }
}

/// The one just chosen, or else that of the address, the profile or the browser.
fn language_of_reader(request: &Request, located: &Located, env: Environment<'_>) -> Language {
    let chosen = match request.event {
        Event::Language(language) => Some(language),
        _ => None,
    };
    let ours = [chosen, located.language, request.profile.language].into_iter().flatten().map(String::from);
    let mut codes = ours.chain(request.languages.iter().cloned());
    codes.find_map(|code| env.offered_language(&code)).unwrap_or(Language::EN)
}
