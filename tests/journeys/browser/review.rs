use journeys::browser::{Browser, ENTER, ESCAPE, LAPTOP, PHONE};
use journeys::{Root, Server, record};
use serde_json::json;

use crate::review::duplicates;
use crate::{column, lock_of};

#[test]
#[ignore = "needs Chromium"]
fn merges_by_mouse_undoes_and_rebuilds() {
    let root = duplicates();
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    browser.go("/").click("#start").click("[value='2 name.de']").sees("[id='name.de'] + .from", "from 2");
    browser.fill("[name='name.ru']", "Колодец").value("scrollTo(0, 9999)");
    browser.until("scrollY > 0 && $('[value=accept]').getBoundingClientRect().top >= 0");
    browser.value("($('[value=accept]').click(), $('[value=accept]').click())");
    browser.sees(".notice", "Saved").click("#rebuild").sees("#summary", "1 added");
    let names =
        json!({ "en": "The old well in the yard", "de": "Brunnen", "pl": "Studnia", "ru": "Колодец" });
    assert_eq!(root.json("chests.json")["entries"][0]["name"], names);
    browser.go("/history").sees(".verdict", "Колодец").click(".verdict button").sees(".notice", "Taken back");
    assert_eq!(root.build().len(), 2);
}

#[test]
#[ignore = "needs Chromium"]
fn back_shows_the_chests_that_are_still_to_be_named() {
    let root = Root::with_ini(&[record("mill", "EN: Mill", "01256 A:B-", "")]);
    let locks = [("OC_Chest_Mud_Lock", "222 C:A+"), ("OC_Chest_Snaf_Lock", "444 C:A+")];
    root.write("game.as", journeys::script(&locks));
    root.ok("review-db setup --from game.as");
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    browser.go("/").click("#unnamed summary").click("#unnamed a").fill("[name='name.en']", "Mud's hut");
    browser.click("[value=save]").sees(".notice", "Saved").value("history.go(-2)");
    browser.until("$('#unnamed')?.open && $('#unnamed ul').textContent === 'Old Camp, Snaf, chest'");
}

#[test]
#[ignore = "needs Chromium"]
fn corrects_a_lock_by_clicking_its_drawing() {
    let root = Root::with_ini(&[record("stuck", "Stuck", "123 A:B+;B:A+", "")]);
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    browser.go("/").click("#start").sees("#drawing", "No solution");
    browser.fill("[name=rules]", "A:B").types(ENTER).sees("#drawing", "needs a + or a -");
    browser.fill("[name=rules]", "A:B+").sees("#drawing", "3 presses");
    browser
        .click("[data-rules='A:B-']")
        .sees("#drawing", "5 presses")
        .click("[data-pins='126']")
        .sees("#drawing", "8 presses");
    browser.click("[value=correct]").sees(".notice", "Corrected");
    assert_eq!(lock_of(&root.build()[0]), "126 A:B-");
}

