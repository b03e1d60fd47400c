use chest_model::Skill;
use serde_json::json;

use crate::device::Device;
use crate::world::{DIEGO, UNKNOWN, at, lock};

#[test]
fn a_first_visit_reaches_the_first_step_in_six_taps() {
    let mut device = Device::new();
    device.tap("#plates-6").tap_pins("216").tap("#matches .row").sees("h1", "skill").tap("#trained");
    device.sees("#step", "Step 1 of").opens(&at(DIEGO, Skill::Trained));
}

#[test]
fn the_last_pin_of_one_chest_opens_it_when_tapped_and_waits_when_typed() {
    Device::at("master").tap_pins("216547").opens(&at(DIEGO, Skill::Master));
    Device::at("master").types("216547").sees("#matches", "Diego").types("⏎").sees("#step", "Step 1 of");
}

#[test]
fn the_links_of_an_unknown_lock_are_not_left_for_the_next_chest() {
    for leaving in ["", "⎋"] {
        let mut device = Device::at("untrained");
        device.types("172365⏎").tap_links(&lock(UNKNOWN)).tap("#solve").opens(&lock(UNKNOWN));
        device.types(leaving).types("216547⏎").opens(&lock(DIEGO));
    }
    let mut device = Device::at("untrained");
    device
        .types("172365⏎")
        .tap_links(&lock(UNKNOWN))
        .types("216547")
        .tap("#matches .row")
        .opens(&lock(DIEGO));
    // Links that are kept on purpose are solved, and the chest with those pins is pointed out.
    device.types("172365⏎").tap_links(&lock(UNKNOWN)).tap_pins("216547").tap("#solve");
    device.sees(".stage .chests", "same pins").tap(".stage .chests .row").opens(&lock(DIEGO));
}

#[test]
fn a_corrected_pin_finds_the_chest() {
    Device::at("untrained").types("316547").tap_pins("2").opens(&lock(DIEGO));
    Device::at("untrained")
        .types("316547")
        .tap(r#"[data-send='{"plate":0}']"#)
        .types("2⏎")
        .opens(&lock(DIEGO));
    Device::at("untrained").types("316547ssssssd⏎").opens(&lock(DIEGO));
    Device::at("untrained").types("216546⌫7⏎").opens(&lock(DIEGO));
    Device::at("untrained").types("216546s7⏎").opens(&lock(DIEGO));
    Device::at("untrained").types("21654777⌫⌫").shows_pins("216547").types("⏎").opens(&lock(DIEGO));
    Device::at("untrained").types("216546").tap(r#"[data-send='{"pin":[5,6]}']"#).opens(&lock(DIEGO));
}

#[test]
fn five_pins_are_five_plates() {
    Device::new()
        .types("17236⏎")
        .shows_pins("17236")
        .tap_links(&lock("06125 A:B+"))
        .tap("#solve")
        .shows_pins("17236");
    assert_eq!(Device::new().tap_pins("17236").tap("#start-wizard").all("#marks .plate").len(), 5);
    Device::at("trained").types("21355⏎").sees("#known", "attic").types("2163221⏎").sees("#known", "cellar");
}

#[test]
fn a_missing_pin_or_a_hole_that_is_not_there_is_named() {
    Device::new()
        .tap("#plates-6")
        .types("17236⏎")
        .sees("#notice", "plate 6")
        .types("0")
        .sees("#notice", "from 1 to 7");
}

#[test]
fn pins_that_two_chests_share_ask_which() {
    let mut device = Device::at("untrained");
    device
        .tap("#plates-4")
        .tap_pins("2177")
        .sees("#summary", "Which one?")
        .types("⏎")
        .sees("#notice", "Which one?");
    assert_eq!(device.texts("#matches strong"), ["The left one", "The right one"]);
    device.tap("#matches li:last-child .row").opens(&lock("1066 A:C+;B:D-;D:C+"));
}

#[test]
fn miscounted_pins_offer_the_chest_and_show_how_we_count() {
    for (pins, why) in [("745612", "plates counted"), ("672341", "holes counted"), ("216537", "pin 5")] {
        let mut device = Device::at("untrained");
        device
            .tap("#plates-6")
            .types(pins)
            .sees("#matches li", why)
            .sees("#counting-shown", "Plate 1 is the nearest");
        assert_eq!(device.tap("#matches .row").has("#recounted"), why.contains("counted"));
        device.opens(&lock(DIEGO));
    }
}

#[test]
fn a_wrong_number_of_plates_or_a_wrong_first_row_offers_the_chest() {
    for (pins, name) in [("21654", "Diego"), ("2165471", "Diego"), ("_21355&more", "attic")] {
        Device::new()
            .open(&format!("?pins={pins}"))
            .sees("#matches li:first-child", name)
            .sees("#matches em", "another number");
    }
}

#[test]
fn the_pins_of_an_own_lock_find_it_again() {
    let mut device = Device::new();
    device
        .types("172365⏎")
        .tap_links(&lock(UNKNOWN))
        .tap("#solve")
        .types("172365")
        .sees("#summary", "Your own locks");
    device.tap("#matches .row").opens(&lock(UNKNOWN));
}

#[test]
fn a_skill_chosen_on_any_page_holds_for_the_next_chest() {
    let master = at(DIEGO, Skill::Master);
    Device::new().open("en/locks/").tap("#master").tap(".play[aria-label$=\"Diego's chest\"]").opens(&master);
    let mut device = Device::at("untrained");
    device.open("en/chest/oc-chest-attic-lock/").tap("#master").tap("#home").types("216547⏎").opens(&master);
}

#[test]
fn a_link_takes_any_notation_and_a_damaged_one_says_so() {
    let mut device = Device::at("untrained");
    for code in [
        "Yix4ABIAASCSAE",
        "105436+B:C+,E-;D:B+,E-;E:B-,C+,F-;F:E+",
        "105436%20B:C%2B,E-;D:B%2B,E-;E:B-,C%2B,F-;F:E%2B",
    ] {
        device.open(&format!("?lock={code}")).sees("#matches", "Diego").tap("#solve").opens(&lock(DIEGO));
        device.open(&format!("?lock={code}&solve")).opens(&lock(DIEGO));
    }
    device.open("?lock=oc_chest_diego_lock").tap("#master").opens(&at(DIEGO, Skill::Master));
    device.open("?lock=Yix4ABIAASCSAE&solve").sees("#link-skill", "Untrained").sees(".primary", "Master");
    device
        .open("?lock=3.531.saa&solve")
        .sees("#notice", "damaged")
        .open("?chest=gone")
        .sees("#notice", "damaged");
    device.open("?lock=2.33.aa&solve").sees("#headline", "Already open");
    device.open("?lock=2.12.ss&solve").sees("#headline", "No solution");
}

#[test]
fn a_lock_may_have_other_holes_or_be_random() {
    let mut device = Device::new();
    device
        .types("17⏎")
        .send(json!({ "holes": "11" }))
        .reload()
        .shows_pins("39")
        .send(json!({ "holes": "4" }));
    device
        .tap(r#"[data-send='{"pin":[0,10]}']"#)
        .tap("#solve")
        .shows_pins("11.9")
        .sees("#headline", "8 presses");
    device.tap("#home").tap(r#"[data-send='{"random":"easy"}']"#).tap("#solve").sees("#step", "Step 1 of");
}
