//! What may be true of the game in front of a player, and what it is safe to tell them next.
//!
//! A [`Game`] takes [`Report`]s and gives [`Advice`]. It is a function of its start and its reports alone.
//!
//! A *case* is one way that things may stand: a chest, a skill, a way of counting, the sides, and the pins. Its *doubt*
//! is the number of mishaps that it takes for it to be true. That is its *setup cost*, for what was wrong before the
//! first press; its *report cost*, for the wrong presses, or *slips*, since; and one for a jam that nobody reported.
//!
//! Until something goes wrong, only the case that the player chose *remains*. After that, so does every case within one
//! mishap of the likeliest. The advice follows the likeliest case for as long as no press can jam in any that remains,
//! and then asks what the lock looks like. Where they would all look the same, it first finds safe presses that tell
//! them apart.
//!
//! `opening` does that for a lock whose links are known. `probing` is the wizard's side, which finds the links.
//!
//! ```
//! use game_model::{Advice, Game, Report, Sight, Solutions, Start, ChestOrLock, Symptom};
//!
//! let (lock, catalogue, solutions) = ("15 A:B-".parse()?, Default::default(), Solutions::default());
//! let mut game = Game::opening(&Start::of(ChestOrLock::Lock(lock)), &catalogue, &solutions);
//! assert!(matches!(game.advice(), Advice::Step(first) if first.step.to_string() == "1A2"));
//!
//! let sight = Sight { pins: vec![0, 6], selected: Some(0) };
//! assert!(game.report(&Report::Looked { symptom: Some(Symptom::Jam), sight }).is_ok());
//! assert_eq!(game.sight().pins, [0, 6]);
//! # Ok::<(), lock_key::LockError>(())
//! ```

mod advice;
mod case;
mod counting;
mod game;
mod mechanism;
mod opening;
mod pick;
mod plan;
mod probing;
mod report;
mod slips;
mod solutions;
mod start;
mod suspects;

pub use advice::{Advice, Guess, Instruction, Likeness};
pub use counting::Counting;
pub use game::Game;
pub use report::{Choices, Refusal, Report, Sight, Symptom};
pub use solutions::Solutions;
pub use start::{ChestOrLock, Start};
