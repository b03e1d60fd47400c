//! What every drawing has at hand. The code and the templates call it `v`, and its words `t`.

use askama::Template;
use chest_model::{Catalogue, Chest, Skill};

use super::markup::{Html, html};
use crate::address;
use crate::derived::Here;
use crate::environment::Environment;
use crate::state::{Browse, Notice, Outcome, Profile, Screen, Walk, Watch};
use crate::words::{Phrasebook, Words};

const REVIEW_ASSETS: &str = "static/player/";

pub(crate) struct View<'a> {
    pub(super) env: Environment<'a>,
    pub(super) catalogue: &'a Catalogue,
    pub(super) phrasebook: &'a Phrasebook,
    pub(super) t: Words<'a>,
    pub(super) profile: &'a Profile,
    pub(super) here: Option<Here<'a>>,
    pub(super) screen: &'a Screen,
    pub(super) notice: Option<Notice>,
    pub(crate) watch: Option<Watch>,
    pub(crate) seen: Option<&'a Outcome>,
    /// The way from this page to the host's root.
    pub(super) root: String,
}

#[derive(Template)]
#[template(path = "skills.html")]
struct Skills<'a> {
    t: Words<'a>,
    chosen: Option<Skill>,
}

impl<'a> View<'a> {
    /// `address` is where the page will be, which its links start from.
    pub(crate) fn new(
        env: Environment<'a>,
        phrasebook: &'a Phrasebook,
        profile: &'a Profile,
        screen: &'a Screen,
        notice: Option<Notice>,
        address: &str,
    ) -> Self {
        Self {
            env,
            catalogue: env.catalogue,
            phrasebook,
            t: phrasebook.words(env.language),
            profile,
            here: Here::of(profile, env),
            screen,
            notice,
            watch: None,
            seen: None,
            root: address::root_from(address, env),
        }
    }

    pub(super) fn link(&self, screen: Screen) -> String {
        format!("{}{}", self.root, address::write(&screen, self.env))
    }

    pub(super) fn start_link(&self) -> String {
        self.link(Screen::start())
    }

    pub(super) fn list_link(&self) -> String {
        self.link(Screen::Browse(Browse::default()))
    }

    /// It names no skill, so it opens at whichever the player has when it is followed.
    pub(super) fn play_link(&self, chest: &Chest) -> String {
        self.start_link() + &address::chest_or_lock_query(&Walk::of_chest(chest, self.profile)).write()
    }

    pub(super) fn asset(&self, name: &str) -> String {
        let folder = self.env.site().map_or(REVIEW_ASSETS, |site| &site.assets);
        format!("{}{folder}{name}", self.root)
    }

    pub(super) fn is_review(&self) -> bool {
        self.env.site().is_none()
    }

    pub(super) fn is_opened(&self, chest: &Chest) -> bool {
        self.profile.progress.opened.contains(Chest::present_id(chest.id()))
    }

    /// The switch between the three skills.
    pub(super) fn skills(&self, chosen: Option<Skill>) -> Html {
        html(Skills { t: self.t, chosen })
    }
}
