//! The site installs and updates whatever its host does meanwhile. The host's errors are cached for a day.

use journeys::browser::Browser;
use journeys::{Hosting, Root, record};

use super::site::published;
use crate::INI;

const IS_READY: &str = "$('[data-offline]')";

fn with_a_well() -> Root {
    Root::with_ini(&[record("well", "The well", "123 A:B+", "")])
}

/// Has the service worker try to install, and waits until it has failed.
fn fails_to_install(browser: &Browser, hosting: &Hosting) {
    let attempt = format!(
        "navigator.serviceWorker.register('{}/sw.js').then((found) => found.update()).then(({{ installing }}) => \
         installing && new Promise((ended) => (installing.onstatechange = ended))).catch(() => {{}})",
        hosting.url
    );
    // The page may have begun an attempt of its own, which this one then joins or follows.
    for _ in 0..3 {
        browser.value(&attempt);
    }
    assert!(hosting.faults_sent() > 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_first_visit_installs_once_the_host_has_healed() {
    // The first page loads the first three files, and not the last.
    for (file, status) in [("player.wasm", 200), ("morph.js", 404), ("worker.js", 500), ("icon-512.png", 404)]
    {
        let root = with_a_well();
        let (hosting, browser) = published(&root);
        hosting.fail(file, status);
        fails_to_install(browser.go("/en/"), &hosting);
        assert_eq!(browser.value("navigator.serviceWorker.controller"), serde_json::Value::Null, "{file}");

        hosting.heal();
        browser.go("/en/").until(IS_READY).settled().types("234").sees("#matches", "The well");
        hosting.refuse(&["/"]);
        browser
            .go("/en/locks/")
            .sees("#results", "The well")
            .click("#menu summary")
            .sees("#offline-ready", "Ready");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_old_build_stays_until_the_new_one_is_whole() {
    for (file, status) in [("player.wasm", 200), ("map.js", 500)] {
        let root = with_a_well();
        let (hosting, browser) = published(&root);
        browser.go("/en/locks/").until(IS_READY);

        hosting.fail(file, status);
        root.write(INI, root.read(INI) + &record("barn", "The barn", "456 B:C-", ""));
        root.build();
        root.ok("build-site");
        fails_to_install(&browser, &hosting);
        browser.reload().settled().sees("#summary", "1 lock");
        // That page has begun another attempt, which the next page's would only join.
        fails_to_install(&browser, &hosting);

        hosting.heal();
        browser.reload().sees("#results", "The barn").until(IS_READY);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_cache_that_was_cleared_is_filled_again() {
    let root = with_a_well();
    let (hosting, browser) = published(&root);
    browser.go("/en/").until(IS_READY).value("caches.keys().then(([name]) => caches.delete(name))");
    browser.reload().until(IS_READY);
    hosting.refuse(&["/"]);
    browser.go("/en/chest/well/").settled().sees("h1", "The well");
}

#[test]
#[ignore = "needs Chromium"]
fn with_no_module_the_links_between_the_pages_still_work() {
    let root = with_a_well();
    let (hosting, browser) = published(&root);
    hosting.fail("player.wasm", 404);
    browser.go("/en/locks/").sees("#notice", "could not be loaded").value("$('.chests .row').click()");
    browser.sees("h1", "The well").until("$('.moves')");
}
