//! Coming back to a lock that was left halfway.

use chest_model::Skill;
use serde_json::json;

use crate::device::Device;
use crate::following::at_diego;
use crate::world::{DIEGO, at};

const DIEGO_S: &str = "en/?chest=OC_Chest_Diego_Lock";
const ATTIC_S: &str = "en/?chest=OC_Chest_Attic_Lock";

#[test]
fn every_way_back_asks_how_the_lock_stands() {
    let ways_back: [fn(&mut Device) -> &mut Device; 7] = [
        |device| device.tap("#known a").tap("#play"),
        |device| device.open("en/").tap("#continue"),
        |device| device.open("en/").types("216547⏎"),
        |device| device.tap("#edit").types("⏎"),
        |device| device.open("en/locks/").send(json!({ "search": "OC_Chest_Diego_Lock" })).types("⏎"),
        |device| device.open(ATTIC_S).open(DIEGO_S),
        |device| device.open(ATTIC_S).types(" ").open(DIEGO_S),
    ];
    for come_back in ways_back {
        let mut device = at_diego("trained");
        come_back(device.types("   "))
            .reload()
            .sees("#returning", "Plate 3 is selected")
            .shows_pins("421537");
        device.tap("#resume").sees("#step", "Step 4 of");
        let halfway = device.address();
        come_back(&mut device).tap("#start-over").reload().sees("#step", "Select plate 1");
        device.opens(&at(DIEGO, Skill::Trained)).open(&halfway).open(DIEGO_S).sees("#step", "Step 1 of");
    }
}

#[test]
fn back_or_an_older_tab_gives_way_to_the_latest_place() {
    for event in ["open", "refresh", "next"] {
        let mut device = at_diego("trained");
        let older = device.types(" ").address();
        device.types("  ").at_address(&older).send(json!(event)).shows_pins("421537");
        device.tap("#resume").sees("#step", "Step 4 of");
    }
}

#[test]
fn a_friend_s_step_is_not_taken_for_the_player_s_own() {
    let link = format!("{DIEGO_S}&skill=trained&sides=usual&fewest=keys&step=6");
    let mut device = at_diego("trained");
    device.open(&link).tap("#start-over").sees("#step", "Step 1 of");
    device.types("   ").open(&link).tap("#resume").sees("#step", "Step 4 of");
}

#[test]
fn the_other_chest_with_the_same_start_asks_for_the_pins() {
    let mut device = Device::at("untrained");
    let pins = device.open("en/?chest=NC_Chest_Left_Lock").types(" ").attribute(".scene", "data-pins");
    device.open("en/?chest=NC_Chest_Right_Lock").sees("h1", "Where are the pins").shows_pins(&pins);
    device.tap("#resume").reload().sees("#returning", "The left one").shows_pins(&pins);

    let mut ask = |chest: &str| device.open(&format!("en/?chest=NC_Chest_{chest}_Lock")).texts("h1").concat();
    assert!(ask("Right").contains("Where are the pins") && ask("Left").contains("halfway"));
    device.open("en/?chest=NC_Chest_Right_Lock").tap("#way-out").tap("#reset").reload();
    device.sees("#known", "The right one").sees("#step", "Step 1 of");
}

#[test]
fn a_break_that_was_being_told_is_not_forgotten() {
    let mut device = at_diego("trained");
    device.types("   ").tap("#trouble").tap("#broke").open("en/").open(DIEGO_S);
    device.sees("#select-1[aria-pressed=true]", "1").shows_pins("421537");
}

/// After one press of an unknown lock.
fn in_the_wizard() -> (Device, String) {
    let mut device = Device::at("trained");
    let pins = device.types("3526").tap("#start-wizard").attribute("#marks", "data-pins");
    device.tap("#moved");
    (device, pins)
}

#[test]
fn the_wizard_keeps_its_answers_and_a_correction() {
    let (mut device, pins) = in_the_wizard();
    device.open("en/").types("3526").tap("#start-wizard").shows_pins(&pins);
    device.tap("#start-over").tap("#reset").sees("#wizard", "1 of 4");

    let (mut device, _) = in_the_wizard();
    device.tap("#back").open("en/").tap("#continue").sees("#correcting", "not press");
}

#[test]
fn links_that_are_changed_halfway_stay_and_the_pins_are_asked_for() {
    let (mut device, pins) = in_the_wizard();
    device.tap("#edit").send(json!({ "link": [0, 1] })).types("⏎").reload();
    assert!(device.has("#entry"), "{}", device.address());
    device.shows_pins(&pins).tap("#from-here").sees("#codes", "A:B+");
}