#[test]
#[ignore = "needs Chromium"]
fn works_the_queue_by_keyboard_alone() {
    let root = Root::starter();
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    browser
        .go("/")
        .types("s")
        .sees("#place", "1 / 3")
        .types("s")
        .sees("h1", "Huno")
        .types("b")
        .sees("h1", "Gomez");
    browser
        .types("r")
        .sees(".notice", "Not duplicates")
        .types("u")
        .sees(".notice", "Taken back")
        .sees("h1", "Gomez");
    browser.types("e").types(", and a card").with_control(ENTER).sees("#place", "1 / 2");
    browser
        .types("2e")
        .types(ESCAPE)
        .types("a")
        .sees("#place", "1 / 1")
        .types("d")
        .sees("main", "The queue is empty");
    let entries = root.build();
    assert_eq!(entries[3]["name"]["en"], "Old Camp, Gomez' chest, and a card");
    assert!(column(&entries, "/id").contains(&"huno-truhe".to_owned()));
    // The records of Lares' chest are dropped, and the chest stands in for them.
    assert_eq!(root.decisions()["drops"].as_array().unwrap().len(), 1);
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_full_of_markup_stays_text() {
    let name = "</textarea><img id=x src=x onerror=alert(1)><script>alert(2)</script> &amp; 'it'";
    let root = Root::with_ini(&[
        record("one", &format!("EN: {name}"), "123 A:B+", ""),
        record("two", "EN: Two", "123 A:B+", ""),
    ]);
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    let stays_text = |css| browser.sees(css, name).until("!$('#x')");
    browser.go("/").click("#start");
    stays_text("h1").click("[name=take][value='2']").click("[name=take][value='1']").click("[value=accept]");
    stays_text(".notice").go("/locks").fill("#search", "onerror");
    stays_text(".chests").types(ENTER);
    stays_text("h1").click("#play");
    stays_text("#known");
    assert_eq!(column(&root.build(), "/name/en"), [name]);
}

#[test]
#[ignore = "needs Chromium"]
fn switches_language_and_theme_and_every_control_has_a_label() {
    let root = Root::starter();
    let server = Server::start(&root);
    let browser = Browser::open(&server, PHONE);
    browser
        .go("/queue?kind=dedup")
        .click("[href$='lang=de']")
        .sees("h1", "Warteschlange")
        .until("location.search === '?kind=dedup'");
    let background = || browser.value("getComputedStyle(document.body).backgroundColor");
    let light = background();
    browser.click("#theme").until("$('[data-theme=light]')").click("#theme").until("$('[data-theme=dark]')");
    assert_ne!(background(), light);
    let item = server.get("/").attribute("#start", "href");
    for path in [
        "/",
        "/queue",
        &item,
        "/accept/dedup",
        "/entry?id=diego",
        "/history",
        "/locks",
        "/lock?id=diego",
        "/solve",
    ] {
        let controls = "[...document.querySelectorAll('input:not([type=hidden]), textarea, select, button')]";
        let is_labelled = "(one) => one.labels.length || one.ariaLabel || one.getAttribute('aria-labelledby') || one.textContent.trim()";
        browser.go(path).fits().until(&format!("{controls}.every({is_labelled})"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_click_gives_one_verdict_even_when_the_next_page_has_come() {
    let root = Root::starter();
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    // The clicks carry their own times, so this does not depend on how quick the machine is.
    let click = |at: u64| {
        let event = "new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, screenX: 50, screenY: 90 })";
        let timed = format!(
            "Object.defineProperty({event}, 'timeStamp', {{ value: {at} - performance.timeOrigin }})"
        );
        browser.value(&format!("$('[value=accept]').dispatchEvent({timed})"))
    };
    browser.go("/").click("#start").sees("#place", "1 / 3");
    assert_eq!(click(1_000), true);
    browser.sees("#place", "1 / 2");
    assert_eq!([click(1_150), click(1_450)], [false, false]);
    assert_eq!(root.decisions()["history"].as_array().unwrap().len(), 1);
    assert_eq!(click(3_000), true);
    browser.sees("#place", "1 / 1");
}

#[test]
#[ignore = "needs Chromium"]
fn typing_outlives_a_choice_the_theme_the_language_and_a_skip() {
    let root = Root::with_ini(&[record("one", "One", "123 A:B+", "")]);
    root.write("pages/theirs.en.html", journeys::site::lock_page("Theirs", "Upstairs.", "124 A:B+"));
    root.ok("sync-uml --cache pages");
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    let is_kept = |on: &str| browser.until(&format!("{on} && $('[name=\"name.de\"]').value === 'Eins'"));
    browser.go("/").click("#start").fill("[name='name.de']", "Eins").click(".chips a:nth-child(2)");
    is_kept("$('[name=pins]').value === '124'").click("#theme");
    is_kept("$('[data-theme=light]')").click("[href$='lang=ru']");
    is_kept("$('html[lang=ru]')").click("#skip").click(".list a");
    is_kept("$('[name=pins]')");
    browser.go("/accept/conflict").value("window.confirm = () => (window.asked = true, false)");
    browser.click("#accept-all").until("window.asked").go("/").click("#start");
    is_kept("$('[name=pins]')").value("window.confirm = () => (window.asked = true, false)");
    browser.click("[value=reject]").until("window.asked").click("[value=accept]").until("$('.notice')");
    assert_eq!(root.build()[0]["name"]["de"], "Eins");
}

#[test]
#[ignore = "needs Chromium"]
fn three_candidates_fit_beside_the_result() {
    let lock = "1234561 A:B+;C:D-";
    let root =
        Root::with_ini(&["one", "two", "three"].map(|id| record(id, "EN: Old Camp, by the gate", lock, "")));
    let server = Server::start(&root);
    let browser = Browser::open(&server, journeys::browser::Screen(1280, 700));
    browser
        .go("/")
        .click("#start")
        .until("innerWidth <= 1280 && $('.sheet').scrollWidth <= $('.sheet').clientWidth");
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_the_history_leaves_a_verdict_s_title_room() {
    let root = duplicates();
    root.ok("review-db accept dedup");
    let server = Server::start(&root);
    let browser = Browser::open(&server, PHONE);
    let width = browser.go("/history").until("$('.verdict button')").value("$('.verdict h2').offsetWidth");
    assert!(width.as_u64() > Some(u64::from(PHONE.0 / 2)), "{width}");
}
