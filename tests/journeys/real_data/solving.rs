//! The fewest keys and the wizard, on every lock of the game.

use std::collections::BTreeSet;

use journeys::{Ran, Root};
use lock_key::Lock;
use lock_solver::wizard::{Simulation, simulate};
use lock_solver::{Direction, press};
use serde_json::Value;

use super::table;

/// The pins after striking `keys` from plate 1.
fn strike(lock: &Lock, keys: &str) -> Vec<u16> {
    let (mut pins, mut plate) = (lock.pins().to_vec(), 0);
    for key in keys.chars() {
        match key {
            'W' => plate += 1,
            'S' => plate -= 1,
            'A' => pins = press(lock, &pins, plate, Direction::Left).unwrap(),
            _ => pins = press(lock, &pins, plate, Direction::Right).unwrap(),
        }
    }
    pins
}

#[test]
#[ignore = "needs the real data"]
fn every_lock_opens_in_its_fewest_keys() {
    let rows = table("expected/keys.tsv");
    let input: String = rows.iter().map(|row| format!("{}\n", row[2])).collect();
    let root = Root::empty();
    let output = Ran::of(&mut root.command("lockpick solve --json --fewest keys -"), input.as_bytes()).stdout;
    let found: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(found.len(), rows.len());
    for (row, found) in rows.iter().zip(&found) {
        assert_eq!(found["keys"].to_string(), row[3].replace('-', "null"), "{row:?}");
        if let Some(sequence) = found["sequence"].as_str() {
            let lock: Lock = row[2].parse().unwrap();
            assert_eq!(
                (strike(&lock, sequence), sequence.len().to_string()),
                (vec![3; lock.plates()], row[3].clone())
            );
        }
    }
    let total = |field: &str| found.iter().filter_map(|row| row[field].as_u64()).sum::<u64>();
    assert_eq!((total("keys"), total("steps")), (32_316, 7_123));
}

/// The jams and the broken picks of a player at every layout, who must end up knowing each.
fn wizard_costs(skill: &str, durability: u32, gets_new_pins: bool) -> (usize, usize) {
    let rows = table("expected/game.tsv");
    let layouts: BTreeSet<&String> =
        rows.iter().filter(|row| row[1] == skill && row[3] != "-").map(|row| &row[2]).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let play = |text: &&String| {
        let hidden: Lock = text.parse().unwrap();
        let new_pins = || {
            let shake = |pins: Vec<u16>, _| {
                let (plate, way) =
                    (rng.u8(..hidden.plates() as u8), Direction::BOTH[usize::from(rng.bool())]);
                press(&hidden, &pins, plate.into(), way).unwrap_or(pins)
            };
            gets_new_pins.then(|| (0..500).fold(vec![3; hidden.plates()], shake))
        };
        let ended = simulate(&hidden, durability, new_pins).unwrap();
        let Simulation { wizard, pins, .. } = &ended;
        assert_eq!((wizard.lock(), wizard.unknown_plates(), wizard.pins()), (&hidden, vec![], &pins[..]));
        (ended.jams, ended.picks_broken)
    };
    layouts.iter().map(play).fold((0, 0), |sum, (jams, picks)| (sum.0 + jams, sum.1 + picks))
}

#[test]
#[ignore = "needs the real data"]
fn a_player_whose_picks_snap_finishes_the_wizard_on_every_layout() {
    let by_skill = |gets_new_pins| {
        [("untrained", 2), ("trained", 4), ("master", 6)]
            .map(|(skill, durability)| wizard_costs(skill, durability, gets_new_pins))
    };
    assert_eq!(by_skill(false), [(244, 64), (169, 3), (120, 0)]);
    assert_eq!(by_skill(true), [(209, 54), (166, 3), (120, 0)]);
}
