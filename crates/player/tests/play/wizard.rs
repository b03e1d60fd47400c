use lock_key::Lock;
use lock_solver::press;
use player::address_code;
use serde_json::{Value, json};

use crate::device::{Device, digits};
use crate::world::{UNKNOWN, lock};

/// Does what the wizard asks on the real lock, whose `pins` change, and tells it what happened.
fn answer(device: &mut Device, real: &Lock, pins: &mut Vec<u16>) {
    while let Some((plate, direction, presses)) = device.steps("#prepare").pop() {
        for _ in 0..presses {
            *pins = press(real, pins, plate, direction).unwrap();
        }
        device.tap("#forward");
    }
    assert_eq!(device.attribute("#marks", "data-before"), digits(pins));
    let (plate, direction, _) = device.steps("#press >").pop().unwrap();
    let Ok(after) = press(real, pins, plate, direction) else {
        device.tap("#jammed");
        return;
    };
    for other in (0..pins.len()).filter(|&other| other != plate && after[other] != pins[other]) {
        let is_same = (after[other] > pins[other]) == (after[plate] > pins[plate]);
        device.tap(&format!("#mark-{other}-{}", if is_same { "same" } else { "opposite" }));
    }
    *pins = after;
    device.shows_pins(&digits(pins)).tap("#moved");
}

/// Gives the lock as it then stands, and the picks that broke. The player is untrained.
fn finish(device: &mut Device, real: &Lock) -> (Lock, usize) {
    let (mut pins, mut jams) = (real.pins().to_vec(), 0);
    while device.has("#press, #prepare") {
        answer(device, real, &mut pins);
        if !device.has("#pick-check") {
            continue;
        }
        jams += 1;
        if jams % 2 == 0 {
            pins = real.pins().to_vec();
            device.tap("#broke").shows_pins(&digits(&pins)).tap("#from-here");
        } else {
            device.tap("#resume");
        }
    }
    (real.with_pins(pins).unwrap(), jams / 2)
}

#[test]
fn the_lock_is_added_and_sent_with_its_starting_pins() {
    let mut device = Device::of_maintainer();
    let (now, _) = finish(device.types("172365").tap("#start-wizard"), &lock(UNKNOWN));
    assert_ne!(now, lock(UNKNOWN));
    device.tap("#from-here").opens(&now);
    assert_eq!(device.attribute("#add", "href"), format!("/add?lock={}", address_code(&lock(UNKNOWN))));
    device.send(json!({ "name": "Under the\nbridge" }));
    let block =
        "[lock-061254]\nname=EN: Under the bridge\nrules=A:B+;C:D-;E:F+;F:C-\nstart_pos=0,6,1,2,5,4\n";
    assert_eq!(device.attribute("#submission [data-copy]", "data-copy"), block);
    device.tap("#steps li button").shows_pins(&digits(now.pins()));
}

#[test]
fn a_reload_another_language_and_back_keep_the_answers() {
    let (mut device, real) = (Device::new(), lock(UNKNOWN));
    let mut pins = real.pins().to_vec();
    device.types("172365").tap("#start-wizard");
    while !device.texts("#wizard")[0].contains("3 of 6") {
        answer(&mut device, &real, &mut pins);
        if device.has("#pick-check") {
            device.tap("#resume");
        }
    }
    let here = device.sees("#wizard", "3 of 6").attribute("#wizard", "data-answered");
    let answered = |device: &mut Device| device.attribute("#wizard", "data-answered");
    assert_eq!(answered(device.reload().tap("nav a").back()), here);
    assert_eq!(answered(device.tap("#home").tap("#continue").tap("#resume").tap("[hreflang=uk]")), here);
    device
        .tap("[hreflang=en]")
        .tap("#back")
        .reload()
        .sees("#wizard", "2 of 6")
        .sees("#correcting", "Do not press");
    assert!(
        device.tap("#marks [data-send][aria-pressed=false]").reload().has("#marks .mark[aria-pressed=true]")
    );
}

#[test]
fn a_double_tap_is_one_answer() {
    let mut device = Device::new();
    let tap: Value =
        serde_json::from_str(&device.types("3344").tap("#start-wizard").attribute("#moved", "data-send"))
            .unwrap();
    assert_eq!(device.send(tap.clone()).send(tap).attribute("#wizard", "data-answered"), "1");
}

#[test]
fn it_is_answered_by_keys_and_offers_a_known_chest_only_while_that_fits() {
    let mut device = Device::at("untrained");
    device.open("?lock=1066+A:B%2B&wizard").sees(".chests", "The left one");
    assert!(!device.open("?lock=1066+B:C-;C:D%2B;D:A%2B&wizard").has(".chests"));
    assert!(!device.open("?lock=105436&wizard").has(".chests"));
    // Each of its plates that is asked about has links, or has none, unlike this answer.
    let (plate, ..) = device.steps("#press >")[0];
    assert!(!device.types(if [0, 2].contains(&plate) { "4⏎" } else { "⏎" }).has(".chests"));

    device.open("?lock=24+B:A%2B&wizard").types("22").sees("[aria-pressed=true].mark", "Against").types("⏎⏎");
    assert_eq!(device.attribute("[data-notation=gothic]", "data-copy"), "24 A:B-;B:A+");
}

