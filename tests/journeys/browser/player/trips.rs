//! Each starts with nothing stored. Pins count from 1.

use journeys::browser::{BACKSPACE, Browser, DOWN, ENTER, ESCAPE, is_in_view};
use lock_key::Lock;
use lock_solver::{Direction, press};

use super::Visitor;
use crate::lock_of;

pub const ALL: [fn(&Visitor<'_>); 11] = [
    taps_from_chest_to_chest,
    types_from_chest_to_chest,
    keeps_its_place,
    recovers_from_a_slip,
    comes_back_to_its_place_and_language,
    fits_a_narrow_phone_in_german,
    carries_progress_and_says_when_it_is_not_saved,
    finds_the_links_of_a_new_lock,
    searches_copies_and_pastes,
    goes_on_by_itself_and_speaks,
    uses_the_map_and_keeps_progress,
];

const DIEGO: &str = "?chest=OC_Chest_Diego_Lock";

fn pins_are(pins: &str) -> String {
    format!("$('[data-pins]').dataset.pins === '{pins}'")
}

fn hole(plate: usize, hole: u8) -> String {
    format!(r#"[data-send='{{"pin":[{},{}]}}']"#, plate - 1, hole - 1)
}

/// Nothing is too wide for the screen, or too small for a finger.
#[track_caller]
fn suits_a_finger(browser: &Browser) -> &Browser {
    let small = "[...document.querySelectorAll('button, summary, select, a')].filter((one) => one.checkVisibility())\
        .filter((one) => Math.min(one.getBoundingClientRect().width, one.getBoundingClientRect().height) < 43.9)\
        .map((one) => one.outerHTML)";
    assert_eq!(browser.settled().fits().value(small), serde_json::json!([]));
    is_legible(browser)
}

/// No control has text under 16 px, on which iOS would zoom in, or text that runs out of it.
#[track_caller]
fn is_legible(browser: &Browser) -> &Browser {
    let faulty = "[...document.querySelectorAll(':is(button, .button, summary, select, input), :is(button, .button) *')]\
        .filter((one) => one.checkVisibility() && !one.closest('svg, code, .clipped, .unseen'))\
        .filter((one) => parseFloat(getComputedStyle(one).fontSize) < 16 || (one.matches('button') && one.scrollWidth > one.clientWidth + 1))\
        .map((one) => one.outerHTML)";
    assert_eq!(browser.settled().fits().value(faulty), serde_json::json!([]));
    browser
}

fn taps_from_chest_to_chest(visitor: &Visitor<'_>) {
    suits_a_finger(visitor.visit("", ""))
        .click("#plates-6")
        .click(&hole(1, 2))
        .click(&hole(2, 1))
        .click(&hole(3, 6));
    visitor.until(&is_in_view("#matches li")).click("#matches .row").click("#trained");
    suits_a_finger(visitor.sees("#step", "Step 1 of")).value("scrollTo(0, 9999)");
    visitor.double_tap("#forward").settled().sees("#step", "Step 2 of");
    visitor.until(&is_in_view("#step")).click("#steps li:last-child button").double_tap("#forward");
    visitor.settled().sees("#step", "The lock is open").click("#next-chest").until(&pins_are("______"));
    for (plate, pin) in (1..).zip([1, 6, 1, 5, 5, 6]) {
        visitor.click(&hole(plate, pin));
    }
    visitor.sees("#known", "Fingers").until("$('#trained').ariaPressed === 'true'");
    // A skill and a chest in one breath, before the first is drawn.
    visitor
        .visit("", "?pins=216___")
        .value("[$('#master'), $('#matches .row')].forEach((one) => one.click())");
    visitor.sees("#headline", "15 presses");
}

fn types_from_chest_to_chest(visitor: &Visitor<'_>) {
    visitor.visit("", "").click("#untrained");
    for (pins, name) in [("1177", "Dexter"), ("7647275", "Raven"), ("61217", "Gomez")] {
        visitor.types(pins).types(ENTER).sees("#known", name).sees("#step", "Step 1 of");
    }
    visitor.types(&[ESCAPE, "216546", BACKSPACE, "7", ENTER, "  "].concat()).sees("#step", "Step 3 of");
    visitor.click("#back").types(" ").sees("#step", "Step 3 of");
    visitor.click("#steps li:nth-child(6) button").types(" ").sees("#step", "Step 7 of");
}

fn keeps_its_place(visitor: &Visitor<'_>) {
    visitor
        .visit("", DIEGO)
        .click("#untrained")
        .settled()
        .types("   ")
        .sees("#step", "Step 4 of")
        .reload()
        .sees("#step", "Step 4 of");
    suits_a_finger(visitor.click("#known a").sees("#tier", "Tier")).back().sees("#step", "Step 4 of");
    visitor.click("#menu summary").click("a[hreflang=de]").sees("#step", "Schritt 4 von").reload();
    visitor.sees("#step", "Schritt 4 von").click("#menu summary").click("[data-send*=dark]").reload();
    visitor
        .until("$('[data-theme=dark]')")
        .click("#menu summary")
        .click("[data-send*=auto]")
        .click("a[hreflang=en]");
    visitor.in_another_tab(|_| _ = visitor.visit("locks/", "").click("#master"));
    visitor.sees("#warning", "Master").sees("#step", "Step 4 of").click("#home").click("#continue");
    suits_a_finger(visitor.sees("#returning", "halfway")).click("#resume").sees("#step", "Step 4 of");
}

fn recovers_from_a_slip(visitor: &Visitor<'_>) {
    suits_a_finger(visitor.visit("", DIEGO).click("#untrained").click("#trouble")).click("#differs");
    suits_a_finger(visitor).click("#pad-down");
    let pad = visitor.middle("#pad-left");
    visitor.double_tap("#pad-left").until(&pins_are("416547"));
    assert_eq!(visitor.middle("#pad-left"), pad);
    visitor.click("#from-here").sees("#known", "Diego").until(&pins_are("416547"));
    visitor.back().click("#resume").until(&pins_are("416547"));

    visitor.click("#trouble").click("#broke").until(&pins_are("216547")).click("#way-out");
    suits_a_finger(visitor).click("#reset").until(&pins_are("216547")).sees("#step", "Step 1 of");
}

fn comes_back_to_its_place_and_language(visitor: &Visitor<'_>) {
    visitor.visit("locks/", "").value("scrollTo(0, 200)");
    visitor.value("$('.chests li:last-child .row').click()");
    visitor.until("$('#chest') && scrollY === 0").click("#menu summary").click("a[hreflang=de]");
    visitor.until("$('[lang=de] #chest')").back().until("$('[lang=de] #browse') && scrollY === 200");
    visitor.click("#menu summary").click("a[hreflang=en]");

    visitor.visit("map/", "").until("$('#chart[style]')").click("[data-zoom='2']");
    let view = visitor.value("$('#chart').getAttribute('viewBox')");
    visitor.click("nav a").click(".chests .row").click("#on-map").until("$('#chart .chosen')");
    visitor.back().back().back().until(&format!("$('#chart').getAttribute('viewBox') === {view}"));
}

fn fits_a_narrow_phone_in_german(visitor: &Visitor<'_>) {
    visitor.visit("", "").click("#menu summary").click("a[hreflang=de]");
    visitor.narrowed_to(320, |visitor| {
        is_legible(visitor)
            .click("#untrained")
            .settled()
            .types("216547")
            .types(ENTER)
            .sees("#step", "Schritt 1");
        for control in
            ["#hands summary", "#trouble", "#jammed", "#from-here", "#trouble", "#way-out", "#reset"]
        {
            is_legible(visitor.click(control));
        }
        for control in ["#known a", "nav a:nth-child(1)", "nav a:nth-child(2)", "nav a:nth-child(3)", "#home"]
        {
            is_legible(visitor.click(control));
        }
        is_legible(visitor.settled().types("3526").types(ENTER));
        is_legible(visitor.click("#start-wizard"));
    });
    visitor.click("#menu summary").click("a[hreflang=en]");
}

fn carries_progress_and_says_when_it_is_not_saved(visitor: &Visitor<'_>) {
    visitor.visit("", DIEGO).value("void (navigator.storage.persist = async () => (window.hasAsked = true))");
    visitor.click("#master").click("#steps li:last-child button").click("#forward").until("window.hasAsked");
    visitor.click("nav a:last-child").click("#copy-progress").sees("#notice", "Copied");
    visitor.value("localStorage.clear()");
    visitor
        .reload()
        .settled()
        .sees("#tally", "0 of")
        .value("void (Storage.prototype.setItem = () => { throw new Error('full'); })");
    visitor.click("#carry").with_control("v").sees("#tally", "1 of").sees("#notice", "refuses to save");
}

fn finds_the_links_of_a_new_lock(visitor: &Visitor<'_>) {
    let hidden: Lock = "2415 A:B+;C:D-".parse().unwrap();
    visitor.visit("", "").types("3526").types(ENTER).click(r#"[data-send='{"link":[0,1]}']"#);
    suits_a_finger(visitor).click("#start-wizard").sees("#wizard", "1 of 4");
    for answered in 0..3 {
        visitor.sees("#wizard", &format!("{} of 4", answered + 1));
        suits_a_finger(visitor)
            .until(&is_in_view("#press"))
            .until(&is_in_view("#marks"))
            .until(&is_in_view("#moved"));
        let shown = visitor.value("$('#marks').dataset.before + $('#press > .move').dataset.code");
        let [ref pins @ .., plate, letter] = shown.as_str().unwrap().as_bytes()[..] else {
            panic!("{shown}")
        };
        let (pins, plate): (Vec<u16>, _) =
            (pins.iter().map(|pin| (pin - b'1').into()).collect(), (plate - b'1').into());
        let after = press(&hidden, &pins, plate, Direction::BOTH[usize::from(letter == b'D')]).unwrap();
        for other in (0..4).filter(|&other| other != plate && after[other] != pins[other]) {
            let is_same = (after[other] > pins[other]) == (after[plate] > pins[plate]);
            visitor.click(&format!("#mark-{other}-{}", if is_same { "same" } else { "opposite" }));
        }
        visitor.double_tap("#moved").settled();
    }
    visitor
        .reload()
        .sees("#wizard-end", "Every link is known")
        .click("#from-here")
        .sees("#step", "Step 1 of");
    visitor
        .click("#submission summary")
        .fill("#name", "A sad well")
        .sees("#submission pre", "EN: A sad well\nrules=A:B+;C:D-\nstart_pos=2,4,1,5");
    if !visitor.is_site {
        visitor
            .click("#add")
            .fill("[name='name.en']", "A sad well")
            .click("[value=save]")
            .sees(".notice", "Added");
        assert!(
            visitor
                .root
                .build()
                .iter()
                .any(|entry| entry["id"] == "a-sad-well" && lock_of(entry) == hidden.to_string())
        );
    }
}

fn searches_copies_and_pastes(visitor: &Visitor<'_>) {
    visitor.visit("", "").with_control("k").until("document.activeElement.id === 'search'").types("kalom");
    suits_a_finger(visitor.sees("#summary", "2 locks"))
        .types(&[DOWN, DOWN, ENTER].concat())
        .sees("h1", "Cor Kalom's chest 3");
    visitor
        .click("#master")
        .click("#play")
        .sees("#known", "Kalom")
        .click("#copy-link")
        .sees("#notice", "Copied");
    visitor
        .click("#home")
        .settled()
        .with_control("v")
        .sees("#results .chests", "Cor Kalom's chest 3")
        .sees("#summary", "1 lock");
    visitor.visit("", "?lock=3.531.saa&solve").sees("#notice", "damaged");
    visitor
        .visit("", "?lock=Yix4ABIAASCSAE")
        .sees("#matches", "Diego")
        .click("#solve")
        .click("#untrained")
        .sees("#headline", "40 presses");
}

fn goes_on_by_itself_and_speaks(visitor: &Visitor<'_>) {
    // The voice and the clock are the browser's, and stood in for.
    let has_voices = |voices: &str| {
        visitor.value(&format!("[speechSynthesis.getVoices = () => {voices}, speechSynthesis.dispatchEvent(new Event('voiceschanged'))]"));
    };
    visitor.visit("", "?lock=2.10.aa&solve").value(
        "[window.said = [], speechSynthesis.speak = (it) => said.push(it.lang + ' ' + it.text), \
          window.setTimeout = ((real) => (then, wait, ...rest) => real(then, wait > 999 ? 0 : wait, ...rest))(setTimeout)] && 0",
    );
    has_voices("[]");
    visitor.click("#hands summary").until("$('#swap').checkVisibility() && !$('#speak').checkVisibility()");
    has_voices("[{}]");
    visitor.click("#controller").click("#swap").click("#speak").until("$('.keys .round')");
    suits_a_finger(visitor).click("#run").sees("#step", "The lock is open");
    visitor.until("[...new Set(said)].join('|') === 'en Plate 1 right, 2 times|en Plate 2 right, 3 times|en The lock is open.'");
}

fn uses_the_map_and_keeps_progress(visitor: &Visitor<'_>) {
    visitor
        .visit("map/", "?chest=OC_Chest_Diego_Lock")
        .sees("#chosen li", "Diego")
        .until("$('#chart[style]')");
    let view = |part: &str| visitor.value(&format!("$('#chart').viewBox.baseVal.{part}")).as_f64().unwrap();
    let ((x, y), left, width) = (suits_a_finger(visitor).middle("#chart"), view("x"), view("width"));
    visitor.swipe(&[[(x, y), (x + 60.0, y)]]).until(&format!("$('#chart').viewBox.baseVal.x < {left}"));
    visitor.swipe(&[[(x - 20.0, y), (x - 80.0, y)], [(x + 20.0, y), (x + 80.0, y)]]);
    visitor.until(&format!("$('#chart').viewBox.baseVal.width < {width} / 2")).select("#region", "Old Mine");
    // A filter keeps the view, and says what lies outside it.
    visitor
        .sees("#shown", "1 lock")
        .sees("#outside", "Out of view: 1")
        .click("#outside")
        .until("$('#outside').hidden");
    let mark = visitor.until("$('[data-id]').tabIndex === 0").middle("[data-id]");
    visitor.swipe(&[[mark, mark]]).sees("#chosen li", "Aaron").click("#chosen .row").click("#opened");

    visitor.visit("map/", "").until("$('#clusters g') && $('#ruler').textContent.endsWith(' m')");
    let width = view("width");
    visitor
        .click_middle("#clusters circle")
        .until(&format!("$('#chart').viewBox.baseVal.width <= {width} / 1.9"));

    visitor.root.write("progress.json", r#"{"opened": ["OC_Chest_Diego_Lock"]}"#);
    visitor
        .click("nav a:last-child")
        .sees("#tally", "1 of")
        .upload("#import", &visitor.root.path().join("progress.json"));
    suits_a_finger(visitor.sees("#tally", "2 of")).reload().sees("#tally", "2 of");
}
