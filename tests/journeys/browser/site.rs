//! What only the static site does: installing, updating, and solving off the page's thread.

use journeys::browser::{Browser, PHONE};
use journeys::{Hosting, Root, record};
use serde_json::json;

use super::player::IS_KEPT_OFFLINE;
use crate::INI;

pub(super) fn published(root: &Root) -> (Hosting, Browser) {
    root.build();
    root.ok("build-site");
    let hosting = Hosting::start(&root.path().join("site"));
    let browser = Browser::chromium(&hosting.url, PHONE);
    (hosting, browser)
}

#[test]
#[ignore = "needs Chromium"]
fn it_is_installable_and_a_new_build_takes_over_once_the_lock_in_hand_is_open() {
    let root = Root::with_ini(&[record("well", "The well", "123 A:B+", "")]);
    let (hosting, browser) = published(&root);
    browser.go("/en/chest/well/").until(IS_KEPT_OFFLINE);
    assert_eq!(
        browser.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"],
        json!([])
    );
    let kept = || browser.value("caches.keys()");
    let before = kept();

    root.write(INI, root.read(INI) + &record("barn", "The barn", "456 B:C-", ""));
    root.build();
    root.ok("build-site");
    hosting.refuse(&["sw.js"]);
    browser
        .go("/?chest=well")
        .settled()
        .value("navigator.serviceWorker.oncontrollerchange = () => (window.isUpdated = true)");
    hosting.refuse(&[]);
    browser.value("document.dispatchEvent(new Event('visibilitychange'))");
    browser
        .until("window.isUpdated && $('[data-outdated]')")
        .click("#forward")
        .sees("#step", "Step 2 of")
        .until("window.isUpdated");
    hosting.refuse(&["/"]);
    browser.click("nav a").sees("#results", "The barn");
    browser.until("$('[data-offline]')");
    assert!(kept().as_array().unwrap().len() == 1 && kept() != before);
}

#[test]
#[ignore = "needs Chromium"]
fn a_download_that_fails_is_said_and_tried_again() {
    let root = Root::starter();
    let (hosting, browser) = published(&root);
    hosting.refuse(&["player.wasm"]);
    browser.go("/").sees("#notice", "could not be loaded").until("!$('[data-busy]')");
    hosting.refuse(&[]);
    browser.types("2165").sees("#matches", "Diego");
}

#[test]
#[ignore = "needs Chromium"]
fn what_is_typed_before_the_script_has_come_is_searched_for() {
    let root = Root::starter();
    let (hosting, browser) = published(&root);
    hosting.refuse(&["main.js", "sw.js"]);
    // The page takes the refusal for a failure, but here it stands for a slow download.
    browser
        .go("/en/locks/")
        .value("[document.documentElement.classList.add('script'), $('#search').focus()]");
    browser.types("diego");
    hosting.refuse(&[]);
    browser.value("void import($('[type=module]').src + '?late')");
    browser.sees("#summary", "1 lock").until("$('#search').value === 'diego'");
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_goes_on_drawing_while_the_hardest_lock_is_solved_and_can_be_left() {
    let root = Root::starter();
    let (_hosting, browser) = published(&root);
    browser.go(&format!("/?lock={}", journeys::HARDEST[0].replace('+', "%2B"))).click("#solve");
    let is_still_busy = browser.value(
        "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => drawn(Boolean($('[data-busy]'))))))",
    );
    assert_eq!(is_still_busy, true);
    browser.value("new Promise((left) => setTimeout(() => left($('#home').click()), 1100))");
    browser.until("$('#pins').dataset.pins === '______'").types("2165").sees("#matches", "Diego");
}

#[test]
#[ignore = "needs Chromium"]
fn a_wrong_address_at_any_depth_leads_back_to_the_site_and_its_credits() {
    let root = Root::starter();
    root.ok("build-site");
    let hosting = Hosting::start(&root.path().join("site"));
    let browser = Browser::chromium(&hosting.url, PHONE);
    browser.go("/de/chest/gone/for/good/").until("$('base')").fits().click("[lang=de] a");
    browser.until("location.pathname === '/some/where/de/'").click("#credits").sees("h1", "Quellen").fits();
}
