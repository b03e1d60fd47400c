//! After any mishap the lock opens, and once the pins have been reported the advice causes at most one more jam.

use std::collections::BTreeMap;
use std::fmt::Write;

use chest_model::{Database, Skill};
use fastrand::Rng;
use lock_key::Lock;
use player::{Bundle, Player, Site};

use crate::person::{Mishap, Outcome, Person};
use crate::world::{DIEGO, UNKNOWN, at, database, lock};

/// A lock as a player of one skill meets it, and the steps that it takes.
pub(crate) struct Puzzle {
    pub(crate) chest: String,
    pub(crate) lock: String,
    pub(crate) skill: usize,
    pub(crate) steps: usize,
}

#[derive(Default)]
struct Tally {
    runs: usize,
    opened: usize,
    /// By the jams that the advice caused: none, one, and more.
    by_jams: [usize; 3],
    jams_at_stated_risk: usize,
    questions: usize,
}

/// Plays each puzzle with each mishap, and with `pairs` seeded pairs of them. Gives the counts as a table.
pub(crate) fn play_all(player: &Player, puzzles: &[Puzzle], uses_wizard: bool, pairs: usize) -> String {
    let mut kinds = [&Mishap::OF_HANDS[..], &Mishap::OF_MIND].concat();
    if uses_wizard {
        kinds.extend([Mishap::CorrectedAnswer, Mishap::WrongAnswer]);
    }

    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    let mut faults = String::new();
    for (number, puzzle) in puzzles.iter().enumerate() {
        let mut rng = Rng::with_seed(number as u64);
        let mut runs: Vec<Vec<Mishap>> = kinds.iter().map(|&kind| vec![kind]).collect();
        runs.push(Vec::new());
        for _ in 0..pairs {
            runs.push(vec![kinds[rng.usize(..kinds.len())], kinds[rng.usize(..kinds.len())]]);
        }

        for mishaps in runs {
            let person = Person::new(player, &puzzle.lock, puzzle.skill, &mishaps, puzzle.steps, rng.u64(..));
            let (outcome, address) = person.play(&puzzle.chest, uses_wizard);
            // A wrong answer that is never corrected makes a wrong lock. It must still open, but its jams have no bound.
            let is_hidden = mishaps.contains(&Mishap::WrongAnswer);
            if !outcome.is_open
                || (outcome.jams_by_advice > 1 && !is_hidden)
                || offers_another_lock(&outcome, puzzle, &mishaps)
            {
                writeln!(
                    faults,
                    "{} at skill {}, {mishaps:?}: {outcome:?} at {address}",
                    puzzle.lock, puzzle.skill
                )
                .unwrap();
            }

            let name = match mishaps.len() {
                _ if is_hidden => "With a wrong answer that goes unnoticed".to_owned(),
                2 => "Pairs".to_owned(),
                _ => format!("{mishaps:?}"),
            };
            let tally = tallies.entry(name).or_default();
            tally.runs += 1;
            tally.opened += usize::from(outcome.is_open);
            tally.by_jams[outcome.jams_by_advice.min(2)] += 1;
            tally.jams_at_stated_risk += outcome.jams_at_stated_risk;
            tally.questions += outcome.questions;
        }
    }

    let mut table = String::new();
    for (name, Tally { runs, opened, by_jams, jams_at_stated_risk, questions }) in tallies {
        let counts =
            format!("{opened} of {runs} opened; with 0, 1 and more jams {by_jams:?}; {questions} questions");
        writeln!(table, "{name}: {counts}; {jams_at_stated_risk} jams at a stated risk").unwrap();
    }
    assert!(faults.is_empty(), "{faults}{table}");
    table
}

/// Only a wrong answer that nothing brings to light may end in another lock than the real one.
fn offers_another_lock(outcome: &Outcome, puzzle: &Puzzle, mishaps: &[Mishap]) -> bool {
    let Some(block) = &outcome.offered else { return false };
    let real: Lock = puzzle.lock.parse().unwrap();
    let is_real = block.contains(&format!("[lock-{}]\nrules={}\n", real.pin_digits(), real.sorted().rules()));
    !is_real && !mishaps.contains(&Mishap::WrongAnswer)
}

pub(crate) fn player_of(database: &Database) -> Player {
    Bundle::new(database, Site::default()).into_player()
}

fn puzzle(lock: &Lock, skill: Skill) -> Puzzle {
    let steps = lock_solver::solve(lock).unwrap().steps().len();
    Puzzle { chest: String::new(), lock: lock.to_string(), skill: skill.links_removed(), steps }
}

#[test]
fn at_a_known_chest() {
    let mut puzzles: Vec<Puzzle> = Skill::ALL.map(|skill| puzzle(&at(DIEGO, skill), skill)).into();
    puzzles.push(puzzle(&lock("1066 A:C+;B:D-;D:C+"), Skill::Untrained));
    assert!(play_all(&player_of(&database()), &puzzles, false, 3).contains("Pairs: 12 of 12 opened"));
}

#[test]
fn in_the_wizard() {
    let puzzles = [
        puzzle(&lock(UNKNOWN), Skill::Untrained),
        puzzle(&lock("0200 A:D-;D:A+,B-,C-"), Skill::Trained),
        // One wrong link would have led its first presses back to the start, as each break does.
        puzzle(&lock("0564 A:B+;B:A+,C-;C:A+,D-;D:C+"), Skill::Untrained),
    ];
    assert!(play_all(&player_of(&Database::default()), &puzzles, true, 3).contains("[]: 3 of 3 opened"));
}

#[test]
fn the_wizard_does_not_go_round_for_ever_on_answers_that_were_wrong() {
    let player = player_of(&Database::default());
    for seed in 0..20 {
        let person =
            Person::new(&player, "0300 B:C+,D-;C:A-,B-;D:A-,C-", 0, &[Mishap::WrongAnswer; 2], 2, seed);
        let (outcome, address) = person.play("", true);
        assert!(outcome.is_open, "{address}");
    }
    let stuck = Person::new(&player, "0564 A:B+;B:A+,C-;C:A+,D-;D:C+", 1, &[Mishap::WrongAnswer; 2], 3, 27);
    assert!(stuck.play("", true).0.is_open);
}
