//! The screens for when something goes wrong. `mishaps` plays them through in bulk.

use chest_model::Skill;
use lock_key::Lock;
use lock_solver::{Direction, press};

use crate::device::{Device, digits};
use crate::following::at_diego;
use crate::world::{DIEGO, at, lock};

/// Does the steps shown and answers each question, until a jam or the end. Gives the pins and whether it jammed.
fn play(device: &mut Device, real: &Lock, mut pins: Vec<u16>) -> (Vec<u16>, bool) {
    while !device.has("#step.open") {
        if device.has("#look") {
            device.tap(&format!(r#"[data-send='{{"picture":"{}"}}']"#, digits(&pins)));
            continue;
        }
        for (plate, direction, presses) in device.steps("#step") {
            for _ in 0..presses {
                let Ok(moved) = press(real, &pins, plate, direction) else { return (pins, true) };
                pins = moved;
            }
        }
        device.tap("#forward");
    }
    (pins, false)
}

#[track_caller]
fn opens(device: &mut Device, real: &Lock, pins: Vec<u16>) {
    assert_eq!(play(device, real, pins), (vec![3; real.plates()], false), "at {}", device.address());
}

fn pins_shown(device: &Device) -> Vec<u16> {
    device.attribute("[data-pins]", "data-pins").bytes().map(|digit| u16::from(digit - b'1')).collect()
}

#[test]
fn a_slip_is_told_by_the_arrows_by_digits_by_taps_or_from_the_first_screen() {
    let real = lock(DIEGO);
    let (moved, pins) = (press(&real, real.pins(), 0, Direction::Left).unwrap(), "316547");
    let by_pad = |device: &mut Device| _ = device.types("a").shows_pins(pins).tap("#from-here");
    let by_digits = |device: &mut Device| _ = device.tap("#trouble").tap("#differs").types(pins).types("⏎");
    let by_taps =
        |device: &mut Device| _ = device.tap("#trouble").tap("#differs").tap_pins(pins).tap("#from-here");
    let from_the_start =
        |device: &mut Device| _ = device.types(pins).sees("#matches", "Still at").tap("#matches .row");
    for slip in [&by_pad as &dyn Fn(&mut Device), &by_digits, &by_taps, &from_the_start] {
        let mut device = at_diego("untrained");
        slip(&mut device);
        opens(device.sees("#known", "Diego").reload(), &real, moved.clone());
    }
}

#[test]
fn the_arrows_start_on_the_plate_that_is_selected_and_name_the_plate_that_blocks() {
    let mut device = at_diego("untrained");
    device.tap("#trouble").tap("#differs").sees("#pad-plate", "Plate 1");
    device.types("wwwwwa").sees("#notice", "plate 6").shows_pins("216547").types("⎋");

    let (plate, ..) = device.types("  ").steps("#steps")[1];
    device.tap("#trouble").tap("#differs").sees("#pad-plate", &format!("Plate {}", plate + 1));
}

#[test]
fn a_break_puts_the_pins_back_only_for_the_untrained_and_selects_the_first_plate() {
    at_diego("untrained").types("   ").tap("#trouble").tap("#broke").shows_pins("216547");

    let mut device = at_diego("trained");
    let pins = pins_shown(device.types("   "));
    device.tap("#trouble").tap("#broke").shows_pins(&digits(&pins)).tap("#from-here");
    let (plate, ..) = device.steps("#step")[0];
    assert!(plate > 0 && device.texts(".keys > span")[0] == format!("W×{plate}"));
    opens(&mut device, &at(DIEGO, Skill::Trained), pins);
}

#[test]
fn with_the_selected_plate_unknown_the_step_names_it_and_gives_no_w_or_s() {
    let mut device = at_diego("untrained");
    device.types("  ").tap("#trouble").tap("#jammed").tap("#from-here").sees("#step", "Select plate");
    assert!(device.texts(".keys kbd").iter().all(|key| key == "A" || key == "D"));
}

#[test]
fn a_guess_at_the_skill_or_the_chest_holds_for_the_lock_and_is_saved_only_when_agreed() {
    let (mut device, real) = (at_diego("untrained"), at(DIEGO, Skill::Master));
    let (pins, _) = play(&mut device, &real, real.pins().to_vec());
    opens(device.tap("#trouble").tap("#jammed").types(&digits(&pins)).types("⏎"), &real, pins);
    assert!(device.sees("#guesses", "Master").profile.contains("untrained"));
    assert!(device.tap("#keep").profile.contains("master") && !device.has("#guesses"));

    let (mut device, twin) = (Device::at("untrained"), lock("1066 A:C+;B:D-;D:C+"));
    let (pins, _) = play(device.types("2177").tap("#matches .row"), &twin, twin.pins().to_vec());
    device.tap("#trouble").tap("#jammed").types(&digits(&pins)).types("⏎").sees("h1", "Which of these");
    opens(
        device.sees(".pictures button:last-child", "The right one").tap(".pictures button:last-child"),
        &twin,
        pins,
    );
    assert!(device.sees("#known", "The right one").profile.contains(r#""opened":["NC_Chest_Right_Lock"]"#));
}

#[test]
fn swapped_sides_are_found_by_a_safe_press_and_saved_only_when_agreed() {
    // In this player's game, A lowers a pin, so the first step jams.
    let (mut device, real, mut pins) = (at_diego("untrained"), lock(DIEGO), lock(DIEGO).pins().to_vec());
    let (plate, direction, _) = device.steps("#step")[0];
    while let Ok(moved) = press(&real, &pins, plate, direction.opposite()) {
        pins = moved;
    }
    device.tap("#trouble").tap("#jammed").types(&digits(&pins)).types("⏎");

    while !device.has("#step.open") {
        if device.has("#look") {
            device.tap("#differs").types(&digits(&pins)).types("⏎");
            continue;
        }
        for (plate, _, presses) in device.steps("#step") {
            let way = if device.has("#step .left") { Direction::Right } else { Direction::Left };
            for _ in 0..presses {
                pins = press(&real, &pins, plate, way).unwrap();
            }
        }
        device.tap("#forward");
    }
    assert!(pins == [3; 6] && device.profile.contains(r#""is_swapped":false"#));
    device.tap("#keep").types("216547⏎").sees("#swapped", "are swapped");
    assert!(!device.tap("#swap-back").has("#swapped"));
}

#[test]
fn another_skill_halfway_goes_on_from_the_pins_as_they_stand() {
    let (mut device, real) = (at_diego("untrained"), at(DIEGO, Skill::Trained));
    let mut pins = real.pins().to_vec();
    for (plate, direction, presses) in device.steps("#steps").into_iter().take(2) {
        for _ in 0..presses {
            pins = press(&real, &pins, plate, direction).unwrap();
        }
    }
    opens(device.types("  ").tap("#trained").sees("h1", "Which picture"), &real, pins);
}

#[test]
fn the_way_out_starts_again_from_the_first_plate() {
    let mut device = at_diego("untrained");
    device.types("   ").tap("#trouble").sees("main", "cost a pick").tap("#way-out");
    assert_eq!(device.texts(".keys > span"), ["R×1", "S×5"]);
    opens(device.tap("#reset"), &lock(DIEGO), lock(DIEGO).pins().to_vec());
}

#[test]
fn a_lock_that_stays_shut_is_not_counted() {
    let mut device = at_diego("master");
    device.opens(&at(DIEGO, Skill::Master)).tap("#trouble").sees("#differs", "still shut").tap("#differs");
    device.open("en/progress/").sees("#tally", "0 of");
}

#[test]
fn back_closes_the_question_and_never_returns_to_a_step_from_before_a_mishap() {
    let mut device = at_diego("untrained");
    device.types("  ").tap("#trouble").tap("#jammed").back().sees("#step", "Step 3 of");
    let recovered = device.tap("#trouble").tap("#broke").tap("#from-here").address();
    assert_eq!(device.back().tap("#resume").address(), recovered);
    device.tap("#back").sees("h1", "Where are the pins").shows_pins("216547");
}

#[test]
fn someone_else_s_address_asks_before_it_takes_their_skill_or_step() {
    let theirs = at_diego("master").types("  ").address();
    for address in ["?lock=Yix4ABIAASCSAE&solve", "?chest=OC_Chest_Diego_Lock&skill=master&step=3", &theirs] {
        for mut device in [Device::new(), Device::at("trained")] {
            device
                .open(address)
                .reload()
                .sees("h1", "skill")
                .tap("#trained")
                .opens(&at(DIEGO, Skill::Trained));
        }
    }
    Device::new().open(&theirs).tap("#resume").reload().sees("#step", "Step 3 of");
}

#[test]
fn pins_that_are_another_chest_s_from_the_far_end_offer_both() {
    let mut database = crate::world::database();
    let turned = serde_json::json!({ "id": "turned", "name": { "en": "Turned" }, "rules": "A:B+", "pos": [6, 3, 4, 5, 0, 1] });
    database.entries.push(serde_json::from_value(turned).unwrap());
    for pins in ["7456", "745612"] {
        let mut device = Device::of(crate::mishaps::player_of(&database), "");
        device.tap("#untrained").tap("#plates-6").tap_pins(pins).sees("#summary", "counted from");
        assert_eq!(device.texts("#matches strong"), ["Turned", "Diego's chest"]);
    }
}

#[test]
fn a_chest_that_fits_from_the_far_end_comes_before_one_with_another_number_of_plates() {
    let mut database = crate::world::database();
    let longer = serde_json::json!({ "id": "longer", "name": { "en": "Longer" }, "rules": "A:B+", "pos": [6, 3, 4, 5, 0, 1, 1] });
    database.entries.push(serde_json::from_value(longer).unwrap());
    let device = Device::of(crate::mishaps::player_of(&database), "?pins=745612");
    assert_eq!(device.texts("#matches strong"), ["Diego's chest", "Longer"]);
}
