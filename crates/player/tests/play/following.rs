use chest_model::Skill;
use lock_solver::{Direction, press};
use serde_json::json;

use crate::device::{Device, digits};
use crate::world::{DIEGO, at, lock};

fn at_diego(skill: &str) -> Device {
    let mut device = Device::at(skill);
    device.types("216547⏎");
    device
}

#[test]
fn a_reload_another_language_and_back_keep_the_place() {
    let mut device = at_diego("untrained");
    device.types("   ").sees("#step", "Step 4 of").reload().sees("#step", "Step 4 of");
    device.tap("#known a").back().sees("#step", "Step 4 of");
    device.tap("[hreflang=pl]").sees("#step", "Krok 4 z").tap("[hreflang=de]").sees("#known", "Diegos Kiste");
    device.open("").sees("#continue", "Diegos Kiste").tap("#continue").sees("#step", "Schritt 4 von");
}

#[test]
fn a_choice_in_another_tab_warns_and_changes_no_step() {
    let mut device = at_diego("untrained");
    let steps = device.tap("#forward").steps("#steps");
    device.profile = Device::at("master").send(json!({ "fewest": "presses" })).profile.clone();
    device.send(json!("refresh")).sees("#warning", "Master").sees("#step", "Step 2 of");
    assert_eq!(device.steps("#steps"), steps);
}

#[test]
fn after_a_slip_it_is_the_same_chest_from_here_and_can_start_over() {
    let moved = |skill| {
        let real = at(DIEGO, skill);
        real.with_pins(press(&real, real.pins(), 0, Direction::Left).unwrap()).unwrap()
    };
    let (real, pins) = (moved(Skill::Untrained), "316547");
    let by_pad = |device: &mut Device| _ = device.types("ssssssa").shows_pins(pins).tap("#from-here");
    let by_digits = |device: &mut Device| _ = device.tap("#slipped").types(pins).types("⏎");
    let by_taps = |device: &mut Device| _ = device.tap("#slipped").tap_pins(pins).tap("#from-here");
    let from_the_start =
        |device: &mut Device| _ = device.types(pins).sees("#matches", "Still at").tap("#matches .row");
    for slip in [&by_pad as &dyn Fn(&mut Device), &by_digits, &by_taps, &from_the_start] {
        let mut device = at_diego("untrained");
        slip(&mut device);
        device.sees("#known", "Diego").reload().opens(&real).tap("#master").opens(&moved(Skill::Master));
        device.tap("#start-over").opens(&at(DIEGO, Skill::Master));
    }
}

#[test]
fn a_slip_that_cannot_be_made_names_the_plate_and_can_be_left() {
    let mut device = at_diego("untrained");
    device
        .tap("#slipped")
        .types("wwwwwwa")
        .sees("#notice", "plate 6")
        .shows_pins("216547")
        .types("⎋")
        .opens(&lock(DIEGO));
}

#[test]
fn a_skill_with_no_solution_says_so_and_another_can_be_chosen() {
    let mut device = Device::at("master");
    device.types("235⏎").sees("#headline", "Master: this lock has no solution");
    assert!(!device.has("#step, #warning"));
    device
        .tap("#known a")
        .sees(".variants .own", "no solution")
        .back()
        .tap("#untrained")
        .sees("#step", "Step 1");
}

#[test]
fn another_skill_halfway_says_that_it_starts_again() {
    at_diego("untrained")
        .types("  ")
        .tap("#master")
        .sees("#notice", "I slipped")
        .opens(&at(DIEGO, Skill::Master));
}

#[test]
fn a_stray_tap_on_another_skill_is_undone_by_tapping_back() {
    at_diego("untrained")
        .types("   ")
        .tap("#trained")
        .tap("#master")
        .reload()
        .tap("#untrained")
        .sees("#step", "Step 4 of");
}

#[test]
fn a_lock_that_stays_shut_is_not_counted_and_asks_for_its_pins() {
    let mut device = at_diego("master");
    device.opens(&at(DIEGO, Skill::Master)).tap("#jammed").sees("h1", "Where are the pins");
    device.open("en/progress/").sees("#tally", "0 of");
}

#[test]
fn the_keys_do_as_the_hint_says() {
    let mut device = at_diego("untrained");
    device
        .types("  ")
        .tap("#back")
        .types(" ")
        .sees("#step", "Step 3 of")
        .tap("#steps li:nth-child(7) button");
    device.types(" ⌫⌫").sees("#step", "Step 6 of").types("⎋21").shows_pins("21____");
}

#[test]
fn the_fewest_keys_is_the_default_and_the_choice_goes_on_from_the_present_pins() {
    let mut device = at_diego("untrained");
    let fewest = lock_solver::solve_for(&lock(DIEGO), lock_solver::Fewest::Keys).unwrap().keys();
    let mut keys = 0;
    while device.has("#forward") {
        keys += device
            .texts(".keys > span")
            .iter()
            .map(|run| run.split('×').nth(1).unwrap().parse::<u32>().unwrap())
            .sum::<u32>();
        device.tap("#forward");
    }
    assert_eq!(keys, fewest);
    device.tap("#fewest-presses").sees("#headline", "40 presses · 11 steps").types("  ");
    let pins = device.attribute(".scene", "data-pins");
    device.tap("#fewest-keys").shows_pins(&pins).sees("#step", "Step 1 of");
}

