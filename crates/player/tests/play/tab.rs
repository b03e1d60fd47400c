//! A browser tab that reads its page as text, since parsing each of some 200,000 pages would take most of the time.

use player::{Player, Request};

pub(crate) struct Tab<'a> {
    player: &'a Player,
    profile: player::Profile,
    pub(crate) address: String,
    html: String,
}

impl<'a> Tab<'a> {
    pub(crate) fn open(player: &'a Player, address: &str) -> Self {
        let mut tab =
            Self { player, profile: Default::default(), address: address.to_owned(), html: String::new() };
        tab.send("\"open\"");
        tab
    }

    fn send(&mut self, event: &str) {
        let event = serde_json::from_str(event).unwrap();
        let request = Request { event, profile: self.profile.clone(), ..Request::open(&self.address) };
        let reply = self.player.respond(request);
        (self.address, self.profile, self.html) = (reply.address, reply.profile, reply.html);
    }

    pub(crate) fn has(&self, id: &str) -> bool {
        self.html.contains(&format!(" id=\"{id}\""))
    }

    /// The page from the element with this id on.
    #[track_caller]
    pub(crate) fn from(&self, id: &str) -> &str {
        let place = self.html.find(&format!(" id=\"{id}\""));
        &self.html[place.unwrap_or_else(|| panic!("no #{id} at {}", self.address))..]
    }

    #[track_caller]
    pub(crate) fn tap(&mut self, id: &str) {
        let event = between(self.from(id), "data-send='", "'").to_owned();
        self.send(&event);
    }

    /// Taps the control that sends `event`, if the page has one.
    pub(crate) fn tap_event(&mut self, event: &str) -> bool {
        let is_there = self.html.contains(&format!("data-send='{event}'"));
        if is_there {
            self.send(event);
        }
        is_there
    }

    pub(crate) fn go(&mut self, address: &str) {
        self.address = address.to_owned();
        self.send("\"open\"");
    }

    /// Follows the first link with `part` in it, from the element with this id on.
    pub(crate) fn follow(&mut self, id: &str, part: &str) {
        let mut links = self.from(id).split("href=\"").skip(1).filter_map(|rest| rest.split('"').next());
        let link = links.find(|link| link.contains(part)).unwrap().replace("&#38;", "&");
        self.go(link.trim_start_matches(['.', '/']));
    }

    /// The first row of keys from the element with this id on, one letter for each stroke.
    pub(crate) fn keys(&self, id: &str) -> String {
        let mut keys = String::new();
        for run in between(self.from(id), "class=\"keys\"", "</button>").split("<kbd>").skip(1) {
            keys += &run[..1].repeat(between(run, "×", "<").parse().unwrap());
        }
        keys
    }
}

#[track_caller]
pub(crate) fn between<'t>(text: &'t str, before: &str, after: &str) -> &'t str {
    let (_, rest) = text.split_once(before).unwrap_or_else(|| panic!("no {before} in {text}"));
    rest.split_once(after).unwrap().0
}
