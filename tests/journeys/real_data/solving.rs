//! The fewest keys, on every lock of the game.

use journeys::{Ran, Root};
use lock_key::Lock;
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
