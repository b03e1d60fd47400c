use crate::environment::Environment;
use crate::event::Event;
use crate::state::{Notice, Outcome, PACES, Profile, Watch};

/// What a screen may use and change while it takes an event.
pub(crate) struct Turn<'a> {
    pub(crate) env: Environment<'a>,
    pub(crate) profile: Profile,
    /// For a random lock.
    pub(super) seed: u32,
    pub(crate) notice: Option<Notice>,
    /// The text of a file to save.
    pub(crate) download: Option<String>,
    pub(crate) watch: Option<Watch>,
    pub(crate) seen: Option<Outcome>,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(env: Environment<'a>, mut profile: Profile, seed: u32) -> Self {
        profile.progress.follow_renames(env.catalogue);
        Self { env, profile, seed, notice: None, download: None, watch: None, seen: None }
    }

    /// Whether a capture has a lock in view just now.
    pub(super) fn sees_the_lock(&self) -> bool {
        self.watch.is_some_and(|watch| watch.doubt.is_none())
    }

    /// Takes in an event that is a setting, which holds on every screen.
    pub(crate) fn take_setting(&mut self, event: &Event) {
        let profile = &mut self.profile;
        match *event {
            Event::Skill(skill) => profile.skill = Some(skill),
            Event::Language(_) => profile.language = Some(self.env.language),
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
