//! The same journeys through the player, wherever it runs. What needs no browser is tested in its own crate.

mod trips;

use std::ops::Deref;

use journeys::browser::{Browser, LAPTOP, PHONE, Screen};
use journeys::{Hosting, Root, Server};

pub struct Visitor<'a> {
    browser: Browser,
    root: &'a Root,
    is_site: bool,
}

impl Deref for Visitor<'_> {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl Visitor<'_> {
    /// Opens a page by the site's name for it, such as `map/`, with a query.
    fn visit(&self, page: &str, query: &str) -> &Self {
        let path = match (self.is_site, page) {
            (true, "") => "/".to_owned(),
            (true, _) => format!("/en/{page}"),
            (false, "") => "/solve".to_owned(),
            (false, _) => format!("/{}", page.trim_end_matches('/')),
        };
        self.go(&format!("{path}{query}")).settled();
        self
    }

    fn make_every_journey(&self) {
        for journey in trips::ALL {
            self.settled().value("localStorage.clear()");
            journey(self);
        }
    }
}

pub const IS_KEPT_OFFLINE: &str = "navigator.serviceWorker.controller";

fn in_review_db(screen: Screen) {
    let root = &Root::starter();
    let server = Server::start(root);
    Visitor { browser: Browser::open(&server, screen), root, is_site: false }.make_every_journey();
}

fn on_the_site(open: fn(&str, Screen) -> Browser, screen: Screen, is_offline: bool) {
    let root = &Root::starter();
    root.ok("build-site");
    let hosting = Hosting::start(&root.path().join("site"));
    let visitor = Visitor { browser: open(&hosting.url, screen), root, is_site: true };
    if is_offline {
        visitor.visit("", "").until(IS_KEPT_OFFLINE);
        hosting.refuse(&["/"]);
    } else {
        // So that each page comes from its own file.
        hosting.refuse(&["sw.js"]);
    }
    visitor.make_every_journey();
    assert_eq!(hosting.missing(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn in_review_db_on_a_phone() {
    in_review_db(PHONE);
}

#[test]
#[ignore = "needs Chromium"]
fn in_review_db_on_a_laptop() {
    in_review_db(LAPTOP);
}

#[test]
#[ignore = "needs Chromium"]
fn on_the_site_on_a_phone() {
    on_the_site(Browser::chromium, PHONE, false);
}

#[test]
#[ignore = "needs Chromium"]
fn on_the_site_on_a_laptop() {
    on_the_site(Browser::chromium, LAPTOP, false);
}

#[test]
#[ignore = "needs Chromium"]
fn on_the_site_offline() {
    on_the_site(Browser::chromium, PHONE, true);
}

#[test]
#[ignore = "needs Firefox and geckodriver"]
fn on_the_site_offline_in_firefox() {
    on_the_site(Browser::firefox, PHONE, true);
}