#[test]
fn links_already_entered_are_kept() {
    let mut device = Device::new();
    device
        .types("172365⏎")
        .tap_links(&lock("061254 A:B+;C:D-"))
        .tap("#start-wizard")
        .sees("#wizard", "known: 2 of 6");
    let (now, _) = finish(&mut device, &lock(UNKNOWN));
    device.tap("#from-here").opens(&now).tap("#edit");
    assert_eq!(device.all("#matrix .same, #matrix .opposite").len(), 4);
}

#[test]
fn a_pick_that_snaps_keeps_what_was_learnt() {
    let (mut device, real) = (Device::at("untrained"), lock("26000 A:D-,E+;B:A+,C+,D+;C:B-;D:E-"));
    let (now, broken) =
        finish(device.types("37111").tap("#start-wizard").sees("#jams-left", "2 jams"), &real);
    assert!(broken > 0);
    device.sees("#wizard-end", "Every link").tap("#from-here").shows_pins(&digits(now.pins()));
    device.tap("#from-here").sees("h1", "Which of these").tap(".pictures button").sees("#step", "Step 1");
}

#[test]
fn new_pins_after_a_broken_pick_are_taken_and_an_impossible_answer_is_not() {
    let mut device = Device::new();
    device.types("3344").tap("#start-wizard").tap("#jammed").sees("#notice", "could not jam");
    device.types("5533").reload().tap("#from-here").sees("#notice", "which plate is selected");
    device.tap("#select-1").tap("#from-here");
    assert_eq!(device.attribute("#marks", "data-before"), "5533");
}

#[test]
fn a_break_that_is_told_after_its_jam_is_no_second_jam() {
    let mut device = Device::at("trained");
    device.open("?lock=0200&wizard").tap("#jammed").tap("#resume");
    let asked = device.steps("#press >");
    device.tap("#trouble").tap("#broke").shows_pins("1311").tap("#from-here");
    assert_eq!(device.steps("#press >"), asked);
}

#[test]
fn a_corrected_answer_asks_for_no_second_press() {
    let (mut device, real) = (Device::new(), lock("2415 A:B+;C:D-"));
    device.types("3526").tap("#start-wizard");
    let (plate, direction, _) = device.steps("#press >")[0];
    let pins = press(&real, real.pins(), plate, direction).unwrap();
    assert!(!device.tap("#moved").tap("#back").has("#press .keys"));

    answer(&mut device, &real, &mut real.pins().to_vec());
    assert_eq!(device.attribute("#marks", "data-before"), digits(&pins));
}

#[test]
fn an_earlier_answer_is_asked_for_again_from_the_pins_as_they_stand() {
    let mut device = Device::new();
    device.types("2244").tap("#start-wizard").tap("#moved").tap("#moved").sees("#wizard", "2 of 4");
    device
        .tap("#recheck button")
        .sees("h1", "Where are the pins")
        .shows_pins("3344")
        .tap("#select-2")
        .tap("#from-here");
    assert_eq!(device.sees("#wizard", "1 of 4").attribute("#marks", "data-before"), "3344");
}

#[test]
fn a_stuck_wizard_offers_no_solution_and_nothing_to_send() {
    let mut device = Device::of_maintainer();
    device.open("solve?lock=00&wizard");
    while device.has("#press") {
        device.tap("#jammed").tap("#resume");
    }
    assert!(device.has("#stuck") && !device.types("⏎").has("#from-here, #add, #submission, #walk"));
    assert!(device.tap("#retry").tap("#select-1").tap("#from-here").has("#press, #which-plate"));
}

#[test]
fn the_answers_that_an_earlier_release_stored_are_kept() {
    Device::new().open("?lock=2415&wizard=_A__-B").tap(".pictures button").sees("#wizard", "1 of 4");
}

#[test]
fn a_chest_that_fits_is_solved_from_where_the_wizard_left_the_pins() {
    let (mut device, real) = (Device::at("untrained"), lock(crate::world::DIEGO));
    let mut pins = real.pins().to_vec();
    answer(device.open("?lock=105436&wizard"), &real, &mut pins);
    device.tap(".chests .row").opens(&real.with_pins(pins).unwrap());
}

#[test]
fn a_link_that_proves_wrong_while_solving_is_told_of_and_saved_as_it_really_is() {
    let (given, real) = (lock("2415 A:B+,D-;B:D+"), lock("2415 A:B+,D-;B:D+;C:A-"));
    let mut device = Device::at("trained");
    device.open(&format!("en/?lock={}&solve", address_code(&given)));

    let (mut pins, mut was_told) = (real.pins().to_vec(), false);
    for _ in 0..10 {
        let Err(stopped) = device.follow(&real.with_pins(pins).unwrap()) else { break };
        pins = stopped;
        let way_in = if device.has("#trouble") { vec!["#trouble", "#differs"] } else { vec!["#differs"] };
        for control in way_in {
            device.tap(control);
        }
        device.types(&digits(&pins)).tap("#from-here");
        was_told |= device.has("#links-guessed");
    }
    assert!(was_told && device.reload().has("#step.open"), "{}", device.address());
    let saved = serde_json::from_str::<Value>(&device.profile).unwrap()["progress"]["own"].take();
    assert_eq!(saved, json!([address_code(&real)]));
}
