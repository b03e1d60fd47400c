use journeys::browser::{Browser, DOWN, ENTER, LAPTOP, PHONE, UP};
use journeys::{Root, Server};
use lock_key::Lock;
use lock_solver::{Direction, press};

use crate::lock_of;

const DIEGO: &str = "/solve?lock=Yix4ABIAASCSAE&solve";

fn on_both_screens(journey: impl Fn(&Browser, &Root)) {
    for screen in [LAPTOP, PHONE] {
        let root = Root::starter();
        let server = Server::start(&root);
        journey(&Browser::open(&server, screen), &root);
    }
}

fn pins_are(pins: &str) -> String {
    format!("$('#scene').dataset.pins === '{pins}'")
}

#[test]
#[ignore = "needs Chromium"]
fn goes_from_a_search_to_a_solution() {
    on_both_screens(|browser, _| {
        browser.go("/").with_control("k").until("document.activeElement.id === 'search'");
        browser
            .types("kalom")
            .sees("#results", "2 locks")
            .fits()
            .types(&[DOWN, DOWN, ENTER].concat())
            .sees("h1", "Cor Kalom's chest 3");
        browser.go("/locks").types("deigo").types(ENTER).sees("h1", "Diego").fits();
        browser.click(".variants .card:nth-child(2) .primary").sees("#headline", "19 presses").fits();
        browser
            .with_control("k")
            .types("fingers")
            .sees("#found", "Fingers")
            .types(ENTER)
            .sees("#known", "Fingers");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn typed_pins_find_the_chest_at_the_remembered_skill() {
    on_both_screens(|browser, _| {
        browser
            .go("/solve")
            .click("#pins input")
            .types("216547")
            .until("$('#matches .agrees:nth-child(6)')")
            .fits();
        browser.click("#matches button").sees("#headline", "40 presses");
        browser.click("[value=trained]").sees("#headline", "19 presses").sees("#known", "takes away: 5→2");
        browser.click("[value=master]").sees("#headline", "15 presses");
        browser
            .go("/solve")
            .click("#pins input")
            .types("216547")
            .types(ENTER)
            .sees("#headline", "15 presses");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn plays_a_solution_back_and_explores_away_from_it() {
    on_both_screens(|browser, _| {
        browser.go(DIEGO).sees("#progress", "Step 1 / 11").click("#forward").until(&pins_are("2 2 7 5 3 7"));
        browser
            .click("#back")
            .until(&pins_are("2 1 6 5 4 7"))
            .types("d")
            .sees("#progress", "jams on plate 2");
        browser.types(&[UP, UP, UP].concat()).value("new MutationObserver(() => (window.flashed ||= $('.blocking[data-plate=\"5\"]'))).observe($('#scene'), { subtree: true, attributes: true })");
        browser
            .types("wa")
            .until("window.flashed")
            .types("dd")
            .sees("#explored", "6D2")
            .until(&pins_are("2 1 6 5 2 5"));
        browser.click("#return").until(&pins_are("2 1 6 5 4 7"));
        browser
            .click("#steps li:nth-child(10) button")
            .sees("#progress", "Step 10 / 11")
            .click("#autoplay")
            .sees("#progress", "The lock is open");
        browser.click("[data-move=a]").click("#solve-here").sees("#headline", "1 press ");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn previews_a_pasted_lock_before_it_replaces_anything() {
    on_both_screens(|browser, _| {
        browser
            .go("/solve?lock=Yix4ABIAASCSAE")
            .sees("#known", "Diego")
            .click("[data-notation=gothic]")
            .until("$('[data-copied]')");
        browser
            .click("#clear")
            .until(&pins_are("4 4 4 4 4 4"))
            .with_control("v")
            .sees("#readings", "Diego")
            .fits();
        browser.until(&pins_are("4 4 4 4 4 4")).click(".reading button").until(&pins_are("2 1 6 5 4 7"));
        browser.click("#clear").click("[data-link='0 1']").until("location.search.includes('.sa')");
        browser
            .with_control("c")
            .with_control("v")
            .until("$('#pasted').value === '333333 A:B+'")
            .click(".reading button");
        browser.click("#open-paste").fill("#pasted", "123 A:B").sees("#readings", "needs a + or a -");
        browser
            .fill("#pasted", "12")
            .sees("#readings", "counted from 1")
            .click(".reading button")
            .until(&pins_are("1 2"));
        browser
            .until("location.search === '?lock=2.01.aa'")
            .click("[data-notation=byte-array]")
            .sees("#problem", "cannot hold");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_address_holds_the_lock_and_back_and_forward_work() {
    on_both_screens(|browser, _| {
        browser.go("/solve?lock=3.531.saaoaa").until(&pins_are("6 4 2")).click("[data-link='0 2']");
        browser
            .until("location.search === '?lock=3.531.ssaoaa'")
            .click("#solve")
            .until("location.search.endsWith('&solve')");
        browser.value("history.back()");
        browser
            .sees("#solve", "Solve")
            .until("location.search === '?lock=3.531.ssaoaa'")
            .value("history.forward()");
        browser.sees("#headline", "steps");
        browser.go("/solve?lock=3.531.saa&solve").sees("#problem", "This link is damaged");
        browser.go("/solve?lock=2.33.aa&solve").sees("#headline", "Already open");
        browser.go("/solve?lock=2.12.ss&solve").sees("#headline", "No solution");
        browser.go("/solve").fill("#holes", "9\u{e004}").until("location.search.endsWith('9')");
        let shared = browser.value("location.pathname + location.search");
        browser
            .go(shared.as_str().unwrap())
            .until("$('#holes').value === '9'")
            .fill("#seed", "7")
            .click("[data-random=easy]")
            .sees("#seed-used", "#7");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn the_wizard_finds_the_links_and_the_lock_is_added() {
    let hidden: Lock = "0616 A:B+;B:C-,D+".parse().unwrap();
    on_both_screens(|browser, root| {
        browser.go("/solve?lock=0616").until(&pins_are("1 7 2 7")).click("#start-wizard");
        for answered in 0.. {
            if browser
                .until(&format!("$('#probe').dataset.answered === '{answered}'"))
                .fits()
                .value("$('#probe').hidden")
                == true
            {
                break;
            }
            let pins: Vec<u16> = serde_json::from_value(
                browser.value("$('#scene').dataset.pins.split(' ').map((pin) => pin - 1)"),
            )
            .unwrap();
            let code = browser.value("$('#press code').textContent").as_str().unwrap().to_owned();
            let (plate, direction) =
                (code[..1].parse::<usize>().unwrap() - 1, Direction::BOTH[usize::from(code.ends_with('D'))]);
            let Ok(after) = press(&hidden, &pins, plate, direction) else {
                browser.click("#jammed");
                continue;
            };
            for other in (0..4).filter(|&other| other != plate && after[other] != pins[other]) {
                browser.click(&format!(
                    "[name=way-{other}][value={}]",
                    if after[other] > pins[other] { 'A' } else { 'D' }
                ));
            }
            browser.click("#moved");
        }
        let add =
            browser.sees("#wizard-end", "Every link is known").value("$('#wizard-add').getAttribute('href')");
        browser.click("#wizard-solve").sees("#headline", "steps");
        browser
            .go(add.as_str().unwrap())
            .fill("[name='name.en']", "Found by hand")
            .click("[value=save]")
            .sees(".notice", "Added");
        assert!(
            root.build()
                .iter()
                .any(|entry| entry["id"] == "found-by-hand" && lock_of(entry) == hidden.to_string())
        );
    });
}

#[test]
#[ignore = "needs Chromium"]
fn typing_goes_from_chest_to_chest_whatever_their_plates() {
    on_both_screens(|browser, _| {
        browser.go("/solve");
        for (pins, name) in [
            ("216547", "Diego"),
            ("161556", "Fingers"),
            ("1177", "Dexter"),
            ("7647275", "Raven"),
            ("61217", "Gomez"),
        ] {
            browser
                .click("#pins input")
                .types(pins)
                .types(ENTER)
                .sees("#known", name)
                .sees("#headline", "presses")
                .click("#edit");
        }
        browser.click("#pins input").types("0").sees("#problem", "counted 1–7");
        browser
            .types("21654777\u{e003}\u{e003}")
            .until(&pins_are("2 1 6 5 4 7"))
            .types(ENTER)
            .sees("#headline", "40 presses");
        browser
            .click("[value=trained]")
            .sees("#headline", "19 presses")
            .types("\u{e012}")
            .sees("#explored", "1A")
            .sees("#headline", "19 presses");
        browser
            .go(DIEGO)
            .sees("#other-skill", "not the skill that you chose")
            .click("[value=trained]")
            .until("$('#other-skill').hidden");
    });
}
