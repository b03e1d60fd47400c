//! Every mishap, at the chests in use and every skill. `--nocapture` prints the counts.
//!
//! All of them take half an hour even with `--release`, so a sample is played. `EVERY=1` plays every puzzle.

use std::path::PathBuf;

use chest_model::Database;
use lock_key::Lock;
use serde_json::{Value, json};

use crate::mishaps::{Puzzle, play_all, player_of};
use crate::person::SKILLS;

fn table(name: &str) -> Vec<Vec<String>> {
    let beside = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data");
    let folder = std::env::var_os("CHEST_DATA").map_or(beside, PathBuf::from);
    let text = std::fs::read_to_string(folder.join("expected").join(name)).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect()).collect()
}

/// The id, the skill, the lock, its presses and its steps.
fn rows_in_use() -> Vec<Vec<String>> {
    let chests = table("chests.tsv");
    let mut rows = table("game.tsv");
    rows.retain(|row| chests.iter().any(|chest| chest[0] == row[0] && chest[1] != "unused"));
    assert_eq!(rows.len(), 332 * 3);
    rows
}

/// `sample_every` has no factor 3, so that a sample takes the skills in turn.
fn puzzles(rows: &[Vec<String>], sample_every: usize) -> Vec<Puzzle> {
    let puzzle = |row: &Vec<String>| Puzzle {
        chest: row[0].clone(),
        lock: row[2].clone(),
        skill: SKILLS.iter().position(|skill| *skill == row[1]).unwrap(),
        steps: row[4].parse().unwrap(),
    };
    let stride = std::env::var("EVERY").map_or(sample_every, |every| every.parse().unwrap());
    rows.iter().step_by(stride).map(puzzle).collect()
}

fn database(rows: &[Vec<String>]) -> Database {
    let (mut entries, mut chests) = (Vec::new(), Vec::new());
    for skills in rows.chunk_by(|one, next| one[0] == next[0]) {
        let id = &skills[0][0];
        let mut by_skill = json!({});
        for row in skills {
            let (lock, entry): (Lock, _) = (row[2].parse().unwrap(), format!("{id}-{}", row[1]));
            let label = json!({ "ids": [id], "skill": row[1] });
            entries.push(json!({ "id": entry, "name": {}, "rules": lock.rules(), "pos": lock.pins(), "inGame": label }));
            by_skill[&row[1]] = Value::from(entry);
        }
        chests.push(json!({ "id": id, "name": { "en": id }, "entries": by_skill }));
    }
    Database::parse(&json!({ "v": 1, "entries": entries, "chests": chests }).to_string()).unwrap()
}

#[test]
#[ignore = "needs the real data"]
#[allow(clippy::print_stdout, reason = "the manual quotes these counts")]
fn every_chest_opens_after_every_mishap() {
    let rows = rows_in_use();
    println!("{}", play_all(&player_of(&database(&rows)), &puzzles(&rows, 50), false, 2));
}

/// With their pins at the ends, nearly every press is a risk, and one is easily taken for another.
#[test]
#[ignore = "needs the real data"]
fn the_chests_that_are_easiest_to_mistake_open_after_many_pairs_of_mishaps() {
    let rows = rows_in_use();
    let mut hardest = rows.clone();
    hardest.retain(|row| {
        ["0066 ", "6600 ", "1066 ", "06360 ", "0564 "].iter().any(|pins| row[2].starts_with(pins))
    });
    play_all(&player_of(&database(&rows)), &puzzles(&hardest, 1), false, 25);
}

#[test]
#[ignore = "needs the real data"]
#[allow(clippy::print_stdout, reason = "the manual quotes these counts")]
fn the_wizard_opens_every_lock_as_an_unknown_one_after_every_mishap() {
    println!("{}", play_all(&player_of(&Database::default()), &puzzles(&rows_in_use(), 200), true, 2));
}