#[test]
fn a_jam_at_the_wrong_skill_or_chest_is_explained_and_recovered_from() {
    let twin = lock("1066 A:C+;B:D-;D:C+");
    for (pins, real, cause) in
        [("216547", at(DIEGO, Skill::Master), "Master"), ("2177", twin, "The right one")]
    {
        let mut device = Device::at("untrained");
        let now = device.types(pins).tap("#matches .row").follow(&real).unwrap_err();
        device.tap("#jammed");
        let nth = device.texts(".suspect p").iter().position(|text| text.contains(cause)).unwrap();
        let suspect = format!(".suspect:nth-of-type({})", nth + 1);
        assert_eq!(device.attribute(&format!("{suspect} .scene"), "data-pins"), digits(&now));
        device.sees(".suspect:nth-last-of-type(2)", "once too often").tap(&format!("{suspect} a"));
        assert!(!device.opens(&real.with_pins(now).unwrap()).has("#warning"));
    }
}

#[test]
fn a_jam_swaps_the_sides_only_by_a_button_that_says_so_and_the_next_chest_shows_it() {
    let mut device = Device::at("untrained");
    let unswapped = device.types("216547⏎").texts("#step");
    assert!(!device.has("#swapped"));
    device.open("?lock=2.31.aa&solve").tap("#jammed");
    let swap = ".suspect [data-send*=swap]";
    device.sees(swap, "Swap left and right").tap(swap).types("216547⏎").sees("#swapped", "are swapped");
    assert_ne!(device.texts("#step"), unswapped);
    assert_eq!(device.tap("#swap-back").texts("#step"), unswapped);
    assert!(!device.has("#swapped"));
}

#[test]
fn the_suspects_of_a_miscount_are_listed_as_alternatives() {
    let mut device = at_diego("untrained");
    let mut said = Vec::new();
    while device.has("#forward") {
        said.extend(device.tap("#jammed").texts(".suspect p"));
        device.tap("#resume").tap("#forward");
    }
    let is_list =
        |text: &String| text.split("likely in step").nth(1).is_some_and(|steps| steps.contains(" or "));
    assert!(said.iter().any(is_list), "{said:?}");
}

#[test]
fn a_broken_pick_starts_over_or_takes_new_pins() {
    let mut device = at_diego("untrained");
    device.types("   ").tap("#broke").shows_pins("216547").tap("#start-over").opens(&lock(DIEGO));
    device
        .tap("#broke")
        .tap("#slipped")
        .types("316547⏎")
        .opens(&lock(DIEGO).with_pins(vec![2, 0, 5, 4, 3, 6]).unwrap());
}

#[test]
fn steps_follow_the_player_s_controls_and_are_spoken_at_their_pace() {
    let mut device = Device::new();
    let reply = |device: &mut Device| device.reply.take().map(|reply| (reply.speech, reply.tick)).unwrap();
    assert_eq!(reply(device.open("?lock=2.31.aa&solve")), (None, None));
    assert_eq!(device.texts(".keys > span"), ["W×1", "A×2"]);
    assert_eq!(device.tap("#swap").texts(".keys > span"), ["W×1", "D×2"]);
    assert!(device.tap("#controller").has(".keys .round svg"));
    assert_eq!(reply(device.tap("#speak").tap("#run")), (Some("Plate 2 right, 2 times".into()), Some(4800)));
    assert_eq!(reply(device.send(json!({ "pace": "4" }))).1, Some(3450));
    assert_eq!(reply(device.reload().send(json!("tick")).sees("#step", "Step 1")).1, None);
    assert_eq!(reply(device.tap("#run").send(json!("tick"))), (Some("The lock is open.".into()), None));
}

#[test]
fn progress_is_kept_exported_and_merged() {
    let mut device = at_diego("trained");
    device.opens(&at(DIEGO, Skill::Trained));
    assert_eq!(device.texts("#near small")[..2], ["1 m north, 4 m higher", "20 m west, 4 m lower"]);
    device
        .open("?lock=3.531.saaoaa&solve")
        .open("en/progress/")
        .sees("#tally", "1 of 8")
        .sees(".tallies", "Old Camp 1 / 3");
    let export = device.sees("main", "Lock 642").tap("#export").reply.take().unwrap().download.unwrap();

    let mut other = Device::new();
    other.open("en/chest/oc-chest-attic-lock/").tap("#opened").open("en/progress/");
    other
        .send(json!({ "import": "{\"v\": 1}" }))
        .sees("#notice", "Nothing was changed")
        .sees("#tally", "1 of 8");
    other
        .send(json!({ "import": format!("\u{feff}{export}\r\n") }))
        .sees("#tally", "2 of 8")
        .sees("main", "Lock 642");
    other.tap("#forget").sees("#tally", "0 of 8");
}
