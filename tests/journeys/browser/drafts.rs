//! What a maintainer types or ticks lasts until the server has it.

use journeys::browser::{Browser, ENTER, LAPTOP, PHONE, is_in_view};
use journeys::{Root, Server, record};
use serde_json::json;

use crate::column;

#[test]
#[ignore = "needs Chromium"]
fn typing_outlives_a_save_that_never_reached_the_server() {
    let root = Root::with_ini(&[record("mill", "EN: Mill", "111 C:A+", "")]);
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    let set_offline = |offline: bool| {
        let conditions =
            json!({ "offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1 });
        browser.devtools("Network.emulateNetworkConditions", conditions);
    };
    browser.devtools("Network.enable", json!({}));
    browser
        .go("/entry?id=mill")
        .fill("[name='name.de']", "Mühle")
        .click("[value=save]")
        .sees(".notice", "Saved");
    browser.until("!sessionStorage.getItem('draft entry mill')").fill("[name='name.de']", "Alte Mühle");

    set_offline(true);
    browser.value("$('[value=save]').click()");
    browser.until("!$('[value=save]')");
    set_offline(false);
    browser.back().reload().until("$('[name=\"name.de\"]').value === 'Alte Mühle'");
    browser.click("[value=save]").until("!sessionStorage.getItem('draft entry mill')");
    assert_eq!(column(&root.build(), "/name/de"), ["Alte Mühle"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_typed_before_choosing_both_locks_is_no_clash() {
    let root = Root::with_ini(&[record("one", "One", "123 A:B+", "")]);
    root.write("pages/theirs.en.html", journeys::site::lock_page("Theirs", "Upstairs.", "124 A:B+"));
    root.ok("sync-uml --cache pages");
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    browser.go("/").click("#start").fill("[name='name.en']", "Mine").click(".chips a:last-child");
    browser.sees(".chips [aria-current]", "both").click("[value=accept]").sees(".notice", "Saved");
    assert_eq!(column(&root.build(), "/name/en"), ["One", "Mine"]);
}

#[test]
#[ignore = "needs Chromium"]
fn ticks_that_a_filter_hides_are_listed_and_sent() {
    let root = Root::with_ini(&[record("mill", "EN: Mill", "111 C:A+", "tags=hut, shack, ore")]);
    let server = Server::start(&root);
    let browser = Browser::open(&server, PHONE);
    let tick = |tag: &str| {
        browser.fill("[name=q]", tag).types(ENTER).until(&format!("location.search === '?q={tag}'"));
        browser.click("#listed input");
    };
    browser.go("/tags");
    tick("hut");
    tick("shack");
    browser.sees("[data-hidden-ticks]", "hut").fill("[name=to]", "house").click("#retag .primary");
    browser.sees(".notice", "Saved").until("!$('.tags :checked')");
    assert_eq!(root.build()[0]["tags"], json!(["house", "ore"]));
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_an_item_s_result_is_on_the_screen() {
    let root = Root::starter();
    let server = Server::start(&root);
    let browser = Browser::open(&server, PHONE);
    browser.go("/").click("#start").until(&is_in_view("#drawing"));
    browser.until("$('.sheet').scrollWidth <= $('.sheet').clientWidth").fits();
}
