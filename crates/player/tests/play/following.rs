use chest_model::Skill;
use serde_json::json;

use crate::device::Device;
use crate::world::{DIEGO, at, lock};

pub(crate) fn at_diego(skill: &str) -> Device {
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
    device
        .open("")
        .sees("#continue", "Diegos Kiste")
        .tap("#continue")
        .tap("#resume")
        .sees("#step", "Schritt 4 von");
}

#[test]
fn a_last_step_that_is_taken_back_takes_the_tick_with_it() {
    let mut device = at_diego("trained");
    assert!(!device.opens(&at(DIEGO, Skill::Trained)).has(".skills"));
    device.tap("#back").open("en/progress/").sees("#tally", "0 of 8");
    device.back().tap("#forward").tap("#fewest-presses").open("en/progress/").sees("#tally", "1 of 8");
}

#[test]
fn a_choice_in_another_tab_warns_and_changes_no_step() {
    let mut device = at_diego("untrained");
    let steps = device.tap("#forward").steps("#steps");
    let here = device.address();
    device
        .open("en/locks/")
        .send(json!({ "skill": "master" }))
        .send(json!({ "fewest": "presses" }))
        .open(&here);
    device.send(json!("refresh")).sees("#warning", "Master").sees("#step", "Step 2 of");
    assert_eq!(device.steps("#steps"), steps);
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
    assert_eq!(
        device.texts("#near small")[..2],
        ["Right here, 4 m higher · Old Camp", "20 m west, 4 m lower · Old Camp"]
    );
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

    let copied = device.attribute("#copy-progress", "data-copy");
    other.open("en/").send(json!({ "paste": copied })).sees("#notice", "added").sees("#tally", "1 of 8");
}
