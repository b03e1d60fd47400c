//! One turn: an address, a profile and an event in, and the next of each out.

use chest_model::{Catalogue, Chest};
use chest_text::Language;
use serde::{Deserialize, Serialize};

use crate::profile::{PACES, or_new};
use crate::screen::{Browse, Screen};
use crate::view::View;
use crate::words::Words;
use crate::{Event, Player, Profile};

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
    /// Whether this page takes more than a [brief](crate::Bundle::brief) bundle has. Load the whole one, and ask again.
    pub needs_all: bool,
    pub profile: Profile,
    pub language: Language,
    pub title: String,
    /// What the page's `body` holds.
    pub html: String,
    /// The present step, to say aloud.
    pub speech: Option<String>,
    /// The milliseconds after which to send [`Event::Tick`].
    pub tick: Option<u32>,
    pub keeps_awake: bool,
    /// The text of a file to save.
    pub download: Option<String>,
}

/// What a screen may use and change while it takes an event.
pub(crate) struct Turn<'a> {
    pub(crate) player: &'a Player,
    pub(crate) catalogue: &'a Catalogue,
    pub(crate) t: Words<'a>,
    pub(crate) profile: Profile,
    pub(crate) seed: u32,
    /// A sentence that is shown once.
    pub(crate) notice: Option<String>,
    pub(crate) download: Option<String>,
    /// Whether the address named a lock that was not found.
    pub(crate) is_lost: bool,
}

impl<'a> Turn<'a> {
    /// A chest by its own id or, as older links have it, by that of one of its entries.
    pub(crate) fn chest(&self, id: &str) -> Option<&'a Chest> {
        let exact = self.catalogue.chests().iter().find(|chest| chest.id() == id);
        exact.or_else(|| self.catalogue.chest(id)).or_else(|| Some(self.catalogue.by_id(id)?.0))
    }

    pub(crate) fn say(&mut self, key: &str) {
        self.notice = Some(self.t.get(key));
    }

    /// Takes in a setting, which holds on every screen.
    fn remember(&mut self, event: &Event) {
        let profile = &mut self.profile;
        match *event {
            Event::Skill(skill) => profile.skill = Some(skill),
            Event::Language(_) => profile.language = Some(self.t.language),
            Event::Theme(theme) => profile.theme = theme,
            Event::Fewest(fewest) => profile.fewest = fewest,
            Event::Controller(is_on) => profile.has_controller = is_on,
            Event::Swap(is_on) => profile.is_swapped = is_on,
            Event::Speak(is_on) => profile.is_spoken = is_on,
            Event::Awake(is_on) => profile.keeps_awake = is_on,
            Event::Pace(ref pace) => profile.pace = pace.parse().unwrap_or(profile.pace),
            _ => {}
        }
        profile.pace = profile.pace.min(PACES.len() - 1);
    }
}

impl Player {
    pub fn respond(&self, request: Request) -> Reply {
        let (screen, turn, is_new) = self.play(request);
        let address = self.address(&screen, turn.t.language);
        let drawn = View::new(&turn, &screen, &address).draw();
        let is_playing = matches!(screen, Screen::Walk(_) | Screen::Probe(_));
        let is_solver = is_playing || (matches!(screen, Screen::Setup(_)) && !turn.is_lost);
        Reply {
            address,
            is_new,
            needs_all: self.brief_in.is_some_and(|language| language != turn.t.language || !is_solver),
            language: turn.t.language,
            title: drawn.title,
            html: drawn.html,
            speech: drawn.speech.filter(|_| turn.profile.is_spoken),
            tick: drawn.tick,
            keeps_awake: turn.profile.keeps_awake && is_playing,
            download: turn.download,
            profile: turn.profile,
        }
    }

    /// The whole page at an address, which reads without a script. `Err` is the page that says there is none.
    pub fn document(&self, request: Request) -> Result<String, String> {
        let address = request.address.clone();
        let (screen, turn, _) = self.play(request);
        let html = View::new(&turn, &screen, &address).document();
        if matches!(screen, Screen::Missing(_)) { Err(html) } else { Ok(html) }
    }

    /// A page at the root that holds nothing until its script has drawn whatever its address is.
    pub fn shell(&self) -> String {
        let (screen, turn, _) = self.play(Request::default());
        View::new(&turn, &screen, "").shell()
    }

    fn play(
        &self,
        Request { address, event, profile, languages, seed }: Request,
    ) -> (Screen, Turn<'_>, bool) {
        let located = self.locate(&address);
        let chosen = if let Event::Language(language) = event { Some(language) } else { None };
        let known = [chosen, located.language, profile.language].into_iter().flatten().map(String::from);
        let language = known.chain(languages).find_map(|code| self.language(&code)).unwrap_or(Language::EN);
        let (catalogue, t) = (&*self.catalogue, self.resources.phrasebook.words(language));
        let mut turn =
            Turn { player: self, catalogue, t, profile, seed, notice: None, download: None, is_lost: false };
        turn.remember(&event);

        let mut screen = Screen::read(&located, &mut turn).unwrap_or(Screen::Missing(address));
        let next = match &event {
            Event::Paste(text) => Some(Screen::Browse(Browse::searching(text))),
            Event::Find if !matches!(screen, Screen::Browse(_)) => Some(Screen::Browse(Browse::default())),
            event => screen.update(event, &mut turn),
        };
        let is_new = next.is_some();
        screen = next.unwrap_or(screen);
        // Two tabs that each noted their own screen on a refresh would wake each other for ever.
        if !matches!(event, Event::Refresh) {
            screen.note_in_profile(&mut turn);
        }
        (screen, turn, is_new)
    }
}
