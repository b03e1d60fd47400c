//! A game patch has renamed Diego's lock and changed it. Some players have the patch, and some do not.

use std::sync::Arc;

use chest_model::{GameLock, Skill};
use player::Bundle;

use crate::device::{Device, site};
use crate::world::{DIEGO, at, database, lock};

const BEFORE: &str = "561254 C:D-;A:B+;E:F+;F:C-";
const FORMER_ID: &str = "OC_Chest_Shadow_Lock";

fn patched() -> Device {
    let mut database = database();
    let diego = Arc::make_mut(&mut database.chests[0]);
    diego.former_ids.push(FORMER_ID.to_owned());
    diego.earlier_locks.push(GameLock::new(lock(BEFORE)));
    let mut device = Device::of(Bundle::new(&database, site()).into_player(), "");
    device.tap("#trained");
    device
}

#[test]
fn the_old_pins_name_the_chest_and_open_its_old_lock() {
    let mut device = patched();
    device.tap_pins("672365").reload().sees("main", "Diego's chest (before a patch)");
    device.opens(&at(BEFORE, Skill::Trained));
    assert!(!device.open("en/locks/").texts(".chests li").concat().contains("before a patch"));
    patched().tap_pins("216547").opens(&at(DIEGO, Skill::Trained));
}

#[test]
fn the_old_id_leads_to_the_chest_and_keeps_its_tick() {
    let mut device = patched();
    device.open("en/chest/oc-chest-shadow-lock/").sees("h1", "Diego's chest");
    let mut profile: serde_json::Value = device.profile.parse().unwrap();
    profile["progress"]["opened"] = serde_json::json!([FORMER_ID]);
    device.profile = profile.to_string();
    assert!(!device.open("en/locks/?unopened").texts(".chests li").concat().contains("Diego"));
}
