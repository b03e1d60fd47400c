use journeys::browser::{Browser, LAPTOP, PHONE, is_in_view};
use journeys::{Hosting, Root, Server, record};

use crate::column;

#[test]
#[ignore = "needs Chromium"]
fn typing_on_translations_outlives_another_row_s_button_and_a_finalize() {
    let door = |n: usize| {
        record(&format!("door{n}"), &format!("EN: Door {n}"), &format!("{}{}3 A:B+", n / 6 + 1, n % 6), "")
    };
    let root = Root::with_ini(&(0..20).map(door).collect::<Vec<_>>());
    root.ok("translate-gaps --export");
    root.write("db/gaps/gaps-de.translated.txt", root.read("db/gaps/gaps-de.txt").replace("Door", "Tür"));
    root.ok("translate-gaps --import de");
    let server = Server::start(&root);
    let browser = Browser::open(&server, LAPTOP);
    let typed = "$('.staged textarea').value == 'Meine Tür'";
    browser.go("/translations").fill(".staged textarea", "Meine Tür");
    browser
        .click(".staged:last-of-type [value=discard]")
        .sees("h1", "19 staged")
        .until(typed)
        .until("scrollY > 1000");
    browser.click("#finalize").sees("h1", "1 staged translation").until(typed);
    assert_eq!(column(&root.build(), "/name/de")[..2], ["", "Tür 1"]);
}

#[test]
#[ignore = "needs Chromium"]
fn far_down_the_tags_a_tick_outlives_the_theme_and_the_answer_is_in_view() {
    let tags: String = (10..90).map(|n| format!("tag{n},")).collect();
    let root = Root::with_ini(&[record("mill", "EN: Mill", "111 C:A+", &format!("tags={tags}"))]);
    let server = Server::start(&root);
    let browser = Browser::open(&server, PHONE);
    let press = || browser.value("[scrollTo(0, 1500), $('#retag .primary').click()]");
    browser
        .go("/tags")
        .click(".tags li:last-child input")
        .click("#theme")
        .until("$('[data-theme=light]') && $('.tags :checked')");
    press();
    browser.until("scrollY > 1000").until(&is_in_view(".error")).fill("[name=to]", "house");
    press();
    browser.until("scrollY > 1000").until(&is_in_view(".notice")).sees("#listed", "house").fits();
    browser.until("!$('.tags :checked') && !$('[name=to]').value");
}

#[test]
#[ignore = "needs Chromium"]
fn a_submission_and_its_source_outlive_the_theme_and_a_refusal() {
    let root = Root::with_ini(&[record("mill", "EN: Mill", "111 C:A+", "")]);
    let server = Server::start(&root);
    let browser = Browser::open(&server, PHONE);
    browser.go("/submit").value("$('[name=text]').value = 'я'.repeat(175_000)");
    browser
        .fill("[name=from]", "chat")
        .click("#theme")
        .until("$('[data-theme=light]')")
        .click("main .primary");
    browser.sees("#failure", "1 MiB").go("/submit").until("$('[name=text]').value.length === 175_000");
    browser.fill("[name=text]", "0123 A:B+").value("$('main .primary').click()");
    browser.sees("#receipts", "Queued").fits().until("!$('[name=text]').value");
    assert!(root.read("db/submissions.jsonl").contains("chat:1"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_lock_and_a_name_sent_from_the_site_are_on_the_rebuilt_site() {
    let root = Root::starter();
    let publish = || {
        root.build();
        root.ok("build-site");
        let hosting = Hosting::start(&root.path().join("site"));
        (Browser::chromium(&hosting.url, PHONE), hosting)
    };
    let (player, _hosting) = publish();
    let send = |address: &str, name: &str| {
        player
            .go(address)
            .settled()
            .click("#submission summary")
            .fill("#name", name)
            .sees("#submission pre", name);
        player.value("$('#submission pre').textContent").as_str().unwrap().to_owned()
    };
    let sent = [
        send("/?lock=3.531.saaoaa&solve", "The lonely barn"),
        send("/en/chest/oc-chest-diego-lock/", "Under the red awning"),
    ];
    root.write("sent.txt", sent.concat());
    root.ok("review-db submit sent.txt").says("2 queued");
    root.ok("review-db accept add");
    root.ok("review-db accept chest");

    let (player, _hosting) = publish();
    player.go("/en/chest/the-lonely-barn/").sees("h1", "The lonely barn");
    player.go("/en/chest/oc-chest-diego-lock/").sees("h1", "Under the red awning");
}
